//! The board panel, with its tabs: game, review, strategies and proof.

mod game;
mod proof;
mod review;
mod row;
mod seats;
mod strategies;

use egui::{Rect, Ui};

use super::{
    Cx, layout,
    widgets::{self, Cutter, Look},
};
use crate::{
    app::{BoardAction, Mode, Prompt, ViewAction},
    figure::Role,
    lesson::{BoardTab, Panel},
    play::Level,
    text::say,
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (desk, lang) = (cx.desk, cx.lang);
    let mut area = Cutter(rect);
    let header = layout::header(ui, cx, &mut area, Panel::Board);
    if !cx.app.shows_table() {
        play_header(ui, cx, header);
    } else if !desk.in_quiz() {
        widgets::row(ui, header, |ui| {
            let tabs = [
                (BoardTab::Game, "game"),
                (BoardTab::Review, "review"),
                (BoardTab::Strategies, "strategies"),
                (BoardTab::Proof, "proof"),
            ];
            let offered = tabs.into_iter().take(if cx.app.mode == Mode::Play { 2 } else { 4 });
            if let Some(tab) =
                cx.choice(ui, Look::Tabs, desk.board_tab, offered.map(|(tab, name)| (tab, lang.name("tab", name))))
            {
                cx.send(ViewAction::BoardTab(tab));
            }
        });
    }
    let Some(table) = &desk.solved.table else {
        return widgets::column(ui, area.0.shrink(16.0), |ui| {
            cx.paragraph(ui, say!(lang, "board-too-large"), Role::Muted)
        });
    };
    // On a wide panel the eye should not have to travel from edge to edge.
    area.0 = area.0.shrink2(egui::vec2(((area.0.width() - 1060.0) / 2.0).max(0.0), 0.0));
    match desk.board_tab {
        _ if desk.in_quiz() => {
            widgets::row(ui, area.top(20.0), |ui| cx.aside(ui, say!(lang, "board-in-quiz")));
            row::show_quiz(ui, cx, area.top(220.0));
        }
        BoardTab::Game => game::show(ui, cx, table, area),
        BoardTab::Review => review::show(ui, cx, table, area),
        BoardTab::Strategies => strategies::show(ui, cx, table, area),
        BoardTab::Proof => proof::show(ui, cx, area),
    }
}

fn play_header(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (lang, deal) = (cx.lang, cx.desk.entry().deal);
    let rest = widgets::from_right(ui, rect, |ui| {
        cx.button(ui, say!(lang, "play-show-table"), true, ViewAction::Mode(Mode::Explore));
        cx.button(ui, say!(lang, "records-title"), true, ViewAction::Prompt(Prompt::Records));
    });
    widgets::row(ui, rest, |ui| {
        let levels = Level::ALL.map(|level| (Some(level), lang.name("level", level.name())));
        if let Some(Some(level)) = cx.choice(ui, Look::Switch, deal.map(|deal| deal.level), levels) {
            cx.send(BoardAction::Level(level));
        }
        if let Some(deal) = deal {
            let record = cx.app.settings.records.get(&deal.level).copied().unwrap_or_default();
            ui.add_space(6.0);
            cx.aside(ui, say!(lang, "play-record", wins = record.wins, games = record.games, streak = record.streak));
        }
    });
}
