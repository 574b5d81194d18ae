//! Checking a program in Python, Java or C++, which is built and run with the user's own toolchain.
//!
//! It runs with the user's rights. What is guarded against here is a learner's accident, and not an attack.

mod cpp;
mod failure;
mod interrupt;
mod java;
mod language;
mod method;
mod process;
mod python;
mod solver;
#[cfg(test)]
mod tests;
mod tokens;
mod workshop;

use std::path::Path;

pub use failure::{Crash, Failure, ProgramError, Signal};
pub use language::Language;
pub use method::Method;
use solver::ProgramSolver;
use workshop::Workshop;

use super::{CheckError, Counterexample, Question, Reference, Solver, Verdict, check};
use crate::{
    problem::{Problem, Row},
    task::TaskProgress,
};

/// A file's text, recognised but not yet run.
#[derive(Clone, Debug)]
pub struct Program {
    /// The file's own, for the compiler's messages.
    name: String,
    text: String,
    pub language: Language,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// LeetCode's `class Solution`.
    Class(Method),
    /// It reads a judge's input, and prints the answer last.
    Whole,
}

#[derive(Clone, Debug)]
pub struct Checked {
    pub verdict: Verdict<Failure>,
    pub remark: Option<Remark>,
}

/// What the verdict alone would leave the user wondering about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It fails once the numbers come near 2³¹.
    Overflow(Language),
    /// It is right on the failing row in a process of its own.
    KeepsState,
    /// It took too long, or printed too much, for rows of this many items to be tried.
    StoppedShortOf(usize),
}

impl Program {
    /// Of a class with several of LeetCode's methods, the one for the `preferred` problem is taken.
    pub fn new(path: &Path, text: &str, preferred: Option<Problem>) -> Result<Self, ProgramError> {
        let language = Language::of(path).ok_or(ProgramError::UnknownLanguage)?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let tokens = tokens::of(&text, language);
        let methods = Method::all_in(&tokens, language);
        let method = methods.iter().find(|method| Some(method.problem()) == preferred).or(methods.first());
        let form = match method {
            Some(&method) => Form::Class(method),
            None if language.is_whole_program(&tokens) => Form::Whole,
            None => return Err(ProgramError::NothingToCall),
        };
        Ok(Self { name: path.file_name().unwrap_or_default().to_string_lossy().into(), text, language, form })
    }

    /// Builds it and holds it against `reference`. However that ends, no process or file of its making is left.
    pub fn check(
        &self,
        reference: &Reference,
        given: Option<&Row>,
        progress: &TaskProgress,
    ) -> Result<Checked, ProgramError> {
        given.map_or(Ok(()), |row| self.form.admit(reference, row))?;
        let workshop = Workshop::new(progress)?;
        let launch = self.language.build(self, &workshop)?;
        let mut solver = ProgramSolver::start(self, &workshop, launch)?;
        let verdict = check(reference, &mut solver, given, progress)?;
        let remark = match &verdict.counterexample {
            Some(Counterexample { got: Err(Failure::NotStarted(reason)), .. }) => {
                return Err(ProgramError::System(reason.clone()));
            }
            Some(found) if solver.is_right_afresh(found) => Some(Remark::KeepsState),
            // A row that there was no time to shrink may have large values that it does not need.
            Some(found) if solver.is_overdue() || found.got.as_ref().is_err_and(ProgramSolver::is_slow) => None,
            Some(found) => found.suggests_overflow().then_some(Remark::Overflow(self.language)),
            None => verdict.is_cut_short.then_some(Remark::StoppedShortOf(*reference.bounds.counts.end())),
        };
        if progress.is_cancelled() { Err(CheckError::Cancelled.into()) } else { Ok(Checked { verdict, remark }) }
    }
}

impl Form {
    /// A class's method says what is asked. A whole program has to be told.
    pub fn reference(self, problem: Problem, question: Question) -> Reference {
        match self {
            Self::Class(method) => method.reference(),
            Self::Whole => Reference::of(problem, question),
        }
    }

    /// The largest number that a row can bring to it.
    pub fn largest_number(self) -> i64 {
        match self {
            Self::Class(_) => i32::MAX.into(),
            Self::Whole => i64::MAX,
        }
    }

    /// Whether the user's own row can be put to a program of this form.
    pub fn admit(self, reference: &Reference, row: &Row) -> Result<(), ProgramError> {
        let is_class = self != Self::Whole;
        let fits = match row.text() {
            Some(text) => !text.contains(char::is_control) && (text.is_ascii() || !is_class),
            None => row.numbers().iter().all(|number| number.abs() <= self.largest_number()),
        };
        if row.problem() != reference.problem {
            Err(ProgramError::RowOfOtherProblem(row.problem()))
        } else if !fits {
            Err(ProgramError::RowDoesNotFit { is_text: row.is_text() })
        } else if !reference.bounds.has_the_form_of(row) {
            Err(CheckError::RowOutsideBounds(reference.bounds.clone()).into())
        } else {
            Ok(())
        }
    }
}
