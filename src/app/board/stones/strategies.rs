//! Strategies side by side: comparing them, searching for their faults, and the challenges.

use std::collections::BTreeMap;

use crate::{
    app::{Entry, PuzzleSet, document::Document},
    files::Puzzle,
    game::Piles,
    play::{Challenge, Flaw, Search, SearchOutcome, Strategy},
};

/// Rows to try between two frames: a few milliseconds' worth.
const SEARCH_SLICE: usize = 10_000;

/// Each challenge's row as the learner left it, if they changed it.
pub type ChallengeRows = BTreeMap<Challenge, Piles>;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum StrategyAction {
    Compare(Strategy),
    Find(Flaw),
    Challenge(Challenge),
}

#[derive(Debug)]
pub enum Activity {
    Comparing,
    Searching(Search),
    Searched {
        strategy: Strategy,
        flaw: Flaw,
        outcome: SearchOutcome,
    },
    /// The learner builds the row in a document of its own, with its own undo.
    Challenge(Challenge, Box<Document>),
}

#[derive(Debug)]
pub struct Strategies {
    pub compared: Strategy,
    pub activity: Activity,
}

impl Default for Strategies {
    fn default() -> Self {
        Self { compared: Strategy::Greedy, activity: Activity::Comparing }
    }
}

impl Strategies {
    pub(super) fn scratch_row(&self) -> Option<&Piles> {
        match &self.activity {
            Activity::Searched { outcome: SearchOutcome::Found(piles), .. } => Some(piles),
            Activity::Challenge(_, document) => document.puzzle().play.duel().map(|duel| duel.game.piles()),
            Activity::Comparing | Activity::Searching(_) | Activity::Searched { .. } => None,
        }
    }

    pub(super) fn update(&mut self, action: StrategyAction, rows: &ChallengeRows) {
        match action {
            StrategyAction::Compare(strategy) => self.compared = strategy,
            StrategyAction::Find(flaw) => self.activity = Activity::Searching(Search::new(self.compared, flaw)),
            StrategyAction::Challenge(challenge) => {
                let row = rows.get(&challenge).cloned().unwrap_or_else(Challenge::starting_row);
                let entry = Entry::own(Puzzle::new(row));
                self.activity = Activity::Challenge(challenge, Box::new(Document::new(PuzzleSet::of(vec![entry]))));
            }
        }
    }

    pub(super) fn tick(&mut self) {
        if let Activity::Searching(search) = &mut self.activity
            && let Some(outcome) = search.advance(SEARCH_SLICE)
        {
            self.compared = search.strategy;
            self.activity = Activity::Searched { strategy: search.strategy, flaw: search.flaw, outcome };
        }
    }
}
