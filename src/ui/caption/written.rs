//! Captions for a learner's own table.

use super::Caption;
use crate::{
    figure::{Role, formula},
    text::{
        Describe,
        explain::{exercise, recurrence::CellFailure},
        say,
    },
    ui::kit::ViewContext,
};

pub fn of_focus(cx: &ViewContext) -> Caption {
    let locale = cx.locale;
    let Some((steps, at)) = cx.stepper.written().zip(cx.written_focus()) else {
        // Our own formula would be the answer.
        return Caption::titled(say!(locale, "write-title"), Role::Ink, say!(locale, "write-recipe"));
    };
    let table = &steps.table.evaluation;
    let cell = table.cell_at(at);
    let name = table.recurrence.name_of(cell);
    let unknown = |role, sentence| Caption::titled(format!("{name} = ?"), role, sentence);
    let value = match table.outcome(cell).filter(|_| steps.fill.shows(at)) {
        None => return unknown(Role::Ink, say!(locale, "written-unfilled")),
        Some(Err(error)) => {
            let harmless = table.answer.is_ok().then(|| say!(locale, "written-not-needed"));
            let cause = CellFailure(&table.recurrence, error).describe(locale);
            return unknown(Role::Bad, locale.join([cause].into_iter().chain(harmless)));
        }
        Some(Ok(value)) => value,
    };
    let Some(worked) = cx.worked() else {
        return Caption::titled(format!("{name} = {value}"), Role::Ink, say!(locale, "written-too-much-to-show"));
    };
    if let Some((choices, turn)) = worked.choices.as_ref().zip(cx.candidate()) {
        return Caption {
            headline: formula::written_turn(choices, turn),
            sentence: exercise::turn(locale, choices, turn),
        };
    }
    let wrong = cx.app.findings().wrong_part().filter(|&part| steps.table.cell_of(part) == Some(at));
    let truth = wrong.map(|part| exercise::truth_for(locale, table, part));
    let sentence = locale.join([exercise::cell(locale, table, &worked)].into_iter().chain(truth));
    Caption { headline: formula::written(&name, &worked), sentence }
}
