//! The first player's lead, move by move.

use egui::{Rect, Ui};
use egui_plot::{HLine, Line, LineStyle, MarkerShape, PlotUi, Points, VLine};
use strum::IntoEnumIterator;

use super::axes::with_axes;
use crate::{
    app::Review,
    app::StoneGame,
    figure::Role,
    play::{Grade, outlooks},
    solve::Table,
    text::{say, signed},
    ui::kit::ViewContext,
};

/// A longer game is thinned to about this many points.
const MOST_POINTS: usize = 100;
const MOST_DOTS: usize = 41;

fn short(value: f64) -> String {
    if value.abs() < 10_000.0 { signed(value as i64) } else { format!("{value:.0e}").replace('-', "−") }
}

/// The outlook is the final margin under perfect play. Returns the index of a clicked move.
pub fn show(
    ui: &mut Ui,
    cx: &ViewContext,
    stones: StoneGame,
    rect: Rect,
    table: &Table,
    shows_outlook: bool,
    review: Option<&Review>,
) -> Option<usize> {
    let game = &stones.own.game;
    let points = outlooks(table, game, MOST_POINTS);
    let leads: Vec<_> = points.iter().map(|point| [point.moves as f64, point.lead as f64]).collect();
    let margins: Vec<_> =
        points.iter().filter(|_| shows_outlook).map(|point| [point.moves as f64, point.margin as f64]).collect();
    let width = table.piles().count().min((2 * game.moves().len()).next_power_of_two().max(20)) as f64;
    let tallest_pile = cx.workspace.solved().scale.tallest as f64;
    let reach = leads.iter().chain(&margins).map(|[_, y]| y.abs()).fold(tallest_pile, f64::max);
    with_axes(ui, cx, rect, say!(cx.locale, "plot-game"), short, |ui, plot| {
        plot.show(ui, |plot| {
            plot.set_plot_bounds_x(-0.03 * width..=1.03 * width);
            plot.set_plot_bounds_y(-1.25 * reach..=1.25 * reach);
            plot.hline(HLine::new("", 0.0).color(cx.colour(Role::Rule)));
            if let Some(review) = review {
                plot.vline(VLine::new("", (review.chosen().index + 1) as f64).color(cx.colour(Role::Board)).width(2.0));
            }
            plot.line(Line::new("lead", leads.clone()).color(cx.colour(Role::Stone)).width(2.0));
            if leads.len() <= MOST_DOTS {
                plot.points(Points::new("lead", leads).color(cx.colour(Role::Stone)).radius(2.5));
            }
            if let Some(&last) = margins.last() {
                let ink = cx.colour(Role::Ink);
                plot.line(Line::new("outlook", margins).color(ink).width(2.0).style(LineStyle::dashed_dense()));
                plot.points(Points::new("outlook", last).color(ink).radius(3.0));
            }
            if let Some(review) = review {
                mark_grades(plot, cx, review);
            }
            let clicked = plot.pointer_coordinate().filter(|_| plot.response().clicked());
            clicked.map(|point| (point.x.round() as usize).saturating_sub(1))
        })
    })
}

fn mark_grades(plot: &mut PlotUi, cx: &ViewContext, review: &Review) {
    let stride = review.moves().len().div_ceil(MOST_POINTS).max(1);
    for grade in Grade::iter() {
        let moves = review.moves().iter().filter(|graded| graded.grade() == grade).step_by(stride);
        let marks: Vec<_> =
            moves.map(|graded| [(graded.index + 1) as f64, graded.turn.player.view(graded.outlook()) as f64]).collect();
        let points = Points::new(<&str>::from(grade), marks).color(cx.colour(Role::of_grade(grade)));
        plot.points(match grade {
            Grade::Best => points.shape(MarkerShape::Circle).radius(4.0),
            Grade::Costly => points.shape(MarkerShape::Diamond).radius(7.0),
            Grade::ThrewWin => points.shape(MarkerShape::Down).radius(7.0),
        });
    }
}
