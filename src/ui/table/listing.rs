//! The code beside the table, with the live values of its variables.

use egui::{Rect, Ui};
use strum::IntoEnumIterator;

use crate::{
    app::{FileAction, SettingsAction},
    figure::{Face, Role},
    game::End,
    solve::{Cell, Order},
    text::{Code, Label, Listing, Mark, number, say},
    ui::kit::{Cutter, ViewContext, dropdown, paint, region, theme::CONTROL},
};

#[derive(Default)]
pub struct State {
    /// The listing that has been scrolled to its recurrence.
    scrolled: Option<(Code, Order)>,
}

/// Takes its column from the right of `area`.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, area: &mut Cutter) {
    let locale = cx.locale;
    let code = cx.app.settings().code;
    let order = cx.stepper.fill().order;
    let (width, size) = match (code, area.rest.width() > 900.0) {
        (Code::Pseudo, false) => (236.0, 14.0),
        (Code::Pseudo, true) => (300.0, 18.0),
        (_, false) => (400.0, 13.0),
        (_, true) => (470.0, 15.0),
    };
    let mut column = Cutter::new(area.right(f32::min(width, area.rest.width() * 0.56)));
    region::row(ui, column.top(CONTROL), |ui| {
        if let Some(code) =
            dropdown(ui, say!(locale, "listing-language"), code, Code::iter(), |code| code.label(locale))
        {
            cx.send(SettingsAction::Code(code));
        }
        cx.button(ui, say!(locale, "listing-copy"), FileAction::CopyCode);
    });

    let listing = Listing::new(locale, code, order);
    let shown = cx.focus().filter(|&cell| cx.stepper.progress().shows(cell));
    let cell = shown.zip(cx.stepper.shown_table()).map(|(interval, table)| table.cell(interval));
    let code_height = listing.lines.len() as f32 * (size * 1.32 + 1.0) + 4.0;
    let values_height = size * if has_long_values(cx) { 4.3 } else { 2.9 };
    let lines = column.top(code_height.min(column.rest.height() - values_height - 6.0));
    let is_new = state.scrolled.replace((code, order)) != Some((code, order));
    region::column(ui, lines, |ui| {
        egui::ScrollArea::both().id_salt("listing").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for line in listing.lines {
                let rect = code_line(ui, cx, line.text, line.mark, size, cell, lines.right());
                if is_new && line.mark == Mark::Store {
                    ui.scroll_to_rect(rect.with_max_x(rect.left()).expand(size), None);
                }
            }
        });
    });
    if let Some(cell) = cell {
        region::column(ui, column.rest, |ui| values(ui, cx, cell, size));
    }
}

fn has_long_values(cx: &ViewContext) -> bool {
    cx.workspace.solved().widest_value > 5
}

/// The lines that gave `cell` its value are lit, as far as `right`.
fn code_line(
    ui: &mut Ui,
    cx: &ViewContext,
    text: String,
    mark: Mark,
    size: f32,
    cell: Option<Cell>,
    right: f32,
) -> Rect {
    let role = match mark {
        Mark::Option(end) => Role::of_end(end),
        Mark::Comment => Role::Muted,
        Mark::Plain | Mark::Loop | Mark::Store => Role::Ink,
    };
    let is_lit = cell.is_some_and(|cell| match mark {
        Mark::Option(end) => cell.is_best(end),
        Mark::Store => true,
        Mark::Plain | Mark::Loop | Mark::Comment => false,
    });
    let behind = ui.painter().add(egui::Shape::Noop);
    let rect = ui.add(egui::Label::new(cx.text(text, size, Face::Mono, role)).extend()).rect;
    if is_lit {
        let band = rect.with_max_x(rect.right().max(right - 10.0));
        ui.painter().set(behind, egui::Shape::rect_filled(band, 3.0, cx.colour(role.wash())));
    }
    rect
}

fn values(ui: &mut Ui, cx: &ViewContext, cell: Cell, size: f32) {
    let interval = cell.interval;
    let has_length = cx.stepper.fill().order == Order::ByLength;
    let length = if has_length { format!("len = {}  ", interval.length()) } else { String::new() };
    let between = if has_long_values(cx) { "\n" } else { "  " };
    let spans = [
        (format!("{length}l = {}  r = {}\n", interval.left(), interval.right()), Role::Ink),
        (format!("a = {}{between}", number(cell.option(End::Left))), Role::Left),
        (format!("b = {}", number(cell.option(End::Right))), Role::Right),
    ];
    let size = if interval.right() > 99 { size - 1.0 } else { size + 1.0 };
    ui.add(egui::Label::new(paint::job(&spans, size, Face::Mono, cx.palette)).extend());
}
