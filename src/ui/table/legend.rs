//! What the marks and the heat map's colours mean, and the zoom buttons.

use egui::{Rect, Sense, Ui, vec2};

use super::viewport::Viewport;
use crate::{
    app::BoardView,
    figure::{Face, Figure, Grid, Heat, Role, table::TableScene},
    text::{Label, explain, say, signed},
    ui::kit::{
        Icon, ViewContext, paint, region,
        theme::{BODY, SMALL},
    },
};

const LINE_HEIGHT: f32 = 19.0;
const ZOOM_STEP: f32 = 1.8;

/// Sits in the empty corner under the diagonal, if it fits there.
pub fn marks(ui: &mut Ui, cx: &ViewContext, grid: &Grid, frame: Rect, scene: &TableScene) {
    let entries = marks_in(cx, scene);
    let verdict = (!scene.progress.order.is_sound() && scene.progress.is_full())
        .then(|| explain::wrong_verdict(cx.locale, scene.table.margin(), cx.workspace.solved().margin));
    let lines = entries.len() + if verdict.is_some() { 2 } else { 0 };
    let top = grid.frame.bottom() - LINE_HEIGHT * lines as f32;
    let Some(row) = grid.cell_at(egui::pos2(grid.frame.right() - 1.0, top)).map(|cell| cell.left()) else { return };
    let across = grid.body().left() + 2.0..=grid.rect_at(row, row).left() - 4.0;
    let corner = Rect::from_x_y_ranges(across, top..=grid.frame.bottom());
    if corner.width() < 130.0 || !frame.expand(1.0).contains_rect(grid.rect_at(grid.count, grid.count)) {
        return;
    }
    let mut line = corner.with_max_y(top + LINE_HEIGHT);
    for (role, label) in entries {
        let swatch = Rect::from_center_size(line.left_center() + vec2(9.0, 0.0), vec2(16.0, 11.0));
        paint::draw(ui, corner, cx.palette, |figure| draw_swatch(figure, swatch, role));
        region::row(ui, line.with_min_x(line.left() + 24.0), |ui| cx.aside(ui, label));
        line = line.translate(vec2(0.0, LINE_HEIGHT));
    }
    if let Some(verdict) = verdict {
        cx.fitted(ui, corner.with_min_y(line.top()), &verdict, BODY, Face::Bold, Role::Bad);
    }
}

fn marks_in(cx: &ViewContext, scene: &TableScene) -> Vec<(Role, String)> {
    let locale = cx.locale;
    let mut marks = Vec::new();
    if scene.game.is_some_and(|moves| moves.len() < scene.start.length()) {
        marks.push((Role::Board, say!(locale, "legend-board")));
    }
    if scene.game.is_some_and(|moves| !moves.is_empty()) {
        marks.push((Role::BoardWash, say!(locale, "legend-game")));
    }
    if !scene.trace.is_empty() {
        let label = match cx.workspace.board().view() {
            BoardView::Review(_) => say!(locale, "legend-better"),
            BoardView::Strategies(strategies) => strategies.compared.label(locale),
            _ => say!(locale, "legend-perfect"),
        };
        marks.push((Role::Trace, label));
    }
    if !scene.progress.order.is_sound() && scene.progress.filled > 1 {
        marks.push((Role::Bad, say!(locale, "legend-misread")));
    }
    marks
}

fn draw_swatch(figure: &mut Figure, rect: Rect, role: Role) {
    match role {
        Role::Board => figure.outline(rect, 3.0, 2.5, role),
        Role::Bad => figure.polygon([rect.right_top(), rect.right_bottom(), rect.right_top() - vec2(11.0, 0.0)], role),
        _ => figure.fill(rect.shrink2(vec2(0.0, 2.0)), 4.0, role),
    }
}

pub fn zoom_bar(
    ui: &mut Ui,
    cx: &ViewContext,
    viewport: &mut Viewport,
    rect: Rect,
    grid: &Grid,
    frame: Rect,
    heat: Option<&Heat>,
) {
    let locale = cx.locale;
    let focus = cx.stepper.focus().map(|cell| grid.rect(cell).center());
    let anchor = focus.filter(|&centre| grid.body().contains(centre)).unwrap_or(grid.body().center());
    let rest = region::from_right(ui, rect, |ui| {
        if ui.button(say!(locale, "table-fit")).clicked() {
            viewport.fit();
        }
        if cx.icon(ui, Icon::Plus, say!(locale, "table-zoom-in"), true).clicked() {
            viewport.zoom_by(ZOOM_STEP, grid, frame, anchor);
        }
        if cx.icon(ui, Icon::Minus, say!(locale, "table-zoom-out"), true).clicked() {
            viewport.zoom_by(1.0 / ZOOM_STEP, grid, frame, anchor);
        }
    });
    region::row(ui, rest, |ui| match heat.filter(|heat| heat.extreme > 0) {
        Some(heat) => heat_scale(ui, cx, heat),
        None => cx.aside(ui, say!(locale, "table-pan")),
    });
}

fn heat_scale(ui: &mut Ui, cx: &ViewContext, heat: &Heat) -> egui::Response {
    ui.label(cx.text(signed(-heat.extreme), SMALL, Face::Regular, Role::Behind));
    let (bar, _) = ui.allocate_exact_size(vec2(66.0, 12.0), Sense::hover());
    for step in 0..11_u8 {
        let swatch = Rect::from_min_size(bar.min + vec2(6.0 * f32::from(step), 0.0), vec2(6.0, 12.0));
        ui.painter().rect_filled(swatch, 0.0, cx.palette.heat(f32::from(step) / 5.0 - 1.0));
    }
    ui.label(cx.text(signed(heat.extreme), SMALL, Face::Regular, Role::Ahead));
    cx.aside(ui, say!(cx.locale, "legend-heat", thinned = heat.thinned))
}
