//! The `.stones` format: TOML that a teacher can write by hand.

mod inline;
mod outline;
mod read;
mod recognise;
mod write;

pub use read::read;
pub use recognise::is_puzzle_file;
pub use write::write;

const FORMAT: i64 = 1;

/// The keys that mean something. Any other is kept and ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Format,
    Title,
    Puzzle,
    Note,
    Piles,
    Game,
    First,
    Second,
    Moves,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
