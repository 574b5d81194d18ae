//! Rows as people bring them, puzzle files, and reading and writing without losing either.

mod decode;
pub mod disk;
mod error;
mod plain;
mod rows;
mod stones;
#[cfg(test)]
mod tests;

use std::{io::Read, path::Path, sync::Arc};

pub use error::{Fault, ReadError, excerpt, shown};
pub use rows::{Doubt, is_invisible};
pub use stones::write as write_stones;

use crate::{
    game::{Game, Piles},
    play::Seat,
};

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_PUZZLES: usize = 10_000;
pub const EXTENSION: &str = "stones";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub note: String,
    pub game: Game,
    pub seats: [Seat; 2],
    /// Its index in the file that it came from, where its comments and unknown keys are.
    pub origin: Option<usize>,
}

impl Puzzle {
    pub fn new(piles: Piles) -> Self {
        Self { title: String::new(), note: String::new(), game: Game::new(piles), seats: Seat::DEFAULT, origin: None }
    }

    pub fn piles(&self) -> &Piles {
        self.game.piles()
    }
}

/// What the first number of a bare list of numbers is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// One or more puzzles, as read from a file or a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub title: String,
    pub puzzles: Vec<Puzzle>,
    /// The text, if it was a puzzle file. Only such a file may be saved over.
    pub stones: Option<Arc<str>>,
    /// Set when the first number fits either way, to the way that it was read.
    pub ambiguous: Option<FirstNumber>,
    pub doubt: Option<Doubt>,
}

/// The one reader behind the text field, paste, drop, Open and the command line.
pub fn read_text(text: &str, first: Option<FirstNumber>) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    if stones::recognises(text) { stones::read(text) } else { rows::read(text, first) }
}

pub fn read_bytes(bytes: &[u8], first: Option<FirstNumber>) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let (likeliest, others) = decode::candidates(bytes)?;
    read_text(&likeliest, first)
        .or_else(|error| others.iter().find_map(|text| read_text(text, first).ok()).ok_or(error))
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
