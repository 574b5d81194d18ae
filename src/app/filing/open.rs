//! Taking in what was read, and leaving the work that it replaces.

use super::{FileAction, Input, Leaving, Loaded, Prompt};
use crate::{
    app::{App, Desk, Document, Effect, Entry, Notice, NoticeKind, document::Backing},
    files::{FirstNumber, Puzzle, ReadError, Reading, shown},
    text::{Describe, say},
};

impl App {
    pub(super) fn loaded(&mut self, input: Input, result: Result<Loaded, ReadError>) {
        let lang = self.lang;
        self.task = None;
        let Loaded { reading, fingerprint } = match (result, &input) {
            (Ok(loaded), _) => loaded,
            (Err(error), Input::File(path)) => {
                return self.complain(say!(lang, "open-failed", path = shown(path), cause = error.describe(lang)));
            }
            (Err(error), _) => return self.complain(say!(lang, "paste-failed", cause = error.describe(lang))),
        };
        self.notice = None;
        if reading.puzzles.len() > 1 && reading.stones.is_none() {
            self.tell(say!(lang, "notice-rows", count = reading.puzzles.len()));
        }
        let (ambiguous, doubt) = (reading.ambiguous, reading.warnings.first().map(|doubt| doubt.describe(lang)));
        let joins_set = matches!(input, Input::Paste(_)) && reading.puzzles.len() > 1;
        match &input {
            Input::Paste(_) => self.paste(reading.puzzles),
            Input::Given(_) => self.leave(Leaving::For(Box::new(document_of(reading)))),
            Input::File(path) => {
                self.settings.remember(path);
                let mut document = document_of(reading);
                match document.base {
                    Some(_) => document.file = Some(Backing { path: path.clone(), fingerprint }),
                    None => document.imported_from = Some(path.clone()),
                }
                self.leave(Leaving::For(Box::new(document)));
            }
        }
        if let Some(text) = doubt.clone() {
            self.notice = Some(Notice { text, kind: NoticeKind::Standing, offer: None });
        }
        if let Some(first) = ambiguous {
            let as_count = first == FirstNumber::Count;
            let switch = if joins_set {
                FileAction::PasteInstead(input, first.other())
            } else {
                FileAction::Read(input, Some(first.other()))
            };
            let offer = Some((say!(lang, "notice-first-number-switch", count = as_count), switch.into()));
            self.notice = Some(Notice {
                text: lang.join([say!(lang, "notice-first-number", count = as_count)].into_iter().chain(doubt)),
                kind: NoticeKind::Standing,
                offer,
            });
        }
    }

    /// One bare row replaces the current one. Anything more joins the set.
    fn paste(&mut self, puzzles: Vec<Puzzle>) {
        if let [only] = &puzzles[..]
            && only.origin.is_none()
        {
            return self.set_row(only.piles().clone(), false);
        }
        self.close_lesson();
        let end = self.desk.document.entries.len();
        let range = if self.desk.document.is_scratch() { 0..end } else { end..end };
        self.place(range, puzzles.into_iter().map(|puzzle| Entry::own(Puzzle { origin: None, ..puzzle })).collect());
    }

    /// Only changes to a file are asked about. Other work is kept without a word.
    pub(super) fn leave(&mut self, leaving: Leaving) {
        let document = &self.own_desk().document;
        if document.file.is_some() && document.is_modified() {
            self.prompt = Some(Prompt::Unsaved(leaving));
        } else {
            self.go(leaving);
        }
    }

    pub(super) fn go(&mut self, leaving: Leaving) {
        match leaving {
            Leaving::For(document) => {
                self.shelve();
                self.replace(*document);
            }
            Leaving::Close => self.effects.push(Effect::Close),
        }
    }

    pub(super) fn shelve(&mut self) {
        let session = self.session();
        if session.has_unsaved_work() {
            self.effects.push(Effect::Shelve(Box::new(session)));
            self.tell(say!(self.lang, "notice-shelved"));
        }
    }

    pub(in crate::app) fn replace(&mut self, document: Document) {
        self.close_lesson();
        self.desk.solved.table = None; // Two large tables are never alive at once.
        (self.desk, self.prompt) = (Desk::new(document), None);
        self.prompt_computer();
    }
}

fn document_of(reading: Reading) -> Document {
    let entries = reading.puzzles.into_iter().map(Entry::own).collect();
    Document { title: reading.title, base: reading.stones, ..Document::new(entries) }
}
