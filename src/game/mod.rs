//! The rules: a row of piles, the part of it that is left, and a game on it.

mod interval;
mod piles;

pub use interval::{End, Interval};
pub(crate) use piles::Condition;
pub use piles::{Piles, PilesError};

/// One of the two seats.
///
/// ```
/// use stone_game::Player;
/// assert_eq!(Player::First.other(), Player::Second);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Makes the opening move.
    First,
    /// Replies to it.
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Who moves once `turn` moves have been made.
    pub(crate) fn on_turn(turn: usize) -> Self {
        if turn.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// As in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// Turns the first player's lead into this player's, and back.
    pub(crate) fn view(self, lead: i64) -> i64 {
        match self {
            Self::First => lead,
            Self::Second => -lead,
        }
    }

    /// Who is ahead when the first player leads by `margin`.
    pub(crate) fn ahead_by(margin: i64) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.view(margin) > 0)
    }
}

/// A row and the moves made on it. Everything else is derived from those two.
///
/// ```
/// use stone_game::{End, Game, Piles, Player};
///
/// let mut game = Game::new(Piles::new([2, 1, 5, 3])?);
/// assert_eq!(game.take(End::Right), Some(3));
/// assert_eq!(game.mover(), Some(Player::Second));
/// assert_eq!(game.score(Player::First), 3);
/// # Ok::<(), stone_game::PilesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    piles: Piles,
    moves: Vec<End>,
}

/// One move of a game, with the position that it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Player,
    pub from: Interval,
    pub end: End,
    pub size: i64,
}

impl Turn {
    pub fn position(self) -> usize {
        self.from.position(self.end)
    }
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(piles: Piles) -> Self {
        Self { piles, moves: Vec::new() }
    }

    /// Moves past the end of the game are dropped.
    pub(crate) fn with_moves(piles: Piles, mut moves: Vec<End>) -> Self {
        moves.truncate(piles.count());
        Self { piles, moves }
    }

    /// The whole row, taken piles included.
    pub fn piles(&self) -> &Piles {
        &self.piles
    }

    /// The moves so far, the first player's first.
    pub fn moves(&self) -> &[End] {
        &self.moves
    }

    /// The piles still on the board, or `None` when the game is over.
    pub fn remaining(&self) -> Option<Interval> {
        let lefts = self.moves.iter().filter(|&&end| end == End::Left).count();
        let rights = self.moves.len() - lefts;
        Interval::new(1 + lefts, self.piles.count() - rights)
    }

    /// Whose turn it is, or `None` when the game is over.
    pub fn mover(&self) -> Option<Player> {
        (!self.is_over()).then(|| Player::on_turn(self.moves.len()))
    }

    /// Takes the pile at `end` for the mover and returns its size, or `None` when the game is over.
    pub fn take(&mut self, end: End) -> Option<i64> {
        let size = self.piles.at(self.remaining()?.position(end));
        self.moves.push(end);
        Some(size)
    }

    /// The stones that `player` has taken.
    pub fn score(&self, player: Player) -> i64 {
        self.turns().filter(|turn| turn.player == player).map(|turn| turn.size).sum()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.moves.len() == self.piles.count()
    }

    /// The first player's score minus the second's.
    pub(crate) fn lead(&self) -> i64 {
        self.turns().map(|turn| turn.player.view(turn.size)).sum()
    }

    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        let path = self.piles.whole().walk(&self.moves);
        path.zip(&self.moves).enumerate().map(|(turn, (from, &end))| Turn {
            player: Player::on_turn(turn),
            from,
            end,
            size: self.piles.at(from.position(end)),
        })
    }

    /// This game as it stood after `turns` moves.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        Self::with_moves(self.piles.clone(), self.moves.iter().copied().take(turns).collect())
    }

    /// This game after `line` as well.
    pub(crate) fn continued(&self, line: impl IntoIterator<Item = End>) -> Self {
        Self::with_moves(self.piles.clone(), self.moves.iter().copied().chain(line).collect())
    }

    /// Whether this is `earlier`, perhaps with more moves.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.piles == earlier.piles && self.moves.starts_with(&earlier.moves)
    }

    /// The moves as in files and JSON: `LRL`.
    pub(crate) fn letters(&self) -> String {
        self.moves.iter().map(|end| end.letter()).collect()
    }
}

#[cfg(test)]
pub(crate) fn row(sizes: &[i64]) -> Piles {
    Piles::new(sizes).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn piles_keep_their_first_positions() {
        let game = Game::new(row(&[2, 1, 5, 3])).continued([End::Left, End::Right, End::Left]);
        assert_eq!(game.turns().map(Turn::position).collect::<Vec<_>>(), [1, 4, 2]);
        assert_eq!(game.remaining(), Interval::new(3, 3));
        assert_eq!(Player::BOTH.map(|player| game.score(player)), [3, 3]);
    }

    #[test]
    fn a_finished_game_takes_no_more_moves() {
        for end in End::BOTH {
            let mut game = Game::new(row(&[7]));
            assert_eq!(game.take(end), Some(7));
            assert_eq!((game.take(end), game.mover(), game.remaining()), (None, None, None));
        }
    }

    #[test]
    fn limits_are_inclusive() {
        assert!(Piles::new([Piles::MAX_SIZE, -Piles::MAX_SIZE]).is_ok());
        assert!(Piles::new(vec![0; Piles::MAX_COUNT]).is_ok());
        assert_eq!(Piles::new([1, i64::MIN]), Err(PilesError::TooLarge { position: 2 }));
        assert_eq!(Piles::new(vec![0; Piles::MAX_COUNT + 1]), Err(PilesError::TooMany));
    }
}
