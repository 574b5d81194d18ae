//! The problem's own table, with what the board adds to it.

use egui::{Rect, Ui};

use super::{
    legend, lines,
    surface::{self, State, Surface},
};
use crate::{
    figure::table::TableScene,
    lesson::TableTab,
    text::say,
    ui::kit::{Cutter, Pointed, ViewContext},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let Some(table) = cx.stepper.shown_table() else { return };
    let locale = cx.locale;
    let shape = table.shape();
    let uncovered = cx.stepper.uncovered();
    let mut area = Cutter::new(rect);
    if !uncovered.is_sound() {
        legend::wrong_order(ui, cx, &mut area, table);
    }

    let mut scene = TableScene {
        focus: cx.focus(),
        candidate: cx.candidate(),
        arrows: state.arrows_grown(ui, cx, cx.focus()),
        shows_parity: cx.workspace.shows_parity(),
        ..TableScene::new(table, uncovered, locale.notation)
    };
    lines::add_to(&mut scene, cx);
    let last_move = scene.game.last().map(|&(cell, _)| cell);
    let on_board = last_move.map(|cell| if let [only] = scene.on_board[..] { only } else { cell });

    let surface = Surface {
        shape,
        chars: cx.workspace.solved().widest_value + usize::from(!uncovered.is_sound()),
        // The cell that the caption explains comes before the board's.
        followed: cx.stepper.focus().filter(|&cell| shape.contains(cell)).or(on_board),
        headers: scene.headers(),
        draw_cells: &|figure, grid| scene.draw_cells(figure, grid),
        shown: &|cell| uncovered.shows(cell).then(|| table.value(cell)),
        name: &|cell| match uncovered.shows(cell) {
            true => say!(locale, "table-cell", cell = locale.notation.cell(cell), value = table.value(cell)),
            false => say!(locale, "table-cell-unfilled", cell = locale.notation.cell(cell)),
        },
        pointed: Pointed::Cell,
    };
    let whole = surface::show(ui, cx, state, area.rest, &surface);
    if let Some(grid) = whole.filter(|_| cx.stepper.tab() == TableTab::Fill) {
        legend::marks(ui, cx, &grid, area.rest, &scene);
    }
}
