//! A class list, as schools save it.

mod added;
mod entry;
mod header;
mod headings;
mod lines;
mod list;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use entry::Entry;
use header::Header;
use table::Table;

use super::{Fault, ReadError, decode::decode, quoting::quote};

pub const MAX_NAMES: usize = 10_000;
/// In characters.
pub const LONGEST_NAME: usize = 200;

/// The file, before anyone has said which of its columns and lines to use.
#[derive(Debug, PartialEq, Eq)]
pub struct ClassList {
    pub text: String,
    pub guessed_encoding: Option<&'static str>,
    /// Each column's heading, or else its first cell. A list with one name to a line has no columns.
    pub columns: Vec<String>,
}

/// Columns by their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// It has the whole name, or the given name if there is a column of surnames.
    pub name: Option<usize>,
    pub surname: Option<usize>,
    pub id: Option<usize>,
}

/// What a teacher has said about a list. The list's own headings settle the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub columns: Columns,
    /// The first line with columns is a header, though none of its words are known.
    pub has_header: bool,
    /// Whether the line of this number is a student.
    pub ticks: BTreeMap<usize, bool>,
}

/// A class list as it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// One for each line with something on it, apart from a known header.
    pub entries: Vec<Entry>,
    pub columns: Columns,
    /// The heading of the names, if it promises only the given or the family name.
    pub half_heading: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    File(ReadError),
    /// Such as a spreadsheet's own format, a web page or JSON.
    NotAList,
    NoNames,
    TooManyNames,
    /// Nothing says which columns have the names. These are the cells of that line.
    UnclearColumns {
        line: usize,
        cells: Vec<String>,
    },
    /// A line's number, and its start.
    At(usize, String, LineFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFault {
    RepeatedHeading,
    ExtraCells,
    UnclosedQuote,
    LongName,
    /// A character was lost in some earlier conversion.
    Garbled,
    /// Such as `张三 李四 王五`.
    MayBeSeveral,
    /// It has the form of a line that a course site adds, in words that are not known.
    MayBeAdded,
    /// Such as `Algorithms 101`, or a header in words that are not known.
    MayBeTitle,
}

impl LineFault {
    /// Whether a teacher settles it by saying that the line is a student.
    pub fn is_doubt(self) -> bool {
        matches!(self, Self::MayBeSeveral | Self::MayBeAdded | Self::MayBeTitle)
    }
}

enum Layout<'a> {
    /// One name to a line, below the line of this number if there is a heading.
    List(Option<usize>),
    Table(Table<'a>),
}

impl<'a> Layout<'a> {
    fn of(text: &'a str) -> Result<Self, RosterError> {
        Ok(match Header::find(text) {
            Some(header) if header.line.cells.len() == 1 => Self::List(Some(header.line.number)),
            Some(header) => Self::Table(Table::under(&header, text)?),
            None => Table::with_no_heading_for_names(text)?.map_or(Self::List(None), Self::Table),
        })
    }
}

impl ClassList {
    pub fn new(bytes: &[u8]) -> Result<Self, RosterError> {
        let decoded = decode(bytes).map_err(|error| match error.fault {
            Fault::NotText => RosterError::NotAList,
            _ => RosterError::File(error),
        })?;
        if is_document(&decoded.text) {
            return Err(RosterError::NotAList);
        }
        let text = lines::tidied(&decoded.text);
        let columns = match Layout::of(&text)? {
            Layout::List(_) => Vec::new(),
            Layout::Table(table) => table.top().cells.clone(),
        };
        Ok(Self { text, guessed_encoding: decoded.guessed, columns })
    }

    /// A line that cannot be used is no error here, so that it can be shown and unticked. See [`Roster::check`].
    pub fn read(&self, selection: &Selection) -> Result<Roster, RosterError> {
        let mut roster = match Layout::of(&self.text)? {
            Layout::List(heading) => Roster { entries: list::read(&self.text, heading)?, ..Roster::default() },
            Layout::Table(table) => table.read(selection)?,
        };
        for entry in &mut roster.entries {
            if let Some(&is_student) = selection.ticks.get(&entry.line) {
                entry.tick(is_student);
            }
        }
        Ok(roster)
    }
}

impl Roster {
    pub fn students(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_student)
    }

    pub fn names(&self) -> Vec<String> {
        self.students().map(|student| student.name.clone()).collect()
    }

    /// Whether homework can be made for these students.
    pub fn check(&self) -> Result<(), RosterError> {
        if let Some((student, fault)) = self.students().find_map(|student| Some((student, student.fault?))) {
            return Err(RosterError::At(student.line, student.start.clone(), fault));
        }
        match self.students().count() {
            0 => Err(RosterError::NoNames),
            1..=MAX_NAMES => Ok(()),
            _ => Err(RosterError::TooManyNames),
        }
    }

    /// As with nothing chosen.
    #[cfg(test)]
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        let roster = ClassList::new(bytes)?.read(&Selection::default())?;
        roster.check().map(|()| roster)
    }
}

/// Some systems give a web page the name of a spreadsheet.
fn is_document(text: &str) -> bool {
    let text = text.trim_start();
    let starts_with = |mark: &str| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    ["<!doctype", "<html", "<table", "<?xml", "{\\rtf", "%pdf-"].into_iter().any(starts_with)
        || (text.starts_with(['[', '{']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok())
}
