use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{SeededRng, Strategy};
use crate::{game::Piles, solve::Table};

/// How far ahead the first player must look to beat a perfect opponent on a classic row.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    /// Greed is perfect on two piles, and so is looking four moves ahead on four.
    pub fn fewest_piles(self) -> usize {
        match self {
            Self::Easy => 2,
            Self::Medium | Self::Hard => 4,
            Self::Expert => 6,
        }
    }

    pub fn of(table: &Table) -> Self {
        let wins = |strategy: Strategy| strategy.against_perfect(table).lead() > 0;
        if wins(Strategy::Greedy) {
            Self::Easy
        } else if wins(Strategy::Ahead2) {
            Self::Medium
        } else if wins(Strategy::Ahead4) {
            Self::Hard
        } else {
            Self::Expert
        }
    }

    /// A stream of random numbers for each level keeps one seed from dealing look-alike rows at two levels.
    fn stream(self) -> u64 {
        match self {
            Self::Easy => 0,
            Self::Medium => 1,
            Self::Hard => 2,
            Self::Expert => 3,
        }
    }
}

/// The three numbers that name a dealt row. Classes share them, so the row must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Deal {
    pub level: Level,
    pub count: usize,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    TooMany,
    OddCount,
    TooFew(Level),
}

impl Deal {
    pub const MAX_PILES: usize = 100;

    pub fn check(self) -> Result<(), DealError> {
        if self.count > Self::MAX_PILES {
            Err(DealError::TooMany)
        } else if self.count % 2 == 1 {
            Err(DealError::OddCount)
        } else if self.count < self.level.fewest_piles() {
            Err(DealError::TooFew(self.level))
        } else {
            Ok(())
        }
    }

    pub fn piles(self) -> Result<Piles, DealError> {
        self.check()?;
        let mut rng = SeededRng::new(self.seed, self.level.stream());
        loop {
            let piles = random_classic(self.count, &mut rng);
            if Table::new(&piles).is_ok_and(|table| Level::of(&table) == self.level) {
                return Ok(piles);
            }
        }
    }
}

/// A classic row with sizes small enough to add up in the head. An odd count is rounded up.
pub fn random_classic(count: usize, rng: &mut SeededRng) -> Piles {
    const LARGEST: usize = 15;
    let count = count.clamp(2, Piles::MAX_COUNT).next_multiple_of(2);
    loop {
        let sizes: Vec<_> = (0..count).map(|_| 1 + rng.below(LARGEST) as i64).collect();
        if let Some(piles) = Piles::new(sizes).ok().filter(Piles::is_classic) {
            return piles;
        }
    }
}
