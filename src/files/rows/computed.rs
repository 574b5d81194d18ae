//! Code that makes something else of a list, as in `[1, 2] + [3]` or `sorted([5, 3])`. The list is then not the row.

use std::ops::Range;

use super::{
    brackets::is_name_char,
    context::{CONTEXT_BYTES, Target, is_constructor, last_name},
    number,
    source::{Source, head, range_in},
};

/// Parts of the names of calls that change a list.
const CHANGING_STEMS: [&str; 12] = [
    "sort",
    "revers",
    "shuffle",
    "flip",
    "rotate",
    "cumsum",
    "accumulate",
    "unique",
    "concat",
    "slice",
    "filter",
    "toset",
];
const CHANGING_CALLS: [&str; 11] = ["abs", "diff", "len", "map", "max", "min", "rev", "roll", "sample", "set", "sum"];
/// Calls that change the list which they are given, and need no assignment.
const MUTATORS: [&str; 10] =
    ["append", "extend", "insert", "pop", "push", "push_back", "remove", "reverse", "shuffle", "sort"];
/// Calls that give the same numbers back, besides constructors and conversions.
const COPYING_CALLS: [&str; 11] =
    ["clone", "collect", "copy", "deque", "from", "iter", "new", "series", "stream", "tensor", "vector"];
/// A call on a line with one of these is given the row to solve or to show.
const SOLVING_STEMS: [&str; 19] = [
    "assert", "balloon", "chain", "check", "coin", "cost", "expect", "game", "lead", "margin", "matrix", "merge",
    "play", "print", "score", "sol", "stone", "test", "win",
];
const OPERATORS: [&str; 15] = ["+", "++", "-", "*", "**", ".*", "/", "%", "×", "^", "@", "<<", ">>", "|>", "%>%"];
/// How many brackets and calls around a list are looked at.
const MOST_LAYERS: usize = 8;

/// The code that works on a list. `list` spans its brackets.
pub fn code_around(source: Source<'_>, list: Range<usize>, is_program: bool) -> Option<&str> {
    let text = source.text();
    let mut value = list.clone();
    for _ in 0..MOST_LAYERS {
        // The value takes in what is written against its bracket, such as `np.array` or `vec!`.
        let before = lead_of(text, value.start);
        let prefix = &before[before.trim_end_matches(|c| is_name_char(c) || matches!(c, '.' | '!')).len()..];
        let callee = if text[value.start..].starts_with('(') { last_name(prefix.trim_end_matches('!')) } else { "" };
        value.start -= prefix.len();
        if !callee.is_empty() && !gives_same_numbers(callee) {
            let line = lead_of(text, range_in(text, callee).end).to_ascii_lowercase();
            let is_solver = is_program || SOLVING_STEMS.iter().any(|stem| line.contains(stem));
            let makes_row = Target::of(&text[..value.start], source.problem) == Target::Row;
            return (changes_list(callee) || makes_row || !is_solver).then_some(callee);
        }
        while let Some(length) = copying_method(&text[value.end..]) {
            value.end += length;
        }
        let (lead, rest) = (lead_of(text, value.start), head(&text[value.end..], CONTEXT_BYTES));
        // A method may stand apart from its list, even on the next line.
        let onwards = if method(rest.trim_start()).is_some() { rest.trim_start() } else { rest };
        let trail = onwards.split('\n').next().unwrap_or(onwards);
        let code = operator_before(lead).or_else(|| code_after(trail)).or_else(|| mutation(lead, rest));
        if code.is_some() {
            return code;
        }
        let outer = enclosing(text, value.clone())?;
        let inside = text[outer.start + 1..value.start].trim();
        let is_spread = prefix == "..." || inside.trim_end_matches('*').ends_with(',') && inside.ends_with('*');
        let is_iterated = value == list && inside.contains(" for ") && inside.ends_with(" in");
        if is_iterated || (text[outer.start..].starts_with('[') && (is_spread || inside == "*")) {
            return Some(&text[outer]);
        }
        value = outer;
    }
    None
}

/// The end of the line before `at`.
fn lead_of(text: &str, at: usize) -> &str {
    let nearby = &text[text.ceil_char_boundary(at.saturating_sub(CONTEXT_BYTES))..at];
    nearby.rsplit('\n').next().unwrap_or(nearby)
}

fn changes_list(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    CHANGING_CALLS.contains(&name.as_str()) || CHANGING_STEMS.iter().any(|stem| name.contains(stem))
}

fn gives_same_numbers(name: &str) -> bool {
    let converts = name == "into" || ["to_", "into_", "as_"].iter().any(|start| name.starts_with(start));
    let copies = COPYING_CALLS.iter().any(|known| name.eq_ignore_ascii_case(known));
    (is_constructor(name) || converts || copies) && !changes_list(name)
}

/// The name after the dot that starts `text`, and what follows it.
fn method(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('.').filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    Some(rest.split_at(rest.len() - rest.trim_start_matches(is_name_char).len()))
}

/// The length of a call such as `.to_vec()`, with any space before it.
fn copying_method(text: &str) -> Option<usize> {
    let (name, rest) = method(text.trim_start())?;
    rest.strip_prefix("()").filter(|_| gives_same_numbers(name)).map(|after| text.len() - after.len())
}

fn is_operator_char(c: char) -> bool {
    "+-*/%×^@<>|&.".contains(c)
}

/// `3 *`, a minus sign or `+=`, but not a bullet, a dash in a title or Markdown's stars.
fn operator_before(lead: &str) -> Option<&str> {
    let code = lead.trim_end();
    let spaced_operand = code.trim_end_matches('=').trim_end_matches(is_operator_char);
    let operator = &code[spaced_operand.len()..];
    let operand = spaced_operand.trim_end();
    let name = last_name(operand);
    let is_number = number::parse(name).is_ok();
    let begins_value = |before: &str| before.trim().is_empty() || before.trim_end().ends_with(['=', '(']);
    let is_evenly_spaced = spaced_operand.ends_with(' ') == lead.ends_with(' ');
    let is_code = match operator {
        // Haskell and Lisp need no brackets for a call.
        "" => ["reverse", "sort"].contains(&name),
        "+=" | "*=" => true,
        "-" if begins_value(operand) => !lead.ends_with(' '),
        "-" => is_number && begins_value(&operand[..operand.len() - name.len()]),
        "+" | "++" | "*" | "×" | "/" => {
            is_number || operand.ends_with([')', ']']) || (!name.is_empty() && is_evenly_spaced)
        }
        _ => false,
    };
    is_code.then(|| &code[operand.len() - name.len()..])
}

/// An index, a slice, a method or an operator.
fn code_after(trail: &str) -> Option<&str> {
    let code = trail.trim_start();
    let is_spaced = code.len() < trail.len();
    if let Some((inside, _)) = code.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        let is_slice = inside.contains(':');
        let is_next_list = number::tokens(inside).count() > 1 && inside.starts_with(|c: char| !c.is_alphabetic());
        let is_index = !is_spaced && (inside.starts_with('[') || !is_next_list);
        return (is_slice || is_index).then(|| &code[..inside.len() + 2]);
    }
    if let Some((name, rest)) = method(trail) {
        // A sentence may lack the space after its full stop.
        return (changes_list(name) || !rest.starts_with(' ')).then_some(trail);
    }
    let spaced_operand = code.strip_prefix('x').unwrap_or_else(|| code.trim_start_matches(is_operator_char));
    let operator = &code[..code.len() - spaced_operand.len()];
    let operand = spaced_operand.trim_start();
    let is_literal = operand.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit() || "([{".contains(c));
    let is_name = operand.starts_with(is_name_char) && is_spaced == spaced_operand.starts_with(' ');
    let is_code = match operator {
        "x" | "-" | "%" | "*-" | "+-" => is_literal,
        "|" | "&" => operand.starts_with('{'),
        _ => OPERATORS.contains(&operator) && (is_literal || is_name),
    };
    is_code.then_some(code)
}

/// The next statement, if it changes the variable that the list was assigned to, as `piles.reverse()` does.
fn mutation<'a>(lead: &str, rest: &'a str) -> Option<&'a str> {
    let name = last_name(lead.trim_end().strip_suffix('=')?.trim_end().trim_end_matches("[]"));
    let next = rest.trim_start_matches([';', ' ', '\t', '\n']).split([';', '\n']).next()?;
    let callee = next.split_once('(').map_or("", |(call, _)| last_name(call));
    let is_called_on = MUTATORS.contains(&callee) && next.split(|c| !is_name_char(c)).any(|word| word == name);
    let is_assigned = next.strip_prefix(name).map(str::trim_start).is_some_and(|after| {
        after.starts_with("+=") || after.starts_with("*=") || (after.starts_with('[') && after.contains("] = "))
    });
    (!name.is_empty() && (is_called_on || is_assigned)).then_some(next)
}

/// The round or square brackets around `value`, if they are near. Curly ones hold a block or an object.
fn enclosing(text: &str, value: Range<usize>) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let unmatched = |places: &mut dyn Iterator<Item = usize>, ends: &[u8], begins: &[u8]| {
        let mut depth = 0;
        places.take(CONTEXT_BYTES).find(|&at| {
            depth += i32::from(begins.contains(&bytes[at])) - i32::from(ends.contains(&bytes[at]));
            depth < 0
        })
    };
    let open = unmatched(&mut (0..value.start).rev(), b"([{", b")]}")?;
    let close = unmatched(&mut (value.end..bytes.len()), b")]}", b"([{")?;
    (bytes[open] != b'{').then_some(open..close + 1)
}
