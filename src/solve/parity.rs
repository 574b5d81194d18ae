use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::game::{End, Interval, Piles};

/// The parity of a pile's position in the whole row, never of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Parity {
    Odd,
    Even,
}

impl Parity {
    pub const BOTH: [Self; 2] = [Self::Odd, Self::Even];

    pub fn of(position: usize) -> Self {
        if position % 2 == 1 { Self::Odd } else { Self::Even }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Odd => Self::Even,
            Self::Even => Self::Odd,
        }
    }

    /// The end of `interval` that has this parity, if either has.
    pub fn end_of(self, interval: Interval) -> Option<End> {
        End::BOTH.into_iter().find(|&end| Self::of(interval.position(end)) == self)
    }
}

/// What the parity argument guarantees the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    Win,
    /// The odd and the even piles weigh the same.
    Draw,
    /// The count is odd, so both ends have one parity and there is none to choose.
    Nothing,
}

/// The stones at the odd and at the even positions of an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParitySums {
    pub odd: i64,
    pub even: i64,
    count: usize,
}

impl ParitySums {
    pub fn new(piles: &Piles) -> Self {
        Self::within(piles, piles.whole())
    }

    pub fn within(piles: &Piles, interval: Interval) -> Self {
        let alternate = |skip| piles.within(interval).iter().skip(skip).step_by(2).sum();
        let count = interval.length();
        match Parity::of(interval.left()) {
            Parity::Odd => Self { odd: alternate(0), even: alternate(1), count },
            Parity::Even => Self { odd: alternate(1), even: alternate(0), count },
        }
    }

    pub fn of(self, parity: Parity) -> i64 {
        match parity {
            Parity::Odd => self.odd,
            Parity::Even => self.even,
        }
    }

    /// Odd on a tie.
    pub fn heavier(self) -> Parity {
        if self.odd >= self.even { Parity::Odd } else { Parity::Even }
    }

    /// The lead that collecting the heavier half gives.
    pub fn margin(self) -> i64 {
        (self.odd - self.even).abs()
    }

    pub fn guarantee(self) -> Guarantee {
        if self.count % 2 == 1 {
            Guarantee::Nothing
        } else if self.odd == self.even {
            Guarantee::Draw
        } else {
            Guarantee::Win
        }
    }
}
