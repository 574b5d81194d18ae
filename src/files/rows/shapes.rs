//! A matrix chain written by the sizes of its matrices: `30×35, 35×15`.

use super::{
    found::{Found, Refusal, Stretch},
    number,
};
use crate::files::{Fault, quoting::quote, slices::range_in};

const TIMES: [&str; 5] = ["×", "x", "X", "*", "\\times"];
/// A thousand matrices take far less.
const MOST_BYTES: usize = 64 << 10;

struct Shape<'a> {
    written: &'a str,
    rows: &'a str,
    columns: &'a str,
}

/// `None` if the text has no sizes, or is prose or code with other numbers in it.
pub fn read(text: &str) -> Result<Option<Found<'_>>, Refusal<'_>> {
    if text.len() > MOST_BYTES {
        return Ok(None);
    }
    let mut shapes = Vec::new();
    let mut strays = Vec::new();
    let mut has_words = false;
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_alphanumeric() || c == '-') {
        rest = &rest[start..];
        let part = if let Some(shape) = shape_at(rest) {
            let written = shape.written;
            shapes.push(shape);
            written
        } else if rest.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) {
            let stray = number::tokens(rest).next().unwrap_or(rest);
            strays.push(stray);
            stray
        } else {
            let word = rest.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next().unwrap_or(rest);
            // A matrix's own name, such as `A1`, is no word.
            has_words |= word.chars().filter(|c| c.is_alphabetic()).count() > 1;
            word
        };
        rest = &rest[part.len()..];
    }
    let Some(first) = shapes.first() else { return Ok(None) };
    let has_count = text.trim_start().lines().next().is_some_and(|line| line.trim().parse() == Ok(shapes.len()));
    match strays.get(usize::from(has_count)) {
        Some(_) if has_words => return Ok(None),
        // One size in a sentence may be of anything.
        None if has_words && (shapes.len() == 1 || text.contains(['[', '{'])) => return Ok(None),
        Some(stray) => return Err(Refusal::at(stray, Fault::NotAShape(quote(stray)))),
        None => {}
    }
    let mut dimensions = vec![dimension(first.rows, 1)?];
    for (index, shape) in shapes.iter().enumerate() {
        if dimension(shape.rows, index + 1)? != dimensions[index] {
            let fault =
                Fault::ShapeDoesNotFit { quote: quote(shape.written), before: quote(shapes[index - 1].written) };
            return Err(Refusal::at(shape.written, fault));
        }
        dimensions.push(dimension(shape.columns, index + 2)?);
    }
    let mut found = Found::default();
    found.push(&dimensions, Some(first.written))?;
    found.stretches.push(Stretch { text, piles: 0 });
    found.picked_out = has_words;
    Ok(Some(found))
}

fn dimension(digits: &str, position: usize) -> Result<i64, Refusal<'_>> {
    number::as_pile(digits, number::parse(digits), position).map_err(|fault| Refusal::at(digits, fault))
}

/// The size that starts `text`. Neither `0x10` nor `2x3x4` is one.
fn shape_at(text: &str) -> Option<Shape<'_>> {
    let (rows, rest) = digits(text).filter(|_| !text.starts_with("0x"))?;
    let (columns, rest) = digits(after_times(rest.trim_start_matches(' '))?.trim_start_matches(' '))?;
    let is_fraction = rest.strip_prefix('.').and_then(digits).is_some();
    let goes_on = rest.starts_with(number::is_name_char) || is_fraction || after_times(rest).and_then(digits).is_some();
    (!goes_on).then(|| Shape { written: &text[..range_in(text, columns).end], rows, columns })
}

fn after_times(text: &str) -> Option<&str> {
    TIMES.iter().find_map(|sign| text.strip_prefix(sign))
}

/// The digits that start `text`, and what follows them.
fn digits(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}
