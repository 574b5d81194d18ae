//! In place of the puzzle's title and note: that the row in view is not the user's own, and the way back.

use egui::{Rect, Ui};

use crate::{
    app::{BoardAction, EditAction, UndoStep},
    figure::{Face, Role},
    play::Challenge,
    text::say,
    ui::kit::{ViewContext, region, theme::BODY},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let locale = cx.locale;
    let in_challenge = cx.workspace.board().challenge().is_some();
    region::scrolling(ui, rect, "scratch", |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
        ui.spacing_mut().button_padding.x = 7.0;
        let title = match cx.app.is_writing() {
            true => say!(locale, "scratch-counterexample"),
            false => say!(locale, "scratch-title", challenge = in_challenge),
        };
        ui.label(cx.text(title, BODY + 1.0, Face::Bold, Role::Ink));
        cx.aside(ui, say!(locale, "scratch-about"));
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            cx.button(ui, say!(locale, "scratch-back"), BoardAction::Back);
            cx.button_if_allowed(ui, say!(locale, "scratch-keep"), EditAction::KeepScratchRow);
            if in_challenge {
                let start_again = EditAction::Row(Challenge::starting_row().into(), UndoStep::New);
                cx.button_if_allowed(ui, say!(locale, "scratch-reset"), start_again);
            }
        });
    });
}
