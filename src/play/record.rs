//! A player's results. They change only by [`RecordChange`]s, so that two windows can add to the same ones.
//!
//! The field and variant names are a stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Deal, Level};

/// The results at one level, from the first seat.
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
    fn add(&mut self, result: GameResult) {
        let count = |counter: &mut u32, more: u32| *counter = counter.saturating_add(more);
        if result.aided {
            count(&mut self.aided_games, 1);
            count(&mut self.aided_wins, result.won.into());
            return;
        }
        count(&mut self.games, 1);
        count(&mut self.wins, result.won.into());
        count(&mut self.moves, result.moves);
        count(&mut self.perfect_moves, result.perfect_moves);
        self.streak = if result.won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn perfect_percent(self) -> Option<u64> {
        (100 * u64::from(self.perfect_moves)).checked_div(self.moves.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub won: bool,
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
    Mark(Deal, DealStatus),
    Count(Deal, GameResult),
    EndStreak(Level),
    Reset,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    #[serde(rename = "records")]
    levels: BTreeMap<Level, Record>,
    #[serde(with = "as_pairs")]
    deals: BTreeMap<Deal, DealStatus>,
}

impl Records {
    pub fn at(&self, level: Level) -> Record {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    /// `None` while the deal is fresh: it can still count as unaided.
    pub fn status(&self, deal: Deal) -> Option<DealStatus> {
        self.deals.get(&deal).copied()
    }

    fn is_counted(&self, deal: Deal) -> bool {
        self.status(deal).is_some_and(DealStatus::is_counted)
    }

    pub fn apply(&mut self, change: RecordChange) {
        match change {
            // Another window got there first.
            RecordChange::Mark(deal, DealStatus::Aided) | RecordChange::Count(deal, _) if self.is_counted(deal) => {}
            RecordChange::Mark(deal, status) => {
                self.deals.insert(deal, status);
            }
            RecordChange::Count(deal, result) => {
                self.levels.entry(deal.level).or_default().add(result);
                self.deals.insert(deal, if result.aided { DealStatus::CountedAsAided } else { DealStatus::Counted });
            }
            RecordChange::EndStreak(level) => {
                self.levels.entry(level).and_modify(|record| record.streak = 0);
            }
            RecordChange::Reset => {
                self.levels.clear();
                self.deals.retain(|_, status| !status.is_counted());
            }
        }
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
