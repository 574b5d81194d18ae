//! Changes to the row and to the set.

use super::{App, Entry, Notice, NoticeKind};
use crate::{
    files::{Fault, MAX_PUZZLES, Puzzle},
    game::{Game, Piles, Player},
    lesson::Example,
    play::{Seat, Strategy, random_classic},
    text::{Describe, say},
};

/// Positions count from 1. `merge` joins an edit to the one before, so that a drag or a typed word is one undo.
#[derive(Clone, Debug)]
pub enum EditAction {
    Row { piles: Piles, merge: bool },
    Resize { position: usize, size: i64, merge: bool },
    Move { from: usize, to: usize, merge: bool },
    InsertAfter(usize),
    Remove(usize),
    Shuffle,
    Random,
    RandomCount(usize),
    Example(&'static Example),
    Title { text: String, merge: bool },
    Note { text: String, merge: bool },
    SetTitle(String),
    Select(usize),
    AddPuzzle,
    RemovePuzzle,
}

impl App {
    pub(super) fn edit(&mut self, action: EditAction) {
        let count = self.desk.piles().count();
        let exists = |position| (1..=count).contains(&position);
        match action {
            EditAction::Row { piles, merge } => self.set_row(piles, merge),
            EditAction::Resize { position, size, merge } if exists(position) => {
                self.edit_sizes(merge, |sizes| sizes[position - 1] = size.clamp(-Piles::MAX_SIZE, Piles::MAX_SIZE));
            }
            EditAction::Move { from, to, merge } if exists(from) && exists(to) => self.edit_sizes(merge, |sizes| {
                let size = sizes.remove(from - 1);
                sizes.insert(to - 1, size);
            }),
            EditAction::InsertAfter(position) if exists(position) => {
                self.edit_sizes(false, |sizes| sizes.insert(position, 1))
            }
            EditAction::Remove(position) if exists(position) && count > 1 => {
                self.edit_sizes(false, |sizes| _ = sizes.remove(position - 1));
            }
            EditAction::Resize { .. }
            | EditAction::Move { .. }
            | EditAction::InsertAfter(_)
            | EditAction::Remove(_) => {}
            EditAction::Shuffle => {
                let mut sizes = self.desk.piles().sizes().to_vec();
                self.dice.shuffle(&mut sizes);
                self.edit_sizes(false, |old| *old = sizes);
            }
            EditAction::Random => {
                let piles = random_classic(self.settings.random_count, &mut self.dice);
                self.try_out(Entry::trial(piles));
            }
            EditAction::RandomCount(count) => self.settings.random_count = count,
            EditAction::Example(example) => self.try_out(Entry::example(example)),
            EditAction::Title { text, merge } => self.edit_words(merge, |puzzle| puzzle.title = text),
            EditAction::Note { text, merge } => self.edit_words(merge, |puzzle| puzzle.note = text),
            EditAction::SetTitle(title) => {
                self.desk.document.title = title;
                self.desk.document.saved_revision = None;
            }
            EditAction::Select(index) => self.select(index),
            EditAction::AddPuzzle => {
                let puzzle = Puzzle::new(random_classic(self.settings.random_count, &mut self.dice));
                let document = &mut self.desk.document;
                document.entries[document.current].trial = false;
                let end = document.entries.len();
                self.place(end..end, vec![Entry::own(puzzle)]);
            }
            EditAction::RemovePuzzle if self.desk.document.entries.len() > 1 => {
                let current = self.desk.document.current;
                self.place(current..current + 1, Vec::new());
            }
            EditAction::RemovePuzzle => {}
        }
    }

    fn edit_sizes(&mut self, merge: bool, edit: impl FnOnce(&mut Vec<i64>)) {
        let mut sizes = self.desk.piles().sizes().to_vec();
        edit(&mut sizes);
        match Piles::new(sizes) {
            Ok(piles) => self.set_row(piles, merge),
            Err(_) => self.complain(Fault::TooManyPiles.describe(self.lang)),
        }
    }

    /// The game starts again on the new row, and undo brings the old one back.
    pub(super) fn set_row(&mut self, piles: Piles, merge: bool) {
        if piles == *self.desk.piles() {
            return;
        }
        let interrupts =
            !self.desk.game().moves().is_empty() && !self.desk.game().is_over() && self.desk.seats()[0] == Seat::Human;
        let lang = self.lang;
        self.desk.change(merge, |entry| {
            // An example's words are about its own row, but once saved they are the user's.
            if !entry.trial {
                entry.puzzle = entry.worded(lang);
            }
            for player in Player::BOTH {
                let seat = &mut entry.puzzle.seats[player as usize];
                if seat.check(player, piles.count()).is_err() {
                    *seat = Seat::Computer(Strategy::Perfect);
                }
            }
            entry.puzzle.game = Game::new(piles);
            (entry.example, entry.deal, entry.trial) = (None, None, false);
        });
        self.prompt_computer();
        if interrupts {
            let offer = Some((say!(self.lang, "command-undo"), super::Action::Undo));
            self.notice = Some(Notice {
                text: say!(self.lang, "notice-game-restarted"),
                kind: NoticeKind::Passing(self.now + 5.0),
                offer,
            });
        }
    }

    fn edit_words(&mut self, merge: bool, edit: impl FnOnce(&mut Puzzle)) {
        let lang = self.lang;
        self.desk.change(merge, |entry| {
            entry.puzzle = entry.worded(lang);
            (entry.example, entry.trial) = (None, false);
            edit(&mut entry.puzzle);
        });
    }

    fn select(&mut self, index: usize) {
        if index < self.desk.document.entries.len() && index != self.desk.document.current {
            self.desk.document.current = index;
            self.desk.start_afresh();
            self.desk.round.aided = true;
            self.prompt_computer();
        }
    }

    /// Shows an example or a deal without overwriting anything that the user has named or keeps in a file.
    pub(super) fn try_out(&mut self, entry: Entry) {
        let document = &self.desk.document;
        let spare = if document.is_scratch() { Some(0) } else { document.entries.iter().position(|entry| entry.trial) };
        let end = document.entries.len();
        self.place(spare.map_or(end..end, |index| index..index + 1), vec![entry]);
    }

    pub(super) fn place(&mut self, range: std::ops::Range<usize>, entries: Vec<Entry>) {
        if self.desk.document.entries.len() - range.len() + entries.len() > MAX_PUZZLES {
            return self.complain(Fault::TooManyPuzzles.describe(self.lang));
        }
        self.desk.history.splice(&mut self.desk.document, range, entries);
        self.desk.start_afresh();
        self.prompt_computer();
    }
}
