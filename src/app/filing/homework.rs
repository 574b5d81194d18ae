//! The homework box: a class list, the terms, and then a folder.

use std::{path::PathBuf, sync::Arc};

use super::OverwritePolicy;
use crate::{
    app::{App, Effect, FileRequest, Modal, Task},
    export::{MissingGlyphs, Paper},
    files::{
        roster::{Roster, RosterError},
        shown,
    },
    homework::{self, Homework, HomeworkError, Terms},
    text::{Describe, say},
};

/// It stays for as long as the window is open. Names are never stored.
#[derive(Debug, Default)]
pub struct HomeworkForm {
    pub class: Option<ChosenRoster>,
    pub terms: Terms,
    pub hides_recurrence: bool,
}

#[derive(Debug)]
pub struct ChosenRoster {
    pub path: PathBuf,
    pub roster: Result<Arc<Roster>, RosterError>,
    pub remarks: Vec<String>,
}

impl HomeworkForm {
    pub fn roster(&self) -> Option<&Arc<Roster>> {
        self.class.as_ref()?.roster.as_ref().ok()
    }
}

impl App {
    pub fn homework_form(&self) -> &HomeworkForm {
        &self.homework
    }

    /// The list is read again, since the teacher may have mended it.
    pub(super) fn open_homework_box(&mut self) {
        if let Some(class) = &self.homework.class {
            return self.read_roster(class.path.clone());
        }
        self.homework.terms.problem = self.workspace().row().problem();
        self.show_modal(Modal::Homework);
    }

    pub(super) fn set_homework(&mut self, terms: Terms, hides_recurrence: bool) {
        self.homework.terms = terms;
        self.homework.hides_recurrence = hides_recurrence;
        self.show_modal(Modal::Homework);
    }

    pub(super) fn read_roster(&mut self, path: PathBuf) {
        self.show_modal(Modal::Task(Task::Reading));
        self.effects.push(Effect::ReadRoster(path));
    }

    pub(super) fn roster_read(&mut self, path: PathBuf, roster: Result<Arc<Roster>, RosterError>) {
        self.finish_task();
        let remarks = roster.as_ref().map(|roster| homework::remarks(self.locale(), roster)).unwrap_or_default();
        self.homework.class = Some(ChosenRoster { path, roster, remarks });
        self.show_modal(Modal::Homework);
    }

    pub(super) fn make_homework(&mut self, folder: PathBuf, policy: OverwritePolicy) {
        let HomeworkForm { class, terms, hides_recurrence } = &self.homework;
        let Some(ChosenRoster { path, roster: Ok(roster), .. }) = class else { return self.open_homework_box() };
        let homework = Homework {
            roster: roster.clone(),
            source: Some(path.clone()),
            terms: *terms,
            hides_recurrence: *hides_recurrence,
            locale: self.locale(),
            paper: Paper::of_system(),
            progress: Arc::default(),
        };
        self.show_modal(Modal::Task(Task::Exporting(homework.progress.clone())));
        self.effects.push(Effect::MakeHomework(homework, folder, policy));
    }

    pub(super) fn homework_made(&mut self, path: PathBuf, result: Result<MissingGlyphs, HomeworkError>) {
        let locale = self.locale();
        let saved = say!(locale, "homework-saved", path = shown(&path));
        self.finish_task();
        match result {
            Err(HomeworkError::Exists(_)) => {
                self.show_modal(Modal::Overwrite { request: FileRequest::Homework, path, changed_on_disk: false })
            }
            Err(error) => {
                self.show_error(say!(locale, "homework-failed", path = shown(&path), cause = error.describe(locale)))
            }
            Ok(missing) if missing.0.is_empty() => self.show_notice(saved),
            Ok(missing) => self.show_error(locale.join([saved, missing.describe(locale)])),
        }
    }
}
