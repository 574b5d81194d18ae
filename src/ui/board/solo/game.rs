//! The game: how it stands, its picture and its buttons.

use egui::Ui;

use super::{headline, picture};
use crate::{
    app::{BoardAction, Command, SoloGame, SoloView},
    figure::{Face, Role},
    lesson::BoardTab,
    text::{About, Label, explain, say},
    ui::kit::{
        Cutter, ViewContext, region,
        theme::{BODY, CONTROL},
    },
};

/// Of three lines of the rules.
const RULES_HEIGHT: f32 = 58.0;
/// In more room than this, a row would be lost at one edge of it.
const TALLEST_PICTURE: f32 = 380.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, solo: SoloGame, state: &mut picture::State, mut area: Cutter) {
    let locale = cx.locale;
    let game = solo.shown();
    let problem = game.row().problem();
    let best = solo.solved.solution.answer();
    let buttons_row = area.bottom(CONTROL);
    if let SoloView::PlayOut(play_out) = solo.view() {
        let text = say!(locale, "solo-demo", problem = problem, piles = play_out.top, score = game.score());
        headline(ui, cx, &mut area, &text, Role::Ink);
        region::row(ui, buttons_row, |ui| cx.primary(ui, say!(locale, "board-back"), BoardAction::Back));
    } else {
        let role = if game.is_over() && game.score() == best { Role::Good } else { Role::Ink };
        headline(ui, cx, &mut area, &explain::solo::status(locale, game, best), role);
        region::row(ui, buttons_row, |ui| buttons(ui, cx, solo));
    }

    // The rules keep the place of the tree until it has something to show. With one panel, the caption has them.
    let wants_rules = solo.is_playable() && cx.app.shows_table() && !cx.shows_one_panel();
    let has_no_tree = game.row().is_circle() || game.row().is_text();
    let rules = locale.join([problem.about(locale), say!(locale, "solo-keys", problem = problem)]);
    if wants_rules && has_no_tree {
        cx.aside_above(ui, &mut area, &rules);
    }
    if !game.row().is_circle() {
        area.rest = area.rest.shrink2(egui::vec2(0.0, ((area.rest.height() - TALLEST_PICTURE) / 2.0).max(0.0)));
    }
    let spare = picture::show(ui, cx, solo, state, area.rest);
    if let Some(spare) = spare.filter(|spare| wants_rules && !has_no_tree && spare.height() >= RULES_HEIGHT) {
        cx.fitted(ui, spare, &rules, BODY, Face::Regular, Role::Muted);
    }
}

/// What takes the game on is on the left, and what takes it back on the right, where each keeps its place.
fn buttons(ui: &mut Ui, cx: &mut ViewContext, solo: SoloGame) {
    let locale = cx.locale;
    ui.spacing_mut().button_padding.x = 7.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    region::from_right(ui, ui.max_rect(), |ui| {
        cx.button_if_allowed(ui, say!(locale, "board-restart"), Command::Restart);
        if !solo.own.steps().is_empty() {
            cx.button_if_allowed(ui, Command::Undo.label(locale), Command::Undo);
        }
    });
    if solo.own.is_over() {
        cx.primary(ui, say!(locale, "board-next-game"), Command::NewGame);
        cx.button_if_allowed(ui, say!(locale, "board-review"), BoardAction::Tab(BoardTab::Review));
        return;
    }
    if !cx.app.shows_table() {
        cx.button(ui, say!(locale, "board-new-game"), Command::NewGame);
    }
    cx.button(ui, say!(locale, "board-hint", again = solo.hint().is_some()), Command::Hint);
}
