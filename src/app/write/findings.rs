//! All that is derived from the learner's text. Each finding stays in view until the next one takes its place.

use std::sync::Arc;

use super::{
    Done, Job, Judgement, WrittenTable,
    job::{Outcome, Work},
};
use crate::{
    app::Workspace,
    check::{Reference, Verdict, WrongPart},
    lesson::{Assignment, RecipeStep},
    problem::{Problem, Row},
    recurrence::{CellError, Fault, Recurrence, SyntaxError},
    solve::Order,
    task::TaskProgress,
};

/// What a text is written for. Nothing that was found holds for another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Subject {
    assignment: Assignment,
    problem: Problem,
    /// The index of the puzzle, if that holds the text.
    holder: Option<usize>,
}

/// A job that is under way. It is cancelled once nobody waits for it.
#[derive(Debug, Default)]
struct Awaited(Arc<TaskProgress>);

impl Drop for Awaited {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[derive(Debug, Default)]
pub struct Findings {
    subject: Option<Subject>,
    reference: Option<Reference>,
    pub hints_shown: usize,
    text: String,
    error: Option<SyntaxError>,
    /// The last that could be read.
    recurrence: Option<Arc<Recurrence>>,
    /// The one that the table was last asked for.
    row: Option<Row>,
    table: Option<Result<Arc<WrittenTable>, Arc<CellError>>>,
    judgement: Option<Arc<Judgement>>,
    awaited_table: Option<Awaited>,
    awaited_judgement: Option<Awaited>,
}

impl Findings {
    /// Returns the jobs to start.
    pub(super) fn follow(&mut self, workspace: &Workspace, text: &str) -> Vec<Job> {
        let row = workspace.row();
        let holder = workspace.puzzle().writing.as_ref().map(|_| workspace.document().set().current);
        let subject = Subject { assignment: workspace.assignment(), problem: row.problem(), holder };
        if self.subject.as_ref() != Some(&subject) {
            *self = Self {
                reference: subject.assignment.reference(subject.problem),
                subject: Some(subject),
                ..Self::default()
            };
        }
        let is_new_recurrence = self.text != text && self.read(text);
        let is_new_row = self.row.replace(row.clone()).as_ref() != Some(row);

        let Some(recurrence) = &self.recurrence else { return Vec::new() };
        let start = |work, awaited: &mut Option<Awaited>| {
            let progress = awaited.insert(Awaited::default()).0.clone();
            Job { recurrence: recurrence.clone(), reference: self.reference.clone(), work, progress }
        };
        let fill = (is_new_recurrence || is_new_row).then(|| start(Work::Fill(row.clone()), &mut self.awaited_table));
        let judge = is_new_recurrence.then(|| start(Work::Judge(row.problem()), &mut self.awaited_judgement));
        fill.into_iter().chain(judge).collect()
    }

    /// Returns whether it is a recurrence.
    fn read(&mut self, text: &str) -> bool {
        self.text = text.into();
        match Recurrence::parse(text) {
            Ok(recurrence) => {
                self.recurrence = Some(recurrence.into());
                self.error = None;
                return true;
            }
            Err(SyntaxError { fault: Fault::Empty, .. }) => {
                let Self { subject, reference, hints_shown, text, .. } = std::mem::take(self);
                *self = Self { subject, reference, hints_shown, text, ..Self::default() };
            }
            Err(error) => self.error = Some(error),
        }
        false
    }

    pub(in crate::app) fn take(&mut self, done: Done) {
        let is_its_job = |awaited: &mut Awaited| Arc::ptr_eq(&awaited.0, &done.progress);
        match done.outcome {
            Outcome::Filled(table) if self.awaited_table.take_if(is_its_job).is_some() => self.table = Some(table),
            Outcome::Judged(judgement) if self.awaited_judgement.take_if(is_its_job).is_some() => {
                self.judgement = Some(judgement);
            }
            Outcome::Filled(_) | Outcome::Judged(_) => {}
        }
    }

    /// `None` in the sandbox.
    pub fn reference(&self) -> Option<&Reference> {
        self.reference.as_ref()
    }

    pub fn error(&self) -> Option<&SyntaxError> {
        self.error.as_ref()
    }

    pub fn recurrence(&self) -> Option<&Recurrence> {
        self.recurrence.as_deref()
    }

    pub fn table(&self) -> Option<&Arc<WrittenTable>> {
        self.table.as_ref()?.as_ref().ok()
    }

    /// Why the row has no table at all.
    pub fn refusal(&self) -> Option<&CellError> {
        self.table.as_ref()?.as_ref().err().map(|error| &**error)
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_deref()
    }

    /// Whether the judgement is of the text as it now stands.
    pub fn is_judged(&self) -> bool {
        self.judgement.is_some() && self.awaited_judgement.is_none() && self.error.is_none()
    }

    /// The same for the table, and for the row too.
    pub fn is_filled(&self) -> bool {
        self.awaited_table.is_none() && self.error.is_none()
    }

    fn verdict(&self) -> Option<&Verdict<Arc<CellError>>> {
        self.judgement()?.verdict.as_ref()?.as_ref().ok()
    }

    pub fn agrees(&self) -> bool {
        self.is_judged() && self.verdict().is_some_and(|verdict| verdict.counterexample.is_none())
    }

    pub fn counterexample(&self) -> Option<&Row> {
        Some(&self.verdict()?.counterexample.as_ref()?.row)
    }

    /// A right recurrence may keep something else in its cells, so one is marked only in a recurrence known to be wrong.
    pub fn wrong_part(&self) -> Option<WrongPart> {
        let table = self.table()?;
        table.wrong_part.filter(|_| table.is_wrong() || (self.is_judged() && self.counterexample().is_some()))
    }

    /// The first that is safe.
    pub(super) fn stepping_order(&self) -> Order {
        let safe = self.judgement().and_then(|judgement| judgement.habits.safe_orders.as_ref()?.first().copied());
        safe.unwrap_or_default()
    }

    pub(super) fn has_more_hints(&self) -> bool {
        let hints = match self.subject.as_ref().map(|subject| &subject.assignment) {
            Some(Assignment::Exercise(_)) => RecipeStep::HINTED.len(),
            Some(Assignment::Own(own)) => own.hints.len(),
            _ => 0,
        };
        self.hints_shown < hints
    }
}
