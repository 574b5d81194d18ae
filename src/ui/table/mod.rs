//! The table panel, with its tabs: fill, quiz and call tree.

mod cells;
mod legend;
mod listing;
mod quiz;
mod transport;
mod tree;
mod viewport;

use egui::{Rect, Ui};
pub use transport::speed_label;

use super::{
    Cx, layout,
    theme::{CONTROL, FORMULA, SENTENCE},
    widgets::{self, Cutter, Look},
};
use crate::{
    app::{Mode, StepAction, ViewAction},
    figure::{Face, Heat, Palette, Role},
    game::Interval,
    lesson::{Panel, TableTab},
    solve::{Method, Order},
    text::{Code, explain, say},
};

#[derive(Default)]
pub struct State {
    viewport: viewport::Viewport,
    heat: Option<(Heat, Palette, egui::TextureHandle)>,
    /// The cell whose arrows are growing, and since when.
    arrows: Option<(Interval, f64)>,
    answer: String,
    /// The listing that has been scrolled to its recurrence.
    listed: Option<(Code, Order)>,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (desk, lang) = (cx.desk, cx.lang);
    let mut area = Cutter(rect);
    let header = layout::header(ui, cx, &mut area, Panel::Table);
    if desk.solved.table.is_none() {
        return widgets::column(ui, area.0.shrink(16.0), |ui| {
            ui.label(cx.text(explain::verdict(lang, desk.piles(), desk.solved.margin), FORMULA, Face::Bold, Role::Ink));
            ui.label(cx.text(say!(lang, "table-too-large"), SENTENCE, Face::Regular, Role::Muted));
        });
    }
    let lists_code =
        cx.app.lesson.as_ref().map_or(cx.app.settings.listing && cx.app.mode != Mode::Play, |lesson| lesson.code);
    let rest = widgets::row(ui, header, |ui| {
        let tabs = [(TableTab::Fill, "fill"), (TableTab::Quiz, "quiz"), (TableTab::Tree, "tree")];
        if cx.app.mode != Mode::Play
            && let Some(tab) =
                cx.choice(ui, Look::Tabs, desk.table_tab, tabs.map(|(tab, name)| (tab, lang.name("tab", name))))
        {
            cx.send(ViewAction::TableTab(tab));
        }
        header.with_min_x(ui.cursor().left())
    });
    widgets::from_right(ui, rest, |ui| options(ui, cx, lists_code, rest.width()));

    if desk.in_quiz() {
        quiz::show(ui, cx, area.right((rect.width() * 0.46).min(420.0)));
        return cells::show(ui, cx, area.0);
    }
    transport::show(ui, cx, area.bottom(CONTROL));
    if desk.table_tab == TableTab::Tree {
        return tree::show(ui, cx, area.0);
    }
    if lists_code {
        listing::show(ui, cx, &mut area);
    }
    cells::show(ui, cx, area.0);
}

/// Laid out from the right.
fn options(ui: &mut Ui, cx: &mut Cx, lists_code: bool, width: f32) {
    let (desk, lang) = (cx.desk, cx.lang);
    match desk.table_tab {
        TableTab::Fill => {
            if cx.app.mode != Mode::Play {
                cx.toggle(ui, say!(lang, "listing-toggle"), lists_code, ViewAction::ToggleListing);
            }
            let name = |order: Order| lang.name("order", order.name());
            if let Some(order) = widgets::dropdown(ui, say!(lang, "order-label"), desk.order, Order::ALL, name) {
                cx.send(StepAction::Order(order));
            }
        }
        TableTab::Tree => {
            let name = |method: Method| lang.name("method", method.name());
            let chosen = if width > 330.0 {
                cx.choice(ui, Look::Switch, desk.method, Method::ALL.map(|method| (method, name(method))))
            } else {
                widgets::dropdown(ui, say!(lang, "tab-tree"), desk.method, Method::ALL, name)
            };
            cx.actions.extend(chosen.map(|method| StepAction::Method(method).into()));
        }
        TableTab::Quiz => {}
    }
}
