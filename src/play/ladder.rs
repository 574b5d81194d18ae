//! How hard the next riddle is, and which missed ones come back. The field names are a stored format.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Riddle};

const RUNGS_PER_DIFFICULTY: usize = 2;
const TOP_RUNG: usize = Difficulty::MOST * RUNGS_PER_DIFFICULTY - 1;
/// Enough for the answer to have been forgotten, and for most games to be new ones.
const GAMES_BETWEEN_RETURNS: u32 = 4;
const MOST_MISSED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ladder {
    rung: usize,
    solved: u32,
    /// The first is the next to come back. Each stays until it is solved.
    missed: VecDeque<Riddle>,
    games_until_return: u32,
}

impl Ladder {
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::nearest(self.rung / RUNGS_PER_DIFFICULTY + 1)
    }

    /// At par, and unaided.
    pub fn solved(&self) -> u32 {
        self.solved
    }

    pub fn missed_count(&self) -> usize {
        self.missed.len()
    }

    pub fn has_missed(&self, riddle: Riddle) -> bool {
        self.missed.contains(&riddle)
    }

    pub fn due(&self, is_wanted: impl Fn(Riddle) -> bool) -> Option<Riddle> {
        self.missed.iter().copied().find(|&riddle| is_wanted(riddle)).filter(|_| self.games_until_return == 0)
    }

    pub(super) fn count(&mut self, riddle: Riddle, is_solved: bool) {
        self.games_until_return = self.games_until_return.saturating_sub(1);
        if !is_solved {
            // A friend's harder one is no reason to go down.
            self.rung = self.rung.saturating_sub(usize::from(riddle.difficulty() <= self.difficulty()));
            return self.miss(riddle);
        }
        self.solved = self.solved.saturating_add(1);
        if self.has_missed(riddle) {
            self.missed.retain(|&missed| missed != riddle);
        } else if riddle.difficulty() >= self.difficulty() {
            self.rung = self.rung.saturating_add(1).min(TOP_RUNG);
        }
    }

    fn miss(&mut self, riddle: Riddle) {
        if self.missed.is_empty() {
            self.games_until_return = GAMES_BETWEEN_RETURNS;
        }
        if !self.has_missed(riddle) && self.missed.len() < MOST_MISSED {
            self.missed.push_back(riddle);
        }
    }

    pub(super) fn bring_back(&mut self, riddle: Riddle) {
        self.missed.retain(|&missed| missed != riddle);
        self.missed.push_back(riddle);
        self.games_until_return = GAMES_BETWEEN_RETURNS;
    }
}
