use strum::{EnumIter, IntoStaticStr};

use super::SeededRng;
use crate::{
    game::{End, Game, Interval, Piles, Player},
    solve::{Parity, ParitySums, Table},
};

/// A rule for choosing an end. Each takes the left end on ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    Perfect,
    Greedy,
    #[strum(serialize = "ahead-2")]
    Ahead2,
    #[strum(serialize = "ahead-4")]
    Ahead4,
    Parity,
    ParityAgain,
    Random,
}

/// Why a parity strategy is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    SecondSeat,
    OddCount,
}

impl Strategy {
    pub fn check(self, player: Player, count: usize) -> Result<(), Unavailable> {
        match self {
            Self::Parity | Self::ParityAgain if player == Player::Second => Err(Unavailable::SecondSeat),
            Self::Parity | Self::ParityAgain if count % 2 == 1 => Err(Unavailable::OddCount),
            _ => Ok(()),
        }
    }

    /// The same position and seed always give the same move.
    pub fn choose(self, table: &Table, remaining: Interval, seed: u64) -> End {
        let piles = table.piles();
        let looking = |moves| End::maximising(|end| look_ahead(piles, remaining, end, moves));
        match self {
            Self::Perfect => table.cell(remaining).best(),
            Self::Greedy => looking(1),
            Self::Ahead2 => looking(2),
            Self::Ahead4 => looking(4),
            Self::Parity => ParitySums::new(piles).heavier().end_of(remaining).unwrap_or(End::Left),
            Self::ParityAgain => {
                let sums = ParitySums::within(piles, remaining);
                End::maximising(|end| sums.of(Parity::of(remaining.position(end))))
            }
            Self::Random if remaining.length() == 1 => End::Left,
            Self::Random if SeededRng::new(seed, remaining.length() as u64).below(2) == 0 => End::Left,
            Self::Random => End::Right,
        }
    }

    /// The game that this strategy plays from the first seat against perfect replies.
    pub fn against_perfect(self, table: &Table) -> Game {
        play_match(table, self, Self::Perfect, 0)
    }
}

/// The mover's lead over the next `moves` moves, starting with `end`.
pub fn look_ahead(piles: &Piles, remaining: Interval, end: End, moves: usize) -> i64 {
    let reply = remaining.without(end).filter(|_| moves > 1).map_or(0, |rest| {
        look_ahead(piles, rest, End::Left, moves - 1).max(look_ahead(piles, rest, End::Right, moves - 1))
    });
    piles.at(remaining.position(end)) - reply
}

pub fn play_match(table: &Table, first: Strategy, second: Strategy, seed: u64) -> Game {
    let mut moves = Vec::with_capacity(table.piles().count());
    let mut remaining = Some(table.piles().whole());
    while let Some(interval) = remaining {
        let strategy = match Player::on_turn(moves.len()) {
            Player::First => first,
            Player::Second => second,
        };
        let end = strategy.choose(table, interval, seed);
        moves.push(end);
        remaining = interval.without(end);
    }
    Game::with_moves(table.piles().clone(), moves)
}
