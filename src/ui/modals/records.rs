//! The player's results at each level.

use egui::{Grid, Ui};
use strum::IntoEnumIterator;

use super::parts::{answers, close, heading};
use crate::{
    app::DealAction,
    figure::{Face, Role},
    play::Level,
    text::{Label, say},
    ui::kit::{ViewContext, theme::SMALL},
};

const NOTHING: &str = "–";

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let lang = cx.lang;
    let won = |wins: u32, games: u32| if games == 0 { NOTHING.into() } else { format!("{wins} / {games}") };
    heading(ui, say!(lang, "records-title"));
    Grid::new("records").spacing([22.0, 4.0]).striped(true).show(ui, |ui| {
        for column in [
            say!(lang, "records-level"),
            say!(lang, "records-wins"),
            say!(lang, "records-streak"),
            say!(lang, "records-best"),
            say!(lang, "records-perfect"),
            say!(lang, "records-aided"),
        ] {
            ui.label(cx.text(column, SMALL, Face::Bold, Role::Muted));
        }
        ui.end_row();
        for level in Level::iter() {
            let record = cx.app.records().at(level);
            ui.label(level.label(lang));
            ui.label(won(record.wins, record.games));
            ui.label(record.streak.to_string());
            ui.label(record.best_streak.to_string());
            ui.label(record.perfect_percent().map_or(NOTHING.into(), |percent| format!("{percent}%")));
            ui.label(won(record.aided_wins, record.aided_games));
            ui.end_row();
        }
    });
    cx.paragraph(ui, say!(lang, "records-about"), Role::Muted);
    answers(ui, |ui| {
        let close = close(ui, cx);
        cx.button(ui, say!(lang, "records-reset"), DealAction::ResetRecords);
        close
    });
}
