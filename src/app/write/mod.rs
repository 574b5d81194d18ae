//! The Write tab: a learner's text, and what it is checked against.

mod findings;
mod job;

use std::collections::BTreeMap;

pub use findings::Findings;
pub use job::{Done, Job, Judgement, WrittenTable};
use serde::{Deserialize, Serialize};

use super::{App, Command, Effect, Entry, Mode, StepAction, UndoStep, Workspace};
use crate::{
    files::Puzzle,
    lesson::{Assignment, Exercise, Panel, TableTab, Writing},
    problem::Row,
    text::{row_excerpt, say},
};

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum WriteAction {
    Text(String, UndoStep),
    /// An exercise brings its example with it.
    Assign(Assignment),
    Hint,
    ShowCounterexample,
    /// Whether the current puzzle holds the text, so that it is saved in the file.
    KeepInPuzzle(bool),
}

/// The learner's work on one problem or exercise. The field names are a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub text: String,
    pub solved: bool,
    /// How many have been asked for.
    pub hints: usize,
}

/// By the name of their problem or exercise.
pub type Drafts = BTreeMap<String, Draft>;

/// One problem's questions and its sandbox share their text, so that it can be checked in another way as it stands.
fn draft_key(assignment: &Assignment, row: &Row) -> String {
    let of_exercise = assignment.name().filter(|_| matches!(assignment, Assignment::Exercise(_)));
    of_exercise.unwrap_or_else(|| row.problem().name().into())
}

impl App {
    pub fn is_writing(&self) -> bool {
        self.workspace().stepper().is_writing()
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The puzzle's own, or else the draft for the assignment.
    pub fn written_text(&self) -> &str {
        match &self.own.puzzle().writing {
            Some(writing) => &writing.text,
            None => self.draft_for(&self.own.assignment()).map_or("", |draft| &draft.text),
        }
    }

    /// A puzzle's own exercise starts with none each time.
    pub fn hints_shown(&self) -> usize {
        match self.own.puzzle().writing {
            Some(_) => self.findings.hints_shown,
            None => self.draft_for(&self.own.assignment()).map_or(0, |draft| draft.hints),
        }
    }

    pub fn has_solved(&self, exercise: &'static Exercise) -> bool {
        self.draft_for(&Assignment::Exercise(exercise)).is_some_and(|draft| draft.solved)
    }

    fn draft_for(&self, assignment: &Assignment) -> Option<&Draft> {
        self.settings.drafts.get(&draft_key(assignment, self.own.row()))
    }

    fn draft_mut(&mut self) -> &mut Draft {
        self.settings.drafts.entry(draft_key(&self.own.assignment(), self.own.row())).or_default()
    }

    pub(super) fn allows_writing(&self, action: &WriteAction) -> bool {
        let is_teachers = matches!(self.own.assignment(), Assignment::Own(_));
        match action {
            WriteAction::Assign(Assignment::Exercise(_)) => true,
            _ if !self.is_writing() => false,
            WriteAction::Text(text, _) => text != self.written_text(),
            WriteAction::Assign(assignment) => !is_teachers && assignment.fits(self.own.row().problem()),
            WriteAction::Hint => self.hints_shown() < self.own.assignment().hint_count(),
            WriteAction::ShowCounterexample => self.findings.counterexample().is_some_and(|row| row != self.own.row()),
            WriteAction::KeepInPuzzle(keeps) => !is_teachers && *keeps != self.own.puzzle().writing.is_some(),
        }
    }

    pub(super) fn write(&mut self, action: WriteAction) {
        let held = self.own.puzzle().writing.clone();
        match (action, held) {
            (WriteAction::Text(text, undo_step), Some(held)) => self.hold(Some(Writing { text, ..held }), undo_step),
            (WriteAction::Text(text, _), None) => self.draft_mut().text = text,
            (WriteAction::Assign(Assignment::Exercise(exercise)), _) => self.open_exercise(exercise),
            (WriteAction::Assign(assignment), Some(held)) => {
                self.hold(Some(Writing { assignment, ..held }), UndoStep::New)
            }
            (WriteAction::Assign(assignment), None) => self.own.assign(assignment),
            (WriteAction::Hint, Some(_)) => self.findings.hints_shown += 1,
            (WriteAction::Hint, None) => self.draft_mut().hints += 1,
            (WriteAction::ShowCounterexample, held) => self.show_failing_row(held.is_some()),
            (WriteAction::KeepInPuzzle(keeps), _) => {
                let writing = Writing { text: self.written_text().into(), assignment: self.own.assignment() };
                self.hold(keeps.then_some(writing), UndoStep::New);
                self.show_notice(say!(self.locale(), "notice-recurrence-kept", keeps = keeps));
                self.offer(Command::Undo);
            }
        }
    }

    fn hold(&mut self, writing: Option<Writing>, undo_step: UndoStep) {
        self.edit_words(undo_step, |puzzle| puzzle.writing = writing);
    }

    pub(super) fn open_exercise(&mut self, exercise: &'static Exercise) {
        self.close_lesson();
        self.mode = Mode::Explore;
        self.own.assign(Assignment::Exercise(exercise));
        self.try_out(Entry::trial(Puzzle::new(exercise.example())));
        self.step(StepAction::Tab(TableTab::Write));
    }

    /// A puzzle that holds the text has to stay in view, so it is its own row that gives way.
    fn show_failing_row(&mut self, is_held: bool) {
        let Some(row) = self.findings.counterexample().cloned() else { return };
        self.front = Panel::Table;
        if is_held {
            let earlier = row_excerpt(self.own.row());
            self.set_row(row, UndoStep::New);
            self.show_notice(say!(self.locale(), "notice-row-replaced", row = earlier));
            self.offer(Command::Undo);
        } else {
            self.try_out(Entry::trial(Puzzle::new(row)));
        }
    }

    /// Starts whatever work the text and the row now call for. It runs after every action.
    pub(super) fn follow_writing(&mut self) {
        // A puzzle that holds a recurrence opens on it, but Play has only its board.
        if matches!(self.mode, Mode::Play) && self.own.stepper().tab() == TableTab::Write {
            self.own.clear_for_play();
            self.in_workspace(Workspace::settle);
        }
        if !self.is_writing() {
            return;
        }
        let text = self.written_text().to_owned();
        let jobs = self.findings.follow(&self.own, &text);
        self.effects.extend(jobs.into_iter().map(Effect::Compute));
        self.own.stepper_mut().set_written(self.findings.table(), self.findings.stepping_order());
        // A text that came in a file is not the learner's solution.
        let is_learners = self.own.puzzle().writing.is_none();
        if self.findings.agrees() && is_learners && matches!(self.own.assignment(), Assignment::Exercise(_)) {
            self.draft_mut().solved = true;
        }
    }
}
