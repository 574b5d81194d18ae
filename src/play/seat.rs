//! Who plays each side.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Strategy, Unavailable};
use crate::game::{Game, Player, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Seat {
    Human,
    Computer(Strategy),
}

impl Seat {
    pub const PERFECT: Self = Self::Computer(Strategy::Perfect);

    pub fn iter() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Strategy::iter().map(Self::Computer))
    }

    /// As in puzzle files.
    pub fn name(self) -> &'static str {
        self.strategy().map_or("human", Strategy::into)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::iter().find(|seat| seat.name().eq_ignore_ascii_case(name.trim()))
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

/// Both seats. They are stored as a list of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Seat; 2]", into = "[Seat; 2]")]
pub struct Seats {
    pub first: Seat,
    pub second: Seat,
}

impl Seats {
    pub const DEFAULT: Self = Self { first: Seat::Human, second: Seat::PERFECT };
    pub const TWO_HUMANS: Self = Self { first: Seat::Human, second: Seat::Human };

    pub fn against_perfect(player: Player) -> Self {
        Self { first: Seat::PERFECT, second: Seat::PERFECT }.with(player, Seat::Human)
    }

    /// The seat of the one person, if there is just one.
    pub fn lone_human(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.name_of(player) == PlayerName::You)
    }

    pub fn of(self, player: Player) -> Seat {
        match player {
            Player::First => self.first,
            Player::Second => self.second,
        }
    }

    pub fn with(self, player: Player, seat: Seat) -> Self {
        match player {
            Player::First => Self { first: seat, ..self },
            Player::Second => Self { second: seat, ..self },
        }
    }

    pub fn swapped(self) -> Self {
        Self { first: self.second, second: self.first }
    }

    pub fn has_human(self) -> bool {
        self.first == Seat::Human || self.second == Seat::Human
    }

    /// Whether a review is about this player's moves: a human's, or with two computers either's.
    pub fn is_learner(self, player: Player) -> bool {
        self.of(player) == Seat::Human || !self.has_human()
    }

    /// Whether a human faces a first player who wins every classic row.
    pub fn are_hopeless_on_classic_rows(self) -> bool {
        let never_loses =
            matches!(self.first, Seat::Computer(Strategy::Perfect | Strategy::Parity | Strategy::ParityAgain));
        never_loses && self.second == Seat::Human
    }

    pub fn check(self, count: usize) -> Result<(), Unavailable> {
        self.first.check(Player::First, count)?;
        self.second.check(Player::Second, count)
    }

    /// With perfect play in place of any strategy that cannot play `count` piles.
    pub fn fitted_to(self, count: usize) -> Self {
        let fitted = |player| match self.of(player).check(player, count) {
            Ok(()) => self.of(player),
            Err(_) => Seat::PERFECT,
        };
        Self { first: fitted(Player::First), second: fitted(Player::Second) }
    }

    pub fn last_computer_move(self, game: &Game) -> Option<(Turn, Strategy)> {
        game.turns().filter_map(|turn| Some((turn, self.of(turn.player).strategy()?))).last()
    }

    pub fn name_of(self, player: Player) -> PlayerName {
        match (self.of(player), self.of(player.other()), player) {
            (Seat::Human, Seat::Computer(_), _) => PlayerName::You,
            (Seat::Computer(_), Seat::Human, _) => PlayerName::Computer,
            (.., Player::First) => PlayerName::First,
            (.., Player::Second) => PlayerName::Second,
        }
    }
}

impl From<[Seat; 2]> for Seats {
    fn from([first, second]: [Seat; 2]) -> Self {
        Self { first, second }
    }
}

impl From<Seats> for [Seat; 2] {
    fn from(seats: Seats) -> Self {
        [seats.first, seats.second]
    }
}

/// What a sentence calls a player: "you" or "the computer", or the seat where that would not tell the two apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PlayerName {
    You,
    Computer,
    First,
    Second,
}
