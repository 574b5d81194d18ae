//! Plots to read at a glance: still, and with few labels.

use egui::{Rect, Ui, pos2, vec2};
use egui_plot::{Plot, PlotResponse};

use crate::{
    figure::{Face, Role},
    text::number,
    ui::kit::{ViewContext, paint, region},
};

const LABEL_SIZE: f32 = 12.0;

/// A plot that the wheel and the pointer leave alone.
pub fn still<'a>(name: &str, rect: Rect) -> Plot<'a> {
    Plot::new(name)
        .width(rect.width())
        .height(rect.height())
        .min_size(egui::Vec2::ZERO)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_axes(false)
        .show_grid(false)
        .sense(egui::Sense::CLICK)
}

/// Round whole numbers, at most `most` of them across `range`.
fn whole_marks(range: std::ops::RangeInclusive<f64>, most: f32) -> impl Iterator<Item = f64> {
    let (from, to) = range.into_inner();
    let mut rounds = (0..17).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let step = rounds.find(|step| (to - from) / step <= f64::from(most)).unwrap_or(1e17);
    ((from / step).ceil() as i64..=(to / step).floor() as i64).map(move |index| index as f64 * step)
}

/// Shows a plot with small, calm axis labels, which egui_plot's own would crowd out at this size.
pub fn with_axes<R>(
    ui: &mut Ui,
    cx: &ViewContext,
    rect: Rect,
    name: String,
    y_label: impl Fn(f64) -> String,
    show: impl FnOnce(&mut Ui, Plot) -> PlotResponse<R>,
) -> R {
    let inner = Rect::from_min_max(rect.min + vec2(44.0, 0.0), rect.max - vec2(0.0, 15.0));
    let shown = region::column(ui, inner, |ui| show(ui, still(&name, inner)));
    let transform = &shown.transform;
    paint::draw(ui, rect.expand(10.0), cx.palette, |figure| {
        for mark in whole_marks(transform.bounds().range_x(), inner.width() / 50.0) {
            let at = pos2(transform.position_from_point_x(mark), rect.bottom() - 6.0);
            figure.label(at, number(mark as i64), LABEL_SIZE, Face::Regular, Role::Muted);
        }
        for mark in whole_marks(transform.bounds().range_y(), (inner.height() / 20.0).clamp(2.5, 6.0)) {
            let at = pos2(inner.left() - 6.0, transform.position_from_point_y(mark));
            figure.text(at, egui::Align::Max, y_label(mark), LABEL_SIZE, Face::Regular, Role::Muted);
        }
        figure.line([inner.left_top(), inner.left_bottom(), inner.right_bottom()], 1.0, Role::Rule);
    });
    shown.response.accessible_name(name);
    shown.inner
}
