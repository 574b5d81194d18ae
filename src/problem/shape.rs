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
        // A browser's `usize` has 32 bits. A row that is too long for them has no table.
        let triangle = |side: usize| side as u64 * (side as u64 + 1) / 2;
        usize::try_from(triangle(self.count) - triangle(self.count.saturating_sub(self.longest))).unwrap_or(usize::MAX)
    }

    /// A cell's place when they are listed by length, and then from the left.
    pub fn index_of(self, cell: Interval) -> usize {
        Self { longest: cell.length() - 1, ..self }.cell_count() + cell.left() - 1
    }
}
