//! A recurrence's table on one row.

use std::sync::Arc;

use super::{
    Budget, Cause, Cell, CellError, MOST_ITEMS, Recurrence, Value,
    evaluate::{Evaluator, OVERHANG, Slot, place_of},
    items::Items,
};
use crate::{
    game::Interval,
    problem::{Row, TableShape},
    solve::Order,
};

impl Recurrence {
    /// Works out only the cells that the answer needs, and takes that work from `budget`.
    pub fn answer(&self, row: &Row, budget: &mut Budget) -> Result<i64, Arc<CellError>> {
        let items = self.items(row)?;
        let mut evaluator = Evaluator::fresh(self, &items, *budget);
        let answer = evaluator.answer();
        budget.left = evaluator.budget.left;
        answer
    }

    fn items(&self, row: &Row) -> Result<Items, Arc<CellError>> {
        if row.count() > MOST_ITEMS {
            return Err(Arc::new(CellError { cell: None, line: None, cause: Cause::TooManyItems(row.count()) }));
        }
        Ok(Items::new(row, self.first()))
    }
}

/// The table is drawn as a *grid*, whose positions count from 1 whatever the learner's indices do. It has the items'
/// own cells, and is larger if the answer needs cells past the ends.
#[derive(Debug)]
pub struct Evaluation {
    pub recurrence: Arc<Recurrence>,
    pub row: Row,
    pub answer: Result<i64, Arc<CellError>>,
    /// Those that the answer itself reads.
    pub answer_cells: Vec<Cell>,
    pub shape: TableShape,
    /// The index at the grid's first position.
    pub lowest: i64,
    /// The most characters in any value.
    pub widest: usize,
    pub(super) items: Items,
    pub(super) slots: Vec<Slot>,
}

impl Evaluation {
    /// It fails only on a row that is too long.
    pub fn new(recurrence: Arc<Recurrence>, row: &Row, budget: Budget) -> Result<Self, Arc<CellError>> {
        let items = recurrence.items(row)?;
        let mut evaluator = Evaluator::fresh(&recurrence, &items, budget);
        evaluator.reads = Some(Vec::new());
        let answer = evaluator.answer();
        let mut answer_cells: Vec<_> = evaluator.reads.take().into_iter().flatten().map(|(cell, _)| cell).collect();
        answer_cells.retain(|&cell| place_of(&items, cell).is_some());
        answer_cells.sort();
        answer_cells.dedup();

        let (lowest, shape) = grid_of(&items, &evaluator.slots);
        let mut widest = 2;
        for at in Order::ByLength.cells(shape) {
            if let Ok(value) = evaluator.cell(cell_at(lowest, at)) {
                widest = widest.max(value.to_string().chars().count());
            }
        }
        let slots = evaluator.slots.into_owned();
        Ok(Self { recurrence, row: row.clone(), answer, answer_cells, shape, lowest, widest, items, slots })
    }

    pub(super) fn evaluator<'a>(&'a self, budget: Budget<'a>) -> Evaluator<'a> {
        Evaluator::new(&self.recurrence, &self.items, self.slots[..].into(), budget)
    }

    /// `None` for a cell that nothing has needed and that is outside the grid.
    pub fn outcome(&self, cell: Cell) -> Option<Result<Value, &CellError>> {
        match &self.slots[place_of(&self.items, cell)?] {
            Slot::Known(value) => Some(Ok(*value)),
            Slot::Failed(error) => Some(Err(error)),
            Slot::Unknown | Slot::Waiting => None,
        }
    }

    pub fn value(&self, cell: Cell) -> Option<Value> {
        self.outcome(cell)?.ok()
    }

    pub fn cell_at(&self, in_grid: Interval) -> Cell {
        cell_at(self.lowest, in_grid)
    }

    pub fn in_grid(&self, cell: Cell) -> Option<Interval> {
        let position = |index: i64| usize::try_from(index.checked_sub(self.lowest - 1)?).ok();
        Interval::new(position(cell.left)?, position(cell.right)?).filter(|&at| self.shape.contains(at))
    }

    /// How far a cell's indices lie from the positions of the items that it is about, to judge by the answer's cell.
    /// An open interval's are one further out on each side.
    fn offsets(&self) -> [i64; 2] {
        let Items { first, count, is_circle, .. } = self.items;
        match self.answer_cells[..] {
            [Cell { left, right }, ..] if is_circle && (right - left + 1 - count).abs() <= OVERHANG => {
                [first - 1, first + right - left - count]
            }
            [Cell { left, right }]
                if (left - first).abs() <= OVERHANG && (right - (first + count - 1)).abs() <= OVERHANG =>
            {
                [left - 1, right - count]
            }
            _ => [first - 1; 2],
        }
    }

    /// The cell that is about these items, by their positions in the row.
    pub fn cell_about(&self, items: Interval) -> Cell {
        let [left, right] = self.offsets();
        Cell { left: items.left() as i64 + left, right: items.right() as i64 + right }
    }

    /// The other way round. `None` if the cell is about no items.
    pub fn items_of(&self, cell: Cell) -> Option<Interval> {
        let [left, right] = self.offsets();
        let position = |index: i64| usize::try_from(index).ok();
        Interval::new(position(cell.left - left)?, position(cell.right - right)?)
            .filter(|&items| self.row.shape().contains(items))
    }

    /// What the answer would be for these items alone, from the cells as they stand.
    pub fn answers_for_parts<'a>(&'a self, budget: Budget<'a>) -> impl FnMut(Interval) -> Option<i64> + 'a {
        let mut evaluator = self.evaluator(budget);
        move |part| match self.items.is_circle {
            // An arc is a row, which the circle's answer says nothing about.
            true => self.value(self.cell_about(part))?.number(),
            false => evaluator.answer_for(part.left() as i64 - 1, part.length() as i64).ok(),
        }
    }
}

fn cell_at(lowest: i64, in_grid: Interval) -> Cell {
    Cell { left: lowest + in_grid.left() as i64 - 1, right: lowest + in_grid.right() as i64 - 1 }
}

/// The lowest index and the shape that take in the items' cells and all that have been worked out.
fn grid_of(items: &Items, slots: &[Slot]) -> (i64, TableShape) {
    let mut lowest = items.first;
    let mut highest = items.last;
    let mut longest = items.count;
    for left in items.first - OVERHANG..=items.last + OVERHANG {
        for right in left..=items.last + OVERHANG {
            if place_of(items, Cell { left, right }).is_some_and(|place| !matches!(slots[place], Slot::Unknown)) {
                lowest = lowest.min(left);
                highest = highest.max(right);
                longest = longest.max(right - left + 1);
            }
        }
    }
    let count = (highest - lowest + 1) as usize;
    (lowest, TableShape { count, longest: if items.is_circle { longest as usize } else { count } })
}
