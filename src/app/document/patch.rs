//! The difference between two versions of a puzzle, so that editing one pile of a million stores one number.

use std::ops::Range;

use super::{Entry, Source};
use crate::{
    files::Puzzle,
    game::{End, Game, Piles},
    play::Seats,
};

fn shared_length<T: PartialEq>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).count()
}

/// Turns one list into another by replacing the part between what they share at each end.
#[derive(Debug)]
struct Splice<T> {
    range: Range<usize>,
    items: Vec<T>,
}

impl<T: Copy + PartialEq> Splice<T> {
    fn between(from: &[T], to: &[T]) -> Self {
        let start = shared_length(from.iter(), to.iter());
        let shared_end = shared_length(from[start..].iter().rev(), to[start..].iter().rev());
        Self { range: start..from.len() - shared_end, items: to[start..to.len() - shared_end].to_vec() }
    }

    fn changes_nothing(&self) -> bool {
        self.range.is_empty() && self.items.is_empty()
    }

    fn applied(&self, from: &[T]) -> Vec<T> {
        [&from[..self.range.start], &self.items, &from[self.range.end..]].concat()
    }
}

#[derive(Debug)]
pub struct Patch {
    piles: Splice<i64>,
    /// Moves are counted from the start alone, because the computer may have replied since the patch was made.
    moves_kept: usize,
    moves_added: Vec<End>,
    title: Splice<u8>,
    note: Splice<u8>,
    seats: Seats,
    source: Source,
    pub trial: bool,
}

impl Patch {
    pub fn between(from: &Entry, to: &Entry) -> Self {
        let old = &from.puzzle;
        let new = &to.puzzle;
        let moves_kept = shared_length(old.game.moves().iter(), new.game.moves().iter());
        Self {
            piles: Splice::between(old.piles().sizes(), new.piles().sizes()),
            moves_kept,
            moves_added: new.game.moves()[moves_kept..].to_vec(),
            title: Splice::between(old.title.as_bytes(), new.title.as_bytes()),
            note: Splice::between(old.note.as_bytes(), new.note.as_bytes()),
            seats: new.seats,
            source: to.source,
            trial: to.trial,
        }
    }

    pub fn applied(&self, from: &Entry) -> Entry {
        let text = |splice: &Splice<u8>, old: &str| String::from_utf8_lossy(&splice.applied(old.as_bytes())).into();
        let old = &from.puzzle;
        let piles = if self.piles.changes_nothing() {
            old.piles().clone()
        } else {
            Piles::new(self.piles.applied(old.piles().sizes())).expect("it was a row when the patch was made")
        };
        let moves = old.game.moves().iter().take(self.moves_kept).chain(&self.moves_added);
        let puzzle = Puzzle {
            title: text(&self.title, &old.title),
            note: text(&self.note, &old.note),
            game: Game::with_moves(piles, moves.copied().collect()),
            seats: self.seats,
            origin: old.origin,
        };
        Entry { puzzle, source: self.source, trial: self.trial }
    }

    pub fn piles_held(&self) -> usize {
        self.piles.items.len()
    }
}
