//! What a solution is held against: the true answers, and the rows that they are asked for.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{
    problem::{Problem, Row},
    recurrence::{Budget, CellError, Recurrence},
    solve::{Solution, margin},
};

/// In JSON it is a number or a boolean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Number(i64),
    YesNo(bool),
}

/// Which number is asked for. Every problem but the stone game has only the one, which goes by the first name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Question {
    #[default]
    Margin,
    /// The first player's total.
    Score,
}

#[derive(Clone, Debug)]
pub enum Truth {
    Problem(Question),
    /// Whether the first player wins the stone game.
    FirstWins {
        counts_a_draw: bool,
    },
    /// For an exercise whose problem is not built in.
    Model(Arc<Recurrence>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub counts: RangeInclusive<usize>,
    /// Of letters, 1 is `a`.
    pub sizes: RangeInclusive<i64>,
    /// Only an even count with an odd total, as in LeetCode 877.
    pub is_classic: bool,
}

impl Bounds {
    const MOST_ITEMS: usize = 50;
    const LARGEST: i64 = 1_000_000_000;

    pub fn usual(problem: Problem) -> Self {
        let sizes = &problem.rules().sizes;
        let sizes = (*sizes.start()).max(0)..=(*sizes.end()).min(Self::LARGEST);
        Self { counts: 1..=Self::MOST_ITEMS, sizes, is_classic: false }
    }

    /// With the user's own limits, as far as the problem's allow.
    pub fn up_to(self, problem: Problem, most_items: Option<usize>, largest: Option<i64>) -> Self {
        let rules = problem.rules();
        let most_items =
            most_items.map_or(*self.counts.end(), |most| most.min(rules.most_items).min(Solution::MAX_ITEMS));
        let largest = largest.map_or(*self.sizes.end(), |largest| largest.min(*rules.sizes.end()));
        Self { counts: *self.counts.start()..=most_items, sizes: *self.sizes.start()..=largest, ..self }
    }

    /// A user's own row may be longer or larger than any that would be tried, but must be of the same kind.
    pub fn has_the_form_of(&self, row: &Row) -> bool {
        row.count() >= *self.counts.start()
            && (!self.is_classic || row.as_stones().is_some_and(|piles| piles.is_classic()))
    }

    /// Whether the row has as many items, and such values, as those that would be tried.
    pub(super) fn contains(&self, row: &Row) -> bool {
        let is_in_range = |size: i64| self.sizes.contains(&size);
        self.counts.contains(&row.count())
            && match row.text() {
                Some(text) => text.bytes().all(|letter| is_in_range(i64::from(letter) - i64::from(b'a') + 1)),
                None => row.numbers().iter().copied().all(is_in_range),
            }
    }

    /// These numbers as a row of the right form, if need be with the last one changed by 1.
    pub(super) fn row(&self, problem: Problem, mut numbers: Vec<i64>) -> Option<Row> {
        if self.is_classic && numbers.iter().sum::<i64>() % 2 == 0 {
            let last = numbers.last_mut()?;
            *last += if *last > *self.sizes.start() { -1 } else { 1 };
            if !self.sizes.contains(last) {
                return None;
            }
        }
        Row::new(problem, &numbers).ok().filter(|row| self.has_the_form_of(row))
    }
}

#[derive(Clone, Debug)]
pub struct Reference {
    /// It says what kind of row there is, even where the truth is a model's.
    pub problem: Problem,
    pub truth: Truth,
    pub bounds: Bounds,
}

impl Reference {
    pub fn of(problem: Problem, question: Question) -> Self {
        Self { problem, truth: Truth::Problem(question), bounds: Bounds::usual(problem) }
    }

    /// Only a model can fail.
    pub fn answer(&self, row: &Row, budget: &mut Budget) -> Result<Answer, Arc<CellError>> {
        Ok(match &self.truth {
            Truth::Problem(question) => Answer::Number(question.answer(row, row.whole(), true_answer(row))),
            Truth::FirstWins { counts_a_draw: true } => Answer::YesNo(true_answer(row) >= 0),
            Truth::FirstWins { counts_a_draw: false } => Answer::YesNo(true_answer(row) > 0),
            Truth::Model(model) => Answer::Number(model.answer(row, budget)?),
        })
    }
}

impl Question {
    /// Given the problem's own value for these items.
    pub(super) fn answer(self, row: &Row, items: crate::game::Interval, value: i64) -> i64 {
        if self == Self::Score && row.problem() == Problem::Stones { (row.sum(items) + value) / 2 } else { value }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Margin => Self::Score,
            Self::Score => Self::Margin,
        }
    }
}

pub(super) fn true_answer(row: &Row) -> i64 {
    match row.as_stones() {
        Some(piles) => margin(&piles),
        None => Solution::new(row).expect("these problems' limits are within the table's").answer(),
    }
}
