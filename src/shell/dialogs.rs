//! The system's file dialogs, behind a trait so that tests can answer them.

use std::{
    path::Path,
    pin::Pin,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, TryRecvError, channel},
    },
    thread,
};

use rfd::AsyncFileDialog;

use crate::{
    app::{Dialog, DialogAnswer, FileRequest, Report},
    check::program::Language,
    files::EXTENSION,
    text::{Locale, say},
};

pub type Pending<T = DialogAnswer> = Pin<Box<dyn Future<Output = T> + Send>>;

pub trait Dialogs {
    /// Called on the window's thread, as macOS requires. The answer is awaited on another.
    fn ask(&mut self, request: &FileRequest, suggested: &Path, locale: Locale) -> Pending;
}

/// A dialog that has not been answered yet.
pub struct OpenDialog {
    dialog: Dialog,
    answer: Receiver<DialogAnswer>,
}

impl OpenDialog {
    pub fn awaiting(dialog: Dialog, pending: Pending, ctx: &egui::Context) -> Self {
        let (sender, answer) = channel();
        let ctx = ctx.clone();
        thread::spawn(move || {
            // The window may have closed in the meantime.
            let _ = sender.send(pollster::block_on(pending));
            ctx.request_repaint();
        });
        Self { dialog, answer }
    }

    pub fn report(&self) -> Option<Report> {
        let answer = match self.answer.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => DialogAnswer::Unavailable,
        };
        Some(Report::DialogClosed(self.dialog.clone(), answer))
    }

    #[cfg(test)]
    pub fn wait(self) -> Report {
        Report::DialogClosed(self.dialog, self.answer.recv().unwrap())
    }
}

/// With no portal and no zenity, rfd answers exactly as for Cancel. Only its log tells the two apart.
struct FailureLog(AtomicBool);

static FAILED: FailureLog = FailureLog(AtomicBool::new(false));

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

/// Holds what every dialog starts from.
#[derive(Default)]
pub struct SystemDialogs(AsyncFileDialog);

impl SystemDialogs {
    /// Dialogs that belong to this window, so that the system keeps them in front of it.
    pub fn above(window: &eframe::CreationContext) -> Self {
        if log::set_logger(&FAILED).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self(AsyncFileDialog::new().set_parent(window))
    }
}

impl Dialogs for SystemDialogs {
    fn ask(&mut self, request: &FileRequest, suggested: &Path, locale: Locale) -> Pending {
        FAILED.0.store(false, Relaxed);
        let dialog = self.0.clone().set_title(request.title(locale));
        let chosen = match request {
            FileRequest::Open => opening(dialog, suggested, locale),
            FileRequest::Program => {
                let extensions = Language::EXTENSIONS.map(|(extension, _)| extension);
                let dialog = dialog.add_filter(say!(locale, "file-kind-programs"), &extensions);
                Box::pin(starting_in(dialog, Some(suggested)).pick_file())
            }
            FileRequest::Roster => Box::pin(starting_in(dialog, Some(suggested)).pick_file()),
            FileRequest::Homework => {
                Box::pin(starting_in(dialog.set_can_create_directories(true), suggested.parent()).pick_folder())
            }
            FileRequest::Save { .. } => saving(dialog, suggested, say!(locale, "file-kind-stones"), EXTENSION),
            FileRequest::Export(_, format) => {
                saving(dialog, suggested, format.extension().to_uppercase(), format.extension())
            }
        };
        Box::pin(async {
            match chosen.await {
                Some(file) => DialogAnswer::Path(file.into()),
                None if FAILED.0.load(Relaxed) => DialogAnswer::Unavailable,
                None => DialogAnswer::Cancelled,
            }
        })
    }
}

fn opening(mut dialog: AsyncFileDialog, folder: &Path, locale: Locale) -> Pending<Option<rfd::FileHandle>> {
    // macOS merges filters into one, which would shut out every other extension.
    if !cfg!(target_os = "macos") {
        dialog = dialog
            .add_filter(say!(locale, "file-kind-rows"), &[EXTENSION, "txt", "csv", "tsv", "in", "json"])
            .add_filter(say!(locale, "file-kind-all"), &["*"]);
    }
    Box::pin(starting_in(dialog, Some(folder)).pick_file())
}

fn saving(
    dialog: AsyncFileDialog,
    suggested: &Path,
    kind: String,
    extension: &str,
) -> Pending<Option<rfd::FileHandle>> {
    let name = suggested.file_name().unwrap_or_default().to_string_lossy();
    Box::pin(starting_in(dialog.add_filter(kind, &[extension]).set_file_name(name), suggested.parent()).save_file())
}

fn starting_in(dialog: AsyncFileDialog, folder: Option<&Path>) -> AsyncFileDialog {
    match folder.filter(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    }
}
