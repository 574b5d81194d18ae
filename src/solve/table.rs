use std::ops::Range;

use super::{Cell, Order, cell_count, diagonal, storage::Storage};
use crate::game::{End, Interval, Piles};

/// `f[l][r]` for every interval of a row: the mover's best lead on those piles.
///
/// ```
/// use stone_game::{End, Interval, Piles, Table};
///
/// let table = Table::new(&Piles::new([2, 1, 5, 3])?)?;
/// assert_eq!(table.margin(), 3);
/// assert_eq!(Interval::new(2, 4).and_then(|cell| table.get(cell)), Some(-1));
/// assert_eq!(table.best_move(table.piles().whole()), Some(End::Left));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Table {
    piles: Piles,
    /// Stored by length, so that each diagonal is one slice computed from the slice before it.
    values: Storage,
    /// False in the table that the wrong loop order leaves behind, where `f[l+1][r]` reads as 0.
    reads_row_below: bool,
}

/// The row has more than [`Table::MAX_PILES`] piles. [`margin`](crate::margin) still works on it.
///
/// ```
/// use stone_game::{Piles, Table};
/// assert!(Table::new(&Piles::new([1; 5001])?).is_err());
/// # Ok::<(), stone_game::PilesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table holds at most 5,000 piles")]
#[non_exhaustive]
pub struct TooManyPiles;

impl Table {
    /// The most piles in a table, which then takes 100 MB.
    pub const MAX_PILES: usize = 5_000;

    /// Fills the table, in time and memory that grow with the square of the count.
    pub fn new(piles: &Piles) -> Result<Self, TooManyPiles> {
        Self::filled_in(Order::ByLength, piles)
    }

    /// What a program that loops in `order` over a table of zeros ends up with.
    pub(crate) fn filled_in(order: Order, piles: &Piles) -> Result<Self, TooManyPiles> {
        if piles.count() > Self::MAX_PILES {
            return Err(TooManyPiles);
        }
        let values = Storage::zeroed(cell_count(piles.count()));
        let mut table = Self { piles: piles.clone(), values, reads_row_below: order.is_sound() };
        table.fill(0..piles.count());
        Ok(table)
    }

    /// The table of an edited row. Only intervals that hold a changed pile are computed again.
    pub(crate) fn updated(mut self, piles: &Piles) -> Result<Self, TooManyPiles> {
        if piles.count() != self.piles.count() {
            let order = if self.reads_row_below { Order::ByLength } else { Order::LeftAscending };
            drop(self); // Two large tables are never alive at once.
            return Self::filled_in(order, piles);
        }
        let pairs = || self.piles.sizes().iter().zip(piles.sizes());
        let changed = pairs().position(|(old, new)| old != new).zip(pairs().rposition(|(old, new)| old != new));
        self.piles = piles.clone();
        if let Some((first, last)) = changed {
            self.fill(first..last + 1);
        }
        Ok(self)
    }

    /// Computes every interval that overlaps the piles at the indices `changed`.
    fn fill(&mut self, changed: Range<usize>) {
        let piles = diagonal::floats(&self.piles);
        let below_weight = f64::from(self.reads_row_below);
        let (mut shorter, mut rest) = self.values.split_at_mut(piles.len());
        shorter.copy_from_slice(&piles);
        for length in 2..=piles.len() {
            let (cells, longer) = rest.split_at_mut(shorter.len() - 1);
            let (from, to) = (changed.start.saturating_sub(length - 1), changed.end.min(cells.len()));
            let leads = diagonal::leads(&piles[from..], length, &shorter[from..], below_weight);
            cells[from..to].iter_mut().zip(leads).for_each(|(cell, lead)| *cell = lead);
            (shorter, rest) = (cells, longer);
        }
    }

    /// The row that the table is for.
    pub fn piles(&self) -> &Piles {
        &self.piles
    }

    /// `f[1][n]`: above 0 the first player wins, and at 0 it is a draw.
    pub fn margin(&self) -> i64 {
        self.value(self.piles.whole())
    }

    /// `f[l][r]`, or `None` if the interval reaches past the row.
    pub fn get(&self, interval: Interval) -> Option<i64> {
        (interval.right() <= self.piles.count()).then(|| self.value(interval))
    }

    /// The end that a perfect mover takes (left on a tie), or `None` if the interval reaches past the row.
    pub fn best_move(&self, interval: Interval) -> Option<End> {
        (interval.right() <= self.piles.count()).then(|| self.cell(interval).best())
    }

    pub(crate) fn value(&self, interval: Interval) -> i64 {
        self.values[Order::ByLength.index_of(self.piles.count(), interval)] as i64
    }

    pub(crate) fn cell(&self, interval: Interval) -> Cell {
        let input = |end| match interval.without(end) {
            Some(inner) if end == End::Right || self.reads_row_below => self.value(inner),
            _ => 0,
        };
        Cell {
            interval,
            piles: End::BOTH.map(|end| self.piles.at(interval.position(end))),
            inputs: End::BOTH.map(input),
        }
    }

    /// Perfect play by both sides on `from`, to the last pile.
    pub(crate) fn perfect_line(&self, from: Option<Interval>) -> Vec<End> {
        let mut line = Vec::new();
        let mut remaining = from;
        while let Some(interval) = remaining {
            let end = self.cell(interval).best();
            line.push(end);
            remaining = interval.without(end);
        }
        line
    }

    /// `f[l][l..n]`.
    pub(crate) fn row(&self, left: usize) -> impl Iterator<Item = i64> + '_ {
        (1..=self.piles.count() + 1 - left).map(move |length| self.value(Interval::starting_at(left, length)))
    }
}
