//! A class list under a header that says where the names are.

use super::{
    LineFault, Roster, RosterError,
    headings::{Heading, is_footer, is_title, is_total, tag_columns},
    lines::{Line, Separator},
    list,
};
use crate::files::excerpt;

/// A header is looked for in this many lines, and a lone heading in fewer, since it could be somebody's name.
const MOST_LINES_ABOVE: usize = 30;
const MOST_LINES_ABOVE_LIST: usize = 5;

pub struct Header<'a> {
    separator: Separator,
    line: Line<'a>,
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
                && (self.line.cells[..column].iter().any(|cell| list::is_number(cell))
                    || self.separator.lines(text).take(MOST_LINES_ABOVE).any(has_it_too))
        };
        self.line.filled().any(list::is_address) || self.named().all(is_role)
    }

    /// Whether `below` fits under this header and has a name in its column, as `Ada,Student,No` under `Name,Role,Repeating`.
    fn has_as_row(&self, below: &Self) -> bool {
        let has_name =
            |column: usize| below.headings.get(column) == Some(&None) && list::is_wordy(below.line.cell(column));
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

    /// The one with the whole name, or those with the given name and the family name.
    fn columns(&self) -> Result<(usize, Option<usize>), RosterError> {
        use Heading::*;
        let column = |heading| self.headings.iter().position(|&it| it == Some(heading));
        let pairs = [(Given, Family), (Given, Name), (Name, Family)].map(|(given, family)| (given, Some(family)));
        let alone = [Name, Student, Given, Family].map(|heading| (heading, None));
        let mut ways = [(Full, None)].into_iter().chain(pairs).chain(alone);
        let chosen =
            ways.find(|&(first, second)| [Some(first), second].into_iter().flatten().all(|it| column(it).is_some()));
        let (first, second) = chosen.ok_or(RosterError::NoNames)?;
        let first = column(first).ok_or(RosterError::NoNames)?;
        // Two lists side by side would lose half the class.
        if self.line.filled().filter(|&cell| cell == self.line.cell(first)).count() > 1 {
            return Err(self.line.refused(LineFault::RepeatedHeading));
        }
        Ok((first, second.and_then(column)))
    }

    pub fn read(&self, text: &str) -> Result<Roster, RosterError> {
        if self.line.cells.len() == 1 {
            return list::read_names(text, Some(self.line.number));
        }
        let (first, second) = self.columns()?;
        let is_half = second.is_none() && matches!(self.headings[first], Some(Heading::Given | Heading::Family));
        let mut roster = Roster { half_heading: is_half.then(|| self.line.cell(first).into()), ..Roster::default() };
        let tag_columns = tag_columns(&self.line.cells);
        for line in self.separator.all_lines(text)? {
            // A printed list repeats its header on each page, and Markdown rules a line under it.
            if line.cells == self.line.cells || !line.text.contains(char::is_alphanumeric) {
                continue;
            }
            let name = joined(line.cell(first), second.map_or("", |column| line.cell(column)));
            if line.number < self.line.number || name.is_empty() || self.is_remark(&line, &name) {
                roster.leave_out(&line);
            } else if line.cells.iter().skip(self.line.cells.len()).any(|cell| !cell.is_empty()) {
                return Err(line.refused(LineFault::ExtraCells));
            } else {
                roster.add(name, tag_columns.iter().map(|&column| self.tag(&line, column)).collect(), &line)?;
            }
        }
        Ok(roster)
    }

    /// With its heading, or a bare number could be taken for the sheet's.
    fn tag(&self, line: &Line, column: usize) -> String {
        match line.cell(column) {
            cell if cell.is_empty() || list::is_address(cell) => cell.into(),
            cell => format!("{} {cell}", excerpt(self.line.cell(column), 30)),
        }
    }

    /// A total, a footer, or a note such as when the list was made.
    fn is_remark(&self, line: &Line, name: &str) -> bool {
        let is_alone = line.filled().count() == 1 && self.line.filled().count() > 1;
        let is_note =
            |cell: &str| is_title(cell) || cell.contains([':', '：']) || cell.matches(char::is_numeric).count() > 5;
        // Sum is also a family name.
        let is_named = list::is_wordy(name) && !is_total(name) && !is_footer(name);
        (!is_named && line.filled().any(is_footer))
            || line.filled().next().is_some_and(|first| (is_total(first) && !is_named) || (is_alone && is_note(first)))
    }
}

/// Chinese, Japanese and Korean names put the family first, with no space.
fn joined(given: &str, family: &str) -> String {
    let is_east_asian = |c: char| matches!(c, '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}');
    if given.chars().chain(family.chars()).all(is_east_asian) {
        format!("{family}{given}")
    } else {
        format!("{given} {family}").trim().into()
    }
}
