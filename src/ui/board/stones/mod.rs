//! The stone game's board, with its tabs: game, review, strategies and proof.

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
pub use menu::{seats as seats_menu, show as menu};
pub use row::TAGS_HEIGHT;

use crate::{
    app::{BoardView, StoneGame},
    figure::Role,
    text::say,
    ui::kit::{Cutter, ViewContext, region},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, flight: &mut State, mut area: Cutter) {
    let locale = cx.locale;
    let Some(table) = &stones.solved.table else {
        region::column(ui, area.rest.shrink(16.0), |ui| cx.paragraph(ui, say!(locale, "board-too-large"), Role::Muted));
        return;
    };
    if let Some(quiz) = cx.stepper.quiz() {
        cx.aside_above(ui, &mut area, &say!(locale, "board-in-quiz"));
        row::show_quiz(ui, cx, stones, quiz, area.top(220.0));
        return;
    }
    flight.follow(ui, stones.position(), cx.app.settings().motion);
    match stones.board.view() {
        BoardView::Game(_) | BoardView::PlayOut(_) => game::show(ui, cx, stones, flight, table, area),
        BoardView::Review(open) => review::show(ui, cx, stones, flight, open, table, area),
        BoardView::Strategies(open) => strategies::show(ui, cx, stones, open, area),
        BoardView::Proof | BoardView::Drill(_) => proof::show(ui, cx, stones, flight, area),
    }
}

pub fn show_piles(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, rect: Rect) {
    row::show(ui, cx, stones, &State::default(), rect, &stones.position(), None);
}
