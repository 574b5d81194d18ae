//! Lists in brackets, bare or as some language declares them.
//!
//! ```text
//! text       = (title* | count) statement+             and only one statement may declare lists
//! statement  = marker? (name "=" | label ":")? value    int p[4] = …     Row A: …
//!            | name "=" word                            n = 4
//! value      = type? "{" items "}"                      new int[]{5, 3}
//!            | builder? "[" items "]"                   vec![5, 3]
//!            | builder? "(" items ")"                   List.of(5, 3)    np.array([5, 3])
//! items      = value+ | numbers
//! ```
//!
//! There is no operator and no other call, so `[1, 2] + [3]` and `sorted([5, 3])` are not in the form.

mod names;

use names::{Opening, after_declaration, after_label, clears_a_table, inside_wrapper, is_other_input, scalar};

use super::{
    cells::{self, Within},
    found::{Found, Refusal, Stretch},
    line::{self, Kind, MOST_TITLES},
    number::{self, SAMPLE_BYTES, Tally, is_name_char},
};
use crate::files::{
    Fault, MAX_PUZZLES, WarningKind,
    comments::comment_length,
    plain,
    quoting::quote,
    slices::{first_line, head, range_in},
};

const MAX_DEPTH: usize = 16;
/// What may follow a list and leave its numbers as they are.
const CONVERSIONS: [&str; 8] =
    [".to_vec()", ".into()", ".tolist()", ".toList()", ".toArray()", ".toIntArray()", ".copy()", " as const"];

pub fn read(text: &str) -> Result<Found<'_>, Refusal<'_>> {
    // A judge may give the count on a line above the list.
    let count =
        text.trim_start().split_once('\n').and_then(|(first, rest)| Some((first.trim().parse::<usize>().ok()?, rest)));
    let mut parser = Parser {
        text,
        rest: count.map_or(text, |(_, rest)| rest),
        lists: Vec::new(),
        has_declaration: false,
        other_input: None,
    };
    parser.statements()?;
    let mut found = Found::default();
    if let Some(input) = parser.other_input {
        found.warn(WarningKind::OtherInput { quote: quote(input) }, Some(input));
    }
    let mut sizes = Vec::new();
    for items in parser.lists {
        sizes.clear();
        cells::read(items, Within::List, &mut sizes)?;
        found.push(&sizes, Some(items))?;
        found.stretches.push(Stretch { text: items, piles: sizes.len() });
        if items.trim_start().starts_with(',') {
            found.warn(WarningKind::EmptyEndCell, Some(items));
        }
    }
    match count {
        Some((count, _)) if found.rows().len() > 1 || sizes.len() != count => Err(Refusal::Stray(text.trim_start())),
        _ => Ok(found),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    /// What stands between the brackets of each innermost list.
    lists: Vec<&'a str>,
    has_declaration: bool,
    /// The first statement such as `k = 3`, which gives a number that is not the count.
    other_input: Option<&'a str>,
}

impl<'a> Parser<'a> {
    fn statements(&mut self) -> Result<(), Refusal<'a>> {
        let mut others = 0;
        // Statements may stand in a sentence, a spreadsheet, Markdown or TeX.
        while self.skip(&[",", ";", ". ", ".\n", "\"", "**\n", "$\n", "$.", "$$", "`", ">>>"]) {
            let line = self.line();
            if line::kind(line) == Kind::Aside || is_comment(line) {
                self.advance_past(line);
            } else if self.statement()? {
                continue;
            } else if let Some(scalar) = scalar(line) {
                self.other_input = self.other_input.or(is_other_input(scalar).then_some(scalar));
                self.advance_past(scalar);
            } else if self.lists.is_empty() && line::is_title(line) && !line.contains(['[', '{']) {
                self.advance_past(line);
            } else if matches!(self.rest.trim_end(), "." | "$" | "**") {
                break;
            } else {
                return Err(self.stray());
            }
            others += 1;
            if others > MOST_TITLES + MAX_PUZZLES {
                return Err(Refusal::Stray(line));
            }
        }
        if self.lists.is_empty() { Err(Refusal::Stray(self.text.trim_start())) } else { Ok(()) }
    }

    /// Returns whether one starts here.
    fn statement(&mut self) -> Result<bool, Refusal<'a>> {
        let (start, lists_before) = (self.rest, self.lists.len());
        // After a list on the same line, `- [3]` is a subtraction and no bullet.
        let before = self.text[..range_in(self.text, start).start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let line = self.line();
        let line = line::after_marker(line).filter(|_| starts_line).unwrap_or(line);
        let declared = after_declaration(line);
        let wrapped = inside_wrapper(line);
        for value in [declared, after_label(line), wrapped, Some(line)].into_iter().flatten() {
            self.rest = &start[range_in(start, value).start..];
            let is_declared = declared.is_some_and(|declared| declared.len() == value.len());
            if !self.value(0)? {
                continue;
            }
            // Beside another list, a declared one may be anything, such as a table of directions.
            let is_one_of_several = lists_before > 0 && (self.has_declaration || is_declared);
            if is_one_of_several || clears_a_table(line) {
                return Err(Refusal::Stray(line));
            }
            self.has_declaration = is_declared;
            if wrapped.is_some() {
                self.rest = self.rest.trim_start();
                self.eat(if line.starts_with('(') { ")" } else { "}" });
            }
            return Ok(true);
        }
        self.rest = start;
        Ok(false)
    }

    /// Returns whether one starts here. If none does, the parser stays where it was.
    fn value(&mut self, depth: usize) -> Result<bool, Refusal<'a>> {
        let start = self.rest;
        let Some(opening) = Opening::of(start.trim_start()).filter(|_| depth < MAX_DEPTH) else { return Ok(false) };
        let bracket = &start[range_in(start, opening.prefix).end..];
        self.rest = &bracket[1..];
        self.skip(&[]);
        if self.value(depth + 1)? {
            while self.skip(&[",", ";"]) && self.value(depth + 1)? {}
            // NumPy's arrays are given and printed with their type.
            if opening.closer == ')' && ["dtype=", "np.", "int"].iter().any(|start| self.eat(start)) {
                self.rest = self.rest.trim_start_matches(|c: char| is_name_char(c) || ".'\"".contains(c));
            }
        } else if let Some(items) = numbers(&opening, &bracket[1..], self.rest)? {
            self.lists.push(items);
            self.rest = &bracket[1 + items.len()..];
        } else {
            self.rest = start;
            return Ok(false);
        }
        if self.lists.len() > MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles.into());
        }
        match self.rest.strip_prefix(opening.closer) {
            Some(rest) => self.rest = rest,
            None if self.rest.is_empty() || self.rest.starts_with([']', '}', ')']) => {
                return Err(Refusal::at(bracket, Fault::Unclosed(opening.closer)));
            }
            None => return Err(self.stray()),
        }
        while CONVERSIONS.iter().any(|conversion| self.eat(conversion)) {}
        // `[5, 3][0]` is an index, where `[5, 3][4, 5]` is two lists.
        let index = self.line().strip_prefix('[').and_then(|rest| rest.split(']').next());
        if index.is_some_and(|index| Tally::of(index).total() < 2) { Err(self.stray()) } else { Ok(true) }
    }

    /// Skips spaces, comments and `marks`, and returns whether any text is left.
    fn skip(&mut self, marks: &[&str]) -> bool {
        loop {
            self.rest = self.rest.trim_start();
            let mark = marks.iter().find(|mark| self.rest.starts_with(**mark) && !line::is_fence(self.rest));
            match comment_length(self.rest).or(mark.map(|mark| mark.len())) {
                Some(length) => self.rest = &self.rest[length..],
                None => return !self.rest.is_empty(),
            }
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    /// As much of the rest of this line as a name or a title takes.
    fn line(&self) -> &'a str {
        first_line(head(self.rest, SAMPLE_BYTES))
    }

    fn advance_past(&mut self, part: &str) {
        self.rest = &self.rest[range_in(self.rest, part).end..];
    }

    fn stray(&self) -> Refusal<'a> {
        Refusal::Stray(self.line())
    }
}

/// A comment in MATLAB, Haskell, Lua or SQL.
fn is_comment(line: &str) -> bool {
    line.strip_prefix("% ").or(line.strip_prefix("-- ")).is_some_and(|words| words.starts_with(char::is_alphabetic))
}

/// The items at the start of `inside`, up to their closing bracket, if they are meant as numbers.
/// `uncommented` is `inside` from its first item on.
fn numbers<'a>(opening: &Opening, inside: &'a str, uncommented: &str) -> Result<Option<&'a str>, Refusal<'a>> {
    let sample = head(uncommented, SAMPLE_BYTES);
    let sample = &sample[..length_of_items(sample)];
    let tally = Tally::of(sample);
    let starts_with_number = number::tokens(sample).next().is_some_and(number::resembles);
    let is_numbers = starts_with_number || tally.numbers > tally.words;
    if !is_numbers || sample.contains(['[', '{']) || opening.takes_a_size(tally.total()) {
        return Ok(None);
    }
    let items = &inside[..length_of_items(inside)];
    // `vec![5; 4]` repeats, and `[1 2; 3 4]` is a matrix.
    let is_matrix_row = |first: &str| Tally::of(first).numbers > 1 && !first.contains(',');
    if sample.split_once(';').is_some_and(|(first, _)| opening.prefix.ends_with('!') || is_matrix_row(first)) {
        return Err(Refusal::at(items, Fault::NotANumber(quote(items))));
    }
    Ok(Some(items))
}

/// Up to the first closing bracket that is not in a comment or in an item such as `np.int64(5)`.
fn length_of_items(inside: &str) -> usize {
    let (mut at, mut depth) = (0, 0);
    while let Some(skipped) = plain::find(&inside.as_bytes()[at..], |byte| b"([{}])#/".contains(&byte)) {
        at += skipped;
        match inside.as_bytes()[at] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return at,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += comment_length(&inside[at..]).unwrap_or(1);
    }
    inside.len()
}
