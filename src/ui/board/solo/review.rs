//! A finished game, with the moves that lost something marked.

use egui::Ui;

use super::{headline, picture};
use crate::{
    app::{BoardAction, Command, ReviewAction, SoloGame},
    figure::Role,
    text::{explain, say},
    ui::kit::{Chip, Chips, Cutter, ViewContext, region, theme::CONTROL},
};

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    solo: SoloGame,
    chosen: usize,
    state: &mut picture::State,
    mut area: Cutter,
) {
    let locale = cx.locale;
    let solution = &solo.solved.solution;
    let verdicts = solo.view().verdicts();
    headline(ui, cx, &mut area, &explain::solo::status(locale, solo.own, solution.answer()), Role::Ink);
    region::row(ui, area.bottom(CONTROL), |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        cx.button(ui, say!(locale, "solo-review-play"), BoardAction::Review(ReviewAction::PlayBetterLine));
        cx.button(ui, say!(locale, "review-retry"), BoardAction::Retry);
        cx.primary(ui, say!(locale, "board-next-game"), Command::NewGame);
    });
    Chips::of_moves(locale, verdicts.len(), Some(chosen)).show(ui, cx, area.bottom(CONTROL), |index| {
        let verdict = verdicts[index];
        Chip {
            label: explain::solo::step_chip(locale, verdict),
            role: Role::of_verdict(verdict),
            name: explain::solo::step_title(locale, verdict),
            hover: Some(explain::solo::move_name(locale, solo.own.row(), verdict.played)),
            action: BoardAction::Review(ReviewAction::Choose(index)).into(),
        }
    });
    picture::show(ui, cx, solo, state, area.rest);
}
