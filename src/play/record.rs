use serde::{Deserialize, Serialize};

use super::{Grade, review};
use crate::{
    game::{Game, Player},
    solve::Table,
};

/// A player's results at one level, from the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub moves: u32,
    pub perfect_moves: u32,
    /// Games with help count here and nowhere else.
    pub aided_games: u32,
    pub aided_wins: u32,
}

impl Record {
    pub fn add(&mut self, table: &Table, game: &Game, aided: bool) {
        let count = |counter: &mut u32, when: bool| *counter = counter.saturating_add(when.into());
        let won = game.lead() > 0;
        count(&mut self.aided_games, aided);
        count(&mut self.aided_wins, aided && won);
        if aided {
            return;
        }
        count(&mut self.games, true);
        count(&mut self.wins, won);
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        for judged in review(table, game).into_iter().filter(|judged| judged.turn.player == Player::First) {
            count(&mut self.moves, true);
            count(&mut self.perfect_moves, judged.grade() == Grade::Best);
        }
    }

    pub fn perfect_percent(self) -> Option<u64> {
        (100 * u64::from(self.perfect_moves)).checked_div(self.moves.into())
    }
}
