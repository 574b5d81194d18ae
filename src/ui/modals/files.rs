//! Questions about files, and the box that shows work on them.

use std::path::Path;

use egui::{ProgressBar, Ui, os::OperatingSystem};

use super::parts::{answers, cancel, heading};
use crate::{
    app::{Command, Departure, FileAction, FileRequest, Task},
    export::{ExportKind, Format},
    figure::Role,
    files::excerpt,
    text::{Label, say},
    ui::kit::ViewContext,
};

pub fn unsaved(ui: &mut Ui, cx: &mut ViewContext, departure: &Departure) {
    let locale = cx.locale;
    heading(ui, say!(locale, "prompt-unsaved", name = cx.app.own().document().set().file_name().unwrap_or_default()));
    answers(ui, |ui| {
        let save = cx.primary(ui, Command::Save.label(locale), FileAction::Save { then: Some(departure.clone()) });
        cx.button(ui, say!(locale, "prompt-discard"), FileAction::Discard { then: departure.clone() });
        cancel(ui, cx);
        save
    });
}

pub fn not_stored(ui: &mut Ui, cx: &mut ViewContext, reason: &str, saving_would_help: bool) {
    let locale = cx.locale;
    heading(ui, say!(locale, "prompt-not-stored"));
    cx.paragraph(ui, reason.to_owned(), Role::Ink);
    if cx.app.recoverable().iter().any(|work| !work.is_on_disk) {
        cx.paragraph(ui, say!(locale, "prompt-not-stored-earlier"), Role::Ink);
    }
    answers(ui, |ui| {
        let save_and_quit = FileAction::ChoosePath(FileRequest::Save { then: Some(Departure::Quit) });
        let save = saving_would_help.then(|| cx.primary(ui, Command::SaveAs.label(locale), save_and_quit));
        cx.button(ui, say!(locale, "prompt-quit-anyway"), FileAction::QuitWithoutStoring);
        let cancel = cancel(ui, cx);
        save.unwrap_or(cancel)
    });
}

pub fn overwrite(ui: &mut Ui, cx: &mut ViewContext, request: &FileRequest, path: &Path, changed_on_disk: bool) {
    let locale = cx.locale;
    let name = name_of(path);
    let (question, other) = match request {
        FileRequest::Homework => {
            (say!(locale, "homework-overwrite", name = name), say!(locale, "homework-other-folder"))
        }
        _ => (
            say!(locale, "prompt-overwrite", name = name, changed = changed_on_disk),
            say!(locale, "prompt-other-name"),
        ),
    };
    heading(ui, question);
    replace_or(ui, cx, other, request, path);
}

pub fn overwrite_key(ui: &mut Ui, cx: &mut ViewContext, path: &Path, key: &Path, questions_too: bool) {
    let locale = cx.locale;
    heading(ui, say!(locale, "export-overwrite-key", both = questions_too, name = name_of(path), key = name_of(key)));
    let request = FileRequest::Export(ExportKind::Worksheet, Format::Pdf);
    replace_or(ui, cx, say!(locale, "prompt-other-name"), &request, path);
}

fn name_of(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 80)
}

fn replace_or(ui: &mut Ui, cx: &mut ViewContext, other: String, request: &FileRequest, path: &Path) {
    let locale = cx.locale;
    answers(ui, |ui| {
        let other_name = cx.primary(ui, other, FileAction::ChoosePath(request.clone()));
        cx.button(ui, say!(locale, "prompt-replace"), FileAction::Overwrite(request.clone(), path.to_owned()));
        cancel(ui, cx);
        other_name
    });
}

pub fn system_dialog(ui: &mut Ui, cx: &mut ViewContext, request: &FileRequest) {
    let locale = cx.locale;
    heading(ui, request.title(locale));
    // These keep a dialog in front of its window, which takes no clicks meanwhile.
    if matches!(ui.ctx().os(), OperatingSystem::Windows | OperatingSystem::Mac) && !cx.app.is_in_browser() {
        cx.paragraph(ui, say!(locale, "prompt-dialog-in-front"), Role::Ink);
        return;
    }
    cx.paragraph(ui, say!(locale, "prompt-dialog-open"), Role::Ink);
    ui.horizontal(|ui| {
        if !cx.app.is_in_browser() {
            cx.button(ui, say!(locale, "prompt-type-path"), FileAction::TypePath(request.clone()));
        }
        cancel(ui, cx);
    });
}

pub fn delete_recoverable(ui: &mut Ui, cx: &mut ViewContext) {
    heading(ui, say!(cx.locale, "prompt-delete-recoverable", count = cx.app.recoverable().len()));
    answers(ui, |ui| {
        cx.button(ui, say!(cx.locale, "prompt-delete"), FileAction::DeleteRecoverable);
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
        Task::Reading => spinning(ui, say!(cx.locale, "task-reading")),
        Task::Saving { .. } => spinning(ui, say!(cx.locale, "task-saving")),
        Task::Exporting(progress) => {
            heading(ui, say!(cx.locale, "task-exporting"));
            ui.add(ProgressBar::new(progress.fraction()).animate(true));
        }
    }
    cancel(ui, cx);
}
