//! Finds the line whose headings say where the names are.

use super::{
    added::TEST_STUDENT,
    headings::Heading,
    lines::{Line, Separator, is_address, is_number, is_wordy},
};

/// A header is looked for in this many lines, and a lone heading in fewer, since it could be somebody's name.
const MOST_LINES_ABOVE: usize = 30;
const MOST_LINES_ABOVE_LIST: usize = 5;

pub struct Header<'a> {
    pub separator: Separator,
    pub line: Line<'a>,
    headings: Vec<Option<Heading>>,
}

impl<'a> Header<'a> {
    /// The line with the most headings, since a title such as `Name: Class 3` can look like one too.
    pub fn find(text: &'a str) -> Option<Self> {
        let candidates = Separator::ALL.into_iter().flat_map(|separator| {
            separator.lines(text).take(MOST_LINES_ABOVE).enumerate().filter_map(move |(index, line)| {
                let headings = line.cells.iter().map(|cell| Heading::of(cell)).collect();
                let header = Self { separator, line, headings };
                let has_names = header.known().any(|heading| heading != Heading::Other);
                (has_names && (index < MOST_LINES_ABOVE_LIST || header.line.cells.len() > 1)).then_some(header)
            })
        });
        let candidates: Vec<_> = candidates.filter(|header| !header.is_a_student(text)).collect();
        let is_a_row = |header: &Self| candidates.iter().any(|above| above.has_as_row(header));
        let best = (0..candidates.len()).filter(|&index| !is_a_row(&candidates[index])).min_by_key(|&index| {
            let header = &candidates[index];
            std::cmp::Reverse((header.known().count(), !header.is_label(), header.line.cells.len()))
        });
        candidates.into_iter().nth(best?)
    }

    /// The columns whose headings are for names.
    fn named(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|&column| self.headings[column].is_some_and(|it| it != Heading::Other))
    }

    /// As in `Name:,Algorithms`, which is more likely a title.
    fn is_label(&self) -> bool {
        self.named().all(|column| self.line.cell(column).ends_with([':', '：']))
    }

    /// `Student` is also a role. It then has an address beside it, a number before it, or its like in other rows.
    fn is_a_student(&self, text: &str) -> bool {
        let is_role = |column: usize| {
            let has_it_too = |line: Line| line.cell(column) == self.line.cell(column) && line.cells != self.line.cells;
            self.headings[column] == Some(Heading::Student)
                && (self.line.cells[..column].iter().any(|cell| is_number(cell))
                    || self.separator.lines(text).take(MOST_LINES_ABOVE).any(has_it_too))
        };
        self.line.text.trim() == TEST_STUDENT || self.line.filled().any(is_address) || self.named().all(is_role)
    }

    /// Whether `below` fits under this header and has a name in its column, as `Ada,Student,No` under `Name,Role,Repeating`.
    fn has_as_row(&self, below: &Self) -> bool {
        let has_name = |column: usize| below.headings.get(column) == Some(&None) && is_wordy(below.line.cell(column));
        self.separator == below.separator
            && !self.is_label()
            && self.line.number < below.line.number
            && self.line.filled().count() >= below.line.filled().count()
            && below.named().count() == 1
            && self.named().any(has_name)
    }

    fn known(&self) -> impl Iterator<Item = Heading> {
        self.headings.iter().flatten().copied()
    }
}
