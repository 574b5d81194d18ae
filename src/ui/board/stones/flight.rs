//! The pile just taken, on its way to its tray.

use egui::Ui;

use crate::app::Position;

const SECONDS: f64 = 0.35;

#[derive(Default)]
pub struct Flight {
    shown: Option<Position>,
    /// Set if the position on show came from the one before it by a single move.
    since: Option<f64>,
}

impl Flight {
    pub(super) fn follow(&mut self, ui: &Ui, position: Position, has_motion: bool) {
        if self.shown.as_ref() != Some(&position) {
            let is_one_move_on = self.shown.as_ref().is_some_and(|earlier| position.is_one_move_after(earlier));
            self.since = (is_one_move_on && has_motion).then(|| ui.input(|input| input.time));
            self.shown = Some(position);
        }
    }

    /// How far the last move's pile has got, from 0 to 1, while it is in the air.
    pub(super) fn progress(&self, ui: &Ui) -> Option<f32> {
        let progress = (ui.input(|input| input.time) - self.since?) / SECONDS;
        (progress < 1.0).then(|| {
            ui.ctx().request_repaint();
            egui::emath::easing::cubic_in_out(progress as f32)
        })
    }
}
