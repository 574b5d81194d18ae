//! A finished game, move by move.

use egui::{Button, Ui};

use super::{row, seats};
use crate::{
    app::BoardAction,
    figure::{Face, Role, digits},
    play::{Grade, review},
    solve::Table,
    text::{explain, number, say},
    ui::{
        Cx,
        caption::grade_role,
        plots,
        theme::{BODY, CONTROL},
        widgets::{self, Cutter, Icon},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, table: &Table, mut area: Cutter) {
    let (desk, lang) = (cx.desk, cx.lang);
    if !desk.game().is_over() {
        return widgets::column(ui, area.0.shrink(12.0), |ui| {
            cx.paragraph(ui, say!(lang, "review-not-yet"), Role::Muted)
        });
    }
    let judged = review(table, desk.game());
    let chosen = desk.round.reviewed;
    widgets::row(ui, area.bottom(CONTROL), |ui| {
        let improvable = chosen.is_some_and(|turn| judged[turn].lost() > 0);
        cx.button(
            ui,
            say!(lang, "review-play-line", better = improvable),
            chosen.is_some(),
            BoardAction::PlayBetterLine,
        );
        cx.button(ui, say!(lang, "review-retry"), chosen.is_some(), BoardAction::Retry);
        cx.primary(ui, say!(lang, "board-next-game"), BoardAction::NewGame);
    });

    let strip = area.bottom(CONTROL);
    widgets::row(ui, strip, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        let (at, widest) = (chosen.unwrap_or(0), judged.iter().map(|judged| judged.lost()).max().unwrap_or(0));
        let each = 22.0 + 9.0 * digits(widest) as f32 + 9.0 * digits(judged.len() as i64) as f32;
        let shown = (((strip.width() - 64.0) / each) as usize).clamp(1, judged.len());
        let first = at.saturating_sub(shown / 2).min(judged.len() - shown);
        cx.icon_button(
            ui,
            Icon::Back,
            say!(lang, "review-previous"),
            at > 0,
            BoardAction::Review(at.saturating_sub(1)),
        );
        for (turn, judged) in judged.iter().enumerate().skip(first).take(shown) {
            let (grade, role) = (judged.grade(), grade_role(judged.grade()));
            let mark = if grade == Grade::Best { "✓".into() } else { number(-judged.lost()) };
            let button = Button::new(cx.text(format!("{} {mark}", turn + 1), BODY - 1.0, Face::Bold, role))
                .fill(cx.colour(role.wash()));
            let button = if chosen == Some(turn) { button.stroke((2.0, cx.colour(Role::Ink))) } else { button };
            let name = say!(lang, "review-title", number = turn + 1, grade = grade.name(), lost = judged.lost());
            let who =
                say!(lang, "review-by", who = explain::who(desk.seats(), judged.turn.player), pile = judged.turn.size);
            cx.sending(ui.add(button).accessible_name(name).on_hover_text(who), BoardAction::Review(turn));
        }
        cx.icon_button(
            ui,
            Icon::Forward,
            say!(lang, "review-next"),
            at + 1 < judged.len(),
            BoardAction::Review(at + 1),
        );
    });

    let mut chart = Cutter(if area.0.width() > 760.0 {
        area.right(area.0.width() * 0.42)
    } else {
        area.bottom(area.0.height() * 0.36)
    });
    widgets::row(ui, chart.top(12.0).expand(2.0), |ui| cx.aside(ui, say!(lang, "review-graph")));
    if let Some(turn) = plots::game(ui, cx, chart.0, table, desk.game(), true, &judged) {
        cx.send(BoardAction::Review(turn));
    }
    let (game, from) = desk.on_board();
    let trays = (area.0.height() > 160.0).then(|| seats::trays(area.bottom(62.0)));
    trays.into_iter().for_each(|trays| seats::show(ui, cx, trays, &game, from));
    row::show(ui, cx, area.0, &game, trays);
}
