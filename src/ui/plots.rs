//! The three charts: a game move by move, the two colours' sums, and the cost of each method.

use egui::{Rect, Ui};
use egui_plot::{Bar, BarChart, HLine, Line, LineStyle, MarkerShape, Plot, Points};

use super::{
    Cx,
    caption::grade_role,
    paint,
    theme::SMALL,
    widgets::{self, Cutter},
};
use crate::{
    figure::{Face, Role},
    game::Game,
    play::{Grade, Judged, outlooks},
    solve::{CallTree, Colour, Method, Table},
    text::{grouped, number, say, signed},
};

/// A picture to read, which the wheel and the pointer leave alone.
fn still<'a>(name: &str, rect: Rect) -> Plot<'a> {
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

/// Round whole numbers, at most `most` of them across the plot.
fn whole_marks(from: f64, to: f64, most: f64) -> impl Iterator<Item = f64> {
    let mut rounds = (0..17).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let step = rounds.find(|step| (to - from) / step <= most).unwrap_or(1e17);
    ((from / step).ceil() as i64..=(to / step).floor() as i64).map(move |index| index as f64 * step)
}

/// Shows a plot with small, calm axis labels, which egui_plot's own would crowd out at this size.
fn with_axes<R>(
    ui: &mut Ui,
    cx: &Cx,
    rect: Rect,
    name: String,
    y_label: impl Fn(f64) -> String,
    show: impl FnOnce(&mut Ui, Plot) -> egui_plot::PlotResponse<R>,
) -> R {
    let inner = Rect::from_min_max(rect.min + egui::vec2(44.0, 0.0), rect.max - egui::vec2(0.0, 15.0));
    let most = [f64::from(inner.width()) / 50.0, (f64::from(inner.height()) / 20.0).clamp(2.5, 6.0)];
    let shown = widgets::column(ui, inner, |ui| show(ui, still(&name, inner)));
    let (transform, bounds) = (&shown.transform, shown.transform.bounds());
    let marks = |axis: usize| whole_marks(bounds.min()[axis], bounds.max()[axis], most[axis]);
    paint::draw(ui, rect.expand(6.0), cx.palette, |figure| {
        for mark in marks(0) {
            let at = egui::pos2(transform.position_from_point_x(mark), rect.bottom() - 6.0);
            figure.label(at, number(mark as i64), 12.0, Face::Regular, Role::Muted);
        }
        for mark in marks(1) {
            let at = egui::pos2(inner.left() - 6.0, transform.position_from_point_y(mark));
            figure.text(at, egui::Align::Max, y_label(mark), 12.0, Face::Regular, Role::Muted);
        }
        figure.line([inner.left_top(), inner.left_bottom(), inner.right_bottom()], 1.0, Role::Rule);
    });
    shown.response.accessible_name(name);
    shown.inner
}

fn short(value: f64) -> String {
    if value.abs() < 10_000.0 { signed(value as i64) } else { format!("{value:.0e}").replace('-', "−") }
}

/// The lead so far, and with `outlook` the final margin under perfect play. Returns a clicked move.
pub fn game(
    ui: &mut Ui,
    cx: &Cx,
    rect: Rect,
    table: &Table,
    game: &Game,
    outlook: bool,
    judged: &[Judged],
) -> Option<usize> {
    let points = outlooks(table, game, 100);
    let count = table.piles().count().min((2 * game.moves().len()).next_power_of_two().max(20)) as f64;
    let lead: Vec<_> = points.iter().map(|point| [point.moves as f64, point.lead as f64]).collect();
    let margin: Vec<_> =
        points.iter().filter(|_| outlook).map(|point| [point.moves as f64, point.margin as f64]).collect();
    let reach =
        lead.iter().chain(&margin).map(|point| point[1].abs()).fold(cx.desk.solved.scale.tallest as f64, f64::max);
    with_axes(ui, cx, rect, say!(cx.lang, "plot-game"), short, |ui, plot| {
        plot.show(ui, |plot| {
            plot.set_plot_bounds_x(-0.03 * count..=1.03 * count);
            plot.set_plot_bounds_y(-1.25 * reach..=1.25 * reach);
            plot.hline(HLine::new("", 0.0).color(cx.colour(Role::Rule)));
            if let Some(turn) = cx.desk.round.reviewed {
                plot.vline(egui_plot::VLine::new("", (turn + 1) as f64).color(cx.colour(Role::Board)).width(2.0));
            }
            plot.line(Line::new("lead", lead.clone()).color(cx.colour(Role::Stone)).width(2.0));
            if lead.len() <= 41 {
                plot.points(Points::new("lead", lead).color(cx.colour(Role::Stone)).radius(2.5));
            }
            plot.line(
                Line::new("outlook", margin.clone())
                    .color(cx.colour(Role::Ink))
                    .width(2.0)
                    .style(LineStyle::dashed_dense()),
            );
            plot.points(
                Points::new("outlook", margin.into_iter().rev().take(1).collect::<Vec<_>>())
                    .color(cx.colour(Role::Ink))
                    .radius(3.0),
            );
            for (grade, shape) in
                Grade::ALL.into_iter().zip([MarkerShape::Circle, MarkerShape::Diamond, MarkerShape::Down])
            {
                let graded = (1..)
                    .zip(judged)
                    .filter(|(_, judged)| judged.grade() == grade)
                    .step_by(judged.len().div_ceil(100).max(1));
                let marks: Vec<_> = graded
                    .map(|(moves, judged)| [f64::from(moves), judged.turn.player.view(judged.outlook()) as f64])
                    .collect();
                let radius = if grade == Grade::Best { 4.0 } else { 7.0 };
                plot.points(
                    Points::new(grade.name(), marks).shape(shape).radius(radius).color(cx.colour(grade_role(grade))),
                );
            }
            let clicked = plot.pointer_coordinate().filter(|_| plot.response().clicked());
            clicked.map(|point| (point.x.round() as usize).saturating_sub(1))
        })
    })
}

/// Both colours' sums as bars, with the parity margin beside `f[1][n]`.
pub fn parity(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let (solved, lang) = (&cx.desk.solved, cx.lang);
    let sums = solved.sums;
    let mut area = Cutter(Rect::from_center_size(rect.center(), egui::vec2(rect.width(), rect.height().min(110.0))));
    let margin = cx.desk.known_margin().map_or("?".into(), signed);
    let key = if solved.conditions[0] { "parity-margins" } else { "parity-no-margin" };
    let margins = say!(lang, key, parity = signed(sums.margin()), n = solved.piles.count() as i64, margin = margin);
    cx.fitted(ui, area.bottom(19.0), &[(margins, Role::Ink)], 15.0, Face::Bold);

    let labels = area.left(if sums.odd.abs().max(sums.even.abs()) < 1000 { 130.0 } else { 210.0 });
    let lanes: [Rect; 2] = labels.split_top_bottom_at_fraction(0.5).into();
    for (colour, lane) in Colour::BOTH.into_iter().zip(lanes) {
        let label = say!(lang, "parity-sum", colour = colour, sum = sums.of(colour));
        widgets::row(ui, lane, |ui| ui.label(cx.text(label, 14.0, Face::Bold, Role::of_colour(colour))));
    }
    let bar = |colour: Colour| {
        let fill = cx.colour(Role::of_colour(colour));
        Bar::new(1.0 - f64::from(colour as u8), sums.of(colour) as f64).width(0.7).fill(fill).stroke((1.0, fill))
    };
    let shown = widgets::column(ui, area.0, |ui| {
        still("parity", area.0).show(ui, |plot| {
            plot.set_plot_bounds_x(sums.odd.min(sums.even).min(0) as f64..=sums.odd.max(sums.even).max(1) as f64);
            plot.set_plot_bounds_y(-0.5..=1.5);
            plot.bar_chart(BarChart::new("sums", Colour::BOTH.map(bar).into()).horizontal().allow_hover(false));
        })
    });
    let even = shown.transform.rect_from_values(&[0.0, -0.35].into(), &[sums.even as f64, 0.35].into());
    paint::draw(ui, area.0, cx.palette, |figure| figure.stripes(even, Role::Paper));
    shown.response.accessible_name(say!(lang, "plot-parity"));
}

/// Calls or cells against the number of piles, on a scale of powers of ten.
pub fn work(ui: &mut Ui, cx: &Cx, rect: Rect) {
    let count = cx.desk.piles().count().min(CallTree::MAX_PILES);
    let roles = [Role::Bad, Role::Costly, Role::Good];
    let mut area = Cutter(rect);
    for (method, role) in Method::ALL.into_iter().zip(roles) {
        let label = say!(cx.lang, "work-at", method = method.name(), work = grouped(method.work(count)), n = count);
        widgets::row(ui, area.top(11.0).expand(3.0), |ui| ui.label(cx.text(label, SMALL, Face::Bold, role)));
    }
    let power = |power: f64| if power < 4.0 { 10_f64.powf(power).round().to_string() } else { format!("1e{power}") };
    with_axes(ui, cx, area.0, say!(cx.lang, "plot-work"), power, |ui, plot| {
        plot.show(ui, |plot| {
            let last = count.max(40);
            plot.set_plot_bounds_x(0.0..=last as f64 + 2.0);
            plot.set_plot_bounds_y(-0.3..=last as f64 * 0.32);
            for (method, role) in Method::ALL.into_iter().zip(roles) {
                let point = |count: usize| [count as f64, (method.work(count) as f64).log10()];
                plot.line(
                    Line::new(method.name(), (1..=last).map(point).collect::<Vec<_>>())
                        .color(cx.colour(role))
                        .width(2.0),
                );
                plot.points(Points::new(method.name(), point(count)).color(cx.colour(role)).radius(3.5));
            }
        })
    });
}
