//! The triangle itself. Only the cells in view are built, labelled or painted.

use egui::{Id, Key, Rect, Response, Sense, Ui, Vec2};

use super::{
    heat::HeatMap,
    legend, lines,
    viewport::{self, Viewport},
};
use crate::{
    app::{BoardAction, QuizAction, StepAction},
    figure::{Grid, Heat, table::TableScene},
    game::{End, Interval},
    lesson::TableTab,
    solve::Solution,
    text::say,
    ui::kit::{
        Cutter, Pointed, ViewContext,
        access::{self, key_axis, pressed},
        paint,
        theme::CONTROL,
    },
};

const ARROW_SECONDS: f64 = 0.2;

#[derive(Default)]
pub struct State {
    viewport: Viewport,
    heat_map: Option<HeatMap>,
    /// The cell whose arrows are growing, and since when.
    arrows: Option<(Interval, f64)>,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let Some(table) = cx.stepper.shown_table() else { return };
    let shape = table.shape();
    let uncovered = cx.stepper.uncovered();
    let chars = cx.workspace.solved().widest_value + usize::from(!uncovered.is_sound());
    let mut area = Cutter::new(rect);
    if !uncovered.is_sound() {
        legend::wrong_order(ui, cx, &mut area, table);
    }
    let zoom_bar = (!viewport::shows_whole(shape, chars, area.rest)).then(|| area.bottom(CONTROL));
    let frame = area.rest;

    let response = ui.interact(frame, Id::unique("table"), Sense::click_and_drag());
    access::name(&response, egui::Role::Grid, || say!(cx.locale, "table-label"));
    let mut scene = TableScene {
        focus: cx.focus(),
        candidate: cx.candidate(),
        arrows: state.arrows_grown(ui, cx.focus()),
        shows_parity: cx.workspace.shows_parity(),
        ..TableScene::new(table, uncovered, cx.locale.notation)
    };
    lines::add_to(&mut scene, cx);
    let last_move = scene.game.last().map(|&(cell, _)| cell);
    let on_board = last_move.map(|cell| if let [only] = scene.on_board[..] { only } else { cell });
    let grid = state.viewport.grid(shape, chars, frame);
    // The cell that the caption explains comes before the board's.
    state.viewport.follow(&grid, frame, cx.stepper.focus().filter(|&cell| shape.contains(cell)).or(on_board));
    state.viewport.pan_and_zoom(ui, &response, &grid);
    let grid = state.viewport.grid(shape, chars, frame);
    read_pointer(ui, cx, &response, &grid, table);
    if response.has_focus() {
        cx.holds_arrows(ui, &response);
        read_keys(ui, cx);
    }

    let earlier = state.heat_map.take();
    if !grid.is_readable() {
        let heat = Heat::new(&grid, table, uncovered);
        state.heat_map.insert(HeatMap::new(ui, heat, cx.palette, earlier)).paint(ui, &grid);
    }

    let is_whole = grid.offset == Vec2::ZERO && zoom_bar.is_none();
    paint_scene(ui, cx, &scene, &grid, if is_whole { 3.0 } else { 1.0 });
    cx.focus_ring(ui, &response);
    if let Some(bar) = zoom_bar {
        let heat = state.heat_map.as_ref().map(|map| &map.heat);
        legend::zoom_bar(ui, cx, &mut state.viewport, bar, &grid, frame, heat);
    } else if is_whole && cx.stepper.tab() == TableTab::Fill {
        legend::marks(ui, cx, &grid, frame, &scene);
    }
}

/// Marks may `overhang` the cells by this much. The headers are clipped apart, since they stay put as the cells pan.
fn paint_scene(ui: &Ui, cx: &ViewContext, scene: &TableScene, grid: &Grid, overhang: f32) {
    let body = grid.body();
    paint::draw(ui, body.expand(overhang), cx.palette, |figure| scene.draw_cells(figure, grid));
    paint::draw(ui, grid.frame.with_min_x(body.left()), cx.palette, |figure| {
        scene.draw_header(figure, grid, End::Right)
    });
    paint::draw(ui, grid.frame.with_min_y(body.top()), cx.palette, |figure| scene.draw_header(figure, grid, End::Left));
    paint::draw(ui, grid.frame, cx.palette, |figure| TableScene::draw_corner(figure, grid, scene.notation));
}

impl State {
    fn arrows_grown(&mut self, ui: &Ui, focus: Option<Interval>) -> f32 {
        let now = ui.input(|input| input.time);
        if self.arrows.map(|(cell, _)| cell) != focus {
            self.arrows = focus.map(|cell| (cell, now));
        }
        let grown = self.arrows.map_or(1.0, |(_, since)| (now - since) / ARROW_SECONDS);
        if grown < 1.0 {
            ui.ctx().request_repaint();
        }
        egui::emath::easing::cubic_out(grown.min(1.0) as f32)
    }
}

fn read_pointer(ui: &Ui, cx: &mut ViewContext, whole: &Response, grid: &Grid, table: &Solution) {
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| whole.contains_pointer() && !whole.dragged());
    let under_pointer = pointer.and_then(|pointer| grid.cell_at(pointer));
    // A pointer left lying on the table must not hold the explanation while the keys step on.
    let has_moved = ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))));
    let is_stepping = cx.has_sent_any() || cx.stepper.is_playing() || ui.input(|input| !input.keys_down.is_empty());
    let was_pointing = matches!(cx.pointed(), Some(Pointed::Cell(_)));
    // Nor is it pointing at each cell that the wheel brings past it.
    let is_scrolling = ui.input(|input| input.is_scrolling() || input.smooth_scroll_delta() != Vec2::ZERO);
    if let Some(cell) = under_pointer.filter(|_| has_moved || (was_pointing && !is_stepping && !is_scrolling)) {
        cx.point_at(Pointed::Cell(cell));
    }

    if whole.clicked_by(egui::PointerButton::Primary) {
        choose(cx, under_pointer);
    }
    for cell in grid.readable_cells() {
        let response = ui.interact(grid.rect(cell).intersect(grid.body()), Id::unique(("cell", cell)), Sense::CLICK);
        access::name(&response, egui::Role::GridCell, || match cx.stepper.uncovered().shows(cell) {
            true => say!(cx.locale, "table-cell", cell = cx.locale.notation.cell(cell), value = table.value(cell)),
            false => say!(cx.locale, "table-cell-unfilled", cell = cx.locale.notation.cell(cell)),
        });
        if response.double_clicked() {
            cx.send(BoardAction::PlayOut(cell));
        } else if response.clicked() {
            choose(cx, Some(cell));
        }
    }
}

fn choose(cx: &mut ViewContext, cell: Option<Interval>) {
    match cx.stepper.quiz().zip(cell) {
        Some((quiz, cell)) => {
            if let Some(answer) = quiz.input_answer(cell) {
                cx.send(QuizAction::Answer(answer));
            }
        }
        None => cx.send(StepAction::Select(cell.filter(|_| cell != cx.stepper.selected()))),
    }
}

/// With the keyboard on the table, the arrows move the selection and Enter plays it out.
fn read_keys(ui: &Ui, cx: &mut ViewContext) {
    let down = key_axis(ui, Key::ArrowUp, Key::ArrowDown);
    let across = key_axis(ui, Key::ArrowLeft, Key::ArrowRight);
    let from = cx.stepper.focus().unwrap_or(Interval::starting_at(1, 1));
    if down != 0 || across != 0 {
        let to = Interval::new(from.left().saturating_add_signed(down), from.right().saturating_add_signed(across));
        cx.send(StepAction::Select(to.filter(|&to| cx.workspace.row().shape().contains(to)).or(Some(from))));
    } else if pressed(ui, Key::Enter) {
        cx.send(BoardAction::PlayOut(from));
    }
}
