//! Stepping through a learner's own table. Its cells are those of its own grid, which may reach past the row.

use std::sync::Arc;

use super::Stepper;
use crate::{
    app::WrittenTable,
    game::Interval,
    lesson::{Scene, TableTab},
    solve::{Order, Progress},
};

pub struct WrittenSteps {
    pub table: Arc<WrittenTable>,
    pub fill: Progress,
}

/// Where to stand in a table that is still being worked out.
pub struct AwaitedStep {
    filled: usize,
    cell: Option<Interval>,
    candidate: Option<usize>,
}

impl Stepper {
    pub fn is_writing(&self) -> bool {
        self.tab == TableTab::Write && self.solved.solution().is_some()
    }

    /// While the Write tab is open, and has a table.
    pub fn written(&self) -> Option<&WrittenSteps> {
        self.written.as_ref().filter(|_| self.is_writing())
    }

    /// The items of the row in view that a cell of the learner's table is about.
    pub fn items_of_written(&self, cell: Interval) -> Option<Interval> {
        let table = &self.written()?.table.evaluation;
        // The table may still be that of the row before.
        table.items_of(table.cell_at(cell)).filter(|&items| self.solved.row.shape().contains(items))
    }

    /// A table is full unless the learner is stepping through it, and then keeps its place as the text changes.
    pub(in crate::app) fn set_written(&mut self, table: Option<&Arc<WrittenTable>>, order: Order) {
        let earlier = self.written.take().map(|written| written.fill);
        let same_shape = earlier.filter(|fill| table.is_some_and(|table| table.evaluation.shape == fill.shape));
        if same_shape.is_none() {
            self.stop_and_deselect();
        }
        self.written = table.map(|table| {
            let fill = same_shape.unwrap_or_else(|| Progress::by_length(table.evaluation.shape, usize::MAX));
            WrittenSteps { table: table.clone(), fill: Progress { order, ..fill } }
        });
        if let Some(step) = self.awaited_step.take_if(|_| table.is_some()) {
            self.stop_at(step.filled as u64);
            self.select(step.cell.filter(|&cell| self.progress().shape.contains(cell)));
            self.open_at(step.candidate.filter(|&index| Some(index) < self.candidate_count()));
        }
    }

    /// Goes to the scene's step once its table comes.
    pub(in crate::app) fn await_written(&mut self, scene: &Scene) {
        self.awaited_step = Some(AwaitedStep { filled: scene.fill, cell: scene.cell, candidate: scene.candidate() });
    }
}

impl WrittenSteps {
    pub(super) fn usual_focus(&self) -> Option<Interval> {
        self.table.main_cell().filter(|_| self.fill.is_full()).or(self.fill.current())
    }

    /// A cell with no loop has the one candidate.
    pub(super) fn candidate_count(&self, cell: Interval) -> usize {
        let table = &self.table.evaluation;
        table
            .worked(table.cell_at(cell), None)
            .and_then(|worked| worked.choices)
            .map_or(1, |choices| choices.turns.len())
    }
}
