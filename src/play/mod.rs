//! Playing well and badly: strategies, deals, review, counterexamples and a player's record.

mod attempt;
mod challenge;
mod contest;
mod dailies;
mod day;
mod deal;
mod dealt;
mod hint;
mod ladder;
mod record;
mod review;
mod riddle;
mod rng;
mod score;
mod search;
mod seat;
pub mod solo;
mod state;
mod strategy;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, judge};
pub use challenge::Challenge;
pub use contest::{Contest, Each, Person};
pub use dailies::Dailies;
pub use day::Day;
pub use deal::{Deal, DealError, Level, random_classic};
pub use dealt::Dealt;
pub use hint::HintStage;
pub use ladder::Ladder;
pub use record::{DealStatus, GameResult, Record, RecordChange, Records};
pub use review::{Grade, GradedMove, decisive_move, grade_moves, key_move, outlooks};
pub use riddle::{Difficulty, Riddle};
pub use rng::SeededRng;
pub use score::{Score, Stars};
pub use search::{Flaw, Search, SearchOutcome};
pub use seat::{PlayerName, Seat, Seats};
pub use solo::{Move, Solo, Step};
pub use state::{Duel, Play};
pub use strategy::{Strategy, Unavailable, look_ahead, play_match};
