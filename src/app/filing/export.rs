//! Pictures, handouts and copies of what the panels show.

use std::{path::PathBuf, sync::Arc};

use super::OverwritePolicy;
use crate::{
    app::{App, Effect, FileRequest, Modal, Task},
    export::{ExportError, ExportKind, Format, MissingGlyphs, Paper, Request, spreadsheet},
    files::{Puzzle, shown},
    solve::Uncovered,
    text::{Describe, say},
};

impl App {
    pub(super) fn export_request(&self, kind: ExportKind, format: Format) -> Request {
        let workspace = self.workspace();
        let set = workspace.document().set();
        let progress = match workspace.stepper().uncovered() {
            Uncovered::Filled(progress) => progress,
            Uncovered::Returned(_) => workspace.stepper().fill(),
        };
        // The picture explains the cell filled last, so it can show only that cell's candidates.
        let candidate = workspace.stepper().candidate().filter(|_| workspace.stepper().focus() == progress.current());
        let mut request = Request {
            kind,
            format,
            locale: self.locale(),
            paper: Paper::of_system(),
            title: set.title.clone(),
            puzzles: set.puzzles(self.locale()),
            chosen: set.current,
            order: progress.order,
            step: Some(progress.filled).filter(|_| !progress.is_full() || candidate.is_some()),
            candidate,
            progress: Arc::default(),
        };
        if workspace.shows_scratch_row() {
            request.puzzles = vec![Puzzle::new(workspace.row().clone())];
            request.chosen = 0;
        }
        request
    }

    pub(super) fn export(&mut self, kind: ExportKind, format: Format, to: Option<(PathBuf, OverwritePolicy)>) {
        let request = self.export_request(kind, format);
        self.show_modal(Modal::Task(Task::Exporting(request.progress.clone())));
        self.effects.push(Effect::Export(request, to));
    }

    pub(super) fn exported(&mut self, path: Option<PathBuf>, result: Result<MissingGlyphs, ExportError>) {
        let locale = self.locale();
        self.finish_task();
        match (result, path) {
            (Err(ExportError::Exists(kind, format)), Some(path)) => {
                let request = FileRequest::Export(kind, format);
                self.show_modal(Modal::Overwrite { request, path, changed_on_disk: false });
            }
            (Err(error), Some(path)) => {
                self.show_error(say!(locale, "save-failed", path = shown(&path), cause = error.describe(locale)))
            }
            (Err(error), None) => self.show_error(error.describe(locale)),
            (Ok(missing), _) if !missing.0.is_empty() => self.show_error(missing.describe(locale)),
            (Ok(_), Some(path)) => self.show_notice(say!(locale, "notice-saved", path = shown(&path))),
            (Ok(_), None) => self.show_notice(say!(locale, "notice-copied")),
        }
    }

    pub(super) fn copy_table(&mut self) {
        let stepper = self.workspace().stepper();
        match stepper.shown_table().map(|table| spreadsheet(table, stepper.uncovered(), self.settings.notation)) {
            Some(Ok(text)) => self.copy(text),
            Some(Err(error)) => self.show_error(error.describe(self.locale())),
            None => self.show_error(say!(self.locale(), "table-too-large")),
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
        self.show_notice(say!(self.locale(), "notice-copied"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::{EditAction, Settings, StepAction},
        play::Records,
        problem::Problem,
        text::Lang,
    };

    #[test]
    fn a_picture_is_of_the_candidate_that_is_open_even_in_a_full_table() {
        let mut app = App::new(Settings::default(), Records::default(), Lang::En, 1);
        let _effects = app.update(EditAction::Problem(Problem::Merge).into(), 0.0);
        let mut shown_after = |action: StepAction| {
            let _effects = app.update(action.into(), 0.0);
            let request = app.export_request(ExportKind::Table, Format::Svg);
            (request.step.is_some(), request.candidate)
        };
        assert_eq!(shown_after(StepAction::End), (false, None));
        assert_eq!(shown_after(StepAction::Candidate(Some(1))), (true, Some(1)));
        assert_eq!(shown_after(StepAction::Candidate(None)), (false, None));
    }
}
