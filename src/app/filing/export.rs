//! Pictures and handouts of what the panels show.

use std::{path::PathBuf, sync::Arc};

use super::{Guard, Pick, Prompt, Task};
use crate::{
    app::{App, Effect},
    export::{self, ExportError, Format, Paper, Request, What},
    files::shown,
    text::{Describe, say},
};

impl App {
    pub(super) fn request(&self, what: What, format: Format) -> Request {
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

    pub(super) fn export(&mut self, what: What, format: Format, to: Option<(PathBuf, Guard)>) {
        let request = self.request(what, format);
        self.task = Some(Task::Exporting(request.meter.clone()));
        self.effects.push(Effect::Export(request, to));
    }

    pub(super) fn exported(&mut self, path: Option<PathBuf>, result: Result<export::Missing, ExportError>) {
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
