//! Strategies side by side: comparing them, searching for their faults, and the challenges.

use super::{App, Entry};
use crate::{
    game::Piles,
    play::{Challenge, Flaw, Search, SearchOutcome, Strategy},
};

/// Rows to try between two frames: a few milliseconds' worth.
const SEARCH_SLICE: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum StudyAction {
    Compare(Strategy),
    Find(Flaw),
    StopSearch,
    Challenge(Option<Challenge>),
}

#[derive(Clone, Debug)]
pub struct Study {
    pub compared: Strategy,
    pub search: Option<Search>,
    pub finding: Option<(Flaw, SearchOutcome)>,
    pub challenge: Option<Challenge>,
}

impl Default for Study {
    fn default() -> Self {
        Self { compared: Strategy::Greedy, search: None, finding: None, challenge: None }
    }
}

impl App {
    pub(super) fn study(&mut self, action: StudyAction) {
        let study = &mut self.desk.study;
        match action {
            StudyAction::Compare(compared) => *study = Study { compared, ..Study::default() },
            StudyAction::Find(flaw) => {
                (study.search, study.finding, study.challenge) = (Some(Search::new(study.compared, flaw)), None, None)
            }
            StudyAction::StopSearch => study.search = None,
            StudyAction::Challenge(challenge) => {
                if let Some(piles) = challenge.and(Piles::new(Challenge::START).ok()) {
                    self.try_out(Entry::trial(piles));
                }
                self.desk.study.challenge = challenge;
            }
        }
    }

    pub(super) fn tick_search(&mut self) {
        let Some(search) = &mut self.desk.study.search else { return };
        let Some(outcome) = search.advance(SEARCH_SLICE) else { return };
        let (compared, flaw) = (search.strategy, search.flaw);
        if let SearchOutcome::Found(piles) = &outcome {
            self.try_out(Entry::trial(piles.clone()));
            self.desk.filled = self.desk.progress().total();
        }
        self.desk.study = Study { compared, finding: Some((flaw, outcome)), ..Study::default() };
    }
}
