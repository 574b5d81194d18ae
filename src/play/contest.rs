//! A match between two people. Each round is one row, played from both seats, and won by the most stones in all.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Player};

/// One of the two people, whichever seat they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Host,
    Guest,
}

/// Something that each of the two has. The field names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Each<T> {
    pub host: T,
    pub guest: T,
}

impl<T> Each<T> {
    pub fn of(&self, person: Person) -> &T {
        match person {
            Person::Host => &self.host,
            Person::Guest => &self.guest,
        }
    }
}

impl<T: Ord> Each<T> {
    pub fn leader(&self) -> Option<Person> {
        (self.host != self.guest).then(|| if self.host > self.guest { Person::Host } else { Person::Guest })
    }
}

/// How the match stood before the game on the board. The field names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    rounds_played: u32,
    rounds_won: Each<u32>,
    /// The stones that each took in the round's first game, once the seats have been swapped.
    first_game: Option<Each<i64>>,
}

impl Contest {
    /// Counted from 1.
    pub fn round(self) -> u32 {
        self.rounds_played.saturating_add(1)
    }

    pub fn first_game(self) -> Option<Each<i64>> {
        self.first_game
    }

    /// Whoever has the first seat in the second game has seen the row played, so the two take turns at that.
    pub fn seated_as(self, player: Player) -> Person {
        let host_is_first = self.rounds_played.is_multiple_of(2) == self.first_game.is_none();
        if host_is_first == (player == Player::First) { Person::Host } else { Person::Guest }
    }

    /// In the round so far, with those of `game`.
    pub fn stones(self, game: &Game) -> Each<i64> {
        let host = if self.seated_as(Player::First) == Person::Host { Player::First } else { Player::Second };
        let earlier = self.first_game.unwrap_or_default();
        Each {
            host: earlier.host.saturating_add(game.score(host)),
            guest: earlier.guest.saturating_add(game.score(host.other())),
        }
    }

    pub fn round_ends_with(self, game: &Game) -> bool {
        game.is_over() && self.first_game.is_some()
    }

    /// With the round that `game` has ended, if it has.
    pub fn rounds_won(self, game: &Game) -> Each<u32> {
        let winner = self.stones(game).leader().filter(|_| self.round_ends_with(game));
        let won = |person| self.rounds_won.of(person).saturating_add((winner == Some(person)).into());
        Each { host: won(Person::Host), guest: won(Person::Guest) }
    }

    /// How it stands for the game after `game`, which is over.
    pub fn after(self, game: &Game) -> Self {
        match self.first_game {
            None => Self { first_game: Some(self.stones(game)), ..self },
            Some(_) => Self { rounds_played: self.round(), rounds_won: self.rounds_won(game), first_game: None },
        }
    }
}
