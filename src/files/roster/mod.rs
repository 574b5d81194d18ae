//! A class list, as schools save it.

mod headings;
mod lines;
mod list;
mod table;
#[cfg(test)]
mod tests;

use lines::{Line, Separator};

use super::{Fault, ReadError, decode::decode, error::quote};

pub const MAX_NAMES: usize = 10_000;
/// In characters.
pub const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub names: Vec<String>,
    /// For each name, the cells that could tell it from a namesake, such as an ID. Some may be empty.
    pub tags: Vec<Vec<String>>,
    /// The lines with something on them that gave no name, each with its number and its start.
    pub left_out: Vec<(usize, String)>,
    /// The file did not say what its encoding is.
    pub is_guessed: bool,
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
    /// A line's number, and its start.
    At(usize, String, LineFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFault {
    /// No heading says which column has the names, and not just one looks as if it does.
    UnclearColumns,
    RepeatedHeading,
    ExtraCells,
    UnclosedQuote,
    LongName,
    /// A character was lost in some earlier conversion.
    Garbled,
}

impl Roster {
    pub fn of_loaded(bytes: Result<Vec<u8>, ReadError>) -> Result<Self, RosterError> {
        Self::read(&bytes.map_err(RosterError::File)?)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        let decoded = decode(bytes).map_err(|error| match error.fault {
            Fault::NotText => RosterError::NotAList,
            _ => RosterError::File(error),
        })?;
        if is_document(&decoded.text) {
            return Err(RosterError::NotAList);
        }
        let text = lines::tidied(&decoded.text);
        let roster = match table::Header::find(&text) {
            Some(header) => header.read(&text)?,
            None => list::read(&text)?,
        };
        let roster = Self { is_guessed: decoded.guessed.is_some(), ..roster };
        if roster.names.is_empty() { Err(RosterError::NoNames) } else { Ok(roster) }
    }

    fn add(&mut self, name: String, tags: Vec<String>, line: &Line) -> Result<(), RosterError> {
        if name.chars().nth(LONGEST_NAME).is_some() {
            return Err(line.refused(LineFault::LongName));
        }
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(line.refused(LineFault::Garbled));
        }
        if self.names.len() == MAX_NAMES {
            return Err(RosterError::TooManyNames);
        }
        self.names.push(name);
        self.tags.push(tags);
        Ok(())
    }

    fn leave_out(&mut self, line: &Line) {
        self.left_out.push((line.number, line.start()));
    }
}

impl Line<'_> {
    fn start(&self) -> String {
        quote(self.text.trim_matches(Separator::is_one))
    }

    fn refused(&self, fault: LineFault) -> RosterError {
        RosterError::At(self.number, self.start(), fault)
    }
}

/// Some systems give a web page the name of a spreadsheet.
fn is_document(text: &str) -> bool {
    let text = text.trim_start();
    let starts_with = |mark: &str| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    ["<!doctype", "<html", "<table", "<?xml", "{\\rtf", "%pdf-"].into_iter().any(starts_with)
        || (text.starts_with(['[', '{']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok())
}
