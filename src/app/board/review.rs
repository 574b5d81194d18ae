//! A finished game, open at one of its moves.

use super::Replay;
use crate::{
    files::Puzzle,
    game::Game,
    play::{GradedMove, decisive_move, grade_moves},
    solve::Table,
};

#[derive(Debug)]
pub struct Review {
    moves: Vec<GradedMove>,
    chosen: usize,
    /// Perfect play in place of the chosen move.
    pub(super) replay: Replay,
}

impl Review {
    /// Opens on the move with the most to teach.
    pub(super) fn new(table: &Table, puzzle: &Puzzle) -> Self {
        let moves = grade_moves(table, &puzzle.game);
        let chosen = decisive_move(&moves, puzzle.seats).map_or(0, |decisive| decisive.index);
        Self { moves, chosen, replay: Replay::after(table, &puzzle.game.rewound(chosen)) }
    }

    pub fn moves(&self) -> &[GradedMove] {
        &self.moves
    }

    pub fn chosen(&self) -> GradedMove {
        self.moves[self.chosen]
    }

    pub(super) fn choose(&mut self, table: &Table, game: &Game, index: usize) {
        self.chosen = index;
        self.replay = Replay::after(table, &game.rewound(index));
    }

    pub(super) fn play_better_line(&mut self, table: &Table, game: &Game, now: f64) {
        self.replay = Replay::after(table, &game.rewound(self.chosen)).started(now);
    }
}
