//! The search for the smallest classic row on which a strategy goes wrong.

use strum::{EnumIter, IntoStaticStr};

use super::Strategy;
use crate::{game::Piles, solve::Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    Loses,
    NotOptimal,
}

impl Flaw {
    pub fn shows(self, strategy: Strategy, table: &Table) -> bool {
        let margin = strategy.against_perfect(table).lead();
        match self {
            Self::Loses => margin < 0 && table.margin() > 0,
            Self::NotOptimal => margin < table.margin(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchOutcome {
    Found(Piles),
    /// A proof says that there is no such row.
    Impossible,
    /// None up to the limits of [`Search`], which proves nothing about larger rows.
    Exhausted,
}

/// Runs in slices, so that the window stays alive without a thread.
#[derive(Clone, Debug)]
pub struct Search {
    pub strategy: Strategy,
    pub flaw: Flaw,
    /// The count and the largest pile of the rows still to try, the next last.
    shapes: Vec<(u32, u64)>,
    /// The next row of the current shape, as a number whose digits are its piles.
    digits: u64,
    tried: u64,
}

impl Search {
    pub const MOST_PILES: u32 = 6;
    pub const LARGEST_PILE: u64 = 9;

    pub fn new(strategy: Strategy, flaw: Flaw) -> Self {
        Self { strategy, flaw, shapes: Self::shapes().rev().collect(), digits: 0, tried: 0 }
    }

    fn shapes() -> impl DoubleEndedIterator<Item = (u32, u64)> {
        (1..=Self::MOST_PILES / 2).flat_map(|pairs| (1..=Self::LARGEST_PILE).map(move |largest| (2 * pairs, largest)))
    }

    pub fn fraction_done(&self) -> f32 {
        self.tried as f32 / Self::shapes().map(|(count, largest)| largest.pow(count)).sum::<u64>() as f32
    }

    /// Tries up to `budget` more rows, and returns `None` if the search must go on.
    pub fn advance(&mut self, budget: usize) -> Option<SearchOutcome> {
        if let (Strategy::Perfect, _) | (Strategy::Parity | Strategy::ParityAgain, Flaw::Loses) =
            (self.strategy, self.flaw)
        {
            return Some(SearchOutcome::Impossible);
        }
        for _ in 0..budget {
            let Some(&(count, largest)) = self.shapes.last() else {
                return Some(SearchOutcome::Exhausted);
            };
            let digit = |place| (self.digits / largest.pow(place) % largest + 1) as i64;
            let sizes: Vec<_> = (0..count).rev().map(digit).collect();
            self.tried += 1;
            self.digits += 1;
            if self.digits == largest.pow(count) {
                self.shapes.pop();
                self.digits = 0;
            }
            // A row without its shape's largest pile was tried under an earlier shape.
            if sizes.contains(&(largest as i64))
                && let Some(piles) = Piles::new(sizes).ok().filter(Piles::is_classic)
                && Table::new(&piles).is_ok_and(|table| self.flaw.shows(self.strategy, &table))
            {
                return Some(SearchOutcome::Found(piles));
            }
        }
        None
    }
}
