//! What stands before a line's numbers and may instead be part of them: a dash, or a label in the first cell.
//!
//! `- 3` may be a negative pile and `x,5,3` a slip, so a lead is believed only if every line of numbers has one.

use super::{
    cells,
    found::Found,
    number::{self, SAMPLE_BYTES, Tally},
    source::{Refusal, Source, head},
    table,
};
use crate::files::{Fault, WarningKind, error::quote};

/// A spreadsheet's row that has a name in its first cell.
#[derive(Clone, Copy)]
pub struct Labelled<'a> {
    pub label: &'a str,
    pub cells: &'a str,
    /// By a tab or a bar, which nobody types between piles.
    is_set_apart: bool,
}

impl<'a> Labelled<'a> {
    /// `columns` is how many the header has. It tells `Game 1,5,3` from `Try 1,5,3`.
    pub fn of(row: &'a str, columns: usize) -> Option<Self> {
        if !row.trim_start_matches('"').starts_with(char::is_alphabetic) {
            return None;
        }
        let start = head(row, SAMPLE_BYTES);
        let quoted = start.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |quote| quote + 2);
        let end = quoted + start[quoted..].find(['\t', ',', ';', '|'])?;
        let (label, cells) = (row[..end].trim_matches([' ', '"']), &row[end + 1..]);
        let delimiter = char::from(row.as_bytes()[end]);
        let is_set_apart = matches!(delimiter, '\t' | '|');
        let is_whole_cell = || is_set_apart || quoted > 0 || row.split(delimiter).count() == columns;
        let is_name = !number::resembles(label)
            && !number::is_spelt_out(label)
            && !label.contains(['=', '(', '[', '{'])
            && (Tally::of(label).numbers == 0 || is_whole_cell());
        let has_row = cells.contains(delimiter) || !cells::could_be_one_number(cells);
        (is_name && has_row).then_some(Self { label, cells, is_set_apart })
    }

    /// Whether its cells only number the columns, as in `Pile,1,2,3`.
    pub fn numbers_columns(&self) -> bool {
        let in_order = (1..).zip(number::tokens(self.cells)).all(|(n, token)| number::parse(token) == Ok(n));
        in_order && Tally::of(self.cells).numbers > 2
    }
}

#[derive(Default)]
pub struct Leads<'a> {
    lines: usize,
    dashes: usize,
    first_dash: Option<&'a str>,
    labels: usize,
    first_label: Option<Labelled<'a>>,
}

impl<'a> Leads<'a> {
    pub fn note_line(&mut self) {
        self.lines += 1;
    }

    pub fn note_dash(&mut self, dash: &'a str) {
        self.dashes += 1;
        self.first_dash.get_or_insert(dash);
    }

    pub fn note_label(&mut self, labelled: Labelled<'a>) {
        self.labels += 1;
        self.first_label.get_or_insert(labelled);
    }

    pub fn has_dashes(&self) -> bool {
        self.dashes > 0
    }

    pub fn has_labels(&self) -> bool {
        self.labels > 0
    }

    /// With only one line there is no pattern to go by, so a doubtful lead gets a notice.
    pub fn check(&self, source: Source, found: &mut Found) -> Result<(), Refusal> {
        let is_alone = self.lines == 1;
        if let Some(dash) = self.first_dash {
            if self.dashes < self.lines {
                return Err(source.refuse(Fault::LooseDash, dash));
            }
            found.first_dash = Some(source.offset(dash));
            if is_alone {
                found.warn(WarningKind::Dash, found.first_dash);
            }
        }
        if let Some(Labelled { label, is_set_apart, .. }) = self.first_label {
            let is_one_letter = label.trim_end_matches(|c: char| c.is_ascii_digit()).len() == 1;
            if self.labels < self.lines || (is_alone && is_one_letter) {
                return Err(source.refuse(Fault::NotANumber(quote(label)), label));
            }
            if is_alone && !is_set_apart && !table::is_pile_header(label) {
                found.warn(WarningKind::LeftOut { quote: quote(label) }, Some(source.offset(label)));
            }
        }
        Ok(())
    }
}
