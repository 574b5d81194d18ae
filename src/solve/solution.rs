//! The table of any problem.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Order, storage::Storage};
use crate::{
    game::Interval,
    problem::{Candidate, Choice, Derivation, Row, TableShape},
};

#[derive(Debug)]
pub struct Solution {
    row: Row,
    shape: TableShape,
    /// Of the loops that it is as if filled by.
    order: Order,
    /// By length, whatever the order.
    values: Storage,
    last_explained: Mutex<Option<Arc<Derivation>>>,
}

impl Solution {
    /// The most items in a table, which then takes 100 MB. Only the stone game has longer rows.
    pub const MAX_ITEMS: usize = 5_000;
    /// The most items for the wrong order where it is followed cell by cell, in time that may grow with n³.
    const MAX_PLAINLY_FILLED: usize = 100;

    pub fn most_items(row: &Row, order: Order) -> usize {
        if order.is_sound() || row.rules().misordered_fill.is_some() {
            Self::MAX_ITEMS
        } else {
            Self::MAX_PLAINLY_FILLED
        }
    }

    pub fn new(row: &Row) -> Option<Self> {
        Self::filled_in(Order::ByLength, row)
    }

    /// What a program ends up with that loops in `order` over a table of zeros, rightly or not.
    pub fn filled_in(order: Order, row: &Row) -> Option<Self> {
        if row.count() > Self::most_items(row, order) {
            return None;
        }
        let shape = row.shape();
        let mut values = Storage::zeroed(shape.cell_count());
        match if order.is_sound() { Some(row.rules().fill) } else { row.rules().misordered_fill } {
            Some(fill) => fill(row, &mut values),
            None => {
                for cell in order.cells(shape) {
                    let value = row.derive(cell, |input| values[shape.index_of(input)] as i64).value();
                    values[shape.index_of(cell)] = value as f64;
                }
            }
        }
        Some(Self { row: row.clone(), shape, order, values, last_explained: Mutex::default() })
    }

    /// Takes on another row of the same shape, for which `refill` mends the cells.
    pub(super) fn refill(&mut self, row: Row, refill: impl FnOnce(&mut [f64])) {
        refill(&mut self.values);
        self.row = row;
        self.last_explained = Mutex::default();
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    pub fn shape(&self) -> TableShape {
        self.shape
    }

    /// Of a cell, or of [`Row::whole`].
    pub fn value(&self, cell: Interval) -> i64 {
        if self.shape.contains(cell) { self.stored(cell) } else { self.derive(cell).value() }
    }

    fn stored(&self, cell: Interval) -> i64 {
        self.values[self.shape.index_of(cell)] as i64
    }

    pub fn answer(&self) -> i64 {
        self.value(self.row.whole())
    }

    /// The cell that holds the answer: for a circle, the first best of those of length n.
    pub fn answer_cell(&self) -> Interval {
        let whole = self.row.whole();
        if self.shape.contains(whole) {
            return whole;
        }
        self.derive(whole).best().inputs().next().map_or(whole, |input| input.cell)
    }

    /// Whether the loops had yet to reach `input` when they filled `cell`, so that it still held its 0.
    pub fn was_unfilled(&self, input: Interval, cell: Interval) -> bool {
        let turn_of = |cell| self.order.index_of(self.shape, cell);
        !self.order.is_sound() && self.shape.contains(cell) && turn_of(input) > turn_of(cell)
    }

    pub fn reads_unfilled(&self, cell: Interval) -> bool {
        !self.order.is_sound() && self.row.derive(cell, |_| 0).inputs().any(|input| self.was_unfilled(input.cell, cell))
    }

    /// How a cell got its value.
    pub fn derive(&self, cell: Interval) -> Derivation {
        self.row.derive(cell, |input| self.read_by(cell, input))
    }

    /// The same for the cell in focus. It may read 2,000 others, and every panel asks for it in every frame.
    pub fn explain(&self, cell: Interval) -> Arc<Derivation> {
        let mut last = self.last_explained.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| last.cell != cell);
        last.get_or_insert_with(|| Arc::new(self.derive(cell))).clone()
    }

    /// What one choice comes to, even one that the recurrence has no need to try.
    pub fn candidate(&self, cell: Interval, choice: Choice) -> Candidate {
        self.row.candidate(cell, choice).read(|input| self.read_by(cell, input))
    }

    fn read_by(&self, cell: Interval, input: Interval) -> i64 {
        if self.was_unfilled(input, cell) { 0 } else { self.stored(input) }
    }

    /// The best choice at `top`, and then at each cell that a best choice reads: from the top down, and left first.
    pub fn read_back(&self, top: Interval) -> Vec<(Interval, Choice)> {
        let mut choices = Vec::new();
        let mut waiting = vec![top];
        while let Some(cell) = waiting.pop() {
            let best = self.derive(cell).best();
            choices.push((cell, best.choice));
            let first_input = waiting.len();
            waiting.extend(best.inputs().map(|input| input.cell));
            waiting[first_input..].reverse();
        }
        choices
    }

    /// The cells from `f[l][l]` on.
    pub fn values_from(&self, left: usize) -> impl Iterator<Item = i64> + '_ {
        let longest = self.shape.longest.min(self.shape.count + 1 - left);
        (1..=longest).map(move |length| self.value(Interval::starting_at(left, length)))
    }
}
