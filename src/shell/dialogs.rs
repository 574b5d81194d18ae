//! File dialogs, behind a trait so that tests can answer them.

use std::{
    path::Path,
    sync::mpsc::{Receiver, TryRecvError},
};

use crate::{
    app::{Dialog, DialogAnswer, FileRequest, Report},
    text::Locale,
};

pub type Pending = Receiver<DialogAnswer>;

pub trait Dialogs {
    /// Whoever sends the answer also wakes `ctx`.
    fn ask(&mut self, request: &FileRequest, suggested: &Path, locale: Locale, ctx: &egui::Context) -> Pending;
}

/// A dialog that has not been answered yet.
pub struct OpenDialog {
    pub dialog: Dialog,
    pub answer: Pending,
}

impl OpenDialog {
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
