//! The board panel, with its tabs: game, review, strategies and proof.

mod flight;
mod game;
mod menu;
mod proof;
mod review;
mod row;
mod strategies;
mod trays;

use egui::{Rect, Ui};
pub use flight::Flight as State;
pub use row::TAGS_HEIGHT;
use strum::IntoEnumIterator;

use super::kit::{Cutter, Look, ViewContext, header, region};
use crate::{
    app::{BoardAction, BoardView, DealAction, ModeName, Prompt, ViewAction},
    figure::Role,
    lesson::{BoardTab, Panel},
    play::Level,
    text::{explain, say},
};

/// On a wider panel the eye would have to travel from edge to edge.
const WIDEST: f32 = 1060.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, flight: &mut State, rect: Rect) {
    let locale = cx.locale;
    let mut area = Cutter::new(rect);
    let header = header(ui, cx, &mut area, Panel::Board, menu::show);
    if cx.app.shows_table() {
        region::row(ui, header, |ui| tabs(ui, cx));
    } else {
        play_header(ui, cx, header);
    }
    let Some(table) = &cx.workspace.solved().table else {
        region::column(ui, area.rest.shrink(16.0), |ui| cx.paragraph(ui, say!(locale, "board-too-large"), Role::Muted));
        return;
    };
    area.rest = area.rest.shrink2(egui::vec2(((area.rest.width() - WIDEST) / 2.0).max(0.0), 0.0));
    if let Some(quiz) = cx.stepper.quiz() {
        cx.aside_above(ui, &mut area, &say!(locale, "board-in-quiz"));
        row::show_quiz(ui, cx, quiz, area.top(220.0));
        return;
    }
    flight.follow(ui, cx.workspace.position());
    match cx.workspace.board().view() {
        BoardView::Game(_) | BoardView::PlayOut(_) => game::show(ui, cx, flight, table, area),
        BoardView::Review(open) => review::show(ui, cx, flight, open, table, area),
        BoardView::Strategies(open) => strategies::show(ui, cx, open, area),
        BoardView::Proof | BoardView::Drill(_) => proof::show(ui, cx, flight, area),
    }
}

/// The board's piles alone, for under the table.
pub fn show_piles(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    row::show(ui, cx, &State::default(), rect, &cx.workspace.position(), None);
}

fn tabs(ui: &mut Ui, cx: &mut ViewContext) {
    let is_playing = cx.app.mode().name() == ModeName::Play;
    let offered = BoardTab::iter()
        .filter(|&tab| cx.allows(BoardAction::Tab(tab)))
        .filter(|tab| !is_playing || matches!(tab, BoardTab::Game | BoardTab::Review));
    if let Some(tab) = cx.choice(ui, Look::Tabs, Some(cx.workspace.board().tab()), offered) {
        cx.send(BoardAction::Tab(tab));
    }
}

fn play_header(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let locale = cx.locale;
    let level = cx.workspace.document().set().entry().deal().map(|deal| deal.level);
    let rest = region::from_right(ui, rect, |ui| {
        cx.button(ui, say!(locale, "play-show-table"), ViewAction::Mode(ModeName::Explore));
        if !cx.compact {
            cx.button(ui, say!(locale, "records-title"), ViewAction::Prompt(Prompt::Records));
        }
    });
    region::row(ui, rest, |ui| {
        if let Some(level) = cx.choice(ui, Look::Switch, level, Level::iter()) {
            cx.send(DealAction::AtLevel(level));
        }
        if let Some(level) = level {
            ui.add_space(6.0);
            cx.aside_if_room(ui, explain::record(locale, cx.app.records().at(level)));
        }
    });
}
