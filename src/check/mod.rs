//! Holding a learner's solution against the true answers, to find the smallest row on which it fails.
//!
//! Only answers are judged, so any right formulation passes. A recurrence and a program are both just a [`Solver`].

mod likeness;
mod plan;
pub mod program;
mod reference;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod written;

use std::sync::Arc;

pub use likeness::{Likeness, wrong_answers};
pub use reference::{Answer, Bounds, Question, Reference, Truth};
use search::Search;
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

    /// An error is no fault of the solution's, and ends the check.
    fn attempt(&mut self, row: &Row) -> Result<Attempt<Self::Failure>, CheckError>;

    fn effort(&self) -> Effort;

    /// A failure that takes long to come, such as running out of time, is not worth meeting often.
    fn is_slow(failure: &Self::Failure) -> bool;

    /// Whether the rows so far have been so slow that the long ones would never have their turn.
    fn is_behind(&self) -> bool {
        false
    }

    /// Whether it has had all the time that one check may take. The rows tried so far then have to do.
    fn is_spent(&self) -> bool;

    /// Whether there is no time left even to make a failing row smaller.
    fn is_overdue(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt<F> {
    /// With an answer, or with the reason why there is none.
    Made(Result<Answer, F>),
    /// The row was more than the check could afford, which says nothing against the solution.
    GivenUp,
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
    /// Whether longer rows were left untried, as more than the solver could afford.
    pub is_cut_short: bool,
    /// Whether the user's own row passed, if there was one.
    pub given_row_agrees: Option<bool>,
    pub counterexample: Option<Counterexample<F>>,
    /// Whether rows smaller than the counterexample were left untried, so that it cannot be called the smallest.
    pub may_shrink_further: bool,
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
    /// The system would not start a program, for this reason.
    NotStarted(String),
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
    let given_outcome = given.map(|row| trial.put(row)).transpose()?;
    let given_row_agrees = given_outcome.as_ref().map(|outcome| !matches!(outcome, Outcome::Fails(_)));
    let mut search = Search::default();
    let found = match given_outcome {
        // Shrinking would meet a slow failure at every step, and a search from below meets it once.
        Some(Outcome::Fails(slow)) if slow.got.as_ref().is_err_and(S::is_slow) => {
            let shorter = rows.partition_point(|planned| planned.row.count() < slow.row.count());
            search.through(&rows[..shorter], &mut trial)?.or(Some(slow))
        }
        Some(Outcome::Fails(found)) => Some(found),
        _ => search.through(&rows, &mut trial)?,
    };
    let is_cut_short = found.is_none() && rows.last().is_some_and(|last| search.longest < last.row.count());
    if is_cut_short && trial.longest < LEAST_TELLING_ROW.min(*reference.bounds.counts.end()) {
        return Err(CheckError::TooSlow { longest: trial.longest });
    }
    progress.expect_any();
    let shrunk = found.map(|found| shrink::smallest(&mut trial, found)).transpose()?;
    let may_shrink_further = shrunk.as_ref().is_some_and(|shrunk| {
        shrunk.is_cut_off || search.shortest_untried.is_some_and(|untried| untried < shrunk.found.row.count())
    });
    let counterexample = shrunk.map(|shrunk| shrunk.found);
    let Trial { tried, longest, .. } = trial;
    let likenesses = counterexample.iter().flat_map(|found| likeness::of(reference, solver, found, progress)).collect();
    if progress.is_cancelled() {
        return Err(CheckError::Cancelled);
    }
    Ok(Verdict { tried, longest, is_cut_short, given_row_agrees, counterexample, may_shrink_further, likenesses })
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

enum Outcome<F> {
    Agrees,
    Fails(Counterexample<F>),
    Untried,
}

impl<S: Solver> Trial<'_, S> {
    fn put(&mut self, row: &Row) -> Result<Outcome<S::Failure>, CheckError> {
        self.progress.begin_step(row.count());
        let Attempt::Made(got) = self.solver.attempt(row)? else { return Ok(Outcome::Untried) };
        let expected = self.reference.answer(row, &mut self.model_budget);
        // Either may have been cut short, and would then look like a failure.
        self.progress.advance()?;
        let expected = expected.map_err(|error| CheckError::BadModel(row.clone(), error))?;
        self.tried += 1;
        self.longest = self.longest.max(row.count());
        let agrees = got.as_ref().ok() == Some(&expected);
        Ok(if agrees { Outcome::Agrees } else { Outcome::Fails(Counterexample { row: row.clone(), expected, got }) })
    }
}
