//! The recurrence. Everything else that needs it comes here.
//!
//! ```text
//! f[l][r] = max(p[l] − f[l+1][r], p[r] − f[l][r−1])
//! ```
//!
//! `f[l][r]` is the mover's best lead on piles `l..r`. After a move it is the other player who moves, so the cell for
//! what is left is their lead, and is subtracted.

use crate::game::{End, Interval, Piles};

/// One use of the recurrence, with its numbers filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub interval: Interval,
    left: Choice,
    right: Choice,
}

/// Taking one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Choice {
    pile: i64,
    /// The other player's lead on what is left.
    input: i64,
}

impl Cell {
    /// Works out the cell for `interval`, given a way `f` to read the cells of shorter ones.
    pub fn derive(piles: &Piles, interval: Interval, f: impl Fn(Interval) -> i64) -> Self {
        let take = |end| Choice {
            pile: piles.at(interval.position(end)),
            // The base case: with nothing left, nobody leads.
            input: interval.without(end).map_or(0, &f),
        };
        Self { interval, left: take(End::Left), right: take(End::Right) }
    }

    /// The mover's lead after taking `end`.
    pub fn option(self, end: End) -> i64 {
        self.pile(end) - self.input(end)
    }

    /// `f[l][r]`.
    pub fn value(self) -> i64 {
        self.option(End::Left).max(self.option(End::Right))
    }

    pub fn pile(self, end: End) -> i64 {
        self.choice(end).pile
    }

    pub fn input(self, end: End) -> i64 {
        self.choice(end).input
    }

    fn choice(self, end: End) -> Choice {
        match end {
            End::Left => self.left,
            End::Right => self.right,
        }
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
