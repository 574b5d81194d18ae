//! Rows as people bring them, puzzle files, and reading and writing without losing either.

mod decode;
pub mod disk;
mod error;
mod plain;
mod puzzle_file;
mod rows;
#[cfg(test)]
mod tests;
mod warning;

use std::{io::Read, path::Path, sync::Arc};

pub use error::{Fault, ReadError, excerpt, shown};
#[cfg(test)]
pub use puzzle_file::Key;
pub use puzzle_file::write as write_puzzle_file;
pub use rows::is_invisible;
pub use warning::{ParseWarning, WarningKind};

use crate::{
    play::Play,
    problem::{Problem, Row},
};

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_PUZZLES: usize = 10_000;
pub const EXTENSION: &str = "stones";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub note: String,
    pub play: Play,
    /// Its index in the file that it came from, where its comments and unknown keys are.
    pub origin: Option<usize>,
}

impl Puzzle {
    pub fn new(row: impl Into<Row>) -> Self {
        Self::playing(Play::new(row.into()))
    }

    pub fn playing(play: Play) -> Self {
        Self { title: String::new(), note: String::new(), play, origin: None }
    }

    pub fn row(&self) -> Row {
        self.play.row()
    }
}

/// What the first number of a bare list of numbers is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstNumber {
    Pile,
    Count,
}

impl FirstNumber {
    pub fn other(self) -> Self {
        match self {
            Self::Pile => Self::Count,
            Self::Count => Self::Pile,
        }
    }
}

/// What the text itself may leave unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadAs {
    /// For rows that do not name their own.
    pub problem: Problem,
    pub first: Option<FirstNumber>,
}

/// One or more puzzles, as read from a file or a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The set's title, which only a puzzle file has.
    pub title: String,
    pub puzzles: Vec<Puzzle>,
    /// The text, if it was a puzzle file. Only such a file may be saved over.
    pub puzzle_file: Option<Arc<str>>,
    /// Set when the first number fits either way, to the way that it was read.
    pub ambiguous: Option<FirstNumber>,
    /// The rows were picked out of prose or code, so a person should be told what was found.
    pub picked_out: bool,
    /// At most one of each kind.
    pub warnings: Vec<ParseWarning>,
}

impl Reading {
    fn of(puzzles: Vec<Puzzle>) -> Self {
        Self {
            title: String::new(),
            puzzles,
            puzzle_file: None,
            ambiguous: None,
            picked_out: false,
            warnings: Vec::new(),
        }
    }
}

/// The one reader behind the text field, paste, drop, Open and the command line.
pub fn read_text(text: &str, read_as: ReadAs) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    if puzzle_file::is_puzzle_file(text) {
        return puzzle_file::read(text);
    }
    let refuse = |error| ReadError::from(Fault::Row(error));
    if read_as.problem.rules().items == crate::problem::Items::Letters {
        let row = Row::of_text(read_as.problem, text.trim()).map_err(refuse)?;
        return Ok(Reading::of(vec![Puzzle::new(row)]));
    }
    let mut reading = rows::read(text, read_as.first)?;
    for puzzle in reading.puzzles.iter_mut().filter(|_| read_as.problem != Problem::Stones) {
        *puzzle = Puzzle::new(Row::new(read_as.problem, puzzle.row().numbers()).map_err(refuse)?);
    }
    Ok(reading)
}

/// One number, written in any way that a pile may be. It may be larger than any pile.
pub fn read_number(text: &str) -> Option<i64> {
    let as_row = || match *read_text(text, ReadAs::default()).ok()?.puzzles[0].row().numbers() {
        [only] => Some(only),
        _ => None,
    };
    text.trim().parse().ok().or_else(as_row)
}

pub fn read_bytes(bytes: &[u8], read_as: ReadAs) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let decoded = decode::decode(bytes)?;
    read_text(&decoded.likeliest, read_as)
        .or_else(|error| decoded.others.iter().find_map(|text| read_text(text, read_as).ok()).ok_or(error))
}

/// Stops one byte past the limit, however long the source is.
pub fn load(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| Fault::Io(error.into()))?;
    Ok(bytes)
}

pub fn load_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    load(std::fs::File::open(path).map_err(|error| Fault::Io(error.into()))?)
}
