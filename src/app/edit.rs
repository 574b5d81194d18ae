//! Changes to the row and to the set.

use std::ops::Range;

use super::{App, Command, Entry, Lesson, UndoStep};
use crate::{
    files::{Fault, MAX_PUZZLES, Puzzle},
    game::Piles,
    lesson::Example,
    play::{Seat, random_classic},
    text::{Describe, say},
};

/// Positions count from 1.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum EditAction {
    Row(Piles, UndoStep),
    Resize {
        position: usize,
        size: i64,
        undo_step: UndoStep,
    },
    Move {
        from: usize,
        to: usize,
        undo_step: UndoStep,
    },
    InsertAfter(usize),
    Remove(usize),
    Shuffle,
    Random,
    Example(&'static Example),
    /// A new row for the quiz, which exposes the mistake made most.
    PracticeRow,
    /// Adds the scratch row in view to the set, and puts it on the board.
    KeepScratchRow,
    Title(String, UndoStep),
    Note(String, UndoStep),
    SetTitle(String, UndoStep),
    Select(usize),
    AddPuzzle,
    RemovePuzzle,
}

impl App {
    pub(super) fn allows_edit(&self, action: &EditAction) -> bool {
        let workspace = self.workspace();
        let count = workspace.row().count();
        let exists = |position| (1..=count).contains(&position);
        let set = workspace.document().set();
        let set_is_in_view = self.mode.lesson().is_none() && !workspace.shows_scratch_row();
        match *action {
            EditAction::Row(ref piles, _) => piles != workspace.row(),
            EditAction::Resize { position, .. } | EditAction::InsertAfter(position) => exists(position),
            EditAction::Move { from, to, .. } => exists(from) && exists(to),
            EditAction::Remove(position) => exists(position) && count > 1,
            EditAction::Shuffle => count > 1,
            // It would take the place of the row that the learner is building.
            EditAction::Random => workspace.board().challenge().is_none(),
            EditAction::Example(_) => true,
            EditAction::PracticeRow => workspace.stepper().quiz().is_some(),
            EditAction::KeepScratchRow => self.mode.lesson().is_none() && workspace.shows_scratch_row(),
            EditAction::Title(..) | EditAction::Note(..) | EditAction::SetTitle(..) | EditAction::AddPuzzle => {
                set_is_in_view
            }
            EditAction::Select(index) => set_is_in_view && index < set.entries.len() && index != set.current,
            EditAction::RemovePuzzle => set_is_in_view && set.entries.len() > 1,
        }
    }

    pub(super) fn edit(&mut self, action: EditAction) {
        match action {
            EditAction::Row(piles, undo_step) => self.set_row(piles, undo_step),
            EditAction::Resize { position, size, undo_step } => {
                self.edit_sizes(undo_step, |sizes| sizes[position - 1] = size.clamp(-Piles::MAX_SIZE, Piles::MAX_SIZE));
            }
            EditAction::Move { from, to, undo_step } => self.edit_sizes(undo_step, |sizes| {
                let size = sizes.remove(from - 1);
                sizes.insert(to - 1, size);
            }),
            EditAction::InsertAfter(position) => self.edit_sizes(UndoStep::New, |sizes| sizes.insert(position, 1)),
            EditAction::Remove(position) => self.edit_sizes(UndoStep::New, |sizes| {
                sizes.remove(position - 1);
            }),
            EditAction::Shuffle => {
                let mut shuffled = self.workspace().row().sizes().to_vec();
                self.rng.shuffle(&mut shuffled);
                self.edit_sizes(UndoStep::New, |sizes| *sizes = shuffled);
            }
            EditAction::Random => {
                let piles = random_classic(self.settings.random_count, &mut self.rng);
                self.try_out(Entry::trial(Puzzle::new(piles)));
            }
            EditAction::Example(example) => self.try_out(Entry::example(example)),
            EditAction::PracticeRow => self.practise(),
            EditAction::KeepScratchRow => {
                self.add_own_row(self.own.row().clone());
                self.own.leave_strategies();
            }
            EditAction::Title(title, undo_step) => self.edit_words(undo_step, |puzzle| puzzle.title = title),
            EditAction::Note(note, undo_step) => self.edit_words(undo_step, |puzzle| puzzle.note = note),
            EditAction::SetTitle(title, undo_step) => self.own.document_to_edit().set_title(title, undo_step),
            EditAction::Select(index) => {
                self.own.document_to_edit().select(index);
                self.own.start_afresh();
            }
            EditAction::AddPuzzle => {
                let piles = random_classic(self.settings.random_count, &mut self.rng);
                self.add_puzzle(piles);
            }
            EditAction::RemovePuzzle => {
                let current = self.own.document().set().current;
                self.place(current..current + 1, Vec::new(), None);
            }
        }
    }

    fn edit_sizes(&mut self, undo_step: UndoStep, edit: impl FnOnce(&mut Vec<i64>)) {
        let mut sizes = self.workspace().row().sizes().to_vec();
        edit(&mut sizes);
        match Piles::new(sizes) {
            Ok(piles) => self.set_row(piles, undo_step),
            Err(_) => self.show_error(Fault::TooManyPiles.describe(self.locale())),
        }
    }

    /// The game starts again on the new row, and undo brings the old one back.
    pub(super) fn set_row(&mut self, piles: Piles, undo_step: UndoStep) {
        let locale = self.locale();
        let is_on_stage = self.mode.lesson().is_some();
        if is_on_stage && piles.count() > Lesson::MOST_PILES {
            self.show_error(say!(locale, "stage-too-many", most = Lesson::MOST_PILES));
            return;
        }
        self.notice.take_if(|_| is_on_stage);
        let workspace = self.workspace_mut();
        if piles == *workspace.row() {
            return;
        }
        if workspace.shows_borrowed_row() {
            self.add_own_row(piles);
            return;
        }
        let document = workspace.row_document_mut();
        let Puzzle { game, seats, .. } = document.puzzle();
        let interrupts = !game.is_over() && game.turns().any(|turn| seats.of(turn.player) == Seat::Human);
        document.edit(undo_step, |entry| entry.set_row(piles, locale));
        if interrupts && !is_on_stage {
            self.show_notice(say!(locale, "notice-game-restarted"));
            self.offer(Command::Undo);
        }
    }

    fn edit_words(&mut self, undo_step: UndoStep, edit: impl FnOnce(&mut Puzzle)) {
        let locale = self.locale();
        self.own.document_to_edit().edit(undo_step, |entry| {
            entry.adopt(locale);
            edit(&mut entry.puzzle);
        });
    }

    fn practise(&mut self) {
        let stepper = self.workspace().stepper();
        let count = stepper.fill().count.clamp(4, 6);
        let question = stepper.quiz().map(|quiz| quiz.question).unwrap_or_default();
        let piles = match stepper.quiz().and_then(|quiz| quiz.mistakes().first().copied()) {
            Some((mistake, _)) => mistake.exposing_row(&mut self.rng),
            None => random_classic(count, &mut self.rng),
        };
        self.try_out(Entry::trial(Puzzle::new(piles)));
        self.workspace_mut().start_quiz(question);
    }

    /// A puzzle on trial becomes the user's own here, since they are building a set around it.
    fn add_puzzle(&mut self, piles: Piles) {
        let set = self.own.document().set();
        let current = set.current;
        let end = set.entries.len();
        let added = Entry::own(Puzzle::new(piles));
        if set.entry().trial {
            let mut entries = set.entries[current..].to_vec();
            entries[0].trial = false;
            entries.push(added);
            self.place(current..end, entries, None);
            self.own.document_to_edit().select(end);
        } else {
            self.place(end..end, vec![added], None);
        }
    }

    fn add_own_row(&mut self, piles: Piles) {
        let end = self.workspace().document().set().entries.len();
        self.place(end..end, vec![Entry::own(Puzzle::new(piles))], None);
        let number = self.workspace().document().set().current + 1;
        if self.mode.lesson().is_none() && number > end {
            self.show_notice(say!(self.locale(), "notice-row-added", number = number));
        }
    }

    /// Shows an example or a deal. It takes the place of the last one, and never of the user's own puzzle.
    pub(super) fn try_out(&mut self, entry: Entry) {
        let set = self.workspace().document().set();
        let end = set.entries.len();
        let range = set.entries.iter().rposition(|entry| entry.trial).map_or(end..end, |index| index..index + 1);
        self.say_own_row_is_kept();
        self.place(range, vec![entry], None);
    }

    pub(super) fn say_own_row_is_kept(&mut self) {
        let set = self.own.document().set();
        if !set.entry().trial && self.mode.lesson().is_none() {
            self.show_notice(say!(self.locale(), "notice-row-kept", number = set.current + 1));
        }
    }

    pub(super) fn place(&mut self, range: Range<usize>, entries: Vec<Entry>, title: Option<String>) {
        let workspace = self.workspace_mut();
        if workspace.document().set().entries.len() - range.len() + entries.len() > MAX_PUZZLES {
            self.show_error(Fault::TooManyPuzzles.describe(self.locale()));
            return;
        }
        workspace.document_to_edit().splice(range, entries, title);
        workspace.start_afresh();
    }
}
