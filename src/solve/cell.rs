use crate::game::{End, Interval};

/// One use of the recurrence, with its numbers filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub interval: Interval,
    /// The sizes of the two ends.
    pub(super) piles: [i64; 2],
    /// What the other player leads by once each end is gone.
    pub(super) inputs: [i64; 2],
}

impl Cell {
    pub fn pile(self, end: End) -> i64 {
        self.piles[end as usize]
    }

    pub fn input(self, end: End) -> i64 {
        self.inputs[end as usize]
    }

    /// The mover's lead after taking `end`. The input is subtracted because the roles swap.
    pub fn option(self, end: End) -> i64 {
        self.pile(end) - self.input(end)
    }

    pub fn value(self) -> i64 {
        self.option(self.best())
    }

    /// The left end on a tie.
    pub fn best(self) -> End {
        End::maximising(|end| self.option(end))
    }

    pub fn is_best(self, end: End) -> bool {
        self.option(end) == self.value()
    }

    pub fn is_base(self) -> bool {
        self.interval.length() == 1
    }

    pub fn is_tie(self) -> bool {
        !self.is_base() && self.is_best(self.best().other())
    }
}
