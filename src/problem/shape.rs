//! Which cells a table has.

use crate::game::Interval;

/// The intervals of `count` positions, up to the length `longest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableShape {
    pub count: usize,
    pub longest: usize,
}

impl TableShape {
    pub fn triangle(count: usize) -> Self {
        Self { count, longest: count }
    }

    pub fn contains(self, cell: Interval) -> bool {
        cell.right() <= self.count && cell.length() <= self.longest
    }

    pub fn cell_count(self) -> usize {
        let triangle = |side: usize| side * (side + 1) / 2;
        triangle(self.count) - triangle(self.count.saturating_sub(self.longest))
    }

    /// A cell's place when they are listed by length, and then from the left.
    pub fn index_of(self, cell: Interval) -> usize {
        Self { longest: cell.length() - 1, ..self }.cell_count() + cell.left() - 1
    }
}
