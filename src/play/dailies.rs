//! The daily puzzles that have been finished. The field names are a stored format.
//!
//! No streak is stored: it is read from the days. So a wrong clock can hide one, but never end it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Day, Stars};

/// How far a puzzle's date may be from the player's. A journey to another time zone can skip a day, or repeat one.
const DAYS_OF_GRACE: i64 = 1;

/// That of the first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub stars: Stars,
    pub aided: bool,
    /// Whether any game of it was finished on time, which is what makes a streak.
    pub on_time: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies(BTreeMap<Day, DailyResult>);

struct Streak {
    first: Day,
    last: Day,
}

impl Streak {
    fn days(&self) -> usize {
        self.last.days_after(self.first).unsigned_abs() as usize + 1
    }
}

impl Dailies {
    pub fn is_on_time(day: Day, today: Day) -> bool {
        today.days_after(day).abs() <= DAYS_OF_GRACE
    }

    pub fn of(&self, day: Day) -> Option<DailyResult> {
        self.0.get(&day).copied()
    }

    /// Takes in the days of another version.
    pub(super) fn absorb(&mut self, other: Self) {
        for (day, result) in other.0 {
            self.0.entry(day).or_insert(result).on_time |= result.on_time;
        }
    }

    pub fn is_in_a_streak(&self, day: Day) -> bool {
        self.of(day).is_some_and(|result| result.on_time)
    }

    /// The longest that can still be carried on.
    pub fn streak(&self, today: Day) -> usize {
        let is_alive = |streak: &Streak| {
            today.days_after(streak.first) >= -DAYS_OF_GRACE && today.days_after(streak.last) <= DAYS_OF_GRACE + 1
        };
        self.longest(is_alive)
    }

    /// The one that `day` is part of.
    pub fn streak_through(&self, day: Day) -> usize {
        self.longest(|streak| (streak.first..=streak.last).contains(&day))
    }

    pub fn best_streak(&self) -> usize {
        self.longest(|_| true)
    }

    fn longest(&self, counts: impl Fn(&Streak) -> bool) -> usize {
        self.streaks().into_iter().filter(counts).map(|streak| streak.days()).max().unwrap_or(0)
    }

    /// Whether a streak will end unless yesterday's puzzle is played today.
    pub fn streak_needs_yesterday(&self, today: Day) -> bool {
        self.is_in_a_streak(today.plus(-2)) && !self.is_in_a_streak(today.plus(-1))
    }

    fn streaks(&self) -> Vec<Streak> {
        let mut streaks: Vec<Streak> = Vec::new();
        for (&day, _) in self.0.iter().filter(|(_, result)| result.on_time) {
            match streaks.last_mut() {
                Some(streak) if streak.last.plus(1) == day => streak.last = day,
                _ => streaks.push(Streak { first: day, last: day }),
            }
        }
        streaks
    }

    pub(super) fn count(&mut self, day: Day, stars: Stars, aided: bool) {
        self.0.entry(day).or_insert(DailyResult { stars, aided, on_time: false });
    }

    pub(super) fn mark_on_time(&mut self, day: Day) {
        self.0.entry(day).and_modify(|result| result.on_time = true);
    }
}
