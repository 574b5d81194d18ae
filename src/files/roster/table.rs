//! A class list in columns.

use super::{
    Columns, Entry, LineFault, Roster, RosterError, Selection,
    added::{self, is_footer, is_title, is_total},
    entry::joined,
    header::Header,
    headings::{self, Heading},
    lines::{Line, Separator, is_address, is_number, is_wordy},
    quote,
};
use crate::files::excerpt;

pub struct Table<'a> {
    lines: Vec<Line<'a>>,
    /// The index of the first line with columns. Those before it are titles.
    first: usize,
    /// Whether that line is known to be a header.
    has_header: bool,
}

impl<'a> Table<'a> {
    pub fn under(header: &Header, text: &'a str) -> Result<Self, RosterError> {
        let lines = header.separator.all_lines(text)?;
        let first = lines.iter().position(|line| line.number == header.line.number).ok_or(RosterError::NoNames)?;
        Ok(Self { lines, first, has_header: true })
    }

    /// `None` if the text has no columns. A known heading for IDs still shows that its line is a header.
    pub fn with_no_heading_for_names(text: &'a str) -> Result<Option<Self>, RosterError> {
        let Some(separator) = Separator::ALL.into_iter().find(|&it| makes_columns(it, text)) else { return Ok(None) };
        let lines = separator.all_lines(text)?;
        // A title may have two cells, as in `Course,Algorithms`, above a table that has more.
        let is_wide = 2 * lines.iter().filter(|line| line.filled().count() > 2).count() > lines.len();
        let has_columns = |line: &Line| line.filled().count() > if is_wide { 2 } else { 1 };
        let first = lines.iter().position(has_columns).ok_or(RosterError::NoNames)?;
        let has_header = !headings::id_columns(&lines[first].cells).is_empty() && !has_number_or_address(&lines[first]);
        Ok(Some(Self { lines, first, has_header }))
    }

    pub fn top(&self) -> &Line<'a> {
        &self.lines[self.first]
    }

    pub fn read(mut self, selection: &Selection) -> Result<Roster, RosterError> {
        self.has_header |= selection.has_header;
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
            let is_header = self.has_header && line.cells == self.top().cells;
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

    /// The one with the whole name, or those with the given name and the surname.
    fn name_columns(&self) -> Result<(usize, Option<usize>), RosterError> {
        use Heading::*;
        let top = self.top();
        let headed = |heading| self.columns().find(|&it| self.has_header && self.heading(it) == Some(heading));
        let alone = |heading| Some((headed(heading)?, None));
        let pair = |(given, family)| Some((headed(given)?, Some(headed(family)?)));
        let pairs = [(Given, Family), (Given, Name), (Given, NameOrHalf), (Name, Family), (NameOrHalf, Family)];
        let named = alone(Full)
            .or_else(|| pairs.into_iter().find_map(pair))
            .or_else(|| [Name, NameOrHalf, Student, Given, Family].into_iter().find_map(alone));
        let has_words = |cell: &str| is_wordy(cell) && Heading::of(cell).is_none();
        let could_be_names = |&column: &usize| self.heading(column) != Some(Other) && self.mostly(column, has_words);
        let wordy: Vec<_> = self.columns().filter(could_be_names).collect();
        // The other half of the name may be under a heading that is not known.
        let may_lack_half = |name| {
            matches!(self.heading(name), Some(Given | Family | NameOrHalf)) && wordy.iter().any(|&it| it != name)
        };
        match (named, &wordy[..]) {
            // Two lists side by side would lose half the class.
            (Some((name, _)), _) if top.filled().filter(|&cell| cell == top.cell(name)).count() > 1 => {
                Err(top.refused(LineFault::RepeatedHeading))
            }
            (Some((name, surname)), _) if surname.is_some() || !may_lack_half(name) => Ok((name, surname)),
            (None, &[only]) => Ok((only, None)),
            _ => Err(RosterError::UnclearColumns { line: top.number, cells: top.cells.clone() }),
        }
    }

    /// The best that most students have, or else the best that any has.
    fn id_column(&self) -> Option<usize> {
        let columns = headings::id_columns(&self.top().cells).into_iter().filter(|_| self.has_header);
        let is_filled = |cell: &str| !cell.is_empty();
        let used = columns.filter(|&column| self.cells(column).any(is_filled));
        used.min_by_key(|&column| !self.mostly(column, is_filled))
    }

    fn entry(&self, line: &Line, columns: Columns, tag_columns: &[usize]) -> Entry {
        let cell = |column: Option<usize>| column.map_or("", |column| line.cell(column));
        let name = joined(cell(columns.name), cell(columns.surname));
        // With no header, the first students may have nothing in the other columns.
        let is_above = line.number < self.top().number && (self.has_header || !is_wordy(&name) || is_title(&name));
        let is_student = !is_above && name.contains(char::is_alphanumeric) && !self.is_remark(line, &name);
        let mut entry = Entry::new(line, name, is_student);
        if self.has_header {
            entry.tags = tag_columns.iter().map(|&column| self.tag(line, column)).collect();
        } else {
            entry = entry.with_tags_from(line);
        }
        if columns.id.is_some() {
            entry.id = cell(columns.id).into();
        }
        if self.may_be_no_student(line, &entry.name) {
            entry.fault.get_or_insert(LineFault::MayBeTitle);
        }
        if self.has_header && line.cells.iter().skip(self.top().cells.len()).any(|cell| !cell.is_empty()) {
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

    /// A total, a footer, or a title that is alone on its line.
    fn is_remark(&self, line: &Line, name: &str) -> bool {
        // Sum is also a name, but Points Possible and Overall average are not, in whatever column they stand.
        let is_named = is_wordy(name) && !is_total(name) && !is_footer(name);
        let is_sum = line.filled().next().is_some_and(is_total) || (name.contains(' ') && is_total(name));
        (!is_named && (is_sum || line.filled().any(is_footer))) || (self.is_alone(line) && line.filled().any(is_title))
    }

    /// A first line that could be a header in unknown words, or a note such as when the list was made.
    fn may_be_no_student(&self, line: &Line, name: &str) -> bool {
        let is_note = name.contains([':', '：']) || name.matches(char::is_numeric).count() > 5;
        (line.number == self.top().number && !has_number_or_address(line)) || (self.is_alone(line) && is_note)
    }

    fn is_alone(&self, line: &Line) -> bool {
        line.filled().count() == 1 && self.top().filled().count() > 1
    }
}

fn has_number_or_address(line: &Line) -> bool {
    line.filled().any(|cell| is_number(cell) || is_address(cell))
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
