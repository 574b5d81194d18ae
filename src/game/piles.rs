use std::{fmt, sync::Arc};

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Interval;

/// A row of piles within the limits, so that no sum over it overflows. Clones share the row.
///
/// ```
/// use stone_game::Piles;
///
/// let piles = Piles::new([2, 1, 5, 3])?;
/// assert_eq!(piles.to_string(), "[2, 1, 5, 3]");
/// assert!(piles.is_classic());
/// # Ok::<(), stone_game::PilesError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Piles(Arc<[i64]>);

impl PartialEq for Piles {
    /// A row is most often compared with its own clone, and may be a million piles long.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

/// Why some numbers are not a row.
///
/// ```
/// use stone_game::{Piles, PilesError};
/// assert_eq!(Piles::new([]), Err(PilesError::Empty));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PilesError {
    /// There are no numbers.
    #[error("no piles")]
    Empty,
    /// There are more than [`Piles::MAX_COUNT`].
    #[error("more than 1,000,000 piles")]
    TooMany,
    /// A size is further than [`Piles::MAX_SIZE`] from 0.
    #[error("pile {position} is outside ±4,000,000,000")]
    TooLarge {
        /// Counted from 1.
        position: usize,
    },
}

/// One of the three things that LeetCode 877 promises about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    EvenCount,
    PositivePiles,
    OddTotal,
}

/// How the stones of an interval are shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scores {
    pub mover: i64,
    pub other: i64,
}

impl Piles {
    /// The most piles in a row.
    pub const MAX_COUNT: usize = 1_000_000;
    /// The largest size of a pile, positive or negative.
    pub const MAX_SIZE: i64 = 4_000_000_000;

    /// Checks the limits once, so that nothing later has to.
    pub fn new(sizes: impl AsRef<[i64]>) -> Result<Self, PilesError> {
        let sizes = sizes.as_ref();
        if sizes.is_empty() {
            return Err(PilesError::Empty);
        }
        if sizes.len() > Self::MAX_COUNT {
            return Err(PilesError::TooMany);
        }
        match sizes.iter().position(|&size| !Self::allows(size)) {
            Some(index) => Err(PilesError::TooLarge { position: index + 1 }),
            None => Ok(Self(sizes.into())),
        }
    }

    /// The sizes from left to right. The pile at position 1 has index 0.
    pub fn sizes(&self) -> &[i64] {
        &self.0
    }

    /// The number of piles.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The interval that covers every pile.
    pub fn whole(&self) -> Interval {
        Interval::starting_at(1, self.count())
    }

    /// Whether the row meets LeetCode 877's conditions: an even count, positive piles and an odd total.
    pub fn is_classic(&self) -> bool {
        Condition::iter().all(|condition| self.meets(condition))
    }

    /// For sizes that have been checked against the same limits.
    pub(crate) fn checked(sizes: Arc<[i64]>) -> Self {
        Self(sizes)
    }

    pub(crate) fn shared(&self) -> Arc<[i64]> {
        self.0.clone()
    }

    pub(crate) fn meets(&self, condition: Condition) -> bool {
        match condition {
            Condition::EvenCount => self.count().is_multiple_of(2),
            Condition::PositivePiles => self.0.iter().all(|&size| size > 0),
            Condition::OddTotal => self.total() % 2 != 0,
        }
    }

    pub(crate) fn allows(size: i64) -> bool {
        (-Self::MAX_SIZE..=Self::MAX_SIZE).contains(&size)
    }

    pub(crate) fn at(&self, position: usize) -> i64 {
        self.0[position - 1]
    }

    pub(crate) fn within(&self, interval: Interval) -> &[i64] {
        &self.0[interval.left() - 1..interval.right()]
    }

    pub(crate) fn total(&self) -> i64 {
        self.0.iter().sum()
    }

    /// Both scores on `interval`, given the mover's lead there.
    pub(crate) fn scores(&self, interval: Interval, lead: i64) -> Scores {
        let total: i64 = self.within(interval).iter().sum();
        Scores { mover: (total + lead) / 2, other: (total - lead) / 2 }
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}", self.0[0])?;
        for size in &self.0[1..] {
            write!(f, ", {size}")?;
        }
        f.write_str("]")
    }
}
