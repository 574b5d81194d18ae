//! The clipboard, behind a trait so that tests can read it. egui's own does not say whether a copy was made.

use std::sync::mpsc::Receiver;

use crate::app::Clip;

pub trait Clipboard {
    /// The answer is whether it worked. Whoever sends that later also wakes `ctx`.
    fn copy(&mut self, clip: &Clip, ctx: &egui::Context) -> Receiver<bool>;
}
