//! A class list in columns.

use std::collections::BTreeSet;

use super::{
    Columns, Entry, LineFault, Roster, RosterError, Selection, added,
    entry::{joined, looks_whole},
    header::Header,
    headings::{self, Heading, is_footer, is_title, is_total},
    lines::{Line, Separator, is_address, is_wordy},
    quote,
};
use crate::files::excerpt;

/// What the first line with columns is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Top {
    Header,
    /// Words that are not known, above numbers or addresses.
    LikelyHeader,
    Student,
}

pub struct Table<'a> {
    lines: Vec<Line<'a>>,
    /// The index of the first line with columns. Those before it are titles.
    first: usize,
    top: Top,
}

impl<'a> Table<'a> {
    pub fn under(header: &Header, text: &'a str) -> Result<Self, RosterError> {
        let lines = header.separator.all_lines(text)?;
        let first = lines.iter().position(|line| line.number == header.line.number).ok_or(RosterError::NoNames)?;
        Ok(Self { lines, first, top: Top::Header })
    }

    /// `None` if the text has no columns.
    pub fn with_no_known_header(text: &'a str) -> Result<Option<Self>, RosterError> {
        let Some(separator) = Separator::ALL.into_iter().find(|&it| makes_columns(it, text)) else { return Ok(None) };
        let lines = separator.all_lines(text)?;
        // A title may have two cells, as in `Course,Algorithms`, above a table that has more.
        let is_wide = 2 * lines.iter().filter(|line| line.filled().count() > 2).count() > lines.len();
        let has_columns = |line: &Line| line.filled().count() > if is_wide { 2 } else { 1 };
        let first = lines.iter().position(has_columns).ok_or(RosterError::NoNames)?;
        let mut table = Self { lines, first, top: Top::Student };
        let heads_figures = |column| {
            !table.top().cell(column).is_empty() && table.mostly(column, |cell| !cell.is_empty() && !is_wordy(cell))
        };
        if table.top().filled().all(is_wordy) && table.columns().any(heads_figures) {
            table.top = Top::LikelyHeader;
        }
        Ok(Some(table))
    }

    pub fn top(&self) -> &Line<'a> {
        &self.lines[self.first]
    }

    pub fn read(mut self, selection: &Selection) -> Result<Roster, RosterError> {
        if selection.has_header {
            self.top = Top::Header;
        }
        let (name, surname) = match selection.columns.name {
            Some(name) => (name, selection.columns.surname.filter(|&surname| surname != name)),
            None => self.name_columns()?,
        };
        let columns = Columns { name: Some(name), surname, id: selection.columns.id.or_else(|| self.id_column()) };
        let tag_columns: Vec<_> =
            selection.columns.id.into_iter().chain(headings::tag_columns(&self.top().cells)).collect();

        let mut lines = Vec::new();
        for line in &self.lines {
            // A printed list repeats its header on each page, and Markdown rules a line under it.
            let is_header = self.top == Top::Header && line.cells == self.top().cells;
            if !is_header && line.text.contains(char::is_alphanumeric) {
                lines.push((line, self.entry(line, columns, &tag_columns)));
            }
        }
        added::leave_out(&mut lines, self.top(), columns);
        let is_half = surname.is_none() && matches!(self.heading(name), Some(Heading::Given | Heading::Family));
        let half_heading = is_half.then(|| quote(self.top().cell(name)));
        Ok(Roster { entries: lines.into_iter().map(|(_, entry)| entry).collect(), columns, half_heading })
    }

    fn columns(&self) -> impl Iterator<Item = usize> {
        0..self.top().cells.len()
    }

    fn heading(&self, column: usize) -> Option<Heading> {
        Heading::of(self.top().cell(column))
    }

    /// The cells of a column below the top line, or that line's own if it is alone.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        let below = &self.lines[(self.first + 1).min(self.lines.len() - 1)..];
        below.iter().filter(|line| !line.filled().any(is_footer)).map(move |line| line.cell(column))
    }

    fn mostly(&self, column: usize, is: fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| is(cell)).count() > self.cells(column).count()
    }

    fn may_have_names(&self, column: usize) -> bool {
        self.heading(column) != Some(Heading::Other)
            && self.mostly(column, |cell| is_wordy(cell) && Heading::of(cell).is_none())
    }

    /// With no heading to go by, there must be no other column that could have the names or half of each.
    fn only_names(&self, wordy: &[usize]) -> Option<usize> {
        if let [only] = *wordy {
            return Some(only);
        }
        // A class, a sex or a role is words too, but many students have it in common. So may they a surname.
        let varies =
            |&column: &usize| self.cells(column).count() < 4 || BTreeSet::from_iter(self.cells(column)).len() > 2;
        match wordy.iter().copied().filter(varies).collect::<Vec<_>>()[..] {
            [only] if self.mostly(only, looks_whole) => Some(only),
            _ => None,
        }
    }

    /// The one with the whole name, or those with the given name and the surname.
    fn name_columns(&self) -> Result<(usize, Option<usize>), RosterError> {
        use Heading::*;
        let top = self.top();
        let unclear = || RosterError::UnclearColumns { line: top.number, cells: top.cells.clone() };
        let headed = |heading| self.columns().find(|&it| self.top == Top::Header && self.heading(it) == Some(heading));
        let alone = |heading| Some((headed(heading)?, None));
        let pair = |(given, family)| Some((headed(given)?, Some(headed(family)?)));
        let named = alone(Full)
            .or_else(|| [(Given, Family), (Given, Name), (Name, Family)].into_iter().find_map(pair))
            .or_else(|| [Name, Student, Given, Family].into_iter().find_map(alone));
        let wordy: Vec<_> = self.columns().filter(|&column| self.may_have_names(column)).collect();
        match named {
            // Two lists side by side would lose half the class.
            Some((name, _)) if top.filled().filter(|&cell| cell == top.cell(name)).count() > 1 => {
                Err(top.refused(LineFault::RepeatedHeading))
            }
            // The other half may be under a heading that is not known.
            Some((name, None)) if self.may_be_half(name) && wordy.iter().any(|&column| column != name) => {
                Err(unclear())
            }
            Some(named) => Ok(named),
            None => self.only_names(&wordy).map(|name| (name, None)).ok_or_else(unclear),
        }
    }

    /// In many languages the word for a name is also the word for one half of it.
    fn may_be_half(&self, column: usize) -> bool {
        match self.heading(column) {
            Some(Heading::Given | Heading::Family) => true,
            Some(Heading::Name) if !self.top().cell(column).to_lowercase().starts_with("name") => {
                self.cells(column).any(|cell| is_wordy(cell) && !is_total(cell) && !cell.contains(' '))
            }
            _ => false,
        }
    }

    /// The best that most students have, or else the best that any has.
    fn id_column(&self) -> Option<usize> {
        let columns = headings::id_columns(&self.top().cells).into_iter().filter(|_| self.top != Top::Student);
        let is_filled = |cell: &str| !cell.is_empty();
        let used = columns.filter(|&column| self.cells(column).any(is_filled));
        used.min_by_key(|&column| !self.mostly(column, is_filled))
    }

    fn entry(&self, line: &Line, columns: Columns, tag_columns: &[usize]) -> Entry {
        let cell = |column: Option<usize>| column.map_or("", |column| line.cell(column));
        let name = joined(cell(columns.name), cell(columns.surname));
        let is_above = match self.top {
            // The first students may have nothing in the other columns.
            Top::Student => line.number < self.top().number && (!is_wordy(&name) || is_title(&name)),
            Top::Header | Top::LikelyHeader => line.number <= self.top().number,
        };
        let is_student = !is_above && name.contains(char::is_alphanumeric) && !self.is_remark(line, &name);
        let mut entry = Entry::new(line, name, is_student);
        match self.top {
            Top::Header => entry.tags = tag_columns.iter().map(|&column| self.tag(line, column)).collect(),
            Top::LikelyHeader | Top::Student => entry = entry.with_tags_from(line),
        }
        if columns.id.is_some() {
            entry.id = cell(columns.id).into();
        }
        if self.top == Top::Header && line.cells.iter().skip(self.top().cells.len()).any(|cell| !cell.is_empty()) {
            entry.fault = Some(LineFault::ExtraCells);
        }
        entry
    }

    /// With its heading, or a bare number could be taken for the sheet's.
    fn tag(&self, line: &Line, column: usize) -> String {
        match line.cell(column) {
            cell if cell.is_empty() || is_address(cell) => cell.into(),
            cell => format!("{} {cell}", excerpt(self.top().cell(column), 30)),
        }
    }

    /// A total, a footer, or a note such as when the list was made.
    fn is_remark(&self, line: &Line, name: &str) -> bool {
        let is_alone = line.filled().count() == 1 && self.top().filled().count() > 1;
        let is_note =
            |cell: &str| is_title(cell) || cell.contains([':', '：']) || cell.matches(char::is_numeric).count() > 5;
        // Sum is also a family name.
        let is_named = is_wordy(name) && !is_total(name) && !is_footer(name);
        (!is_named && line.filled().any(is_footer))
            || line.filled().next().is_some_and(|first| (is_total(first) && !is_named) || (is_alone && is_note(first)))
    }
}

/// `Lovelace, Ada` is one name, and so is a name with spaces to spare.
fn makes_columns(separator: Separator, text: &str) -> bool {
    let is_one_name = |line: &Line| match separator {
        Separator::Byte(b',') => line.filled().count() == 2 && line.text.contains(", ") && line.filled().all(is_wordy),
        Separator::Gap => line.filled().all(is_wordy) || line.filled().last().is_some_and(|last| last.len() < 4),
        _ => false,
    };
    let lines: Vec<_> = separator.lines(text).take(100).collect();
    let split = lines.iter().filter(|line| line.filled().count() > 1 && !is_one_name(line));
    2 * split.count() > lines.len()
}
