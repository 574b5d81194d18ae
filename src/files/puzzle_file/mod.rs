//! The `.stones` format: TOML that a teacher can write by hand.

mod edit;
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

use super::Key;

/// Stone games alone. To it, those of [`Key::SINCE_FORMAT_2`] are unknown keys.
const FORMAT_1: i64 = 1;
const FORMAT_2: i64 = 2;
