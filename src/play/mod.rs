//! Playing well and badly: strategies, deals, review, counterexamples and a player's record.

mod challenge;
mod deal;
mod dice;
mod record;
mod review;
mod search;
mod strategy;
#[cfg(test)]
mod tests;

pub use challenge::Challenge;
pub use deal::{Deal, DealError, Level, random_classic};
pub use dice::Dice;
pub use record::Record;
pub use review::{Grade, Judged, outlooks, review};
pub use search::{Flaw, Search, SearchOutcome};
pub use strategy::{Seat, Strategy, Unavailable, look_ahead, play_match};
