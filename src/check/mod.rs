//! Holding a learner's solution against the true answers, to find the smallest row on which it fails.
//!
//! Only answers are judged, so any right formulation passes. A recurrence and a program are both just a [`Solver`].

mod likeness;
mod plan;
pub mod program;
mod reference;
mod shrink;
#[cfg(test)]
mod tests;
mod written;

use std::sync::Arc;

pub use likeness::Likeness;
pub use reference::{Answer, Bounds, Question, Reference, Truth};
pub use written::{WrittenSolver, WrongPart, shortest_wrong_part};

use crate::{
    problem::Row,
    recurrence::{Budget, CellError},
    task::{Cancelled, TaskProgress},
};

/// Past these, a counterexample may be outside what the learner's judge asks for.
const LARGEST_USUAL_VALUE: i64 = 100;
const LONGEST_USUAL_ROW: usize = 10;
/// Some usual mistakes need this many items to show.
const LEAST_TELLING_ROW: usize = 5;

pub trait Solver {
    /// Why it gave no answer on a row.
    type Failure: Clone;

    fn answer(&mut self, row: &Row) -> Result<Answer, Self::Failure>;

    fn effort(&self) -> Effort;

    /// A failure that takes long to come, such as running out of time, is not worth meeting often.
    fn is_slow(failure: &Self::Failure) -> bool;

    /// Whether it has had all the time that one check may take. The rows tried so far then have to do.
    fn is_spent(&self) -> bool;

    /// Whether there is no time left even to make a failing row smaller.
    fn is_overdue(&self) -> bool;
}

/// How many rows a solver can afford.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// At each short length, every row of small numbers is tried, as long as that makes no more than this.
    pub listed: usize,
    /// At each short length. Longer rows get fewer.
    pub random: usize,
    /// Tries at making a failing row smaller.
    pub shrinks: usize,
}

#[derive(Clone, Debug)]
pub struct Verdict<F> {
    pub tried: usize,
    /// The most items in a row that was tried.
    pub longest: usize,
    /// Whether longer rows were left untried, for lack of time.
    pub is_cut_short: bool,
    /// Whether the user's own row passed, if there was one.
    pub given_row_agrees: Option<bool>,
    pub counterexample: Option<Counterexample<F>>,
    /// Whatever gives the same answers as the solution, on the counterexample and on a sample of rows.
    pub likenesses: Vec<Likeness>,
}

#[derive(Clone, Debug)]
pub struct Counterexample<F> {
    pub row: Row,
    pub expected: Answer,
    pub got: Result<Answer, F>,
}

impl<F> Counterexample<F> {
    pub fn needs_large_values(&self) -> bool {
        !self.row.is_text() && self.row.numbers().iter().any(|size| size.abs() > LARGEST_USUAL_VALUE)
    }

    pub fn needs_long_row(&self) -> bool {
        self.row.count() > LONGEST_USUAL_ROW
    }

    /// It went wrong only once a sum or the answer came near 2³¹.
    pub fn suggests_overflow(&self) -> bool {
        let is_near_limit =
            |answer: Answer| matches!(answer, Answer::Number(number) if number.unsigned_abs() >= 1 << 30);
        let total = Answer::Number(self.row.numbers().iter().sum());
        let mut numbers = [self.expected, total].into_iter().chain(self.got.as_ref().ok().copied());
        self.needs_large_values() && numbers.any(is_near_limit)
    }
}

/// Why there is no verdict.
#[derive(Clone, Debug)]
pub enum CheckError {
    Cancelled,
    /// The user's own row is not one that the question is asked about.
    RowOutsideBounds(Bounds),
    /// Its time was up on rows too short to tell anything.
    TooSlow {
        longest: usize,
    },
    /// The bounds leave no row at all.
    NoRows,
    /// A teacher's model recurrence has no answer on this row.
    BadModel(Row, Arc<CellError>),
}

impl From<Cancelled> for CheckError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Shrinks `given` if the solver fails on it, and otherwise searches from the shortest rows up.
pub fn check<S: Solver>(
    reference: &Reference,
    solver: &mut S,
    given: Option<&Row>,
    progress: &TaskProgress,
) -> Result<Verdict<S::Failure>, CheckError> {
    if given.is_some_and(|row| !reference.bounds.has_the_form_of(row)) {
        return Err(CheckError::RowOutsideBounds(reference.bounds.clone()));
    }
    let rows = plan::rows(reference, solver.effort());
    if reference.bounds.sizes.is_empty() || (rows.is_empty() && given.is_none()) {
        return Err(CheckError::NoRows);
    }
    progress.expect(rows.len());

    let mut trial = Trial {
        reference,
        solver,
        progress,
        model_budget: Budget::of(Budget::FULL).until_cancelled(progress),
        tried: 0,
        longest: 0,
    };
    let mut found = given.map(|row| trial.failure_on(row)).transpose()?.flatten();
    let given_row_agrees = given.map(|_| found.is_none());
    // Shrinking would meet a slow failure at every step, and a search from below meets it once.
    let slow = found.take_if(|found| found.got.as_ref().is_err_and(S::is_slow));
    let mut searched_to = 0;
    for row in rows.iter().take_while(|row| slow.as_ref().is_none_or(|slow| row.count() < slow.row.count())) {
        if found.is_some() || trial.solver.is_spent() {
            break;
        }
        found = trial.failure_on(row)?;
        searched_to = row.count();
    }
    let is_cut_short = found.is_none() && slow.is_none() && rows.last().is_some_and(|last| searched_to < last.count());
    if is_cut_short && trial.longest < LEAST_TELLING_ROW.min(*reference.bounds.counts.end()) {
        return Err(CheckError::TooSlow { longest: trial.longest });
    }
    let counterexample = found.or(slow).map(|found| shrink::smallest(&mut trial, found)).transpose()?;
    let Trial { tried, longest, .. } = trial;
    let likenesses = counterexample.iter().flat_map(|found| likeness::of(reference, solver, found, progress)).collect();
    if progress.is_cancelled() {
        return Err(CheckError::Cancelled);
    }
    Ok(Verdict { tried, longest, is_cut_short, given_row_agrees, counterexample, likenesses })
}

/// A check that is under way.
struct Trial<'a, S> {
    reference: &'a Reference,
    solver: &'a mut S,
    progress: &'a TaskProgress,
    /// For all of a model's answers together.
    model_budget: Budget<'a>,
    tried: usize,
    longest: usize,
}

impl<S: Solver> Trial<'_, S> {
    fn failure_on(&mut self, row: &Row) -> Result<Option<Counterexample<S::Failure>>, CheckError> {
        let expected = self.reference.answer(row, &mut self.model_budget);
        let got = self.solver.answer(row);
        // Either may have been cut short, and would then look like a failure.
        self.progress.advance()?;
        let expected = expected.map_err(|error| CheckError::BadModel(row.clone(), error))?;
        self.tried += 1;
        self.longest = self.longest.max(row.count());
        Ok((got.as_ref().ok() != Some(&expected)).then(|| Counterexample { row: row.clone(), expected, got }))
    }
}
