//! The tempting ways to play beside the best, and the search for a row on which one fails.

use egui::{Button, Ui};

use super::picture;
use crate::{
    app::{BoardAction, EditAction, SoloGame},
    figure::{Face, Role},
    problem::Tactic,
    text::{Label, say},
    ui::kit::{
        Cutter, ViewContext, region,
        theme::{BODY, CONTROL},
    },
};

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    solo: SoloGame,
    compared: Tactic,
    state: &mut picture::State,
    mut area: Cutter,
) {
    let locale = cx.locale;
    let best = solo.solved.solution.answer();
    let height = region::column(ui, area.rest, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        let buttons = ui.horizontal_wrapped(|ui| {
            for tactic in solo.solved.tactics() {
                let score = solo.solved.played_by(tactic).score();
                let role = if score == best { Role::Good } else { Role::Bad };
                let label =
                    say!(locale, "tactic-score", name = tactic.label(locale), score = score, perfect = score == best);
                let mut button = Button::new(cx.text(label, BODY, Face::Bold, role)).fill(cx.colour(role.wash()));
                if tactic == compared {
                    button = button.stroke((2.0, cx.colour(Role::Ink)));
                }
                cx.control(ui, button, BoardAction::Compare(tactic));
            }
        });
        buttons.response.rect.height()
    });
    area.top(height + 2.0);
    region::row(ui, area.bottom(CONTROL), |ui| {
        cx.button_if_allowed(ui, say!(locale, "tactic-find"), EditAction::Counterexample(compared));
    });
    picture::show(ui, cx, solo, state, area.rest);
}
