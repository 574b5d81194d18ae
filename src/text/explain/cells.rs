//! Cells, calls, and the quiz about them.

use crate::{
    game::{End, Interval, Piles},
    lesson::{Answer, Mistake, Question, Quiz},
    solve::{CallKind, Cell},
    text::{Lang, cell_name, operand, say},
};

/// Why a cell has its value: above all, why the input is subtracted.
pub fn cell(lang: Lang, cell: Cell) -> String {
    let end = cell.best();
    match cell.interval.without(end) {
        None => say!(lang, "cell-base", pile = cell.pile(end)),
        Some(_) if cell.is_tie() => say!(lang, "cell-tie", value = cell.value()),
        Some(rest) => say!(
            lang,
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
pub fn misread_cell(lang: Lang, misread: Cell, truth: Cell) -> String {
    match misread.interval.without(End::Left) {
        Some(unfilled) => say!(lang, "cell-misread", unfilled = cell_name(unfilled), truth = truth.input(End::Left)),
        None => cell(lang, misread),
    }
}

pub fn verdict(lang: Lang, piles: &Piles, margin: i64) -> String {
    let scores = piles.scores(piles.whole(), margin);
    say!(lang, "verdict", standing = margin.cmp(&0), first = scores.mover, second = scores.other)
}

/// The margin that the wrong loop order gives, beside the true one.
pub fn wrong_verdict(lang: Lang, wrong: i64, right: i64) -> String {
    say!(lang, "order-wrong-verdict", wrong = wrong, right = right, lucky = wrong == right)
}

/// `corner` is the cell of the whole row.
pub fn best_opening(lang: Lang, corner: Cell) -> String {
    let best = if corner.is_tie() { "either" } else { corner.best().name() };
    say!(lang, "sheet-opening", best = best, left = corner.option(End::Left), right = corner.option(End::Right))
}

pub fn call(lang: Lang, kind: CallKind, piles: Interval) -> String {
    let cell = cell_name(piles);
    let rest = |end| piles.without(end).unwrap_or(piles);
    match kind {
        CallKind::New => {
            say!(lang, "call-new", piles = piles, cell = cell, left = rest(End::Left), right = rest(End::Right))
        }
        CallKind::BaseCase => say!(lang, "call-base", piles = piles, cell = cell),
        CallKind::Repeated => say!(lang, "call-repeated", piles = piles, cell = cell),
        CallKind::Remembered => say!(lang, "call-remembered", piles = piles, cell = cell),
    }
}

pub fn quiz_question(lang: Lang, quiz: &Quiz, target: Interval) -> String {
    match quiz.question {
        Question::Value => say!(lang, "quiz-ask-value", cell = cell_name(target)),
        Question::Inputs => say!(lang, "quiz-ask-inputs", cell = cell_name(target), end = quiz.asking),
        Question::End => say!(lang, "quiz-ask-end", piles = target),
    }
}

/// Help after a wrong answer that fits no known mistake.
pub fn quiz_nudge(lang: Lang, question: Question, cell: Cell) -> String {
    match question {
        _ if cell.is_base() => say!(lang, "quiz-nudge-base"),
        Question::Inputs => say!(lang, "quiz-nudge-inputs"),
        Question::Value | Question::End => say!(lang, "quiz-nudge-value"),
    }
}

/// One mistake, shown with this cell's numbers.
pub fn mistake(lang: Lang, mistake: Mistake, cell: Cell, answer: Answer) -> String {
    let end = mistake.end_behind(cell, answer);
    let pile = cell.pile(end);
    let input = operand(cell.input(end));
    let inner = |end| cell.interval.without(end).map(cell_name).unwrap_or_default();
    let answer = match answer {
        Answer::Value(value) => value,
        Answer::Input(..) | Answer::End(_) => pile,
    };
    match mistake {
        Mistake::AddedLead => {
            let sum = pile + cell.input(end);
            say!(lang, "mistake-added-lead-shown", pile = pile, input = input, sum = sum, inner = inner(end))
        }
        Mistake::Minimum => say!(lang, "mistake-minimum-shown", pile = pile, input = input, option = cell.option(end)),
        Mistake::Greedy => say!(lang, "mistake-greedy-shown", pile = pile, inner = inner(end)),
        Mistake::WrongPairing => {
            say!(lang, "mistake-wrong-pairing-shown", other = inner(end.other()), pile = pile, end = end)
        }
        Mistake::Score => say!(lang, "mistake-score-shown", answer = answer, piles = cell.interval),
        Mistake::WrongSign => say!(lang, "mistake-wrong-sign-shown", answer = answer, piles = cell.interval),
    }
}
