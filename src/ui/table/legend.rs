//! What the marks and the heat map's colours mean, and the zoom buttons.

use egui::{Rect, Sense, Ui, vec2};

use crate::{
    figure::{Face, Grid, Role, table::TableScene},
    lesson::BoardTab,
    text::{say, signed},
    ui::{
        Cx,
        caption::wrong_verdict,
        paint,
        theme::{BODY, SMALL},
        widgets::{self, Icon},
    },
};

/// Sits in the empty corner under the diagonal, if it fits there.
pub fn marks(ui: &mut Ui, cx: &Cx, grid: &Grid, frame: Rect, scene: &TableScene) {
    let (desk, lang) = (cx.desk, cx.lang);
    let trace = match desk.board_tab {
        _ if desk.round.reviewed.is_some() => say!(lang, "legend-better"),
        BoardTab::Strategies => say!(lang, "legend-strategy", name = lang.name("seat", desk.study.compared.name())),
        _ => say!(lang, "legend-perfect"),
    };
    let wrong = !scene.progress.order.is_sound();
    let entries = [
        (scene.game.is_some_and(|moves| moves.len() < scene.start.length()), say!(lang, "legend-board"), Role::Board),
        (scene.game.is_some_and(|moves| !moves.is_empty()), say!(lang, "legend-game"), Role::BoardWash),
        (!scene.trace.is_empty(), trace, Role::Trace),
        (wrong && scene.progress.filled > 1, say!(lang, "legend-misread"), Role::Bad),
    ];
    let verdict = (wrong && scene.progress.is_full()).then(|| wrong_verdict(cx, scene.table.margin()));
    let lines = entries.iter().filter(|entry| entry.0).count() + 2 * usize::from(verdict.is_some());
    let top = grid.frame.bottom() - 19.0 * lines as f32;
    let Some(row) = grid.cell_at(egui::pos2(grid.frame.right() - 1.0, top)).map(|cell| cell.left()) else { return };
    let corner = Rect::from_x_y_ranges(
        grid.body().left() + 2.0..=grid.rect_at(row, row).left() - 4.0,
        top..=grid.frame.bottom(),
    );
    if corner.width() < 130.0 || !frame.expand(1.0).contains_rect(grid.rect_at(grid.count, grid.count)) {
        return;
    }
    let mut line = corner.with_max_y(top + 19.0);
    for (_, label, role) in entries.into_iter().filter(|entry| entry.0) {
        let swatch = Rect::from_center_size(line.left_center() + vec2(9.0, 0.0), vec2(16.0, 11.0));
        paint::draw(ui, corner, cx.palette, |figure| match role {
            Role::Board => figure.outline(swatch, 3.0, 2.5, role),
            Role::Bad => {
                figure.polygon([swatch.right_top(), swatch.right_bottom(), swatch.right_top() - vec2(11.0, 0.0)], role)
            }
            _ => figure.fill(swatch.shrink2(vec2(0.0, 2.0)), 4.0, role),
        });
        widgets::row(ui, line.with_min_x(line.left() + 24.0), |ui| cx.aside(ui, label));
        line = line.translate(vec2(0.0, 19.0));
    }
    if let Some(verdict) = verdict {
        cx.fitted(ui, corner.with_min_y(line.top()), &[(verdict, Role::Bad)], BODY, Face::Bold);
    }
}

/// `heat` is the lead with the strongest colour, and whether cells were left out.
pub fn zoom_bar(ui: &mut Ui, cx: &mut Cx, rect: Rect, grid: &Grid, frame: Rect, heat: Option<(i64, bool)>) {
    let lang = cx.lang;
    let rest = widgets::from_right(ui, rect, |ui| {
        let in_view =
            cx.desk.focus().map(|cell| grid.rect(cell).center()).filter(|&centre| grid.body().contains(centre));
        let anchor = in_view.unwrap_or(grid.body().center());
        if ui.button(say!(lang, "table-fit")).clicked() {
            cx.view.table.viewport.fit();
        }
        for (icon, key, factor) in [(Icon::Plus, "table-zoom-in", 1.8), (Icon::Minus, "table-zoom-out", 1.0 / 1.8)] {
            if cx.icon(ui, icon, say!(lang, key), true).clicked() {
                cx.view.table.viewport.zoom_by(factor, grid, frame, anchor);
                ui.ctx().request_repaint();
            }
        }
    });
    widgets::row(ui, rest, |ui| {
        let Some((extreme, thinned)) = heat.filter(|&(extreme, _)| extreme > 0) else {
            cx.aside(ui, say!(lang, "table-pan"));
            return;
        };
        ui.label(cx.text(signed(-extreme), SMALL, Face::Regular, Role::Behind));
        let (bar, _) = ui.allocate_exact_size(vec2(66.0, 12.0), Sense::hover());
        for step in 0..11_u8 {
            let swatch = Rect::from_min_size(bar.min + vec2(6.0 * f32::from(step), 0.0), vec2(6.0, 12.0));
            ui.painter().rect_filled(swatch, 0.0, cx.palette.heat(f32::from(step) / 5.0 - 1.0));
        }
        ui.label(cx.text(signed(extreme), SMALL, Face::Regular, Role::Ahead));
        cx.aside(ui, say!(lang, "legend-heat", thinned = thinned));
    });
}
