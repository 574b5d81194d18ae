//! The `.stones` format: TOML that a teacher can write by hand.

mod inline;
mod outline;
mod read;
mod recognise;
mod upgrade;
mod write;

pub use read::{is_format_2, read};
pub use recognise::is_puzzle_file;
pub use write::write;

use crate::problem::{Items, Problem};

/// Stone games alone. To it, `problem` and `text` are unknown keys.
const FORMAT_1: i64 = 1;
const FORMAT_2: i64 = 2;

/// The keys that mean something. Any other is kept and ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Format,
    Title,
    Puzzle,
    Note,
    Problem,
    Piles,
    Text,
    Game,
    First,
    Second,
    Moves,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one that holds a row of `problem`.
    pub fn for_row_of(problem: Problem) -> Self {
        if problem.rules().items == Items::Letters { Self::Text } else { Self::Piles }
    }
}
