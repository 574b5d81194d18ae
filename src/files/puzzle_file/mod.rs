//! The `.stones` format: TOML that a teacher can write by hand.

mod inline;
mod outline;
mod read;
mod recognise;
mod screens;
mod upgrade;
mod write;
mod writing;

pub use read::read;
pub use recognise::is_puzzle_file;
pub use write::write;

use crate::problem::{Items, Problem};

/// Stone games alone. To it, those of [`Key::SINCE_FORMAT_2`] are unknown keys.
const FORMAT_1: i64 = 1;
const FORMAT_2: i64 = 2;

/// The keys that mean something. Any other is kept and ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Format,
    Title,
    Puzzle,
    Screen,
    Note,
    Problem,
    Piles,
    Text,
    Game,
    First,
    Second,
    Moves,
    Recurrence,
    Check,
    Exercise,
    Statement,
    Hints,
    Model,
    MinCount,
    MaxCount,
    MinValue,
    MaxValue,
}

impl Key {
    /// Of a puzzle.
    const SINCE_FORMAT_2: [Self; 5] = [Self::Problem, Self::Text, Self::Recurrence, Self::Check, Self::Exercise];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one that holds a row of `problem`.
    pub fn for_row_of(problem: Problem) -> Self {
        if problem.rules().items == Items::Letters { Self::Text } else { Self::Piles }
    }
}
