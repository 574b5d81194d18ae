//! Perfect play shown in place of the game.

use super::Position;
use crate::{
    game::{End, Game, Interval},
    solve::Table,
};

pub const SECONDS_PER_MOVE: f64 = 0.8;
/// A longer line shows several moves at a time, so that it ends within about half a minute.
pub const MOST_REPLAY_STEPS: usize = 40;

#[derive(Debug)]
pub struct Replay {
    line: Game,
    counted_from: usize,
    shown: usize,
    next_at: Option<f64>,
}

impl Replay {
    /// From `cell`, with both scores at 0.
    pub(super) fn of_cell(table: &Table, cell: Interval) -> Self {
        let lefts = std::iter::repeat_n(End::Left, cell.left() - 1);
        let rights = std::iter::repeat_n(End::Right, table.piles().count() - cell.right());
        let lead_in = Game::new(table.piles().clone()).continued(lefts.chain(rights));
        Self { counted_from: lead_in.moves().len(), ..Self::after(table, &lead_in) }
    }

    /// From where `game` stands, with its scores.
    pub(super) fn after(table: &Table, game: &Game) -> Self {
        let line = game.continued(table.perfect_line(game.remaining()));
        Self { line, counted_from: 0, shown: game.moves().len(), next_at: None }
    }

    pub(super) fn started(self, now: f64) -> Self {
        Self { next_at: Some(now + SECONDS_PER_MOVE), ..self }
    }

    pub fn position(&self) -> Position {
        Position { game: self.line.rewound(self.shown), counted_from: self.counted_from }
    }

    /// Every move that counts, shown yet or not.
    pub fn moves(&self) -> &[End] {
        &self.line.moves()[self.counted_from..]
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        self.next_at
    }

    pub(super) fn tick(&mut self, now: f64) {
        if self.next_at.is_some_and(|due| due <= now) {
            let total = self.line.moves().len();
            self.shown = (self.shown + self.moves().len().div_ceil(MOST_REPLAY_STEPS)).min(total);
            self.next_at = (self.shown < total).then_some(now + SECONDS_PER_MOVE);
        }
    }
}
