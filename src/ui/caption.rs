//! The strip along the bottom: a headline, most often the formula, and one sentence on why.

use egui::{Rect, Ui};

use super::kit::{
    Cutter, Pointed, ViewContext,
    access::{self, Live},
    paint, region,
    theme::{FORMULA, SENTENCE, SMALL},
};
use crate::{
    app::{Activity, BoardView, Help, Strategies},
    figure::{Face, Role, Span, formula},
    game::Interval,
    lesson::{Feedback, Panel, TableTab},
    solve::{CallTree, Table},
    text::{About, Label, explain, say},
};

pub struct Caption {
    /// The same headline in ever shorter forms.
    pub headline: Vec<Vec<Span>>,
    pub sentence: String,
}

impl Caption {
    fn titled(title: String, role: Role, sentence: String) -> Self {
        Self { headline: vec![vec![(title, role)]], sentence }
    }

    fn under_formula(cx: &ViewContext, sentence: String) -> Self {
        Self { headline: vec![formula::general(cx.locale.notation)], sentence }
    }
}

pub fn height(cx: &ViewContext) -> f32 {
    match (cx.app.shows_table(), cx.compact) {
        (true, false) => 110.0,
        (true, true) => 84.0,
        (false, false) => 74.0,
        (false, true) => 58.0,
    }
}

pub fn show(ui: &mut Ui, cx: &ViewContext, rect: Rect) {
    let caption = pointed_at(cx).or_else(|| asked_for(cx)).unwrap_or_else(|| standing(cx));
    let mut area = Cutter::new(rect);
    if cx.app.shows_table() {
        let line = area.top(if cx.compact { 24.0 } else { 34.0 });
        area.rest.min.y -= 3.0;
        show_headline(ui, cx, line, &caption.headline, if cx.compact { 21.0 } else { FORMULA });
    }
    let size = if cx.compact { 16.0 } else { SENTENCE };
    access::announce(&cx.fitted(ui, area.rest, &caption.sentence, size, Face::Regular, Role::Ink), Live::Polite);
}

/// The longest form that fits at nearly full size, or else the shortest at any size.
pub fn show_headline(ui: &mut Ui, cx: &ViewContext, rect: Rect, forms: &[Vec<Span>], size: f32) {
    let laid_out = |form: &[Span], size| ui.painter().layout_job(paint::job(form, size, Face::Bold, cx.palette));
    let fitting = |form: &[Span]| (size * rect.width() / laid_out(form, size).size().x).floor().min(size);
    if let Some(form) = forms.iter().find(|form| fitting(form) >= 0.75 * size).or(forms.last()) {
        let galley = laid_out(form, fitting(form).max(SMALL));
        access::announce(&region::row(ui, rect, |ui| ui.label(galley)), Live::Polite);
    }
}

fn pointed_at(cx: &ViewContext) -> Option<Caption> {
    match cx.pointed()? {
        // What a review says of its own cell is worth more than the cell's formula.
        Pointed::Cell(cell) if Some(cell) == cx.stepper.selected() => of_review(cx).or_else(|| of_cell(cx, cell)),
        Pointed::Cell(cell) => of_cell(cx, cell),
        Pointed::End(..) => None,
    }
}

/// A hint, the computer's reason or a review's judgement.
pub fn asked_for(cx: &ViewContext) -> Option<Caption> {
    let locale = cx.locale;
    let table = cx.workspace.solved().table.as_ref()?;
    let puzzle = cx.workspace.puzzle();
    match cx.workspace.board().game_view().help {
        Some(Help::Hint(stage)) => Some(Caption::titled(
            explain::hint_title(locale, stage),
            Role::Ink,
            explain::hint(locale, table, &puzzle.game, stage)?,
        )),
        Some(Help::Why) => {
            let (turn, strategy) = puzzle.seats.last_computer_move(&puzzle.game)?;
            Some(Caption::titled(strategy.label(locale), Role::Ink, explain::reason(locale, strategy, table, turn)))
        }
        None => of_review(cx),
    }
}

fn of_review(cx: &ViewContext) -> Option<Caption> {
    let review = cx.workspace.board().review()?;
    let table = cx.workspace.solved().table.as_ref()?;
    let graded = Some(review.chosen()).filter(|graded| Some(graded.turn.from) == cx.stepper.selected())?;
    let title = explain::move_title(cx.locale, graded);
    Some(Caption::titled(title, Role::of_grade(graded.grade()), explain::judgement(cx.locale, table, graded)))
}

/// When nothing is pointed at or asked for.
fn standing(cx: &ViewContext) -> Caption {
    let locale = cx.locale;
    let solved = cx.workspace.solved();
    let Some(table) = &solved.table else {
        let verdict = explain::verdict(locale, &solved.piles, solved.margin);
        return Caption::titled(verdict, Role::Ink, say!(locale, "table-too-large"));
    };
    if let Some(quiz) = cx.stepper.quiz() {
        return match quiz.feedback {
            Some(Feedback::Right(cell) | Feedback::Shown(cell)) => {
                Caption { headline: formula::worked(cell, locale.notation), sentence: explain::cell(locale, cell) }
            }
            // The recurrence would give the answer away.
            Some(Feedback::RightInput(..) | Feedback::Wrong { .. }) | None => {
                let cell = quiz.target().map(|cell| format!("{} = ?", locale.notation.cell(cell)));
                let title = cell.unwrap_or_else(|| TableTab::Quiz.label(locale));
                Caption::titled(title, Role::Ink, say!(locale, "caption-definition"))
            }
        };
    }
    if let BoardView::Strategies(strategies) = cx.workspace.board().view() {
        return of_strategies(cx, strategies, table);
    }
    let is_game = matches!(cx.workspace.board().view(), BoardView::Game(_));
    if !cx.app.shows_table() || (is_game && cx.shows_one_panel() && cx.app.front() == Panel::Board) {
        let game = cx.workspace.position().game;
        let result = explain::result(locale, table, &game, cx.workspace.seats());
        return Caption::under_formula(cx, result.unwrap_or_else(|| say!(locale, "board-rules-long")));
    }
    let of_focus = cx.stepper.focus().and_then(|cell| of_cell(cx, cell));
    of_focus.unwrap_or_else(|| Caption::under_formula(cx, opening(cx)))
}

/// One instruction at a time: where the puzzle's note is in view, that has the say.
fn opening(cx: &ViewContext) -> String {
    let shows_note = !cx.shows_one_panel() && !cx.workspace.document().set().entry().note(cx.locale).is_empty();
    if shows_note { say!(cx.locale, "caption-definition") } else { say!(cx.locale, "caption-start") }
}

pub fn of_cell(cx: &ViewContext, interval: Interval) -> Option<Caption> {
    let locale = cx.locale;
    let progress = cx.stepper.progress();
    let truth = cx.workspace.solved().table.as_ref()?;
    if let Some(tree) = cx.stepper.call_tree() {
        return Some(of_call(cx, tree, interval));
    }
    if !progress.shows(interval) {
        let title = format!("{} = ?", cx.locale.notation.cell(interval));
        return Some(Caption::titled(title, Role::Ink, say!(locale, "caption-unfilled", piles = interval)));
    }
    let cell = cx.stepper.shown_table()?.cell(interval);
    let is_answer = progress.is_full() && interval == truth.piles().whole();
    let sentence = match (progress.order.is_sound(), is_answer) {
        (true, false) => explain::cell(locale, cell),
        (true, true) => {
            locale.join([explain::cell(locale, cell), explain::verdict(locale, truth.piles(), truth.margin())])
        }
        (false, false) => explain::misread_cell(locale, cell, truth.cell(interval)),
        (false, true) => {
            locale.join([explain::wrong_verdict(locale, cell.value(), truth.margin()), say!(locale, "order-wrong-why")])
        }
    };
    Some(Caption { headline: formula::worked(cell, locale.notation), sentence })
}

fn of_call(cx: &ViewContext, tree: CallTree, interval: Interval) -> Caption {
    let locale = cx.locale;
    let index = cx.stepper.step();
    let sentence = match tree.stack(index).pop().filter(|call| call.interval == interval) {
        Some(call) => explain::call(locale, tree.kind(call), interval),
        None => say!(locale, "call-linked", piles = interval, cell = cx.locale.notation.cell(interval)),
    };
    let title = say!(locale, "call-title", calls = index + 1, repeats = tree.repeats_until(index));
    Caption::titled(title, Role::Ink, sentence)
}

fn of_strategies(cx: &ViewContext, strategies: &Strategies, table: &Table) -> Caption {
    let locale = cx.locale;
    let compared = strategies.compared;
    let sentence = match strategies.activity {
        Activity::Challenge(challenge, _) => {
            let met = challenge.is_met(table);
            let title = say!(locale, "challenge-title", name = challenge.label(locale), met = met);
            let role = if met { Role::Good } else { Role::Ink };
            return Caption::titled(title, role, explain::challenge(locale, challenge, table));
        }
        Activity::Searched { strategy, flaw, ref outcome } if strategy == compared => {
            explain::search_outcome(locale, strategy, flaw, outcome)
        }
        _ => locale.join([compared.about(locale), say!(locale, "strategies-path")]),
    };
    Caption::titled(compared.label(locale), Role::Ink, sentence)
}
