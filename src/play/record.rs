//! A player's results. They change only by [`RecordChange`]s, so that two windows can add to the same ones.
//!
//! The field and variant names are a stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Dailies, Day, Deal, Dealt, Ladder, Level, Riddle, Stars};

/// The results at one level, from the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub games: u32,
    pub wins: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub pars: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub moves: u32,
    pub perfect_moves: u32,
    /// Games with help count here and nowhere else.
    pub aided_games: u32,
    pub aided_wins: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Record {
    fn add(&mut self, result: GameResult) {
        let count = |counter: &mut u32, more: u32| *counter = counter.saturating_add(more);
        let won = result.stars >= Stars::Won;
        if result.aided {
            count(&mut self.aided_games, 1);
            count(&mut self.aided_wins, won.into());
            return;
        }
        count(&mut self.games, 1);
        count(&mut self.wins, won.into());
        count(&mut self.pars, (result.stars == Stars::Par).into());
        count(&mut self.moves, result.moves);
        count(&mut self.perfect_moves, result.perfect_moves);
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn perfect_percent(self) -> Option<u64> {
        (100 * u64::from(self.perfect_moves)).checked_div(self.moves.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub stars: Stars,
    pub aided: bool,
    pub moves: u32,
    pub perfect_moves: u32,
}

/// What has become of a deal that is no longer fresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DealStatus {
    /// It will count as aided when it is finished.
    Aided,
    Counted,
    CountedAsAided,
    /// It has been counted, and then begun again.
    Replayed,
}

impl DealStatus {
    pub fn is_counted(self) -> bool {
        self != Self::Aided
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordChange {
    /// Notes what has become of a deal, and counts nothing.
    Mark(Dealt, DealStatus),
    Count(Dealt, GameResult),
    EndStreak(Level),
    /// That day's puzzle has been finished in time for the streak.
    OnTime(Day),
    /// A missed riddle is dealt again, and can count again.
    BringBack(Riddle),
    /// It leaves the daily puzzles, whose streak could not be earned again.
    Reset,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    #[serde(rename = "records")]
    levels: BTreeMap<Level, Record>,
    #[serde(with = "as_pairs")]
    deals: BTreeMap<Deal, DealStatus>,
    riddles: BTreeMap<Riddle, DealStatus>,
    ladder: Ladder,
    dailies: Dailies,
}

impl Records {
    pub fn at(&self, level: Level) -> Record {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub fn can_be_reset(&self) -> bool {
        !self.levels.is_empty() || self.ladder != Ladder::default()
    }

    /// `None` while the game is fresh: it can still count as unaided.
    pub fn status(&self, dealt: Dealt) -> Option<DealStatus> {
        match dealt {
            Dealt::Classic(deal) => self.deals.get(&deal).copied(),
            Dealt::Riddle(riddle) => self.riddles.get(&riddle).copied(),
        }
    }

    fn is_counted(&self, dealt: Dealt) -> bool {
        self.status(dealt).is_some_and(DealStatus::is_counted)
    }

    pub fn apply(&mut self, change: RecordChange) {
        match change {
            // Another window got there first.
            RecordChange::Mark(dealt, DealStatus::Aided) | RecordChange::Count(dealt, _) if self.is_counted(dealt) => {}
            RecordChange::Mark(dealt, status) => {
                if status == DealStatus::Aided {
                    self.move_on_ladder(dealt, false);
                }
                self.mark(dealt, status);
            }
            RecordChange::Count(dealt, result) => self.count(dealt, result),
            RecordChange::EndStreak(level) => {
                self.levels.entry(level).and_modify(|record| record.streak = 0);
            }
            RecordChange::OnTime(day) => self.dailies.mark_on_time(day),
            RecordChange::BringBack(riddle) => {
                self.riddles.remove(&riddle);
                self.ladder.bring_back(riddle);
            }
            RecordChange::Reset => {
                self.levels.clear();
                self.ladder = Ladder::default();
                self.deals.retain(|_, status| !status.is_counted());
                self.riddles.retain(|riddle, status| riddle.day().is_some() || !status.is_counted());
            }
        }
    }

    /// Takes in another version of the same records. What both have counted must not count twice, so of two tallies the
    /// longer stays.
    pub fn absorb(&mut self, other: Self) {
        for (level, theirs) in other.levels {
            let ours = self.levels.entry(level).or_default();
            let played = |record: &Record| u64::from(record.games) + u64::from(record.aided_games);
            let best_streak = ours.best_streak.max(theirs.best_streak);
            *ours = Record { best_streak, ..if played(&theirs) > played(ours) { theirs } else { *ours } };
        }
        if other.ladder.solved() > self.ladder.solved() || self.ladder == Ladder::default() {
            self.ladder = other.ladder;
        }
        self.deals = other.deals.into_iter().chain(std::mem::take(&mut self.deals)).collect();
        self.riddles = other.riddles.into_iter().chain(std::mem::take(&mut self.riddles)).collect();
        self.dailies.absorb(other.dailies);
    }

    fn mark(&mut self, dealt: Dealt, status: DealStatus) {
        match dealt {
            Dealt::Classic(deal) => self.deals.insert(deal, status),
            Dealt::Riddle(riddle) => self.riddles.insert(riddle, status),
        };
    }

    /// A riddle is missed as soon as it is left or helped with, since it may never be finished.
    fn move_on_ladder(&mut self, dealt: Dealt, is_solved: bool) {
        if let (Dealt::Riddle(riddle @ Riddle::Seeded { .. }), None) = (dealt, self.status(dealt)) {
            self.ladder.count(riddle, is_solved);
        }
    }

    fn count(&mut self, dealt: Dealt, result: GameResult) {
        match dealt {
            Dealt::Classic(deal) => self.levels.entry(deal.level).or_default().add(result),
            Dealt::Riddle(Riddle::Daily(day)) => self.dailies.count(day, result.stars, result.aided),
            Dealt::Riddle(_) => self.move_on_ladder(dealt, result.stars == Stars::Par && !result.aided),
        }
        self.mark(dealt, if result.aided { DealStatus::CountedAsAided } else { DealStatus::Counted });
    }
}

/// A key in JSON must be text, and a deal is three fields.
mod as_pairs {
    use serde::{Deserializer, Serializer};

    use super::{BTreeMap, Deal, DealStatus, Deserialize};

    pub fn serialize<S: Serializer>(deals: &BTreeMap<Deal, DealStatus>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(deals)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Deal, DealStatus>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}
