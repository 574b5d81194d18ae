//! Choosing a path, and what follows a save.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{FileAction, Guard, Input, Leaving, Pick, Prompt, SaveOutcome, Task};
use crate::{
    app::{App, Desk, Effect, Notice, NoticeKind, document::Backing},
    export::{Format, Meter},
    files::{EXTENSION, shown},
    text::{Describe, say},
};

impl App {
    pub(super) fn pick(&mut self, pick: Pick) {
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

    pub(super) fn picked(&mut self, pick: Pick, mut path: PathBuf, mut confirmed: bool) {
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

    pub(super) fn write(&mut self, pick: Pick, path: PathBuf, guard: Guard) {
        self.prompt = None;
        match pick {
            Pick::Export(what, format) => self.export(what, format, Some((path, guard))),
            Pick::Open | Pick::SaveAs => {
                let meter = Arc::<Meter>::default();
                self.task = Some(Task::Saving(meter.clone()));
                self.effects.push(Effect::Save(path, guard, meter));
            }
        }
    }

    pub(super) fn saved(&mut self, path: PathBuf, outcome: SaveOutcome) {
        let lang = self.lang;
        self.task = None;
        let cause = match outcome {
            SaveOutcome::Cancelled => return self.after_save = None,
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
}
