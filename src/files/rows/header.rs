//! What the line of words above some rows says of their last column: that it holds totals or remarks, or is left empty.

use super::{
    cells, column,
    found::{Found, Refusal},
    number,
};
use crate::files::{Fault, WarningKind, quoting::quote};

#[derive(Default)]
pub struct Header<'a> {
    pub columns: usize,
    /// Whether the first cell is empty, as it may be above labels. It is not among the `columns`.
    has_empty_corner: bool,
    delimiter: char,
    last_name: String,
    /// The words in the first row's last cell. They show that the column holds names or remarks.
    first_remark: Option<&'a str>,
    has_numbers_in_last: bool,
}

impl<'a> Header<'a> {
    pub fn of(line: &str) -> Self {
        let Some((delimiter, mut names)) = column::cells_of(line) else { return Self::default() };
        Self {
            columns: names.len(),
            has_empty_corner: cells::starts_with_empty_cell(line),
            delimiter,
            last_name: names.pop().unwrap_or_default(),
            ..Self::default()
        }
    }

    /// `line` without its last column, if that is a column of words.
    pub fn before_remark(&mut self, line: &'a str, is_first: bool) -> &'a str {
        let Some((before, last)) = self.split_off_last(cells::trim(line)) else { return line };
        let is_number = number::tokens(last).next().is_some_and(number::resembles) || number::is_spelt_out(last);
        self.has_numbers_in_last |= is_number;
        if is_first && !is_number && last.contains(char::is_alphabetic) {
            self.first_remark = Some(last);
        }
        if self.first_remark.is_some() { before } else { line }
    }

    fn split_off_last(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let between = (self.columns + usize::from(self.has_empty_corner)).checked_sub(2).filter(|&count| count > 0)?;
        let (at, _) = line.match_indices(self.delimiter).nth(between)?;
        Some((&line[..at], cells::trim(&line[at..]))).filter(|(_, last)| !last.is_empty())
    }

    /// Returns whether the last of the `count` numbers on `line` is their total.
    pub fn check_row(&self, line: &'a str, count: usize, has_label: bool, found: &mut Found<'a>) -> bool {
        let of_words = usize::from(has_label && !self.has_empty_corner) + usize::from(self.first_remark.is_some());
        let of_numbers = self.columns.saturating_sub(of_words);
        let has_total =
            count == of_numbers && count > 1 && self.first_remark.is_none() && column::is_total(&self.last_name);
        if has_total {
            found.warn(WarningKind::Total { label: quote(&self.last_name) }, Some(line));
        } else if count < of_numbers && line.trim_end_matches(' ').ends_with([',', ';', '\t']) {
            found.warn(WarningKind::EmptyEndCell, Some(line));
        }
        has_total
    }

    /// If other rows have numbers under the first row's words, those words were a slip.
    pub fn check_remarks(&self, found: &mut Found<'a>) -> Result<(), Refusal<'a>> {
        match self.first_remark {
            Some(slip) if self.has_numbers_in_last => return Err(Refusal::at(slip, Fault::NotANumber(quote(slip)))),
            Some(_) => found.warn(WarningKind::LeftOut { quote: quote(&self.last_name) }, None),
            None => {}
        }
        Ok(())
    }
}
