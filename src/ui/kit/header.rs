//! The top row of a panel.

use egui::{Rect, Ui};
use strum::IntoEnumIterator;

use super::{
    choice::Look,
    context::ViewContext,
    icon::Icon,
    region::{self, Cutter},
    theme::{CONTROL, SMALL},
};
use crate::{
    app::ViewAction,
    figure::{Face, Role},
    lesson::Panel,
    text::{Label, say},
};

/// Cuts off a panel's top row and shows its name there, or the three panels as tabs. Returns the rest of the row.
pub fn header(ui: &mut Ui, cx: &mut ViewContext, area: &mut Cutter, panel: Panel) -> Rect {
    let locale = cx.locale;
    let mut rect = area.top(CONTROL);
    if !cx.app.shows_table() {
        return rect;
    }
    if !cx.compact {
        let label = match cx.app.is_maximised() {
            true => say!(locale, "panel-restore"),
            false => say!(locale, "panel-maximise", panel = panel.label(locale)),
        };
        rect = region::from_right(ui, rect, |ui| {
            cx.icon_button(ui, Icon::Frame, label, ViewAction::ToggleMaximised(panel));
        });
    }
    region::row(ui, rect, |ui| {
        if !cx.shows_one_panel() {
            let name = cx.text(panel.label(locale).to_uppercase(), SMALL, Face::Bold, Role::Muted);
            ui.label(name.extra_letter_spacing(0.8));
        } else if let Some(front) = cx.choice(ui, Look::Switch, Some(panel), Panel::iter()) {
            cx.send(ViewAction::Front(front));
        }
        rect.with_min_x(ui.min_rect().right() + 10.0)
    })
}
