//! Playing well and badly: strategies, deals, review, counterexamples and a player's record.

mod attempt;
mod challenge;
mod deal;
mod hint;
mod record;
mod review;
mod rng;
mod search;
mod seat;
pub mod solo;
mod state;
mod strategy;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, judge};
pub use challenge::Challenge;
pub use deal::{Deal, DealError, Level, random_classic};
pub use hint::HintStage;
pub use record::{DealStatus, GameResult, Record, RecordChange, Records};
pub use review::{Grade, GradedMove, decisive_move, grade_moves, outlooks};
pub use rng::SeededRng;
pub use search::{Flaw, Search, SearchOutcome};
pub use seat::{PlayerName, Seat, Seats};
pub use solo::{Move, Solo, Step};
pub use state::{Duel, Play};
pub use strategy::{Strategy, Unavailable, look_ahead, play_match};
