//! Dealing games, and keeping their records.

use super::{App, EditAction, Effect, Entry};
use crate::{
    play::{Attempt, Deal, Level, RecordChange, Seats, judge},
    text::Describe,
};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum DealAction {
    NewGame,
    AtLevel(Level),
    /// With no seed, any will do.
    Chosen {
        level: Level,
        count: usize,
        seed: Option<u64>,
    },
    ResetRecords,
}

impl App {
    pub(super) fn allows_deal(&self, action: DealAction) -> bool {
        match action {
            DealAction::ResetRecords => !self.records.is_empty(),
            DealAction::NewGame | DealAction::AtLevel(_) | DealAction::Chosen { .. } => self.mode.lesson().is_none(),
        }
    }

    pub(super) fn deal(&mut self, action: DealAction) {
        match action {
            DealAction::NewGame if self.own.solo().is_some() => self.edit(EditAction::Random),
            DealAction::NewGame => self.deal(DealAction::AtLevel(self.settings.level)),
            DealAction::AtLevel(level) => {
                let deal = self.fresh_deal(level, self.settings.deal_count.max(level.fewest_piles()));
                self.start_deal(deal);
            }
            DealAction::Chosen { level, count, seed } => {
                let deal = seed.map_or_else(|| self.fresh_deal(level, count), |seed| Deal { level, count, seed });
                self.close_modal();
                self.start_deal(deal);
            }
            DealAction::ResetRecords => self.record(RecordChange::Reset),
        }
    }

    /// One that the player has not met, so that it can count.
    fn fresh_deal(&mut self, level: Level, count: usize) -> Deal {
        let mut deal = Deal { level, count, seed: self.rng.short_seed() };
        while self.records.status(deal).is_some() {
            deal.seed += 1;
        }
        deal
    }

    fn start_deal(&mut self, deal: Deal) {
        match deal.piles() {
            Ok(piles) => {
                self.settings.level = deal.level;
                self.settings.deal_count = deal.count;
                let seats = self.own.puzzle().play.duel().map_or(Seats::DEFAULT, |duel| duel.seats);
                self.try_out(Entry::dealt(deal, piles, seats));
                self.own.leave_strategies();
            }
            Err(error) => self.show_error(error.describe(self.locale())),
        }
    }

    /// `before` is the dealt game as it stood before this action.
    pub(super) fn count_towards_records(&mut self, before: Option<&Attempt>) {
        let helped = self.mode.lesson().is_none() && self.own.shows_help(self.shows_table());
        for change in judge(&self.records, before, self.own.attempt().as_ref(), helped) {
            self.record(change);
        }
    }

    /// The game can be finished after the next start, but need not be.
    pub(super) fn end_streak_if_lost(&mut self) {
        if let Some(attempt) = self.own.attempt().filter(Attempt::is_thrown)
            && self.records.status(attempt.deal).is_none()
        {
            self.record(RecordChange::EndStreak(attempt.deal.level));
        }
    }

    pub(super) fn record(&mut self, change: RecordChange) {
        self.records.apply(change);
        self.effects.push(Effect::Record(change));
    }
}
