//! Opening, pasting, saving, exporting and closing, none of which may lose work.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{App, Desk, Document, Effect, Entry, Notice, NoticeKind, Session, Shelved, document::Backing};
use crate::{
    export::{self, ExportError, Format, Meter, Paper, Request, What},
    files::{EXTENSION, FirstNumber, Puzzle, ReadError, Reading, disk::IoFault, excerpt},
    text::{Describe, Listing, say},
};

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Paste(Arc<str>),
    /// A row from the command line, which starts a set of its own.
    Given(Arc<[u8]>),
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub reading: Reading,
    pub fingerprint: u64,
}

/// What a path is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Open,
    SaveAs,
    Export(What, Format),
}

/// What must be true of a file for it to be written without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Nothing,
    Absent,
    Unchanged(u64),
}

#[derive(Clone, Debug)]
pub enum SaveOutcome {
    Saved(u64),
    Exists,
    ChangedOnDisk,
    IsImportSource,
    /// The file would be past the limits, and so could not be opened again.
    Unreadable(ReadError),
    Failed(IoFault),
}

/// What replaces the open work.
#[derive(Clone, Debug)]
pub enum Leaving {
    For(Box<Document>),
    Close,
}

/// A question in front of the window.
#[derive(Clone, Debug)]
pub enum Prompt {
    Unsaved(Leaving),
    Overwrite {
        pick: Pick,
        path: PathBuf,
        changed: bool,
    },
    /// For systems with no file dialog.
    Path(Pick),
    ClearShelf,
    Deal,
    Records,
    Help,
}

/// Work on another thread, which can be cancelled.
#[derive(Clone, Debug)]
pub enum Task {
    Reading,
    Exporting(Arc<Meter>),
}

#[derive(Clone, Debug)]
pub enum FileAction {
    New,
    Pick(Pick),
    /// `confirmed` means that the dialog has already asked about overwriting.
    Picked {
        pick: Pick,
        path: PathBuf,
        confirmed: bool,
    },
    NoDialog(Pick),
    Cancelled,
    Read(Input, Option<FirstNumber>),
    Loaded(Input, Result<Loaded, ReadError>),
    /// Takes back the puzzles just pasted, and reads them the other way.
    PasteInstead(Input, FirstNumber),
    Save,
    Saved(PathBuf, SaveOutcome),
    Overwrite(Pick, PathBuf),
    SaveThen(Leaving),
    DiscardThen(Leaving),
    Close,
    Recover(String),
    Resume(Box<Session>),
    /// What can be recovered now.
    Shelf(Vec<Shelved>),
    ClearShelf,
    Trouble(String),
    CopyRow,
    CopyTable,
    CopyCode,
    CopyPicture(What),
    Exported(Option<PathBuf>, Result<export::Missing, ExportError>),
    CancelTask,
}

fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 200)
}

impl App {
    pub(super) fn file(&mut self, action: FileAction) {
        match action {
            FileAction::New => self.leave(Leaving::For(Box::default())),
            FileAction::Pick(pick) => self.pick(pick),
            FileAction::Picked { pick, path, confirmed } => self.picked(pick, path, confirmed),
            FileAction::NoDialog(pick) => self.prompt = Some(Prompt::Path(pick)),
            FileAction::Cancelled => self.after_save = None,
            FileAction::Read(input, first) => {
                self.task = Some(Task::Reading);
                self.effects.push(Effect::Read(input, first));
            }
            FileAction::Loaded(input, result) => self.loaded(input, result),
            FileAction::PasteInstead(input, first) => {
                self.desk.undo();
                self.file(FileAction::Read(input, Some(first)));
            }
            FileAction::Save => match self.own_desk().document.file.clone() {
                Some(file) => self.effects.push(Effect::Save(file.path, Guard::Unchanged(file.fingerprint))),
                None => self.pick(Pick::SaveAs),
            },
            FileAction::Saved(path, outcome) => self.saved(path, outcome),
            FileAction::Overwrite(pick, path) => self.write(pick, path, Guard::Nothing),
            FileAction::SaveThen(leaving) => {
                (self.prompt, self.after_save) = (None, Some(leaving));
                self.file(FileAction::Save);
            }
            FileAction::DiscardThen(leaving) => {
                self.replace(Document::default());
                self.go(leaving);
            }
            FileAction::Close => self.leave(Leaving::Close),
            FileAction::Recover(id) => self.effects.push(Effect::Recover(id)),
            FileAction::Resume(session) => {
                self.shelve();
                self.resume(*session);
            }
            FileAction::Shelf(shelf) => self.shelf = shelf,
            FileAction::ClearShelf => {
                self.prompt = None;
                self.effects.push(Effect::ClearShelf);
            }
            FileAction::Trouble(message) => self.complain(message),
            FileAction::CopyRow => self.copy(self.desk.piles().to_string()),
            FileAction::CopyTable => {
                match self.desk.shown_table().map(|table| export::spreadsheet(table, self.desk.progress())) {
                    Some(Ok(text)) => self.copy(text),
                    Some(Err(error)) => self.complain(error.describe(self.lang)),
                    None => self.complain(say!(self.lang, "table-too-large")),
                }
            }
            FileAction::CopyCode => self.copy(Listing::new(self.lang, self.settings.code, self.desk.order).text()),
            FileAction::CopyPicture(what) => self.export(what, Format::Png, None),
            FileAction::Exported(path, result) => self.exported(path, result),
            FileAction::CancelTask => {
                if let Some(Task::Exporting(meter)) = self.task.take() {
                    meter.cancel();
                }
                self.effects.push(Effect::CancelTask);
            }
        }
    }

    fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
        self.tell(say!(self.lang, "notice-copied"));
    }

    fn pick(&mut self, pick: Pick) {
        self.prompt = None;
        // A refusal should come before the dialog, not after it.
        if let Pick::Export(what, format) = pick
            && let Err(error) = self.request(what, format).check()
        {
            return self.complain(error.describe(self.lang));
        }
        self.effects.push(Effect::Pick(pick));
    }

    /// The folder and the name that a dialog starts with.
    pub fn suggested_path(&self, pick: Pick) -> PathBuf {
        let document = &self.own_desk().document;
        let known = document.path().or(self.settings.recent.first());
        let folder = known.and_then(|path| path.parent()).unwrap_or(Path::new(""));
        let stem = document.path().and_then(|path| path.file_stem()).map(|stem| stem.to_string_lossy().into_owned());
        let stem = stem.unwrap_or_else(|| say!(self.lang, "file-untitled"));
        folder.join(match pick {
            Pick::Open => String::new(),
            Pick::SaveAs => format!("{stem}.{EXTENSION}"),
            Pick::Export(what, format) => format!("{stem}-{}.{}", what.name(), format.extension()),
        })
    }

    fn picked(&mut self, pick: Pick, mut path: PathBuf, mut confirmed: bool) {
        self.prompt = None;
        let (pick, extension) = match pick {
            Pick::Open => return self.file(FileAction::Read(Input::File(path), None)),
            Pick::SaveAs => (pick, EXTENSION),
            Pick::Export(what, offered) => {
                let format = Format::of(&path).unwrap_or(offered);
                (Pick::Export(what, format), format.extension())
            }
        };
        if !path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension)) {
            path.as_mut_os_string().push(format!(".{extension}"));
            confirmed = false;
        }
        let guard = match &self.own_desk().document.file {
            Some(file) if file.path == path => Guard::Unchanged(file.fingerprint),
            _ if confirmed => Guard::Nothing,
            _ => Guard::Absent,
        };
        self.write(pick, path, guard);
    }

    fn write(&mut self, pick: Pick, path: PathBuf, guard: Guard) {
        self.prompt = None;
        match pick {
            Pick::Export(what, format) => self.export(what, format, Some((path, guard))),
            Pick::Open | Pick::SaveAs => self.effects.push(Effect::Save(path, guard)),
        }
    }

    fn saved(&mut self, path: PathBuf, outcome: SaveOutcome) {
        let lang = self.lang;
        let cause = match outcome {
            SaveOutcome::Saved(fingerprint) => {
                self.settings.remember(&path);
                self.tell(say!(lang, "notice-saved", path = shown(&path)));
                // A copy of this file that was read before the save is now out of date.
                self.after_save.take_if(|leaving| matches!(leaving, Leaving::For(next) if next.path() == Some(&path)));
                let Desk { document, history, .. } = self.own_desk_mut();
                document.file = Some(Backing { path, fingerprint });
                history.saved(document);
                return self.after_save.take().into_iter().for_each(|leaving| self.go(leaving));
            }
            SaveOutcome::Exists | SaveOutcome::ChangedOnDisk => {
                let changed = matches!(outcome, SaveOutcome::ChangedOnDisk);
                return self.prompt = Some(Prompt::Overwrite { pick: Pick::SaveAs, path, changed });
            }
            SaveOutcome::IsImportSource => say!(lang, "save-over-source"),
            SaveOutcome::Unreadable(error) => error.fault.describe(lang),
            SaveOutcome::Failed(fault) => fault.describe(lang),
        };
        self.after_save = None;
        let offer = Some((say!(lang, "command-save-as"), FileAction::Pick(Pick::SaveAs).into()));
        self.notice = Some(Notice {
            text: say!(lang, "save-failed", path = shown(&path), cause = cause),
            kind: NoticeKind::Error,
            offer,
        });
    }

    fn loaded(&mut self, input: Input, result: Result<Loaded, ReadError>) {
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
        let (ambiguous, doubt) = (reading.ambiguous, reading.doubt.map(|doubt| doubt.describe(lang)));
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
    fn leave(&mut self, leaving: Leaving) {
        let document = &self.own_desk().document;
        if document.file.is_some() && document.is_modified() {
            self.prompt = Some(Prompt::Unsaved(leaving));
        } else {
            self.go(leaving);
        }
    }

    fn go(&mut self, leaving: Leaving) {
        match leaving {
            Leaving::For(document) => {
                self.shelve();
                self.replace(*document);
            }
            Leaving::Close => self.effects.push(Effect::Close),
        }
    }

    fn shelve(&mut self) {
        let session = self.session();
        if session.has_unsaved_work() {
            self.effects.push(Effect::Shelve(Box::new(session)));
            self.tell(say!(self.lang, "notice-shelved"));
        }
    }

    fn replace(&mut self, document: Document) {
        self.close_lesson();
        self.desk.solved.table = None; // Two large tables are never alive at once.
        (self.desk, self.prompt) = (Desk::new(document), None);
        self.prompt_computer();
    }

    fn request(&self, what: What, format: Format) -> Request {
        let (document, progress) = (&self.desk.document, self.desk.progress());
        Request {
            what,
            format,
            lang: self.lang,
            paper: Paper::of_system(),
            title: document.title.clone(),
            puzzles: document.puzzles(self.lang),
            chosen: document.current,
            order: progress.order,
            step: Some(progress.filled).filter(|_| !progress.is_full()),
            meter: Arc::default(),
        }
    }

    fn export(&mut self, what: What, format: Format, to: Option<(PathBuf, Guard)>) {
        let request = self.request(what, format);
        self.task = Some(Task::Exporting(request.meter.clone()));
        self.effects.push(Effect::Export(request, to));
    }

    fn exported(&mut self, path: Option<PathBuf>, result: Result<export::Missing, ExportError>) {
        let lang = self.lang;
        self.task = None;
        match (result, path) {
            (Ok(missing), _) if !missing.0.is_empty() => self.complain(missing.describe(lang)),
            (Ok(_), Some(path)) => self.tell(say!(lang, "notice-saved", path = shown(&path))),
            (Ok(_), None) => self.tell(say!(lang, "notice-copied")),
            (Err(ExportError::Exists(what, format)), Some(path)) => {
                self.prompt = Some(Prompt::Overwrite { pick: Pick::Export(what, format), path, changed: false });
            }
            (Err(error), Some(path)) => {
                self.complain(say!(lang, "save-failed", path = shown(&path), cause = error.describe(lang)))
            }
            (Err(error), None) => self.complain(error.describe(lang)),
        }
    }
}

fn document_of(reading: Reading) -> Document {
    let entries = reading.puzzles.into_iter().map(Entry::own).collect();
    Document { title: reading.title, base: reading.stones, ..Document::new(entries) }
}
