//! Lines with no numbers. Between rows they are spacing, but in a column each may be a missing pile.

use super::{Source, number};
use crate::files::{Fault, ReadError, error::quote};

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
    found: Skipped<'a>,
}

impl<'a> Gaps<'a> {
    /// Under a header, a line such as `about 3` is the column's first cell and not a second title.
    pub fn title(&mut self, line: &'a str, under_header: bool) {
        self.pending.suspect = Some(line).filter(|_| under_header && matches!(number::census(line), (1, 1)));
    }

    pub fn skip(&mut self, line: &'a str, below_numbers: bool, under_header: bool) {
        if line.trim() == "\"\"" && (below_numbers || under_header) || (below_numbers && !line.trim().is_empty()) {
            self.pending.suspect = self.pending.suspect.or(Some(line));
        } else if below_numbers {
            self.pending.blank = self.pending.blank.or(Some(line));
        }
    }

    pub fn numbers(&mut self) {
        let Skipped { blank, suspect } = std::mem::take(&mut self.pending);
        self.found = Skipped { blank: self.found.blank.or(blank), suspect: self.found.suspect.or(suspect) };
    }

    /// For a column: refuses a suspect line, and returns the number of the first blank one, to be told of.
    pub fn judge(&self, source: Source) -> Result<Option<usize>, ReadError> {
        match self.found.suspect {
            Some(line) if line.contains(|c| !"\",; \t".contains(c)) => {
                Err(source.fault(Fault::NotANumber(quote(line)), line))
            }
            Some(line) => Err(source.fault(Fault::EmptyCell, line)),
            None => Ok(self.found.blank.and_then(|line| Some(source.fault(Fault::EmptyCell, line).place?.line))),
        }
    }
}
