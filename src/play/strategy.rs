use serde::{Deserialize, Serialize};

use super::Dice;
use crate::{
    game::{End, Game, Interval, Piles, Player},
    solve::{Colour, Sums, Table},
};

/// A rule for choosing an end. Each takes the left end on ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Perfect,
    Greedy,
    Ahead2,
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
    pub const ALL: [Self; 7] =
        [Self::Perfect, Self::Greedy, Self::Ahead2, Self::Ahead4, Self::Parity, Self::ParityAgain, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Greedy => "greedy",
            Self::Ahead2 => "ahead-2",
            Self::Ahead4 => "ahead-4",
            Self::Parity => "parity",
            Self::ParityAgain => "parity-again",
            Self::Random => "random",
        }
    }

    pub fn check(self, player: Player, count: usize) -> Result<(), Unavailable> {
        match self {
            Self::Parity | Self::ParityAgain if player == Player::Second => Err(Unavailable::SecondSeat),
            Self::Parity | Self::ParityAgain if count % 2 == 1 => Err(Unavailable::OddCount),
            _ => Ok(()),
        }
    }

    /// The same position and seed always give the same move, so undo and redo replay exactly.
    pub fn choose(self, table: &Table, remaining: Interval, seed: u64) -> End {
        let piles = table.piles();
        let looking = |moves| End::maximising(|end| look_ahead(piles, remaining, end, moves));
        match self {
            Self::Perfect => table.cell(remaining).best(),
            Self::Greedy => looking(1),
            Self::Ahead2 => looking(2),
            Self::Ahead4 => looking(4),
            Self::Parity => Sums::new(piles).heavier().end_of(remaining).unwrap_or(End::Left),
            Self::ParityAgain => {
                let sums = Sums::within(piles, remaining);
                End::maximising(|end| sums.of(Colour::of(remaining.position(end))))
            }
            Self::Random if remaining.length() == 1 => End::Left,
            Self::Random => End::BOTH[Dice::new(seed, remaining.length() as u64).below(2)],
        }
    }

    /// The game that this strategy plays from the first seat against perfect replies.
    pub fn against_perfect(self, table: &Table) -> Game {
        play_match(table, [self, Self::Perfect], 0)
    }
}

/// The mover's lead over the next `moves` moves, starting with `end`.
pub fn look_ahead(piles: &Piles, remaining: Interval, end: End, moves: usize) -> i64 {
    let reply = remaining.without(end).filter(|_| moves > 1).map_or(0, |rest| {
        look_ahead(piles, rest, End::Left, moves - 1).max(look_ahead(piles, rest, End::Right, moves - 1))
    });
    piles.at(remaining.position(end)) - reply
}

pub fn play_match(table: &Table, strategies: [Strategy; 2], seed: u64) -> Game {
    let mut moves = Vec::with_capacity(table.piles().count());
    let mut remaining = Some(table.piles().whole());
    while let Some(interval) = remaining {
        let end = strategies[moves.len() % 2].choose(table, interval, seed);
        moves.push(end);
        remaining = interval.without(end);
    }
    Game::with_moves(table.piles().clone(), moves)
}

/// Who sits on one side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Seat {
    Human,
    Computer(Strategy),
}

impl Seat {
    pub const DEFAULT: [Self; 2] = [Self::Human, Self::Computer(Strategy::Perfect)];

    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Strategy::ALL.map(Self::Computer))
    }

    pub fn name(self) -> &'static str {
        self.strategy().map_or("human", Strategy::name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|seat| seat.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Human => None,
            Self::Computer(strategy) => Some(strategy),
        }
    }

    pub fn check(self, player: Player, count: usize) -> Result<(), Unavailable> {
        self.strategy().map_or(Ok(()), |strategy| strategy.check(player, count))
    }
}

impl TryFrom<String> for Seat {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or(name)
    }
}

impl From<Seat> for &str {
    fn from(seat: Seat) -> Self {
        seat.name()
    }
}
