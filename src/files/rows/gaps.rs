//! Lines with no numbers. Between rows they are spacing, but in a column each may be a missing pile.

use super::{
    number::Tally,
    source::{Refusal, Source},
};
use crate::files::{Fault, error::quote};

/// How far down the text a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Top,
    UnderHeader,
    UnderNumbers,
}

#[derive(Clone, Copy, Default)]
struct Skipped<'a> {
    blank: Option<&'a str>,
    /// An empty cell written out, or words where a pile should be.
    suspect: Option<&'a str>,
}

#[derive(Default)]
pub struct Gaps<'a> {
    /// Since the last numbers. It matters only if more follow.
    pending: Skipped<'a>,
    before_numbers: Skipped<'a>,
}

impl<'a> Gaps<'a> {
    /// Under a header, a line such as `about 3` is the column's first cell and not a second title.
    pub fn note_title(&mut self, line: &'a str, position: Position) {
        let is_cell = position == Position::UnderHeader && Tally::of(line) == Tally { numbers: 1, words: 1 };
        self.pending = Skipped { blank: None, suspect: is_cell.then_some(line) };
    }

    pub fn note_skipped(&mut self, line: &'a str, position: Position) {
        let skipped = match (position, line.trim()) {
            (Position::Top, _) => return,
            (_, "") => &mut self.pending.blank,
            (_, "\"\"") | (Position::UnderNumbers, _) => &mut self.pending.suspect,
            (Position::UnderHeader, _) => return,
        };
        skipped.get_or_insert(line);
    }

    pub fn note_numbers(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        self.before_numbers.blank = self.before_numbers.blank.or(pending.blank);
        self.before_numbers.suspect = self.before_numbers.suspect.or(pending.suspect);
    }

    /// Refuses a suspect line, and returns the first blank one.
    pub fn check_column(&self, source: Source) -> Result<Option<&'a str>, Refusal> {
        match self.before_numbers.suspect {
            Some(line) if line.contains(|c| !"\",; \t".contains(c)) => {
                Err(source.refuse(Fault::NotANumber(quote(line)), line))
            }
            Some(line) => Err(source.refuse(Fault::EmptyCell, line)),
            None => Ok(self.before_numbers.blank),
        }
    }
}
