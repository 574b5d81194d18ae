//! The player's results at each level.

use egui::{Grid, Ui};
use strum::IntoEnumIterator;

use super::parts::{answers, close, heading};
use crate::{
    app::{DealAction, Prompt, ViewAction},
    figure::{Face, Role},
    play::{Difficulty, Level},
    text::{Label, explain, say},
    ui::kit::{ViewContext, theme::SMALL},
};

const NOTHING: &str = "–";

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let won = |wins: u32, games: u32| if games == 0 { NOTHING.into() } else { format!("{wins} / {games}") };
    heading(ui, say!(locale, "records-title"));
    let ladder = cx.app.records().ladder();
    let riddles = say!(
        locale,
        "records-riddles",
        difficulty = ladder.difficulty().number(),
        most = Difficulty::MOST,
        solved = ladder.solved(),
        missed = ladder.missed_count()
    );
    let streak = explain::play::streak(locale, cx.app.records().dailies(), cx.app.today());
    cx.paragraph(ui, locale.join([riddles, streak]), Role::Ink);
    Grid::new("records").spacing([14.0, 4.0]).striped(true).show(ui, |ui| {
        for column in [
            say!(locale, "records-level"),
            say!(locale, "records-wins"),
            say!(locale, "records-pars"),
            say!(locale, "records-streak"),
            say!(locale, "records-best"),
            say!(locale, "records-perfect"),
            say!(locale, "records-aided"),
        ] {
            ui.label(cx.text(column, SMALL, Face::Bold, Role::Muted));
        }
        ui.end_row();
        for level in Level::iter() {
            let record = cx.app.records().at(level);
            ui.label(level.label(locale));
            ui.label(won(record.wins, record.games));
            ui.label(record.pars.to_string());
            ui.label(record.streak.to_string());
            ui.label(record.best_streak.to_string());
            ui.label(record.perfect_percent().map_or(NOTHING.into(), |percent| format!("{percent}%")));
            ui.label(won(record.aided_wins, record.aided_games));
            ui.end_row();
        }
    });
    cx.paragraph(ui, say!(locale, "records-about"), Role::Muted);
    answers(ui, |ui| {
        let close = close(ui, cx);
        ui.add_enabled_ui(cx.app.allows(&DealAction::ResetRecords.into()), |ui| {
            cx.button(ui, say!(locale, "records-reset"), ViewAction::Prompt(Prompt::ResetRecords));
        });
        close
    });
}

pub fn confirm_reset(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    heading(ui, say!(locale, "records-reset-question"));
    cx.paragraph(ui, say!(locale, "records-reset-about"), Role::Ink);
    answers(ui, |ui| {
        let keep = cx.primary(ui, say!(locale, "records-keep"), ViewAction::Prompt(Prompt::Records));
        cx.button(ui, say!(locale, "records-erase"), DealAction::ResetRecords);
        keep
    });
}
