//! File dialogs, behind a trait so that tests can answer them.

use std::{
    path::{Path, PathBuf},
    pin::Pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::{
    app::Pick,
    files::EXTENSION,
    text::{Lang, say},
};

pub enum Choice {
    Path(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

pub type Pending = Pin<Box<dyn Future<Output = Choice> + Send>>;

pub trait Dialogs {
    /// Called on the window's thread, as macOS requires. The answer is awaited on another.
    fn ask(&mut self, pick: Pick, suggested: &Path, lang: Lang) -> Pending;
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

pub struct SystemDialogs(());

impl SystemDialogs {
    pub fn new() -> Self {
        if log::set_logger(&FAILED).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self(())
    }
}

impl Dialogs for SystemDialogs {
    fn ask(&mut self, pick: Pick, suggested: &Path, lang: Lang) -> Pending {
        FAILED.0.store(false, Relaxed);
        let dialog = rfd::AsyncFileDialog::new().set_title(say!(lang, "prompt-path", opening = pick == Pick::Open));
        let saving = |dialog: rfd::AsyncFileDialog, kind: String, extension| {
            let dialog = dialog
                .add_filter(kind, &[extension])
                .set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy());
            starting_in(dialog, suggested.parent()).save_file()
        };
        let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match pick {
            Pick::Open => {
                let dialog =
                    dialog.add_filter(say!(lang, "file-kind-rows"), &[EXTENSION, "txt", "csv", "tsv", "in", "json"]);
                // macOS merges filters into one, which would shut out every other extension.
                let dialog = if cfg!(target_os = "macos") {
                    rfd::AsyncFileDialog::new()
                } else {
                    dialog.add_filter(say!(lang, "file-kind-all"), &["*"])
                };
                Box::pin(starting_in(dialog, Some(suggested)).pick_file())
            }
            Pick::SaveAs => Box::pin(saving(dialog, say!(lang, "file-kind-stones"), EXTENSION)),
            Pick::Export(_, format) => Box::pin(saving(dialog, format.extension().to_uppercase(), format.extension())),
        };
        Box::pin(async {
            match chosen.await {
                Some(file) => Choice::Path(file.into()),
                None if FAILED.0.load(Relaxed) => Choice::Unavailable,
                None => Choice::Cancelled,
            }
        })
    }
}

fn starting_in(dialog: rfd::AsyncFileDialog, folder: Option<&Path>) -> rfd::AsyncFileDialog {
    match folder.filter(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    }
}
