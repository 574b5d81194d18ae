//! Opening, pasting, saving, exporting and closing, none of which may lose work.

mod export;
mod open;
mod save;

use std::{path::PathBuf, sync::Arc};

use super::{App, Document, Effect, Session, Shelved};
use crate::{
    export::{ExportError, Format, Meter, Missing, What, spreadsheet},
    files::{FirstNumber, ReadError, Reading, disk::IoFault},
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
    Cancelled,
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
    Saving(Arc<Meter>),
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
    Exported(Option<PathBuf>, Result<Missing, ExportError>),
    CancelTask,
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
                Some(file) => self.write(Pick::SaveAs, file.path, Guard::Unchanged(file.fingerprint)),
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
                match self.desk.shown_table().map(|table| spreadsheet(table, self.desk.progress())) {
                    Some(Ok(text)) => self.copy(text),
                    Some(Err(error)) => self.complain(error.describe(self.lang)),
                    None => self.complain(say!(self.lang, "table-too-large")),
                }
            }
            FileAction::CopyCode => self.copy(Listing::new(self.lang, self.settings.code, self.desk.order).text()),
            FileAction::CopyPicture(what) => self.export(what, Format::Png, None),
            FileAction::Exported(path, result) => self.exported(path, result),
            FileAction::CancelTask => {
                self.after_save = None;
                if let Some(Task::Saving(meter) | Task::Exporting(meter)) = self.task.take() {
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
}
