//! Captions for cells, candidates, calls and the quiz. They are the same for every problem.

use super::Caption;
use crate::{
    figure::{Role, formula},
    game::Interval,
    lesson::{Feedback, Quiz, TableTab},
    solve::CallTree,
    text::{Label, explain, say},
    ui::kit::ViewContext,
};

pub fn of_cell(cx: &ViewContext, interval: Interval) -> Option<Caption> {
    let locale = cx.locale;
    let uncovered = cx.stepper.uncovered();
    let truth = cx.workspace.solved().solution()?;
    if let Some(tree) = cx.stepper.call_tree() {
        return Some(of_call(cx, tree, interval));
    }
    if !uncovered.shows(interval) {
        let title = format!("{} = ?", locale.notation.cell(interval));
        return Some(Caption::titled(title, Role::Ink, say!(locale, "caption-unfilled", piles = interval)));
    }
    let shown = cx.stepper.shown_table()?;
    let cell = cx.derive(interval)?;
    if let Some(index) = cx.candidate() {
        let sentence = explain::candidate(locale, truth.row(), &cell, index);
        return Some(Caption { headline: formula::candidate(cell.candidates[index], locale), sentence });
    }
    let why = explain::cell_in_table(locale, shown, truth, &cell);
    let sentence = match uncovered.is_finished() && interval == shown.answer_cell() {
        false => why,
        true if !uncovered.is_sound() => locale
            .join([explain::wrong_verdict(locale, shown.answer(), truth.answer()), say!(locale, "order-wrong-why")]),
        true if truth.row().is_circle() => explain::answer(locale, truth),
        true => locale.join([why, explain::answer(locale, truth)]),
    };
    Some(Caption { headline: formula::worked(&cell, locale.notation), sentence })
}

fn of_call(cx: &ViewContext, tree: &CallTree, interval: Interval) -> Caption {
    let locale = cx.locale;
    let index = cx.stepper.step();
    let sentence = match tree.stack(index).pop().filter(|call| call.interval == interval) {
        Some(call) => explain::call(locale, cx.workspace.row(), tree, call),
        None => say!(locale, "call-linked", piles = interval, cell = locale.notation.cell(interval)),
    };
    let title = say!(locale, "call-title", calls = index + 1, repeats = tree.repeats_until(index));
    Caption::titled(title, Role::Ink, sentence)
}

pub fn of_quiz(cx: &ViewContext, quiz: &Quiz) -> Caption {
    let locale = cx.locale;
    let row = cx.workspace.row();
    match &quiz.feedback {
        Some(Feedback::Right(cell) | Feedback::Shown(cell)) => {
            Caption { headline: formula::worked(cell, locale.notation), sentence: explain::cell(locale, row, cell) }
        }
        // The recurrence would give the answer away.
        Some(Feedback::RightInput(..) | Feedback::Wrong { .. }) | None => {
            let cell = quiz.target().map(|cell| format!("{} = ?", locale.notation.cell(cell)));
            let title = cell.unwrap_or_else(|| TableTab::Quiz.label(locale));
            Caption::titled(title, Role::Ink, explain::definition(locale, row.problem()))
        }
    }
}
