//! The code beside the table, with the live values of its variables.

use egui::{Label, Ui};

use crate::{
    app::{FileAction, ViewAction},
    figure::{Face, Role},
    game::End,
    solve::Order,
    text::{Code, Listing, Mark, number, say},
    ui::{
        Cx, paint,
        theme::CONTROL,
        widgets::{self, Cutter},
    },
};

/// Takes its column from the right of `area`.
pub fn show(ui: &mut Ui, cx: &mut Cx, area: &mut Cutter) {
    let (desk, lang, code) = (cx.desk, cx.lang, cx.app.settings.code);
    let listing = Listing::new(lang, code, desk.order);
    let roomy = area.0.width() > 900.0;
    let (width, size) = match (code, roomy) {
        (Code::Pseudo, false) => (236.0, 14.0),
        (Code::Pseudo, true) => (300.0, 18.0),
        (_, false) => (400.0, 13.0),
        (_, true) => (470.0, 15.0),
    };
    let mut column = Cutter(area.right(f32::min(width, area.0.width() * 0.56)));
    widgets::row(ui, column.top(CONTROL), |ui| {
        if let Some(code) = widgets::dropdown(ui, say!(lang, "listing-language"), code, Code::ALL, |code| {
            lang.name("code", code.name())
        }) {
            cx.send(ViewAction::Code(code));
        }
        cx.button(ui, say!(lang, "listing-copy"), true, FileAction::CopyCode);
    });

    let cell = cx
        .focus()
        .filter(|&cell| desk.progress().shows(cell))
        .zip(desk.shown_table())
        .map(|(cell, table)| table.cell(cell));
    let code_height = listing.0.len() as f32 * (size * 1.32 + 1.0) + 4.0;
    let values_height = size * if desk.solved.widest_value > 5 { 4.3 } else { 2.9 };
    let lines = column.top(code_height.min(column.0.height() - values_height - 6.0));
    widgets::column(ui, lines, |ui| {
        egui::ScrollArea::both().id_salt("listing").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (line, mark) in listing.0 {
                let (role, end) = match mark {
                    Mark::Left => (Role::Left, Some(End::Left)),
                    Mark::Right => (Role::Right, Some(End::Right)),
                    Mark::Comment => (Role::Muted, None),
                    Mark::Plain | Mark::Store => (Role::Ink, None),
                };
                let behind = ui.painter().add(egui::Shape::Noop);
                let rect = ui.add(Label::new(cx.text(line, size, Face::Mono, role)).extend()).rect;
                if mark == Mark::Store && cx.view.table.listed.replace((code, desk.order)) != Some((code, desk.order)) {
                    ui.scroll_to_rect(rect.with_max_x(rect.left()).expand(size), None);
                }
                if cell.is_some_and(|cell| mark == Mark::Store || end.is_some_and(|end| cell.is_best(end))) {
                    let band = rect.with_max_x(rect.right().max(lines.right() - 10.0));
                    ui.painter().set(behind, egui::Shape::rect_filled(band, 3.0, cx.colour(role.wash())));
                }
            }
        });
    });

    let Some(cell) = cell else { return };
    let length =
        if desk.order == Order::ByLength { format!("len = {}  ", cell.interval.length()) } else { String::new() };
    let between = if desk.solved.widest_value > 5 { "\n" } else { "  " };
    let values = [
        (format!("{length}l = {}  r = {}\n", cell.interval.left(), cell.interval.right()), Role::Ink),
        (format!("a = {}{between}", number(cell.option(End::Left))), Role::Left),
        (format!("b = {}", number(cell.option(End::Right))), Role::Right),
    ];
    let job =
        paint::job(&values, if cell.interval.right() > 99 { size - 1.0 } else { size + 1.0 }, Face::Mono, cx.palette);
    widgets::column(ui, column.0, |ui| ui.add(Label::new(job).extend()));
}
