//! The table panel, with its tabs: fill, quiz and call tree.

mod cells;
mod heat;
mod legend;
mod listing;
mod quiz;
mod transport;
mod tree;
mod viewport;

use egui::{Rect, Ui};
use strum::IntoEnumIterator;

use super::kit::{
    Cutter, Look, ViewContext, dropdown, header, region,
    theme::{CONTROL, FORMULA, SENTENCE},
};
use crate::{
    app::{ModeName, StepAction, ViewAction},
    figure::{Face, Role},
    lesson::{Panel, TableTab},
    solve::{Method, Order},
    text::{Label, explain, say},
};

#[derive(Default)]
pub struct State {
    cells: cells::State,
    listing: listing::State,
    typed_answer: String,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let mut area = Cutter::new(rect);
    let header = header(ui, cx, &mut area, Panel::Table);
    let solved = cx.workspace.solved();
    if solved.table.is_none() {
        region::column(ui, area.rest.shrink(16.0), |ui| {
            ui.label(cx.text(
                explain::verdict(cx.locale, &solved.piles, solved.margin),
                FORMULA,
                Face::Bold,
                Role::Ink,
            ));
            ui.label(cx.text(say!(cx.locale, "table-too-large"), SENTENCE, Face::Regular, Role::Muted));
        });
        return;
    }
    let rest = region::row(ui, header, |ui| {
        let offered = TableTab::iter().filter(|&tab| cx.allows(StepAction::Tab(tab)));
        if let Some(tab) = cx.choice(ui, Look::Tabs, Some(cx.stepper.tab()), offered) {
            cx.send(StepAction::Tab(tab));
        }
        header.with_min_x(ui.cursor().left())
    });

    if let Some(open) = cx.stepper.quiz() {
        quiz::show(ui, cx, open, &mut state.typed_answer, area.right((rect.width() * 0.46).min(420.0)));
        cells::show(ui, cx, &mut state.cells, area.rest);
    } else if cx.stepper.tab() == TableTab::Tree {
        region::from_right(ui, rest, |ui| tree_options(ui, cx));
        transport::show(ui, cx, area.bottom(CONTROL));
        tree::show(ui, cx, &mut state.cells, area.rest);
    } else {
        region::from_right(ui, rest, |ui| fill_options(ui, cx));
        transport::show(ui, cx, area.bottom(CONTROL));
        if cx.app.shows_listing() {
            listing::show(ui, cx, &mut state.listing, &mut area);
        }
        cells::show(ui, cx, &mut state.cells, area.rest);
    }
}

/// Laid out from the right.
fn fill_options(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    if cx.app.mode().name() != ModeName::Play {
        cx.toggle(ui, say!(locale, "listing-toggle"), cx.app.shows_listing(), ViewAction::ToggleListing);
    }
    let current = cx.stepper.fill().order;
    if let Some(order) = dropdown(ui, say!(locale, "order-label"), current, Order::iter(), |order| order.label(locale))
    {
        cx.send(StepAction::Order(order));
    }
}

fn tree_options(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let current = cx.stepper.method();
    let chosen = if ui.available_width() > 330.0 {
        cx.choice(ui, Look::Switch, Some(current), Method::iter())
    } else {
        dropdown(ui, TableTab::Tree.label(locale), current, Method::iter(), |method| method.label(locale))
    };
    if let Some(method) = chosen {
        cx.send(StepAction::Method(method));
    }
}
