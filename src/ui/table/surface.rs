//! Panning, pointing and choosing in a table, whoever's it is. Only the cells in view are built, labelled or painted.

use egui::{Id, Key, Rect, Response, Sense, Ui, Vec2};

use super::{
    heat::HeatMap,
    legend,
    viewport::{self, Viewport},
};
use crate::{
    app::{BoardAction, QuizAction, StepAction},
    figure::{Figure, Grid, Heat, table::Headers},
    game::{End, Interval},
    problem::TableShape,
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

pub struct Surface<'a> {
    pub shape: TableShape,
    /// The most characters in any value.
    pub chars: usize,
    /// The cell to keep in view.
    pub followed: Option<Interval>,
    pub headers: Headers<'a>,
    pub draw_cells: &'a dyn Fn(&mut Figure, &Grid),
    /// For the heat map.
    pub shown: &'a dyn Fn(Interval) -> Option<i64>,
    /// For a screen reader.
    pub name: &'a dyn Fn(Interval) -> String,
    pub pointed: fn(Interval) -> Pointed,
}

/// Returns the grid, if all of the table is in view.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect, surface: &Surface) -> Option<Grid> {
    let Surface { shape, chars, .. } = *surface;
    let mut area = Cutter::new(rect);
    let zoom_bar = (!viewport::shows_whole(shape, chars, area.rest)).then(|| area.bottom(CONTROL));
    let frame = area.rest;
    let response = ui.interact(frame, Id::unique("table"), Sense::click_and_drag());
    access::name(&response, egui::Role::Grid, || say!(cx.locale, "table-label"));

    let grid = state.viewport.grid(shape, chars, frame);
    state.viewport.follow(&grid, frame, surface.followed);
    state.viewport.pan_and_zoom(ui, &response, &grid);
    let grid = state.viewport.grid(shape, chars, frame);

    read_pointer(ui, cx, &response, &grid, surface);
    if response.has_focus() {
        cx.holds_arrows(ui, &response);
        read_keys(ui, cx, shape);
    }

    let earlier = state.heat_map.take();
    if !grid.is_readable() {
        let heat = Heat::new(&grid, surface.shown);
        state.heat_map.insert(HeatMap::new(ui, heat, cx.palette, earlier)).paint(ui, &grid);
    }
    let is_whole = grid.offset == Vec2::ZERO && zoom_bar.is_none();
    paint_surface(ui, cx, surface, &grid, if is_whole { 3.0 } else { 1.0 });
    cx.focus_ring(ui, &response);

    if let Some(bar) = zoom_bar {
        let heat = state.heat_map.as_ref().map(|map| &map.heat);
        legend::zoom_bar(ui, cx, &mut state.viewport, bar, &grid, frame, heat);
    }
    is_whole.then_some(grid)
}

/// Marks may `overhang` the cells by this much. The headers are clipped apart, since they stay put as the cells pan.
fn paint_surface(ui: &Ui, cx: &ViewContext, surface: &Surface, grid: &Grid, overhang: f32) {
    let body = grid.body();
    let headers = &surface.headers;
    paint::draw(ui, body.expand(overhang), cx.palette, |figure| (surface.draw_cells)(figure, grid));
    paint::draw(ui, grid.frame.with_min_x(body.left()), cx.palette, |figure| headers.draw(figure, grid, End::Right));
    paint::draw(ui, grid.frame.with_min_y(body.top()), cx.palette, |figure| headers.draw(figure, grid, End::Left));
    paint::draw(ui, grid.frame, cx.palette, |figure| headers.draw_corner(figure, grid));
}

impl State {
    pub fn arrows_grown(&mut self, ui: &Ui, cx: &ViewContext, focus: Option<Interval>) -> f32 {
        if !cx.app.settings().motion {
            return 1.0;
        }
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

fn read_pointer(ui: &Ui, cx: &mut ViewContext, whole: &Response, grid: &Grid, surface: &Surface) {
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| whole.contains_pointer() && !whole.dragged());
    let under_pointer = pointer.and_then(|pointer| grid.cell_at(pointer));
    // A pointer left lying on the table must not hold the explanation while the keys step on.
    let has_moved = ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))));
    let is_stepping = cx.has_sent_any() || cx.stepper.is_playing() || ui.input(|input| !input.keys_down.is_empty());
    let was_pointing = matches!(cx.pointed(), Some(Pointed::Cell(_) | Pointed::Written(_)));
    // Nor is it pointing at each cell that the wheel brings past it.
    let is_scrolling = ui.input(|input| input.is_scrolling() || input.smooth_scroll_delta() != Vec2::ZERO);
    if let Some(cell) = under_pointer.filter(|_| has_moved || (was_pointing && !is_stepping && !is_scrolling)) {
        cx.point_at((surface.pointed)(cell));
    }

    if whole.clicked_by(egui::PointerButton::Primary) {
        choose(cx, under_pointer);
    }
    for cell in grid.readable_cells() {
        let response = ui.interact(grid.rect(cell).intersect(grid.body()), Id::unique(("cell", cell)), Sense::CLICK);
        access::name(&response, egui::Role::GridCell, || (surface.name)(cell));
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
fn read_keys(ui: &Ui, cx: &mut ViewContext, shape: TableShape) {
    let down = key_axis(ui, Key::ArrowUp, Key::ArrowDown);
    let across = key_axis(ui, Key::ArrowLeft, Key::ArrowRight);
    let from = cx.stepper.cell_in_focus().unwrap_or(Interval::starting_at(1, 1));
    if down != 0 || across != 0 {
        let to = Interval::new(from.left().saturating_add_signed(down), from.right().saturating_add_signed(across));
        cx.send(StepAction::Select(to.filter(|&to| shape.contains(to)).or(Some(from))));
    } else if pressed(ui, Key::Enter) {
        cx.send(BoardAction::PlayOut(from));
    }
}
