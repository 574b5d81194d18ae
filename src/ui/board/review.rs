//! A finished game, move by move.

use egui::{Button, Rect, Ui};

use super::{flight::Flight, row, trays};
use crate::{
    app::{BoardAction, Command, Review, ReviewAction},
    figure::{Face, Role, digits},
    play::{Grade, GradedMove},
    solve::Table,
    text::{explain, number, say},
    ui::{
        kit::{
            Cutter, Icon, ViewContext, region,
            theme::{BODY, CONTROL},
        },
        plots,
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, flight: &Flight, review: &Review, table: &Table, mut area: Cutter) {
    let locale = cx.locale;
    region::row(ui, area.bottom(CONTROL), |ui| {
        cx.button(
            ui,
            say!(locale, "review-play-line", better = review.chosen().lost() > 0),
            BoardAction::Review(ReviewAction::PlayBetterLine),
        );
        cx.button(ui, say!(locale, "review-retry"), BoardAction::Retry);
        if cx.allows(Command::NewGame) {
            cx.primary(ui, say!(locale, "board-next-game"), Command::NewGame);
        }
    });
    move_strip(ui, cx, review, area.bottom(CONTROL));

    let room = area.rest.size();
    let mut chart = Cutter::new(if room.x > 760.0 { area.right(room.x * 0.42) } else { area.bottom(room.y * 0.36) });
    region::row(ui, chart.top(12.0).expand(2.0), |ui| cx.aside(ui, say!(locale, "review-graph")));
    if let Some(index) = plots::game(ui, cx, chart.rest, table, true, Some(review)) {
        cx.send(BoardAction::Review(ReviewAction::Choose(index)));
    }

    let position = cx.workspace.position();
    let trays = (area.rest.height() > 160.0).then(|| trays::show(ui, cx, area.bottom(trays::HEIGHT), &position));
    row::show(ui, cx, flight, area.rest, &position, trays);
}

/// As many moves as fit, around the chosen one.
fn move_strip(ui: &mut Ui, cx: &mut ViewContext, review: &Review, rect: Rect) {
    let locale = cx.locale;
    let moves = review.moves();
    let chosen = review.chosen().index;
    let most_lost = moves.iter().map(|graded| graded.lost()).max().unwrap_or(0);
    let chip_width = 22.0 + 9.0 * (digits(most_lost) + digits(moves.len() as i64)) as f32;
    let shown = (((rect.width() - 64.0) / chip_width) as usize).clamp(1, moves.len());
    let first = chosen.saturating_sub(shown / 2).min(moves.len() - shown);
    region::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        cx.icon_button(ui, Icon::Back, say!(locale, "review-previous"), BoardAction::Review(ReviewAction::Previous));
        for &graded in &moves[first..first + shown] {
            chip(ui, cx, graded, graded.index == chosen);
        }
        cx.icon_button(ui, Icon::Forward, say!(locale, "review-next"), BoardAction::Review(ReviewAction::Next));
    });
}

fn chip(ui: &mut Ui, cx: &mut ViewContext, graded: GradedMove, is_chosen: bool) {
    let role = Role::of_grade(graded.grade());
    let mark = if graded.grade() == Grade::Best { "✓".into() } else { number(-graded.lost()) };
    let label = cx.text(format!("{} {mark}", graded.index + 1), BODY - 1.0, Face::Bold, role);
    let mut button = Button::new(label).fill(cx.colour(role.wash()));
    if is_chosen {
        button = button.stroke((2.0, cx.colour(Role::Ink)));
    }
    cx.control(ui, button, BoardAction::Review(ReviewAction::Choose(graded.index)))
        .accessible_name(explain::move_title(cx.locale, graded))
        .on_hover_text(explain::last_move(cx.locale, graded.turn, cx.workspace.seats()));
}
