//! Holds a reading of one line against every number on that line, so that none is dropped in silence.

use super::{brackets::is_name_char, clean, markup, number, source::range_in};
use crate::{
    files::{Fault, ParseWarning, ReadAs, ReadError, Reading, WarningKind, error::quote, read_text},
    problem::{Items, Problem},
};

impl Reading {
    /// Text that is typed is used whole or refused, where a paste may have its rows picked out.
    pub fn of_typed(text: &str, problem: Problem) -> Result<Self, ReadError> {
        let reading = read_text(text, ReadAs::rows_of(problem))?;
        unused_in(text, &reading).map_or(Ok(reading), Err)
    }
}

/// For a text of one line, if nothing has been said yet of what was left out of it.
pub fn warning(text: &str, reading: &Reading) -> Option<ParseWarning> {
    /// A longer line comes from a program, and not from a person.
    const MOST_BYTES: usize = 64 << 10;
    let is_said =
        |known: &ParseWarning| matches!(known.kind, WarningKind::LeftOut { .. } | WarningKind::Unnamed { .. });
    if text.len() > MOST_BYTES || reading.warnings.iter().any(is_said) || plain(text).trim().contains('\n') {
        return None;
    }
    let quote = unused_in(text, reading)?.fault.quote()?.into();
    Some(ParseWarning { kind: WarningKind::LeftOut { quote }, line: None })
}

fn plain(text: &str) -> String {
    markup::blank_out(&clean::clean(text)).into()
}

fn unused_in(text: &str, reading: &Reading) -> Option<ReadError> {
    let text = plain(text);
    first(&text, reading).map(|number| Fault::Unused(quote(number)).at(&text, range_in(&text, number).start))
}

/// The first number in `text` that is in none of the rows that were read from it.
fn first<'a>(text: &'a str, reading: &Reading) -> Option<&'a str> {
    let rows: Vec<_> = reading.puzzles.iter().map(|puzzle| puzzle.row()).collect();
    let items = rows[0].rules().items;
    if items == Items::Letters {
        return None;
    }
    let mut entries = rows.iter().flat_map(|row| row.numbers()).map(|entry| entry.abs()).peekable();
    let mut previous = None;
    numbers(text, items == Items::Matrices).find(|written| {
        let value = number::parse_literal(written).ok();
        let place = range_in(text, written);
        // The 4 of `int piles[4] = …` and of `[i32; 4] = …`.
        let is_declared_size = value == Some(rows[0].entry_count() as i64)
            && previous.is_none()
            && text[place.end..].starts_with(']')
            && text[place.end..].contains(['=', '{']);
        // Two matrices write their shared dimension twice.
        let is_shared = items == Items::Matrices && value.is_some() && value == previous;
        if !is_declared_size && entries.next_if(|&entry| Some(entry) == value).is_some() {
            previous = value;
            return false;
        }
        !is_declared_size && !is_shared
    })
}

/// Without their signs. The digits of a name, such as `p1` or `i32`, are no number.
fn numbers(text: &str, has_shapes: bool) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(is_name_char)?..];
            if rest.starts_with(|c: char| c.is_ascii_digit()) {
                break;
            }
            let is_times = has_shapes && rest.starts_with(['x', 'X']);
            rest = if is_times { &rest[1..] } else { rest.trim_start_matches(is_name_char) };
        }
        let ends_at = |&(at, c): &(usize, char)| match c {
            'x' | 'X' => has_shapes && &rest[..at] != "0",
            '+' | '-' => !rest[..at].ends_with(['e', 'E']),
            '.' | '\'' => !rest[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == 'e'),
            _ => !is_name_char(c),
        };
        let written;
        (written, rest) = rest.split_at(rest.char_indices().find(ends_at).map_or(rest.len(), |(at, _)| at));
        Some(written)
    })
}
