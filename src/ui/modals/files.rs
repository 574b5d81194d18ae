//! Questions about files, and the box that shows work on them.

use std::path::Path;

use egui::{ProgressBar, Ui};

use super::parts::{answers, cancel, heading};
use crate::{
    app::{Command, Departure, FileAction, FileRequest, Task},
    figure::Role,
    files::excerpt,
    text::{Label, say},
    ui::kit::ViewContext,
};

pub fn unsaved(ui: &mut Ui, cx: &mut ViewContext, departure: &Departure) {
    let lang = cx.lang;
    heading(ui, say!(lang, "prompt-unsaved", name = cx.app.own().document().set().file_name().unwrap_or_default()));
    answers(ui, |ui| {
        let save = cx.primary(ui, Command::Save.label(lang), FileAction::Save { then: Some(departure.clone()) });
        cx.button(ui, say!(lang, "prompt-discard"), FileAction::Discard { then: departure.clone() });
        cancel(ui, cx);
        save
    });
}

pub fn not_stored(ui: &mut Ui, cx: &mut ViewContext, reason: &str, saving_would_help: bool) {
    let lang = cx.lang;
    heading(ui, say!(lang, "prompt-not-stored"));
    cx.paragraph(ui, reason.to_owned(), Role::Ink);
    if cx.app.recoverable().iter().any(|work| !work.is_on_disk) {
        cx.paragraph(ui, say!(lang, "prompt-not-stored-earlier"), Role::Ink);
    }
    answers(ui, |ui| {
        let save_and_quit = FileAction::ChoosePath(FileRequest::Save { then: Some(Departure::Quit) });
        let save = saving_would_help.then(|| cx.primary(ui, Command::SaveAs.label(lang), save_and_quit));
        cx.button(ui, say!(lang, "prompt-quit-anyway"), FileAction::QuitWithoutStoring);
        let cancel = cancel(ui, cx);
        save.unwrap_or(cancel)
    });
}

pub fn overwrite(ui: &mut Ui, cx: &mut ViewContext, request: &FileRequest, path: &Path, changed_on_disk: bool) {
    let lang = cx.lang;
    let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 80);
    heading(ui, say!(lang, "prompt-overwrite", name = name, changed = changed_on_disk));
    answers(ui, |ui| {
        let other_name = cx.primary(ui, say!(lang, "prompt-other-name"), FileAction::ChoosePath(request.clone()));
        cx.button(ui, say!(lang, "prompt-replace"), FileAction::Overwrite(request.clone(), path.to_owned()));
        cancel(ui, cx);
        other_name
    });
}

pub fn system_dialog(ui: &mut Ui, cx: &mut ViewContext, request: &FileRequest) {
    let lang = cx.lang;
    heading(ui, say!(lang, "prompt-path", opening = request.is_open()));
    cx.paragraph(ui, say!(lang, "prompt-dialog-open"), Role::Ink);
    ui.horizontal(|ui| {
        cx.button(ui, say!(lang, "prompt-type-path"), FileAction::TypePath(request.clone()));
        cancel(ui, cx);
    });
}

pub fn delete_recoverable(ui: &mut Ui, cx: &mut ViewContext) {
    heading(ui, say!(cx.lang, "prompt-delete-recoverable", count = cx.app.recoverable().len()));
    answers(ui, |ui| {
        cx.button(ui, say!(cx.lang, "prompt-delete"), FileAction::DeleteRecoverable);
        cancel(ui, cx)
    });
}

pub fn progress(ui: &mut Ui, cx: &mut ViewContext, task: &Task) {
    let spinning = |ui: &mut Ui, text| {
        ui.horizontal(|ui| {
            ui.spinner();
            heading(ui, text);
        });
    };
    match task {
        Task::Reading => spinning(ui, say!(cx.lang, "task-reading")),
        Task::Saving { .. } => spinning(ui, say!(cx.lang, "task-saving")),
        Task::Exporting(progress) => {
            heading(ui, say!(cx.lang, "task-exporting"));
            ui.add(ProgressBar::new(progress.fraction()).animate(true));
        }
    }
    cancel(ui, cx);
}
