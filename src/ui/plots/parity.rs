//! Both parities' sums as bars, with the parity margin beside `f[1][n]`.

use egui::{Rect, Ui};
use egui_plot::{Bar, BarChart};

use super::axes::still;
use crate::{
    app::StoneGame,
    figure::{Face, Role},
    game::Condition,
    solve::Parity,
    text::{explain, say, signed},
    ui::kit::{Cutter, ViewContext, paint, region, theme::BODY},
};

const BAR_WIDTH: f64 = 0.7;

fn height_of(parity: Parity) -> f64 {
    match parity {
        Parity::Odd => 1.0,
        Parity::Even => 0.0,
    }
}

pub fn show(ui: &mut Ui, cx: &ViewContext, stones: StoneGame, rect: Rect) {
    let sums = stones.solved.sums;
    let mut area =
        Cutter::new(Rect::from_center_size(rect.center(), egui::vec2(rect.width(), rect.height().min(110.0))));
    if let Some(note) = explain::parity_note(cx.locale) {
        cx.aside_above(ui, &mut area, &note);
    }
    cx.fitted(ui, area.bottom(19.0), &margins(cx, stones), BODY, Face::Bold, Role::Ink);

    let labels = area.left(if sums.odd.abs().max(sums.even.abs()) < 1000 { 130.0 } else { 210.0 });
    let (upper, lower) = labels.split_top_bottom_at_fraction(0.5);
    for (parity, lane) in [(Parity::Odd, upper), (Parity::Even, lower)] {
        let label = say!(cx.locale, "parity-sum", parity = parity, sum = sums.of(parity));
        region::row(ui, lane, |ui| ui.label(cx.text(label, 14.0, Face::Bold, Role::of_parity(parity))));
    }
    let bar = |parity| {
        let fill = cx.colour(Role::of_parity(parity));
        Bar::new(height_of(parity), sums.of(parity) as f64).width(BAR_WIDTH).fill(fill).stroke((1.0, fill))
    };
    let shown = region::column(ui, area.rest, |ui| {
        still("parity", area.rest).show(ui, |plot| {
            plot.set_plot_bounds_x(sums.odd.min(sums.even).min(0) as f64..=sums.odd.max(sums.even).max(1) as f64);
            plot.set_plot_bounds_y(-0.5..=1.5);
            plot.bar_chart(BarChart::new("sums", Parity::BOTH.map(bar).into()).horizontal().allow_hover(false));
        })
    });
    let half = BAR_WIDTH / 2.0;
    let even_bar = shown.transform.rect_from_values(&[0.0, -half].into(), &[sums.even as f64, half].into());
    paint::draw(ui, area.rest, cx.palette, |figure| figure.stripes(even_bar, Role::Paper));
    shown.response.accessible_name(say!(cx.locale, "plot-parity"));
}

fn margins(cx: &ViewContext, stones: StoneGame) -> String {
    let solved = stones.solved;
    let cell = cx.locale.notation.cell(solved.piles.whole());
    let margin = cx.stepper.known_answer().map_or("?".into(), signed);
    if solved.meets(Condition::EvenCount) {
        say!(cx.locale, "parity-margins", parity = signed(solved.sums.margin()), cell = cell, margin = margin)
    } else {
        say!(cx.locale, "parity-no-margin", cell = cell, margin = margin)
    }
}
