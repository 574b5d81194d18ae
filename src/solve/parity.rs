use serde::Deserialize;

use crate::game::{End, Interval, Piles};

/// The parity of a pile's position in the whole row, never of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Odd,
    Even,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Odd, Self::Even];

    pub fn of(position: usize) -> Self {
        if position % 2 == 1 { Self::Odd } else { Self::Even }
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Odd => "odd",
            Self::Even => "even",
        }
    }

    /// The end of `interval` that has this colour, if either has.
    pub fn end_of(self, interval: Interval) -> Option<End> {
        End::BOTH.into_iter().find(|&end| Self::of(interval.position(end)) == self)
    }
}

/// What the parity argument guarantees the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Win,
    /// The colours weigh the same.
    Draw,
    /// The count is odd, so both ends have one colour and there is none to choose.
    Nothing,
}

/// The stones of each colour in an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums {
    pub odd: i64,
    pub even: i64,
    count: usize,
}

impl Sums {
    pub fn new(piles: &Piles) -> Self {
        Self::within(piles, piles.whole())
    }

    pub fn within(piles: &Piles, interval: Interval) -> Self {
        let alternate = |skip| piles.within(interval).iter().skip(skip).step_by(2).sum();
        let odd_first = usize::from(Colour::of(interval.left()) == Colour::Odd);
        Self { odd: alternate(1 - odd_first), even: alternate(odd_first), count: interval.length() }
    }

    pub fn of(self, colour: Colour) -> i64 {
        match colour {
            Colour::Odd => self.odd,
            Colour::Even => self.even,
        }
    }

    /// Odd on a tie.
    pub fn heavier(self) -> Colour {
        if self.odd >= self.even { Colour::Odd } else { Colour::Even }
    }

    /// The lead that collecting the heavier colour gives.
    pub fn margin(self) -> i64 {
        (self.odd - self.even).abs()
    }

    pub fn promise(self) -> Promise {
        if self.count % 2 == 1 {
            Promise::Nothing
        } else if self.odd == self.even {
            Promise::Draw
        } else {
            Promise::Win
        }
    }
}
