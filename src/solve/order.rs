use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::game::Interval;

/// The number of intervals in a row of `count` piles.
pub fn cell_count(count: usize) -> usize {
    count * (count + 1) / 2
}

/// The order in which two nested loops visit the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    ByLength,
    LeftDescending,
    /// Column by column, with the left end descending.
    RightAscending,
    /// The wrong one: it reads `f[l+1][r]` before filling it.
    LeftAscending,
}

impl Order {
    /// Whether it fills both inputs of a cell before the cell.
    pub fn is_sound(self) -> bool {
        self != Self::LeftAscending
    }

    /// The cells filled by the first `passes` turns of the outer loop.
    fn cells_in(self, count: usize, passes: usize) -> usize {
        match self {
            Self::ByLength | Self::LeftAscending => cell_count(count) - cell_count(count - passes),
            Self::LeftDescending | Self::RightAscending => cell_count(passes),
        }
    }

    /// The turn of the outer loop that fills the cell at `index`, counted from 0.
    fn pass_of(self, count: usize, index: usize) -> usize {
        let triangle_row = |index: usize| ((8 * index + 1).isqrt() - 1) / 2;
        match self {
            Self::ByLength | Self::LeftAscending => count - 1 - triangle_row(cell_count(count) - 1 - index),
            Self::LeftDescending | Self::RightAscending => triangle_row(index),
        }
    }

    /// How many cells are filled before `interval`.
    pub fn index_of(self, count: usize, interval: Interval) -> usize {
        let left = interval.left();
        let length = interval.length();
        match self {
            Self::ByLength => self.cells_in(count, length - 1) + left - 1,
            Self::LeftDescending => self.cells_in(count, count - left) + length - 1,
            Self::RightAscending => self.cells_in(count, interval.right() - 1) + length - 1,
            Self::LeftAscending => self.cells_in(count, left - 1) + length - 1,
        }
    }

    /// The cells, in the order that the loops fill them.
    pub fn cells(self, count: usize) -> impl Iterator<Item = Interval> {
        (0..count).flat_map(move |pass| {
            let in_pass = self.cells_in(count, pass + 1) - self.cells_in(count, pass);
            (0..in_pass).map(move |within| self.cell_of_pass(count, pass, within))
        })
    }

    fn cell_of_pass(self, count: usize, pass: usize, within: usize) -> Interval {
        match self {
            Self::ByLength => Interval::starting_at(within + 1, pass + 1),
            Self::LeftDescending => Interval::starting_at(count - pass, within + 1),
            Self::RightAscending => Interval::starting_at(pass + 1 - within, within + 1),
            Self::LeftAscending => Interval::starting_at(pass + 1, within + 1),
        }
    }

    pub fn interval_at(self, count: usize, index: usize) -> Option<Interval> {
        (index < cell_count(count)).then(|| {
            let pass = self.pass_of(count, index);
            self.cell_of_pass(count, pass, index - self.cells_in(count, pass))
        })
    }
}

/// How far a table has been uncovered. Stepping is arithmetic on this; the table never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub order: Order,
    pub count: usize,
    pub filled: usize,
}

impl Progress {
    pub fn by_length(count: usize, filled: usize) -> Self {
        Self { order: Order::ByLength, count, filled: filled.min(cell_count(count)) }
    }

    pub fn total(self) -> usize {
        cell_count(self.count)
    }

    pub fn is_full(self) -> bool {
        self.filled == self.total()
    }

    pub fn shows(self, interval: Interval) -> bool {
        interval.right() <= self.count && self.order.index_of(self.count, interval) < self.filled
    }

    /// Whether it shows more than single piles, whose values anyone can read off the row.
    pub fn is_past_base_cases(self) -> bool {
        let base_cases_in_a_row = match self.order {
            Order::ByLength => self.count,
            Order::LeftDescending | Order::RightAscending => 2,
            Order::LeftAscending => 1,
        };
        self.filled > base_cases_in_a_row
    }

    /// The cell filled last.
    pub fn current(self) -> Option<Interval> {
        self.order.interval_at(self.count, self.filled.checked_sub(1)?)
    }

    pub fn next(self) -> Option<Interval> {
        self.order.interval_at(self.count, self.filled)
    }

    /// The step at which the outer loop next finishes a turn.
    pub fn pass_forward(self) -> usize {
        if self.is_full() {
            return self.filled;
        }
        self.order.cells_in(self.count, self.order.pass_of(self.count, self.filled) + 1)
    }

    /// The step at which the outer loop last began a turn.
    pub fn pass_back(self) -> usize {
        let last = self.filled.saturating_sub(1);
        self.order.cells_in(self.count, self.order.pass_of(self.count, last))
    }
}
