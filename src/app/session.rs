//! One window's work as it is stored between runs. The field names are a stored format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{App, Document, Entry, Mode, document::Backing};
use crate::{
    files::{Puzzle, excerpt},
    game::{End, Game, Piles},
    lesson::Example,
    play::{Deal, Seat},
    solve::Order,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    title: String,
    puzzles: Vec<StoredPuzzle>,
    current: usize,
    file: Option<Backing>,
    base: Option<String>,
    imported_from: Option<PathBuf>,
    pub modified: bool,
    mode: Mode,
    order: Order,
    step: usize,
    parity: bool,
    aided: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredPuzzle {
    title: String,
    note: String,
    #[serde(with = "sizes")]
    piles: Piles,
    seats: [Seat; 2],
    moves: String,
    origin: Option<usize>,
    example: Option<String>,
    deal: Option<Deal>,
    trial: bool,
}

mod sizes {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::game::Piles;

    pub fn serialize<S: Serializer>(piles: &Piles, serializer: S) -> Result<S::Ok, S::Error> {
        piles.sizes().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Piles, D::Error> {
        Piles::new(Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Session {
    pub fn is_sound(&self) -> bool {
        let fits = |puzzle: &StoredPuzzle| {
            End::parse_all(&puzzle.moves).is_some_and(|moves| moves.len() <= puzzle.piles.count())
        };
        self.current < self.puzzles.len() && self.puzzles.iter().all(fits)
    }

    /// Whether it holds anything that is in no file: changes, or a game in progress.
    pub fn has_unsaved_work(&self) -> bool {
        let in_progress =
            |puzzle: &StoredPuzzle| puzzle.trial && (1..puzzle.piles.count()).contains(&puzzle.moves.len());
        let only_trying = self.file.is_none() && self.puzzles.iter().all(|puzzle| puzzle.trial);
        (self.modified && !only_trying) || self.puzzles.iter().any(in_progress)
    }

    /// How the list of recoverable work shows it.
    pub fn name(&self) -> String {
        let file =
            self.file.as_ref().and_then(|file| file.path.file_name()).map(|name| name.to_string_lossy().into_owned());
        let puzzle = &self.puzzles[self.current];
        let row = Piles::new(&puzzle.piles.sizes()[..puzzle.piles.count().min(20)]).map(|start| start.to_string());
        let names = [file.unwrap_or_default(), self.title.clone(), puzzle.title.clone(), row.unwrap_or_default()];
        excerpt(&names.into_iter().find(|name| !name.is_empty()).unwrap_or_default(), 40)
    }
}

impl App {
    pub fn session(&self) -> Session {
        let desk = self.own_desk();
        let document = &desk.document;
        let stored = |entry: &Entry| StoredPuzzle {
            title: entry.puzzle.title.clone(),
            note: entry.puzzle.note.clone(),
            piles: entry.puzzle.piles().clone(),
            seats: entry.puzzle.seats,
            moves: entry.puzzle.game.letters(),
            origin: entry.puzzle.origin,
            example: entry.example.map(|example| example.key.clone()),
            deal: entry.deal,
            trial: entry.trial,
        };
        Session {
            title: document.title.clone(),
            puzzles: document.entries.iter().map(stored).collect(),
            current: document.current,
            // JSON cannot hold a path that is not Unicode; such work comes back without its file.
            file: document.file.clone().filter(|file| file.path.to_str().is_some()),
            base: document.base.as_deref().map(str::to_owned),
            imported_from: document.imported_from.clone().filter(|path| path.to_str().is_some()),
            modified: document.is_modified(),
            mode: self.mode,
            order: desk.order,
            step: desk.filled,
            parity: desk.parity,
            aided: desk.round.aided,
        }
    }

    /// `session` must be sound.
    pub(super) fn resume(&mut self, session: Session) {
        let entry = |stored: StoredPuzzle| Entry {
            puzzle: Puzzle {
                title: stored.title,
                note: stored.note,
                game: Game::with_moves(stored.piles, End::parse_all(&stored.moves).unwrap_or_default()),
                seats: stored.seats,
                origin: stored.origin,
            },
            example: stored.example.as_deref().and_then(Example::named),
            deal: stored.deal,
            trial: stored.trial,
        };
        self.replace(Document {
            title: session.title,
            current: session.current,
            file: session.file,
            base: session.base.map(Into::into),
            imported_from: session.imported_from,
            saved_revision: (!session.modified).then_some(0),
            ..Document::new(session.puzzles.into_iter().map(entry).collect())
        });
        (self.desk.order, self.desk.round.aided) = (session.order, session.aided);
        self.desk.go_to(session.step as u64);
        if session.parity {
            self.desk.toggle_parity();
        }
        match session.mode {
            Mode::Lesson => self.open_lesson(),
            mode => self.mode = mode,
        }
    }
}
