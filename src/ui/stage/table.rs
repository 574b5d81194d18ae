//! The stage's table and call tree. Pointing at a cell or a call lights its piles.

use egui::{Rect, Response, Sense, Ui};

use super::canvas::Canvas;
use crate::{
    app::Lesson,
    figure::{
        Grid, Role,
        table::{Line, TableScene, line_of_ends},
        tree::TreeScene,
    },
    game::Interval,
    lesson::{Picture, Words, cells_to_read},
    solve::{Moment, Uncovered},
    text::{explain, say},
    ui::kit::{Pointed, ViewContext, access},
};

fn moment<'a>(cx: &ViewContext<'a>, lesson: &Lesson) -> Option<Moment<'a>> {
    let returns_held = if lesson.is_off_script() { 0 } else { lesson.beat().scene.returns_held };
    cx.stepper.moment().map(|moment| Moment { returns_held, ..moment })
}

/// The interval that is lit in every picture.
pub fn focus(cx: &ViewContext, lesson: &Lesson) -> Option<Interval> {
    let beat = lesson.beat();
    if let Some(Pointed::Cell(cell)) = cx.pointed() {
        return Some(cell);
    }
    if beat.scene.has(Picture::Board) {
        // The game is the subject, and a cell only while the board is at it.
        return cx
            .stepper
            .selected()
            .filter(|&cell| cx.workspace.stones().and_then(|stones| stones.position().game.remaining()) == Some(cell));
    }
    if let Some(&(cell, _)) = cells_read(cx, lesson).last().filter(|_| cx.stepper.selected().is_none()) {
        return Some(cell);
    }
    let told = moment(cx, lesson).filter(|_| !matches!(beat.words, Words::Ask(..) | Words::Answer(..)));
    cx.stepper.selected().or(told.map(|moment| moment.active().interval)).or(cx.stepper.fill().current())
}

/// The index of the candidate that is being tried on the lit cell.
pub fn candidate(cx: &ViewContext, lesson: &Lesson) -> Option<usize> {
    let cell = focus(cx, lesson).filter(|&cell| Some(cell) == cx.stepper.selected())?;
    let count = cx.stepper.shown_table()?.row().choices(cell).len();
    Some(lesson.beat().scene.candidate()?.min(count - 1))
}

/// The cells of the answer that have been read back. On another row than the script's, that is all of them.
pub fn cells_read(cx: &ViewContext, lesson: &Lesson) -> Line {
    let read = lesson.beat().scene.read;
    let mut cells = cx.workspace.solved().solution().filter(|_| read > 0).map(cells_to_read).unwrap_or_default();
    if !lesson.has_other_row() {
        cells.truncate(read);
    }
    cells
}

fn point(ui: &Ui, cx: &mut ViewContext, response: &Response, cell: Interval) {
    // The light stays on the cell that is being asked for.
    let is_asking = cx.app.mode().lesson().is_some_and(Lesson::is_asking);
    if !is_asking && response.hovered() && cx.pointer_is_in_use(ui) {
        cx.point_at(Pointed::Cell(cell));
    }
}

pub fn grid(cx: &ViewContext, area: Rect) -> Grid {
    let fitted = Grid::fitted(cx.workspace.row().shape(), cx.workspace.solved().widest_value, area);
    Grid { number_share: 0.52, ..fitted }
}

pub fn show(ui: &Ui, cx: &mut ViewContext, canvas: &Canvas, lesson: &Lesson, area: Rect) {
    let Some(table) = cx.stepper.shown_table() else { return };
    let script = &lesson.beat().scene;
    let progress = moment(cx, lesson).map_or(cx.stepper.uncovered(), Uncovered::Returned);
    let grid = grid(cx, area);
    let game = cx.workspace.stones().filter(|_| script.has(Picture::Board)).map(|stones| stones.position().game);
    // A call that the memo answers reads no other cell.
    let is_looked_up = moment(cx, lesson).is_some_and(|moment| moment.active().repeats);
    let lit_moves = script.lit_moves.clone().or(is_looked_up.then(Vec::new)).filter(|_| cx.pointed().is_none());
    let focus = focus(cx, lesson);
    let scene = TableScene {
        focus,
        candidate: candidate(cx, lesson),
        trace: cells_read(cx, lesson),
        lit_sides: lit_moves.as_deref(),
        keeps_one_row: script.has(Picture::RollingRow),
        // A question may be about any cell of a circle's table.
        dims_others: focus.is_some() && !(lesson.is_asking() && table.row().is_circle()),
        game: game.iter().flat_map(|game| line_of_ends(game.piles().whole(), game.moves())).collect(),
        on_board: game.iter().filter_map(|game| game.remaining()).collect(),
        preview: match cx.pointed() {
            Some(Pointed::End(end, next)) => Some((next, Role::of_end(end))),
            Some(Pointed::Cell(_) | Pointed::Move(_) | Pointed::Written(_)) | None => None,
        },
        ..TableScene::new(table, progress, cx.locale.notation)
    };
    canvas.draw(ui, cx, |figure| scene.draw(figure, &grid));
    for cell in grid.visible_cells() {
        let response = canvas.interact(ui, grid.rect(cell), cell, Sense::hover());
        let name = cx.locale.notation.cell(cell);
        access::name(&response, egui::Role::GridCell, || match progress.shows(cell) {
            true => say!(cx.locale, "table-cell", cell = &name, value = table.value(cell)),
            false => say!(cx.locale, "table-cell-unfilled", cell = &name),
        });
        point(ui, cx, &response, cell);
    }
}

pub fn show_tree(ui: &Ui, cx: &mut ViewContext, canvas: &Canvas, lesson: &Lesson, area: Rect) {
    let solved = cx.workspace.solved();
    let Some((moment, table)) = moment(cx, lesson).zip(solved.solution()) else { return };
    let scene = TreeScene::new(moment, solved.widest_value, area);
    canvas.draw(ui, cx, |figure| scene.draw(figure, table, focus(cx, lesson), cx.locale.notation));
    for node in &scene.nodes {
        let response = canvas.interact(ui, node.rect, ("call", node.call.index), Sense::hover());
        access::name(&response, egui::Role::TreeItem, || explain::tree_node(cx.locale, moment, node.call, table));
        point(ui, cx, &response, node.call.interval);
    }
}
