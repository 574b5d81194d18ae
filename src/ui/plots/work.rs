//! Calls or cells against the number of piles, on a scale of powers of ten.

use egui::{Rect, Ui};
use egui_plot::{Line, Points};
use strum::IntoEnumIterator;

use super::axes::with_axes;
use crate::{
    figure::{Face, Role},
    solve::{CallTree, Method},
    text::{grouped, say},
    ui::kit::{Cutter, ViewContext, region, theme::SMALL},
};

fn role_of(method: Method) -> Role {
    match method {
        Method::Recursion => Role::Bad,
        Method::Memo => Role::Costly,
        Method::Table => Role::Good,
    }
}

fn power_of_ten(power: f64) -> String {
    if power < 4.0 { 10_f64.powf(power).round().to_string() } else { format!("1e{power}") }
}

/// The three counts come first, and the chart only where it has room.
pub fn show(ui: &mut Ui, cx: &ViewContext, rect: Rect) {
    let count = cx.workspace.row().count().min(CallTree::MAX_PILES);
    let mut area = Cutter::new(rect);
    for method in Method::iter() {
        let label = say!(cx.locale, "work-at", method = method, work = grouped(method.work(count)), n = count);
        let galley = cx.wrapped(ui, &label, rect.width(), SMALL, Face::Bold, role_of(method));
        if galley.size().y > area.rest.height() {
            return;
        }
        region::column(ui, area.top(galley.size().y), |ui| ui.label(galley));
        area.rest.min.y -= Cutter::GAP - 1.0;
    }
    area.rest.min.y += Cutter::GAP;
    if area.rest.height() < super::LEAST_HEIGHT {
        return;
    }
    with_axes(ui, cx, area.rest, say!(cx.locale, "plot-work"), power_of_ten, |ui, plot| {
        plot.show(ui, |plot| {
            let last = count.max(40);
            plot.set_plot_bounds_x(0.0..=last as f64 + 2.0);
            plot.set_plot_bounds_y(-0.3..=last as f64 * 0.32);
            for method in Method::iter() {
                let name: &str = method.into();
                let colour = cx.colour(role_of(method));
                let point = |count: usize| [count as f64, (method.work(count) as f64).log10()];
                plot.line(Line::new(name, (1..=last).map(point).collect::<Vec<_>>()).color(colour).width(2.0));
                plot.points(Points::new(name, point(count)).color(colour).radius(3.5));
            }
        })
    });
}
