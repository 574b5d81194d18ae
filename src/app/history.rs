//! Undo and redo. A step holds only what differs, so editing one pile of a million stores one number.

use std::{collections::VecDeque, ops::Range};

use super::{Document, Entry};
use crate::{
    files::Puzzle,
    game::{End, Game, Piles},
    lesson::Example,
    play::{Deal, Seat},
};

const MAX_STEPS: usize = 10_000;
/// Old steps go once those that replace whole rows hold this many piles between them.
const MAX_PILES_HELD: usize = 16_000_000;

/// Turns one list into another by replacing the part between what they share at each end.
#[derive(Debug)]
struct Splice<T> {
    range: Range<usize>,
    items: Vec<T>,
}

impl<T: Copy + PartialEq> Splice<T> {
    fn between(from: &[T], to: &[T]) -> Self {
        let start = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let shared_end = from[start..].iter().rev().zip(to[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self { range: start..from.len() - shared_end, items: to[start..to.len() - shared_end].to_vec() }
    }

    fn is_identity(&self) -> bool {
        self.range.is_empty() && self.items.is_empty()
    }

    fn applied(&self, from: &[T]) -> Vec<T> {
        [&from[..self.range.start], &self.items, &from[self.range.end..]].concat()
    }
}

/// Turns one entry into another.
#[derive(Debug)]
struct Patch {
    piles: Splice<i64>,
    moves: Splice<End>,
    title: Splice<u8>,
    note: Splice<u8>,
    seats: [Seat; 2],
    example: Option<&'static Example>,
    deal: Option<Deal>,
    trial: bool,
}

impl Patch {
    fn between(from: &Entry, to: &Entry) -> Self {
        let (old, new) = (&from.puzzle, &to.puzzle);
        Self {
            piles: Splice::between(old.piles().sizes(), new.piles().sizes()),
            moves: Splice::between(old.game.moves(), new.game.moves()),
            title: Splice::between(old.title.as_bytes(), new.title.as_bytes()),
            note: Splice::between(old.note.as_bytes(), new.note.as_bytes()),
            seats: new.seats,
            example: to.example,
            deal: to.deal,
            trial: to.trial,
        }
    }

    fn applied(&self, from: &Entry) -> Entry {
        let text =
            |splice: &Splice<u8>, from: &str| String::from_utf8_lossy(&splice.applied(from.as_bytes())).into_owned();
        let old = &from.puzzle;
        let edited = (!self.piles.is_identity()).then(|| Piles::new(self.piles.applied(old.piles().sizes())).ok());
        let piles = edited.flatten().unwrap_or_else(|| old.piles().clone());
        let puzzle = Puzzle {
            title: text(&self.title, &old.title),
            note: text(&self.note, &old.note),
            game: Game::with_moves(piles, self.moves.applied(old.game.moves())),
            seats: self.seats,
            origin: old.origin,
        };
        Entry { puzzle, example: self.example, deal: self.deal, trial: self.trial }
    }
}

#[derive(Debug)]
enum Change {
    Entry(usize, Box<Patch>),
    Entries(Range<usize>, Vec<Entry>),
}

#[derive(Debug)]
struct Step {
    change: Change,
    current: usize,
    revision: u64,
}

impl Step {
    /// Returns the step that leads back.
    fn apply(self, document: &mut Document) -> Self {
        let (change, current) = match self.change {
            Change::Entry(index, patch) => {
                let new = patch.applied(&document.entries[index]);
                let back = Patch::between(&new, &document.entries[index]);
                document.entries[index] = new;
                (Change::Entry(index, Box::new(back)), index)
            }
            Change::Entries(range, entries) => {
                let placed = range.start..range.start + entries.len();
                (Change::Entries(placed, document.entries.splice(range, entries).collect()), document.current)
            }
        };
        document.current = self.current.min(document.entries.len() - 1);
        Self { change, current, revision: std::mem::replace(&mut document.revision, self.revision) }
    }

    fn piles_held(&self) -> usize {
        match &self.change {
            Change::Entry(_, patch) => patch.piles.items.len(),
            Change::Entries(_, entries) => entries.iter().map(|entry| entry.puzzle.piles().count()).sum(),
        }
    }
}

#[derive(Debug, Default)]
pub struct History {
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    revisions: u64,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn piles_held(&self) -> usize {
        self.undo.iter().map(Step::piles_held).sum()
    }

    /// Replaces the current entry. With `merge`, this and the step before it are undone as one.
    pub fn change(&mut self, document: &mut Document, new: Entry, merge: bool) {
        let index = document.current;
        let old = std::mem::replace(&mut document.entries[index], new);
        let new = &document.entries[index];
        if old == *new {
            return;
        }
        let modifies = !(old.trial && new.trial);
        match self.undo.back_mut().filter(|_| merge).map(|step| &mut step.change) {
            Some(Change::Entry(at, patch)) if *at == index => **patch = Patch::between(new, &patch.applied(&old)),
            Some(Change::Entries(placed, _)) if placed.contains(&index) => {}
            _ => {
                let change = Change::Entry(index, Box::new(Patch::between(new, &old)));
                self.undo.push_back(Step { change, current: index, revision: document.revision });
            }
        }
        self.changed(document, modifies);
    }

    /// Replaces some entries with others, and shows the first of those. The set must not end up empty.
    pub fn splice(&mut self, document: &mut Document, range: Range<usize>, entries: Vec<Entry>) {
        let modifies = !document.entries[range.clone()].iter().chain(&entries).all(|entry| entry.trial);
        let step = Step { current: range.start, change: Change::Entries(range, entries), revision: document.revision };
        self.undo.push_back(step.apply(document));
        self.changed(document, modifies);
    }

    fn changed(&mut self, document: &mut Document, modifies: bool) {
        self.redo.clear();
        if modifies {
            self.new_revision(document);
        }
        while self.undo.len() > MAX_STEPS || (self.undo.len() > 1 && self.piles_held() > MAX_PILES_HELD) {
            self.undo.pop_front();
        }
    }

    pub fn new_revision(&mut self, document: &mut Document) {
        self.revisions += 1;
        document.revision = self.revisions;
    }

    /// Whatever was on trial is now in the file, in every state that undo can reach.
    pub fn saved(&mut self, document: &mut Document) {
        self.new_revision(document);
        document.saved_revision = Some(document.revision);
        document.entries.iter_mut().for_each(|entry| entry.trial = false);
        for step in self.undo.iter_mut().chain(&mut self.redo) {
            match &mut step.change {
                Change::Entry(_, patch) => patch.trial = false,
                Change::Entries(_, entries) => entries.iter_mut().for_each(|entry| entry.trial = false),
            }
        }
    }

    pub fn undo(&mut self, document: &mut Document) -> bool {
        self.undo.pop_back().map(|step| self.redo.push(step.apply(document))).is_some()
    }

    pub fn redo(&mut self, document: &mut Document) -> bool {
        self.redo.pop().map(|step| self.undo.push_back(step.apply(document))).is_some()
    }
}
