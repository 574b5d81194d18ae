//! A finished game, move by move.

use egui::{Button, Rect, Ui};

use super::{flight::Flight, row, trays};
use crate::{
    app::{BoardAction, Command, Review, ReviewAction},
    figure::{Face, Role},
    play::GradedMove,
    solve::Table,
    text::{explain, say},
    ui::{
        kit::{
            Cutter, Icon, ViewContext, region,
            theme::{BODY, CONTROL, ICON_BUTTON},
        },
        plots,
    },
};

const LEAST_ROW_HEIGHT: f32 = 120.0;
/// With its heading.
const LEAST_CHART_HEIGHT: f32 = plots::LEAST_HEIGHT + CONTROL;
const CHIP_GAP: f32 = 3.0;
const CHIP_PADDING: f32 = 5.0;
const CHIP_SIZE: f32 = BODY - 1.0;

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
    let spare = room.y - LEAST_ROW_HEIGHT;
    if room.x > 760.0 {
        chart(ui, cx, review, table, area.right(room.x * 0.42));
    } else if spare >= LEAST_CHART_HEIGHT {
        chart(ui, cx, review, table, area.bottom((room.y * 0.33).max(LEAST_CHART_HEIGHT)));
    }

    let position = cx.workspace.position();
    let has_room_for_trays = area.rest.height() >= LEAST_ROW_HEIGHT + trays::HEIGHT;
    let trays = has_room_for_trays.then(|| trays::show(ui, cx, area.bottom(trays::HEIGHT), &position));
    row::show(ui, cx, flight, area.rest, &position, trays);
}

fn chart(ui: &mut Ui, cx: &mut ViewContext, review: &Review, table: &Table, rect: Rect) {
    let mut area = Cutter::new(rect);
    cx.aside_above(ui, &mut area, &say!(cx.locale, "review-graph"));
    if let Some(index) = plots::game(ui, cx, area.rest, table, true, Some(review)) {
        cx.send(BoardAction::Review(ReviewAction::Choose(index)));
    }
}

/// As many moves as fit, among them the chosen one.
fn move_strip(ui: &mut Ui, cx: &mut ViewContext, review: &Review, rect: Rect) {
    let locale = cx.locale;
    let moves = review.moves();
    let chosen = review.chosen().index;
    let page = page_around(ui, cx, moves, chosen, rect.width() - 2.0 * (ICON_BUTTON.x + CHIP_GAP));
    region::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = CHIP_GAP;
        ui.spacing_mut().button_padding.x = CHIP_PADDING;
        cx.icon_button(ui, Icon::Back, say!(locale, "review-previous"), BoardAction::Review(ReviewAction::Previous));
        cx.icon_button(ui, Icon::Forward, say!(locale, "review-next"), BoardAction::Review(ReviewAction::Next));
        for &graded in page {
            chip(ui, cx, graded, graded.index == chosen);
        }
    });
}

/// The chips come a page at a time, so that each stays under the pointer that chose it.
fn page_around<'a>(ui: &Ui, cx: &ViewContext, moves: &'a [GradedMove], chosen: usize, room: f32) -> &'a [GradedMove] {
    // More than any row holds, and few enough to measure in each frame.
    const MOST_MEASURED: usize = 24;
    let block = moves.chunks(MOST_MEASURED).nth(chosen / MOST_MEASURED).unwrap_or_default();
    let mut start = 0;
    let mut used = 0.0;
    for (index, &graded) in block.iter().enumerate() {
        let width =
            cx.width_of(ui, &chip_label(cx, graded), CHIP_SIZE, Face::Bold) + 2.0 * CHIP_PADDING + CHIP_GAP + 2.0;
        if used + width > room && index > start {
            if graded.index > chosen {
                return &block[start..index];
            }
            start = index;
            used = 0.0;
        }
        used += width;
    }
    &block[start..]
}

fn chip_label(cx: &ViewContext, graded: GradedMove) -> String {
    say!(cx.locale, "review-chip", number = graded.index + 1, best = graded.lost() == 0, lost = graded.lost())
}

fn chip(ui: &mut Ui, cx: &mut ViewContext, graded: GradedMove, is_chosen: bool) {
    let role = Role::of_grade(graded.grade());
    let label = cx.text(chip_label(cx, graded), CHIP_SIZE, Face::Bold, role);
    let mut button = Button::new(label).fill(cx.colour(role.wash()));
    if is_chosen {
        button = button.stroke((2.0, cx.colour(Role::Ink)));
    }
    cx.control(ui, button, BoardAction::Review(ReviewAction::Choose(graded.index)))
        .accessible_name(explain::move_title(cx.locale, graded))
        .on_hover_text(explain::last_move(cx.locale, graded.turn, cx.workspace.seats()));
}
