//! A class list as it was read, with its columns to choose and its lines to tick.

use egui::{Checkbox, Frame, ScrollArea, TextWrapMode, Ui};

use crate::{
    app::{ChosenRoster, FileAction},
    figure::{Face, Role},
    files::{
        excerpt,
        roster::{Columns, Entry, LineFault, RosterError, Selection},
    },
    homework,
    text::{Describe, Locale, explain, say},
    ui::kit::{
        ViewContext,
        access::{self, Live},
        dropdown,
        theme::BODY,
    },
};

/// The last is cut in half, which shows that the list scrolls.
const LINES_IN_VIEW: f32 = 5.5;
/// A table of marks has many more columns than a menu can show, but its names come early.
const MOST_COLUMNS: usize = 16;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, chosen: &ChosenRoster) {
    let locale = cx.locale;
    let (text, role) = match (&chosen.refusal, &chosen.roster) {
        (Some(refusal), _) => (with_advice(locale, refusal), Role::Bad),
        (None, roster) => (roster.as_ref().map(|it| homework::summary(locale, it)).unwrap_or_default(), Role::Ink),
    };
    access::announce(&cx.paragraph(ui, text, role), Live::Polite);
    if !chosen.remarks.is_empty() {
        cx.paragraph(ui, chosen.remarks.join("\n"), Role::Costly);
    }
    if let Some(class) = chosen.class.as_ref().ok().filter(|class| !class.list.columns.is_empty()) {
        let current = chosen.roster.as_ref().map_or(chosen.selection.columns, |roster| roster.columns);
        let columns = choose_columns(ui, locale, &class.list.columns, current);
        if columns != current {
            cx.send(FileAction::ChooseStudents(Selection { columns, ..chosen.selection.clone() }));
        }
    }
    if let Some((line, is_student)) = chosen.roster.as_ref().and_then(|roster| tick_lines(ui, cx, &roster.entries)) {
        let mut selection = chosen.selection.clone();
        selection.ticks.insert(line, is_student);
        cx.send(FileAction::ChooseStudents(selection));
    }
}

fn with_advice(locale: Locale, refusal: &RosterError) -> String {
    let advice = match refusal {
        RosterError::UnclearColumns { .. } => Some(say!(locale, "roster-choose-columns")),
        RosterError::At(.., fault) if fault.is_doubt() => Some(say!(locale, "roster-tick-line")),
        _ => None,
    };
    locale.join([refusal.describe(locale)].into_iter().chain(advice))
}

fn choose_columns(ui: &mut Ui, locale: Locale, cells: &[String], mut columns: Columns) -> Columns {
    let label = |column: Option<usize>| match column {
        Some(index) => explain::homework::column(locale, index, &cells[index]),
        None => say!(locale, "roster-no-column"),
    };
    // Once the names or the IDs have a column, they can only be given another.
    let menus = [
        (say!(locale, "roster-name-column"), columns.name.is_none(), &mut columns.name),
        (say!(locale, "roster-surname-column"), true, &mut columns.surname),
        (say!(locale, "roster-id-column"), columns.id.is_none(), &mut columns.id),
    ];
    ui.columns(menus.len(), |uis| {
        for (ui, (name, offers_none, column)) in uis.iter_mut().zip(menus) {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().combo_width = ui.available_width();
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            ui.label(&name);
            let options = offers_none.then_some(None).into_iter().chain((0..cells.len().min(MOST_COLUMNS)).map(Some));
            *column = dropdown(ui, name, *column, options, label).unwrap_or(*column);
        }
    });
    columns
}

/// Returns the line that was just clicked, and whether it is now a student.
fn tick_lines(ui: &mut Ui, cx: &ViewContext, entries: &[Entry]) -> Option<(usize, bool)> {
    let mut clicked = None;
    Frame::group(ui.style()).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        let line_height = ui.spacing().interact_size.y;
        let height = line_height * LINES_IN_VIEW;
        let area = ScrollArea::vertical().id_salt("students").max_height(height).min_scrolled_height(height);
        area.auto_shrink([false, true]).show_rows(ui, line_height, entries.len(), |ui, shown| {
            for entry in &entries[shown] {
                let is_in_doubt = entry.is_student && entry.fault.is_some_and(LineFault::is_doubt);
                let mut is_ticked = entry.is_student && !is_in_doubt;
                let role = match entry {
                    Entry { is_student: false, .. } => Role::Muted,
                    Entry { fault: Some(_), .. } => Role::Bad,
                    _ => Role::Ink,
                };
                let text = cx.text(line_label(cx.locale, entry), BODY, Face::Regular, role);
                let checkbox = Checkbox::new(&mut is_ticked, text).indeterminate(is_in_doubt);
                if ui.add_enabled(!entry.name.is_empty(), checkbox).changed() {
                    clicked = Some((entry.line, is_ticked));
                }
            }
        });
    });
    clicked
}

fn line_label(locale: Locale, entry: &Entry) -> String {
    match entry.label(80) {
        name if entry.id.is_empty() => name,
        name => say!(locale, "homework-namesake", name = name, tag = excerpt(&entry.id, 60)),
    }
}
