use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    files::{self, Puzzle},
    game::Piles,
    lesson::Example,
    play::Deal,
    text::{Lang, say},
};

/// A puzzle in the open set, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    /// Its title and note then come from the catalogues.
    pub example: Option<&'static Example>,
    pub deal: Option<Deal>,
    /// An example or a deal that the user is only trying: the next one replaces it, and it is no change to the file.
    pub trial: bool,
}

impl Entry {
    pub fn own(puzzle: Puzzle) -> Self {
        Self { puzzle, example: None, deal: None, trial: false }
    }

    pub fn trial(piles: Piles) -> Self {
        Self { trial: true, ..Self::own(Puzzle::new(piles)) }
    }

    pub fn example(example: &'static Example) -> Self {
        Self { example: Some(example), ..Self::trial(example.piles()) }
    }

    pub fn title(&self, lang: Lang) -> String {
        self.example.map_or_else(|| self.puzzle.title.clone(), |example| lang.name("example", &example.key))
    }

    pub fn note(&self, lang: Lang) -> String {
        self.example
            .map_or_else(|| self.puzzle.note.clone(), |example| say!(lang, format!("example-{}-note", example.key)))
    }

    /// With an example's words written out.
    pub fn worded(&self, lang: Lang) -> Puzzle {
        Puzzle { title: self.title(lang), note: self.note(lang), ..self.puzzle.clone() }
    }
}

/// The file that Save writes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backing {
    pub path: PathBuf,
    /// Of the bytes last read or written.
    pub fingerprint: u64,
}

/// The open set of puzzles. It is never empty.
#[derive(Clone, Debug)]
pub struct Document {
    pub title: String,
    pub entries: Vec<Entry>,
    pub current: usize,
    pub file: Option<Backing>,
    /// The puzzle file as it was opened, for its comments and unknown keys.
    pub base: Option<Arc<str>>,
    /// A file in another format, which must never be saved over.
    pub imported_from: Option<PathBuf>,
    /// Names this state among all that undo can reach.
    pub(super) revision: u64,
    pub(super) saved_revision: Option<u64>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(vec![Entry::example(Example::opening())])
    }
}

impl Document {
    pub fn new(entries: Vec<Entry>) -> Self {
        Self {
            title: String::new(),
            entries,
            current: 0,
            file: None,
            base: None,
            imported_from: None,
            revision: 0,
            saved_revision: Some(0),
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entries[self.current]
    }

    pub fn is_modified(&self) -> bool {
        self.saved_revision != Some(self.revision)
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().map(|file| &file.path).or(self.imported_from.as_ref())
    }

    pub fn file_name(&self) -> Option<String> {
        Some(files::excerpt(&self.path()?.file_name()?.to_string_lossy(), 80))
    }

    pub fn puzzles(&self, lang: Lang) -> Vec<Puzzle> {
        self.entries.iter().map(|entry| entry.worded(lang)).collect()
    }

    /// One bare row that belongs to no file, which a new row may simply replace.
    pub(super) fn is_scratch(&self) -> bool {
        let bare = |entry: &Entry| entry.puzzle.title.is_empty() && entry.puzzle.note.is_empty();
        self.file.is_none() && matches!(&self.entries[..], [only] if bare(only))
    }
}
