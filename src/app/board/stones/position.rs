//! The piles and the trays as the board shows them.

use crate::game::{Game, Interval, Player, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub game: Game,
    /// The moves before this one only lead to a cell, and count for nobody.
    pub counted_from: usize,
}

impl Position {
    /// Who makes the first move that counts.
    pub fn first_mover(&self) -> Player {
        Player::on_turn(self.counted_from)
    }

    pub fn counted_turns(&self) -> impl Iterator<Item = Turn> {
        self.game.turns().skip(self.counted_from)
    }

    /// Who took the pile at this place in the row, if a move that counts did.
    pub fn taker(&self, position: usize) -> Option<Player> {
        self.counted_turns().find(|turn| turn.position() == position).map(|turn| turn.player)
    }

    pub fn is_one_move_after(&self, earlier: &Self) -> bool {
        self.counted_from == earlier.counted_from
            && self.game.continues(&earlier.game)
            && self.game.moves().len() == earlier.game.moves().len() + 1
    }

    /// The piles that the moves that count began on.
    pub fn start(&self) -> Interval {
        self.game.rewound(self.counted_from).remaining().unwrap_or(self.game.piles().whole())
    }
}
