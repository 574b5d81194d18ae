//! Row text: numbers as they come from problem pages, programs, judges and spreadsheets.
//!
//! The text is cleaned, narrowed to its labelled inputs if it has any, and then read either as
//! bracketed lists or as lines. `docs/row-text.md` has the rules.

mod cells;
mod clean;
mod column;
mod doubt;
mod gaps;
mod labels;
mod lines;
mod lists;
mod number;

pub use clean::is_invisible;
pub use doubt::Doubt;

use super::{Fault, FirstNumber, MAX_PUZZLES, Puzzle, ReadError, Reading, error::quote};
use crate::game::Piles;

/// The cleaned text. Every other string in this module is a slice of it, and so knows its place.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl Source<'_> {
    fn offset(self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.0.as_ptr().addr())
    }

    fn fault(self, fault: Fault, part: &str) -> ReadError {
        fault.at(self.0, self.offset(part))
    }
}

#[derive(Default)]
struct Rows {
    rows: Vec<Piles>,
    ambiguous: Option<FirstNumber>,
    doubt: Option<Doubt>,
}

impl Rows {
    fn push(&mut self, sizes: &[i64]) -> Result<(), ReadError> {
        if self.rows.len() == MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles.into());
        }
        // Sizes were checked as they were read, where their place was known.
        let fault = if sizes.is_empty() { Fault::NoPiles } else { Fault::TooManyPiles };
        self.rows.push(Piles::new(sizes).map_err(|_| fault)?);
        Ok(())
    }
}

pub fn read(original: &str, first: Option<FirstNumber>) -> Result<Reading, ReadError> {
    let text = clean::clean(original);
    let source = Source(&text);
    let mut found = Rows::default();
    let inputs = labels::inputs(&text);
    for input in &inputs {
        read_part(source, input, first, &mut found)?;
    }
    if inputs.is_empty() {
        match column::beside_words(&text) {
            Some((header, sizes)) => {
                found.push(&sizes)?;
                found.doubt = Some(Doubt::OneColumn(quote(header)));
            }
            None => read_part(source, &text, first, &mut found)?,
        }
    }
    if found.rows.is_empty() {
        return Err(lines::why_empty(source, inputs.first().unwrap_or(&source.0)));
    }
    let doubt = found.doubt.or_else(|| doubt::about(original, &found.rows));
    let puzzles = found.rows.into_iter().map(Puzzle::new).collect();
    Ok(Reading { title: String::new(), puzzles, stones: None, ambiguous: found.ambiguous, doubt })
}

fn read_part(source: Source, part: &str, first: Option<FirstNumber>, found: &mut Rows) -> Result<(), ReadError> {
    let lists = lists::find(source, part)?;
    if lists.is_empty() {
        return lines::read(source, part, first, found);
    }
    let mut sizes = Vec::new();
    for list in lists {
        sizes.clear();
        cells::read(source, list, cells::Within::List, &mut sizes)?;
        found.push(&sizes)?;
    }
    Ok(())
}
