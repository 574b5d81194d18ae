//! Working out a cell when it is needed, and only once.

use std::{borrow::Cow, sync::Arc};

use super::{
    Cause, CellError, Recurrence, Value,
    expr::{Case, Expr, Fold, Index, Repeat, Term},
    items::Items,
    syntax::{Logic, Unary},
    value::Arithmetic,
};
use crate::task::TaskProgress;

/// How far past either end an index may reach.
pub const OVERHANG: i64 = 2;
/// Cells are worked out inside each other until their expressions are this deep together.
const MOST_NESTED: usize = 200;
/// A loop may read the same few cells without end.
const MOST_NOTED_READS: usize = 10_000;

/// By the learner's own indices. It is empty if `left` is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub left: i64,
    pub right: i64,
}

/// How much work may still be done. A unit is one number, name or operator worked out.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub left: u64,
    /// Cancelling it ends the work too.
    progress: Option<&'a TaskProgress>,
}

impl<'a> Budget<'a> {
    /// About two seconds of an optimised build.
    pub const FULL: u64 = 400_000_000;

    pub fn of(left: u64) -> Self {
        Self { left, progress: None }
    }

    pub fn at_most(self, work: u64) -> Self {
        Self { left: self.left.min(work), ..self }
    }

    pub fn until_cancelled(self, progress: &'a TaskProgress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    #[inline]
    fn spend(&mut self, work: u64) -> Result<(), Cause> {
        let is_spent = work > self.left || self.progress.is_some_and(TaskProgress::is_cancelled);
        self.left = if is_spent { 0 } else { self.left - work };
        if is_spent { Err(Cause::TooMuchWork) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
pub enum Slot {
    Unknown,
    /// It is waiting for a cell that it reads.
    Waiting,
    Known(Value),
    /// Its own failure, or that of a cell which it reads.
    Failed(Arc<CellError>),
}

/// Why an expression has no value. It is boxed, so that the usual result stays small.
pub enum Stop {
    Own(Cause),
    OfInput(Arc<CellError>),
    /// The stack is deep, so the cells that were under way must wait their turn.
    Postponed,
}

impl From<Cause> for Box<Stop> {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self::new(Stop::Own(cause))
    }
}

pub type Stopped<T> = Result<T, Box<Stop>>;

/// What an expression's names stand for.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Where its variables begin.
    variables: usize,
    count: i64,
    /// Added to each index, when the answer is asked of a part of the row.
    shift: i64,
}

pub struct Evaluator<'a> {
    recurrence: &'a Recurrence,
    items: &'a Items,
    /// Those of a finished table are only read.
    pub slots: Cow<'a, [Slot]>,
    pub budget: Budget<'a>,
    /// The cells that the outermost expression has read, with the numbers of those reads.
    pub reads: Option<Vec<(Cell, usize)>>,
    pub variables: Vec<i64>,
    nested: usize,
    open_cells: usize,
    /// From the innermost.
    postponed: Vec<Cell>,
}

impl<'a> Evaluator<'a> {
    pub fn new(recurrence: &'a Recurrence, items: &'a Items, slots: Cow<'a, [Slot]>, budget: Budget<'a>) -> Self {
        let reads = None;
        Self {
            recurrence,
            items,
            slots,
            budget,
            reads,
            variables: Vec::new(),
            nested: 0,
            open_cells: 0,
            postponed: Vec::new(),
        }
    }

    /// With no cell known.
    pub fn fresh(recurrence: &'a Recurrence, items: &'a Items, budget: Budget<'a>) -> Self {
        let side = (items.last - items.first + 1 + 2 * OVERHANG) as usize;
        Self::new(recurrence, items, vec![Slot::Unknown; side * side].into(), budget)
    }

    pub fn answer(&mut self) -> Result<i64, Arc<CellError>> {
        self.answer_for(0, self.items.count)
    }

    /// As if the row were only the `count` items after the first `shift`.
    pub fn answer_for(&mut self, shift: i64, count: i64) -> Result<i64, Arc<CellError>> {
        let scope = Scope { variables: 0, count, shift };
        self.variables.clear();
        let answer = self.recurrence.answer.as_ref();
        let value = match answer {
            Some(answer) => self
                .budget
                .spend(answer.value.size())
                .map_err(Into::into)
                .and_then(|()| self.value(&answer.value, scope)),
            None => self.usual_answer(scope),
        };
        let number = value.and_then(|value| Ok(value.number().ok_or(Cause::InfiniteAnswer)?));
        number.map_err(|stop| match *stop {
            Stop::Own(cause) => {
                // An infinity comes from a cell, and not from the line that reads it.
                let line = answer.map(|answer| answer.line).filter(|_| cause != Cause::InfiniteAnswer);
                Arc::new(CellError { cell: None, line, cause })
            }
            Stop::OfInput(error) => error,
            Stop::Postponed => unreachable!("the outermost read finishes what was postponed"),
        })
    }

    /// The whole row's cell, or for a circle the least of that length.
    fn usual_answer(&mut self, scope: Scope) -> Stopped<Value> {
        let openings = if self.items.is_circle { scope.count } else { 1 };
        let first = self.items.first + scope.shift;
        let mut least = Value::Infinity;
        for left in first..first + openings {
            least = least.min(self.read(Cell { left, right: left + scope.count - 1 }, 0)?);
        }
        Ok(least)
    }

    pub fn cell(&mut self, cell: Cell) -> Stopped<Value> {
        let place = place_of(self.items, cell).ok_or(Cause::OutsideTable(cell))?;
        match &self.slots[place] {
            Slot::Known(value) => Ok(*value),
            Slot::Failed(error) => Err(Stop::OfInput(error.clone()).into()),
            Slot::Waiting => Err(Cause::Circle(cell).into()),
            Slot::Unknown if self.open_cells == 0 => self.work_out_with_postponed(cell),
            Slot::Unknown if self.nested > MOST_NESTED => {
                self.postponed.push(cell);
                Err(Stop::Postponed.into())
            }
            Slot::Unknown => self.work_out(cell),
        }
    }

    fn read(&mut self, cell: Cell, number: usize) -> Stopped<Value> {
        if let Some(reads) = self.reads.as_mut().filter(|reads| self.open_cells == 0 && reads.len() < MOST_NOTED_READS)
        {
            reads.push((cell, number));
        }
        self.cell(cell)
    }

    /// One cell can lead through all 40,000 others, which no stack would hold. So a long chain is broken off, and
    /// taken up again from its far end.
    fn work_out_with_postponed(&mut self, cell: Cell) -> Stopped<Value> {
        let mut result = self.work_out(cell);
        let mut waiting: Vec<Cell> = Vec::new();
        loop {
            waiting.extend(self.postponed.drain(..).rev());
            let Some(next) = waiting.pop() else { return result };
            result = self.work_out(next);
        }
    }

    fn work_out(&mut self, cell: Cell) -> Stopped<Value> {
        let place = place_of(self.items, cell).ok_or(Cause::OutsideTable(cell))?;
        self.slots.to_mut()[place] = Slot::Waiting;
        let variables = self.variables.len();
        let mut line = None;
        self.open_cells += 1;
        let result = self.case_for(cell, &mut line).and_then(|found| match found {
            Some((case, scope)) => self.value(&case.value, scope),
            None => Ok(Value::Number(0)),
        });
        self.open_cells -= 1;
        self.variables.truncate(variables);

        let error = match result.map_err(|stop| *stop) {
            Ok(value) => {
                self.slots.to_mut()[place] = Slot::Known(value);
                return Ok(value);
            }
            Err(Stop::Postponed) => {
                self.postponed.push(cell);
                return Err(Stop::Postponed.into());
            }
            Err(Stop::Own(cause)) => Arc::new(CellError { cell: Some(cell), line, cause }),
            Err(Stop::OfInput(error)) => error,
        };
        self.slots.to_mut()[place] = Slot::Failed(error.clone());
        Err(Stop::OfInput(error).into())
    }

    /// The first case that applies, with its variables set. `None` for an empty interval that is simply 0.
    ///
    /// `line` follows the case that is being tried.
    pub fn case_for(&mut self, cell: Cell, line: &mut Option<usize>) -> Stopped<Option<(&'a Case, Scope)>> {
        let scope = Scope { variables: self.variables.len(), count: self.items.count, shift: 0 };
        let is_empty = cell.left > cell.right;
        for case in &self.recurrence.cases {
            *line = Some(case.line);
            self.budget.spend(case.size)?;
            self.variables.truncate(scope.variables);
            if (case.takes_empty || !is_empty)
                && self.matches(&case.head[0], cell.left, scope)?
                && self.matches(&case.head[1], cell.right, scope)?
                && self.holds(case.guard.as_ref(), scope)?
            {
                return Ok(Some((case, scope)));
            }
        }
        *line = None;
        if is_empty { Ok(None) } else { Err(Cause::NoCase.into()) }
    }

    fn matches(&mut self, head: &Index, index: i64, scope: Scope) -> Stopped<bool> {
        match head {
            Index::Free(offset) => {
                self.variables.push(index.checked_sub(*offset).ok_or(Cause::Overflow)?);
                Ok(true)
            }
            Index::Equal(expr) => Ok(self.value(expr, scope)? == Value::Number(index)),
        }
    }

    fn holds(&mut self, condition: Option<&Expr>, scope: Scope) -> Stopped<bool> {
        condition.map_or(Ok(true), |condition| Ok(self.value(condition, scope)?.is_true()))
    }

    /// The leaves are most of any expression, and need no call.
    #[inline]
    pub fn value(&mut self, expr: &Expr, scope: Scope) -> Stopped<Value> {
        match expr {
            Expr::Constant(value) => Ok(*value),
            Expr::Variable(slot) => Ok(Value::Number(self.variables[scope.variables + slot])),
            _ => {
                self.nested += 1;
                let value = self.value_of_branch(expr, scope);
                self.nested -= 1;
                value
            }
        }
    }

    fn value_of_branch(&mut self, expr: &Expr, scope: Scope) -> Stopped<Value> {
        match expr {
            Expr::Constant(_) | Expr::Variable(_) => self.value(expr, scope),
            Expr::Letter(letter) => Ok(Value::Number(u32::from(*letter).into())),
            Expr::Count => Ok(Value::Number(scope.count)),
            Expr::Item(index) => Ok(Value::Number(self.items.at(self.index(index, scope)?)?)),
            Expr::Cell { indices, number } => self.indices(indices, scope).and_then(|cell| self.read(cell, *number)),
            Expr::SumOfItems(ends) => {
                let ends = self.indices(ends, scope)?;
                Ok(Value::Number(self.items.sum(ends.left, ends.right)?))
            }
            Expr::Abs(operand) => {
                let value = self.value(operand, scope)?;
                Ok(if value.is_negative() { value.negated()? } else { value })
            }
            Expr::Prefix(operators, operand) => {
                let apply = |value: Value, operator: &Unary| match operator {
                    Unary::Minus => value.negated(),
                    Unary::Not => Ok((!value.is_true()).into()),
                };
                Ok(operators.iter().rev().try_fold(self.value(operand, scope)?, apply)?)
            }
            Expr::Arithmetic(first, rest) => {
                let mut result = self.value(first, scope)?;
                for (operator, operand) in rest {
                    result = operator.apply(result, self.value(operand, scope)?)?;
                }
                Ok(result)
            }
            Expr::Comparison(first, rest) => {
                let mut left = self.value(first, scope)?;
                for (operator, operand) in rest {
                    let right = self.value(operand, scope)?;
                    if !operator.holds(left, right) {
                        return Ok(false.into());
                    }
                    left = right;
                }
                Ok(true.into())
            }
            Expr::Logic(logic, operands) => {
                let settling = *logic == Logic::Or;
                for operand in operands {
                    if self.value(operand, scope)?.is_true() == settling {
                        return Ok(settling.into());
                    }
                }
                Ok((!settling).into())
            }
            Expr::Conditional(branches, last) => {
                self.branch_taken(branches, last, scope).and_then(|taken| self.value(taken, scope))
            }
            Expr::Fold(fold, terms) => self.fold(*fold, terms, scope),
        }
    }

    pub fn branch_taken<'e>(
        &mut self,
        branches: &'e [(Expr, Expr)],
        last: &'e Expr,
        scope: Scope,
    ) -> Stopped<&'e Expr> {
        for (condition, value) in branches {
            if self.value(condition, scope)?.is_true() {
                return Ok(value);
            }
        }
        Ok(last)
    }

    #[inline]
    fn number(&mut self, expr: &Expr, scope: Scope) -> Stopped<i64> {
        Ok(self.value(expr, scope)?.number().ok_or(Cause::MisusedInfinity)?)
    }

    #[inline]
    pub fn index(&mut self, expr: &Expr, scope: Scope) -> Stopped<i64> {
        Ok(self.number(expr, scope)?.saturating_add(scope.shift))
    }

    pub fn indices(&mut self, [left, right]: &[Expr; 2], scope: Scope) -> Stopped<Cell> {
        Ok(Cell { left: self.index(left, scope)?, right: self.index(right, scope)? })
    }

    pub fn fold(&mut self, fold: Fold, terms: &[Term], scope: Scope) -> Stopped<Value> {
        let mut result = fold.of_nothing();
        let mut take = |value: Value| {
            result = match fold {
                Fold::Min => result.min(value),
                Fold::Max => result.max(value),
                Fold::Sum => Arithmetic::Plus.apply(result, value)?,
            };
            Ok(())
        };
        for term in terms {
            match &term.repeat {
                Some(repeat) => self.each_turn(&term.value, repeat, scope, |_, value| take(value))?,
                None => take(self.value(&term.value, scope)?)?,
            }
        }
        Ok(result)
    }

    /// Gives `take` the loop's variable and the value of `term`, in each turn that the filter lets through.
    pub fn each_turn(
        &mut self,
        term: &Expr,
        repeat: &Repeat,
        scope: Scope,
        mut take: impl FnMut(i64, Value) -> Result<(), Cause>,
    ) -> Stopped<()> {
        let mut next = Some(self.number(&repeat.from, scope)?);
        let to = self.number(&repeat.to, scope)?;
        let step = self.number(&repeat.step, scope)?;
        if step == 0 {
            return Err(Cause::ZeroStep.into());
        }
        let is_inside = |&turn: &i64| if turn == to { repeat.includes_last } else { (turn < to) == (step > 0) };
        while let Some(turn) = next.filter(is_inside) {
            self.budget.spend(repeat.size)?;
            self.variables.push(turn);
            if self.holds(repeat.filter.as_ref(), scope)? {
                take(turn, self.value(term, scope)?)?;
            }
            self.variables.pop();
            next = turn.checked_add(step);
        }
        Ok(())
    }
}

/// Among the slots.
#[inline]
pub fn place_of(items: &Items, cell: Cell) -> Option<usize> {
    let reach = items.first - OVERHANG..=items.last + OVERHANG;
    let side = reach.end() - reach.start() + 1;
    (reach.contains(&cell.left) && reach.contains(&cell.right))
        .then(|| ((cell.left - reach.start()) * side + cell.right - reach.start()) as usize)
}
