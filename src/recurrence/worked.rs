//! One cell worked out: the cells that it really read, and its formula with the numbers in.

use super::{
    Budget, Cell, Evaluation, Forms, Piece, Value,
    evaluate::{Evaluator, Scope},
    expr::Case,
    formula::Writer,
};
use crate::{game::End, problem::Goal};

/// It is done for a frame, so a cell that takes more than this is not explained.
const MOST_WORK: u64 = 100_000;

#[derive(Debug)]
pub struct Worked {
    pub value: Value,
    /// `None` for an empty interval that no case applies to.
    pub line: Option<usize>,
    pub reads: Vec<(Cell, End)>,
    /// Those that the formula shows: of a loop, only the reads of one turn.
    pub shown_reads: Vec<(Cell, End)>,
    /// The first loop in a `min` or a `max`.
    pub choices: Option<Choices>,
    pub has_empty_loop: bool,
    /// The formula with each loop as its turns' values.
    pub with_turns: Vec<Piece>,
    /// And with one turn of each.
    pub forms: Forms,
}

#[derive(Clone, Debug)]
pub struct Choices {
    pub variable: String,
    /// The variable, and what the term comes to. There is at least one.
    pub turns: Vec<(i64, Value)>,
    pub goal: Goal,
    pub best: usize,
    /// The term alone in the turn that is shown.
    pub forms: Forms,
}

impl Choices {
    /// The best so far, once the turn at `index` has been tried.
    pub fn best_until(&self, index: usize) -> Value {
        let tried = self.turns.iter().take(index + 1).map(|&(_, value)| value);
        tried.fold(self.turns[0].1, if self.goal == Goal::Least { Value::min } else { Value::max })
    }
}

/// The reads of a line take the two colours in turn.
pub(super) fn side_of(number: usize) -> End {
    End::BOTH[number % 2]
}

impl Evaluation {
    /// `turn` is the index of the choice to show, if not the best. `None` for a cell that has no value.
    pub fn worked(&self, cell: Cell, turn: Option<usize>) -> Option<Worked> {
        let value = self.value(cell)?;
        let (mut evaluator, found) = self.run_again(cell, Budget::of(MOST_WORK));
        let mut reads: Vec<_> =
            evaluator.reads.take()?.into_iter().map(|(cell, number)| (cell, side_of(number))).collect();
        reads.sort_by_key(|&(cell, _)| cell);
        reads.dedup_by_key(|&mut (cell, _)| cell);
        let mut worked = Worked {
            value,
            line: None,
            reads,
            shown_reads: Vec::new(),
            choices: None,
            has_empty_loop: false,
            with_turns: Vec::new(),
            forms: Forms::default(),
        };
        if let Some((case, scope)) = found {
            worked.line = Some(case.line);
            Writer::new(self, evaluator, scope, turn, &mut worked).write_all(&case.value).ok()?;
        }
        Some(worked)
    }

    /// Only the reads.
    pub(super) fn reads_of(&self, cell: Cell, budget: &mut Budget) -> Option<Vec<Cell>> {
        self.value(cell)?;
        let (evaluator, _) = self.run_again(cell, *budget);
        budget.left = evaluator.budget.left;
        Some(evaluator.reads?.into_iter().map(|(cell, _)| cell).collect())
    }

    /// The evaluator then has the cell's reads, or none if the budget ran out. With it comes the case that applied.
    fn run_again<'a>(&'a self, cell: Cell, budget: Budget<'a>) -> (Evaluator<'a>, Option<(&'a Case, Scope)>) {
        let mut evaluator = self.evaluator(budget);
        evaluator.reads = Some(Vec::new());
        let found = evaluator.case_for(cell, &mut None).and_then(|found| {
            found.map(|(case, scope)| evaluator.value(&case.value, scope)).transpose().map(|_| found)
        });
        evaluator.reads.take_if(|_| found.is_err());
        (evaluator, found.ok().flatten())
    }
}
