//! Finds the bracketed lists that are rows, among subscripts, calls and prose.

use super::{Source, cells, lines, number};
use crate::files::{Fault, MAX_PUZZLES, ReadError, error::quote, plain};

const MAX_DEPTH: usize = 16;

/// How sure it is that a pair of brackets holds a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    List,
    /// `[7]`: a row beside other lists, but a footnote beside lines of numbers.
    Single,
    /// `max(3, 4)`, `(7)`: a row only if nothing else is.
    Arguments,
}

struct Open {
    at: usize,
    holds_list: bool,
}

fn closer(opener: u8) -> char {
    match opener {
        b'[' => ']',
        b'{' => '}',
        _ => ')',
    }
}

/// The insides of the lists that are rows. None means that `text` is to be read line by line.
pub fn find<'a>(source: Source, text: &'a str) -> Result<Vec<&'a str>, ReadError> {
    let bytes = text.as_bytes();
    let unclosed = |open: &Open| source.fault(Fault::Unclosed(closer(bytes[open.at])), &text[open.at..]);
    let mut stack: Vec<Open> = Vec::new();
    let (mut lists, mut arguments, mut sure) = (Vec::new(), Vec::new(), false);
    let mut at = 0;
    while let Some(skipped) =
        plain::find(&bytes[at..], |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'#' | b'/'))
    {
        at += skipped;
        match bytes[at] {
            b'#' | b'/' => at += cells::comment_length(&text[at..]).map_or(0, |length| length - 1),
            b'[' | b'{' | b'(' if stack.len() == MAX_DEPTH => {
                return Err(source.fault(Fault::NestedTooDeep, &text[at..]));
            }
            b'[' | b'{' | b'(' => stack.push(Open { at, holds_list: false }),
            closing => {
                if let Some(open) = stack.pop() {
                    let inner = &text[open.at + 1..at];
                    let kind = if open.holds_list { None } else { classify(&text[..=open.at], inner, &text[at + 1..]) };
                    if kind.is_some() && closer(bytes[open.at]) != char::from(closing) {
                        return Err(unclosed(&open));
                    }
                    match kind {
                        Some(Kind::Arguments) if arguments.len() <= MAX_PUZZLES => arguments.push(inner),
                        Some(Kind::List | Kind::Single) => {
                            lists.push(checked(source, &text[..open.at], inner, &text[at + 1..])?)
                        }
                        _ => {}
                    }
                    if lists.len() > MAX_PUZZLES {
                        return Err(Fault::TooManyPuzzles.into());
                    }
                    sure |= kind == Some(Kind::List);
                    if let Some(outer) = stack.last_mut() {
                        outer.holds_list |= open.holds_list || matches!(kind, Some(Kind::List | Kind::Single));
                    }
                }
            }
        }
        at += 1;
    }
    let cut_off = |open: &&Open| match open.holds_list {
        true => bytes[open.at] == b'[',
        false => classify(&text[..=open.at], &text[open.at + 1..], "").is_some_and(|kind| kind != Kind::Arguments),
    };
    if let Some(open) = stack.iter().rev().find(cut_off) {
        return Err(unclosed(open));
    }
    let doubtful = if lists.is_empty() { arguments } else { lists };
    Ok(if sure || doubtful.is_empty() || !lines::has_bare_numbers(text) { doubtful } else { Vec::new() })
}

/// `before` ends with the opening bracket.
fn classify(before: &str, inner: &str, after: &str) -> Option<Kind> {
    let (before, opener) = before.split_at(before.len() - 1);
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let sample = &inner[..inner.floor_char_boundary(400)];
    let code: String = sample
        .lines()
        .flat_map(|line| [line.split("//").next().unwrap_or(line).split("# ").next().unwrap_or(line), " "])
        .collect();
    let (numbers, words) = number::census(&code);
    let follows_name = opener != "{" && (before.ends_with(is_name) || (before.ends_with(']') && numbers < 2));
    let has_commas = code.contains(',');
    let declares_type = code.contains(';') && words > 0;
    let numeric = match opener {
        "[" if has_commas && !follows_name => numbers > 0,
        _ => numbers > words || (numbers == words && numbers > 0 && has_commas),
    };
    // Padding or a long comment can fill the sample of a real list.
    let unseen = numbers + words < 2 && sample.len() < inner.len() && inner.contains(|c: char| c.is_ascii_digit());
    if unseen && opener != "(" && words == 0 {
        return Some(Kind::List);
    }
    if !numeric || declares_type || (opener == "{" && code.contains([':', '='])) {
        return None;
    }
    let sizes_an_array =
        after.starts_with(is_name) || after.trim_start_matches(' ').starts_with(['=', '{', ':']) || is_repeated(after);
    let is_call = opener == "(" && follows_name;
    match (numbers + words, opener) {
        _ if is_call && makes_a_list(before) == Some(false) => None,
        (1 | 2, _) if is_call && makes_a_list(before).is_none() => None,
        (1, "(") => Some(Kind::Arguments),
        (1, _) if follows_name || sizes_an_array || before.ends_with('^') => None,
        (1, _) => Some(Kind::Single),
        (count, _) if follows_name && (count == 2 || 2 * words >= numbers) => Some(Kind::Arguments),
        _ => Some(Kind::List),
    }
}

fn is_repeated(after: &str) -> bool {
    after
        .trim_start_matches(' ')
        .strip_prefix('*')
        .is_some_and(|times| times.trim_start_matches(' ').starts_with(char::is_alphanumeric))
}

/// Whether a call's name says that its arguments are a list's items, or that they are not.
fn makes_a_list(before: &str) -> Option<bool> {
    const GENERATORS: [&str; 10] =
        ["range", "arange", "randint", "integers", "linspace", "zeros", "ones", "full", "rep", "seq"];
    const CONSTRUCTOR_ENDINGS: [&str; 9] = ["of", "Of", "list", "List", "array", "Array", "Vector", "Seq", "tuple"];
    let name = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let constructs = name == "c" || CONSTRUCTOR_ENDINGS.iter().any(|ending| name.ends_with(ending));
    (constructs || GENERATORS.contains(&name)).then_some(constructs)
}

/// Refuses what only looks like a row: `[1, 2] * 3` and `vec![5; 4]` repeat, and `[1 2; 3 4]` is a matrix.
fn checked<'a>(source: Source, before: &str, inner: &'a str, after: &str) -> Result<&'a str, ReadError> {
    if is_repeated(after) {
        return Err(source.fault(Fault::NotANumber(quote(after.lines().next().unwrap_or(after))), after));
    }
    match inner.split_once(';') {
        Some((cell, _)) if before.ends_with('!') || (number::census(cell).0 > 1 && !cell.contains(',')) => {
            Err(source.fault(Fault::NotANumber(quote(inner)), inner))
        }
        _ => Ok(inner),
    }
}
