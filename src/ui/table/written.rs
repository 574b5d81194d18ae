//! The learner's own table, and the turns of a loop in its cell in focus.

use egui::{Rect, Ui};

use super::{
    candidates,
    surface::{self, Surface},
    transport,
};
use crate::{
    app::WrittenSteps,
    figure::{Face, Role, table::WrittenScene},
    game::Interval,
    recurrence::Worked,
    text::{
        Describe, Locale,
        explain::{exercise::turn_name, recurrence::CellFailure},
        say,
    },
    ui::kit::{
        Cutter, Pointed, ViewContext, region,
        theme::{BODY, CONTROL},
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut surface::State, mut area: Cutter) {
    let Some(steps) = cx.stepper.written() else { return placeholder(ui, cx, area.rest) };
    let locale = cx.locale;
    let table = &steps.table.evaluation;
    let focus = cx.written_focus();
    let worked = cx.worked();

    transport::show(ui, cx, area.bottom(CONTROL));
    if table.recurrence.has_choices() && candidates::has_room(cx, area.rest) {
        turns(ui, cx, worked.as_deref(), area.bottom(CONTROL));
    }

    let failing = table.answer.as_ref().err().and_then(|error| table.in_grid(error.cell?));
    let wrong = cx.app.findings().wrong_part().and_then(|part| steps.table.cell_of(part));
    let scene = WrittenScene {
        table,
        fill: steps.fill,
        focus,
        worked: worked.as_deref(),
        arrows: state.arrows_grown(ui, cx, focus),
        marked: failing.into_iter().chain(wrong).collect(),
    };
    let surface = Surface {
        shape: table.shape,
        chars: table.widest,
        followed: cx.stepper.cell_in_focus(),
        headers: scene.headers(),
        draw_cells: &|figure, grid| scene.draw_cells(figure, grid),
        shown: &|cell| table.value(table.cell_at(cell)).filter(|_| steps.fill.shows(cell))?.number(),
        name: &|cell| name_of(locale, steps, cell, scene.marked.contains(&cell)),
        pointed: Pointed::Written,
    };
    surface::show(ui, cx, state, area.rest, &surface);
}

/// For a screen reader.
fn name_of(locale: Locale, steps: &WrittenSteps, cell: Interval, is_marked: bool) -> String {
    let table = &steps.table.evaluation;
    let name = table.recurrence.name_of(table.cell_at(cell));
    match table.value(table.cell_at(cell)) {
        _ if !steps.fill.shows(cell) => say!(locale, "table-cell-unfilled", cell = name),
        Some(value) if is_marked => say!(locale, "written-cell-wrong", cell = name, value = value.to_string()),
        Some(value) => say!(locale, "table-cell", cell = name, value = value.to_string()),
        None => say!(locale, "written-cell-fails", cell = name),
    }
}

fn placeholder(ui: &mut Ui, cx: &ViewContext, rect: Rect) {
    let findings = cx.app.findings();
    let text = match findings.recurrence().zip(findings.refusal()) {
        Some((recurrence, error)) => CellFailure(recurrence, error).describe(cx.locale),
        None => say!(cx.locale, "written-no-table", working = findings.recurrence().is_some()),
    };
    let galley = cx.wrapped(ui, &text, rect.width().min(440.0), BODY, Face::Regular, Role::Muted);
    region::column(ui, Rect::from_center_size(rect.center(), galley.size()), |ui| cx.read_as(ui.label(galley), &text));
}

fn turns(ui: &mut Ui, cx: &mut ViewContext, worked: Option<&Worked>, rect: Rect) {
    let Some(choices) = worked.and_then(|worked| worked.choices.as_ref()) else { return };
    let turns = &choices.turns;
    let best = choices.best_until(cx.candidate().unwrap_or(turns.len() - 1));
    candidates::show_chips(ui, cx, rect, turns.len(), choices.best, |index| candidates::Tried {
        choice: turn_name(choices, index),
        value: turns[index].1.to_string(),
        is_best: turns[index].1 == best,
    });
}
