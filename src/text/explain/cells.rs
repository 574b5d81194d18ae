//! Cells, calls, and the quiz about them.

use crate::{
    game::{End, Interval, Piles},
    lesson::{Answer, Mistake, Question, Quiz},
    solve::{Call, CallKind, Cell, Moment, Table},
    text::{Locale, operand, say},
};

/// Why a cell has its value: above all, why the input is subtracted.
pub fn cell(locale: Locale, cell: Cell) -> String {
    let end = cell.best();
    match cell.interval.without(end) {
        None => say!(locale, "cell-base", pile = cell.pile(end)),
        Some(_) if cell.is_tie() => say!(locale, "cell-tie", value = cell.value()),
        Some(rest) => say!(
            locale,
            "cell-choice",
            end = end,
            pile = cell.pile(end),
            rest = rest,
            standing = cell.input(end).cmp(&0),
            by = cell.input(end).abs()
        ),
    }
}

/// The same for the wrong loop order, where `truth` is what the unfilled input should have held.
pub fn misread_cell(locale: Locale, misread: Cell, truth: Cell) -> String {
    match misread.interval.without(End::Left) {
        Some(unfilled) => {
            say!(locale, "cell-misread", unfilled = locale.notation.cell(unfilled), truth = truth.input(End::Left))
        }
        None => cell(locale, misread),
    }
}

pub fn verdict(locale: Locale, piles: &Piles, margin: i64) -> String {
    let scores = piles.scores(piles.whole(), margin);
    say!(locale, "verdict", standing = margin.cmp(&0), first = scores.mover, second = scores.other)
}

/// The margin that the wrong loop order gives, beside the true one.
pub fn wrong_verdict(locale: Locale, wrong: i64, right: i64) -> String {
    say!(locale, "order-wrong-verdict", wrong = wrong, right = right, lucky = wrong == right)
}

/// `corner` is the cell of the whole row.
pub fn best_opening(locale: Locale, corner: Cell) -> String {
    let best = if corner.is_tie() { "either" } else { corner.best().name() };
    say!(locale, "sheet-opening", best = best, left = corner.option(End::Left), right = corner.option(End::Right))
}

pub fn call(locale: Locale, kind: CallKind, piles: Interval) -> String {
    let cell = locale.notation.cell(piles);
    let rest = |end| piles.without(end).unwrap_or(piles);
    match kind {
        CallKind::New => {
            say!(locale, "call-new", piles = piles, cell = cell, left = rest(End::Left), right = rest(End::Right))
        }
        CallKind::BaseCase => say!(locale, "call-base", piles = piles, cell = cell),
        CallKind::Repeated => say!(locale, "call-repeated", piles = piles, cell = cell),
        CallKind::Remembered => say!(locale, "call-remembered", piles = piles, cell = cell),
    }
}

/// A call, as a screen reader says it.
pub fn tree_node(locale: Locale, moment: Moment, call: Call, table: &Table) -> String {
    let node = say!(locale, "tree-node", call = call.index + 1, piles = call.interval, repeats = call.repeats);
    match moment.has_returned(call) {
        true => say!(locale, "tree-node-returned", node = node, value = table.value(call.interval)),
        false => node,
    }
}

pub fn quiz_question(locale: Locale, quiz: &Quiz, target: Interval) -> String {
    match quiz.question {
        Question::Value => say!(locale, "quiz-ask-value", cell = locale.notation.cell(target)),
        Question::Inputs => say!(locale, "quiz-ask-inputs", cell = locale.notation.cell(target), end = quiz.asking),
        Question::End => say!(locale, "quiz-ask-end", piles = target),
    }
}

/// Help after a wrong answer that fits no known mistake.
pub fn quiz_nudge(locale: Locale, question: Question, cell: Cell) -> String {
    match question {
        _ if cell.is_base() => say!(locale, "quiz-nudge-base"),
        Question::Inputs => say!(locale, "quiz-nudge-inputs"),
        Question::Value | Question::End => say!(locale, "quiz-nudge-value"),
    }
}

/// One mistake, shown with this cell's numbers.
pub fn mistake(locale: Locale, mistake: Mistake, cell: Cell, answer: Answer) -> String {
    let end = mistake.end_behind(cell, answer);
    let pile = cell.pile(end);
    let input = operand(cell.input(end));
    let inner = |end| cell.interval.without(end).map(|cell| locale.notation.cell(cell)).unwrap_or_default();
    let answer = match answer {
        Answer::Value(value) => value,
        Answer::Input(..) | Answer::End(_) => pile,
    };
    match mistake {
        Mistake::AddedLead => {
            let sum = pile + cell.input(end);
            say!(locale, "mistake-added-lead-shown", pile = pile, input = input, sum = sum, inner = inner(end))
        }
        Mistake::Minimum => {
            say!(locale, "mistake-minimum-shown", pile = pile, input = input, option = cell.option(end))
        }
        Mistake::Greedy => say!(locale, "mistake-greedy-shown", pile = pile, inner = inner(end)),
        Mistake::WrongPairing => {
            say!(locale, "mistake-wrong-pairing-shown", other = inner(end.other()), pile = pile, end = end)
        }
        Mistake::Score => say!(locale, "mistake-score-shown", answer = answer, piles = cell.interval),
        Mistake::WrongSign => say!(locale, "mistake-wrong-sign-shown", answer = answer, piles = cell.interval),
    }
}
