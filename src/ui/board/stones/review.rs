//! A finished game, move by move.

use egui::{Rect, Ui};

use super::{flight::Flight, row, trays};
use crate::{
    app::StoneGame,
    app::{BoardAction, Command, Review, ReviewAction},
    figure::Role,
    solve::Table,
    text::{explain, say},
    ui::{
        kit::{Chip, Chips, Cutter, ViewContext, region, theme::CONTROL},
        plots,
    },
};

const LEAST_ROW_HEIGHT: f32 = 120.0;
/// With its heading.
const LEAST_CHART_HEIGHT: f32 = plots::LEAST_HEIGHT + CONTROL;
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    stones: StoneGame,
    flight: &Flight,
    review: &Review,
    table: &Table,
    mut area: Cutter,
) {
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
    move_strip(ui, cx, stones, review, area.bottom(CONTROL));

    let room = area.rest.size();
    let spare = room.y - LEAST_ROW_HEIGHT;
    if room.x > 760.0 {
        chart(ui, cx, stones, review, table, area.right(room.x * 0.42));
    } else if spare >= LEAST_CHART_HEIGHT {
        chart(ui, cx, stones, review, table, area.bottom((room.y * 0.33).max(LEAST_CHART_HEIGHT)));
    }

    let position = stones.position();
    let has_room_for_trays = area.rest.height() >= LEAST_ROW_HEIGHT + trays::HEIGHT;
    let trays = has_room_for_trays.then(|| trays::show(ui, cx, stones, area.bottom(trays::HEIGHT), &position));
    row::show(ui, cx, stones, flight, area.rest, &position, trays);
}

fn chart(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, review: &Review, table: &Table, rect: Rect) {
    let mut area = Cutter::new(rect);
    cx.aside_above(ui, &mut area, &say!(cx.locale, "review-graph"));
    if let Some(index) = plots::game(ui, cx, stones, area.rest, table, true, Some(review)) {
        cx.send(BoardAction::Review(ReviewAction::Choose(index)));
    }
}

fn move_strip(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, review: &Review, rect: Rect) {
    let locale = cx.locale;
    let moves = review.moves();
    Chips::of_moves(locale, moves.len(), Some(review.chosen().index)).show(ui, cx, rect, |index| {
        let graded = moves[index];
        Chip {
            label: say!(locale, "review-chip", number = index + 1, best = graded.lost() == 0, lost = graded.lost()),
            role: Role::of_grade(graded.grade()),
            name: explain::move_title(locale, graded),
            hover: Some(explain::last_move(locale, graded.turn, stones.seats())),
            action: BoardAction::Review(ReviewAction::Choose(index)).into(),
        }
    });
}
