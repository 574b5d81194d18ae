//! Keeping the records as games are played.

use super::{App, Effect};
use crate::play::{Attempt, RecordChange, judge};

impl App {
    /// `before` is the dealt game as it stood before this action.
    pub(super) fn count_towards_records(&mut self, before: Option<&Attempt>) {
        let helped = self.mode.lesson().is_none() && self.own.shows_help(self.shows_table());
        for change in judge(&self.records, before, self.own.attempt().as_ref(), helped, self.today) {
            self.record(change);
        }
    }

    /// The game can be finished after the next start, but need not be.
    pub(super) fn end_streak_if_lost(&mut self) {
        let unaided = self.own.attempt().filter(|attempt| self.records.status(attempt.dealt).is_none());
        if let Some(change) = unaided.and_then(|attempt| attempt.broken_streak()) {
            self.record(change);
        }
    }

    pub(super) fn record(&mut self, change: RecordChange) {
        self.records.apply(change);
        self.effects.push(Effect::Record(change));
    }
}
