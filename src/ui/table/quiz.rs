//! The quiz's question, its feedback and its summary.

use egui::{Event, Frame, Id, Key, Rect, TextEdit, Ui};

use crate::{
    app::QuizAction,
    figure::{Face, Role},
    files::read_text,
    game::{End, Interval},
    lesson::{Answer, Feedback, Question},
    text::{cell_name, explain, say},
    ui::{
        Cx,
        theme::{BODY, CONTROL, LARGE, font},
        widgets::{self, Cutter, Look},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (quiz, lang) = (&cx.desk.quiz, cx.lang);
    let mut area = Cutter(rect);
    widgets::row(ui, area.top(CONTROL), |ui| {
        let questions = Question::ALL.map(|question| (question, lang.name("quiz-kind", question.name())));
        if let Some(question) = cx.choice(ui, Look::Switch, quiz.question, questions) {
            cx.send(QuizAction::Start(question));
        }
    });
    widgets::row(ui, area.bottom(CONTROL), |ui| {
        if quiz.target().is_some() {
            cx.button(ui, say!(lang, "quiz-show"), true, QuizAction::Show);
            cx.button(ui, say!(lang, "quiz-stop"), quiz.answered > 0 || quiz.feedback.is_some(), QuizAction::Stop);
        } else {
            cx.primary(ui, say!(lang, "quiz-fresh", aimed = !quiz.mistakes().is_empty()), QuizAction::FreshRow);
            cx.button(ui, say!(lang, "quiz-again"), true, QuizAction::Start(quiz.question));
        }
    });
    widgets::scrolling(ui, area.0, "quiz", |ui| match quiz.target() {
        Some(target) => {
            question(ui, cx, target);
            feedback(ui, cx);
        }
        None => summary(ui, cx),
    });
}

fn question(ui: &mut Ui, cx: &mut Cx, target: Interval) {
    let (quiz, lang, piles) = (&cx.desk.quiz, cx.lang, cx.desk.piles());
    let asked = say!(
        lang,
        format!("quiz-ask-{}", quiz.question.name()),
        cell = cell_name(target),
        piles = target,
        end = quiz.asking
    );
    ui.label(cx.text(asked, LARGE, Face::Bold, Role::Ink));
    ui.horizontal_wrapped(|ui| match quiz.question {
        Question::Value => value_field(ui, cx),
        Question::End => {
            for end in End::BOTH {
                let label = say!(lang, "quiz-end", end = end, pile = piles.at(target.position(end)));
                cx.button(ui, label, true, QuizAction::Answer(Answer::End(end)));
            }
        }
        Question::Inputs => {
            let (left, right) = (target.left(), target.right());
            let near = [
                (left, right - 1),
                (left + 1, right),
                (left + 1, right - 1),
                (left, left),
                (right, right),
                (left - 1, right - 1),
                (left + 1, right + 1),
            ];
            let mut cells: Vec<_> = Vec::new();
            for cell in near.into_iter().filter_map(|(left, right)| Interval::new(left, right)) {
                if cell.right() <= piles.count() && !cells.contains(&cell) && cells.len() < 4 {
                    cells.push(cell);
                }
            }
            cells.sort();
            for cell in cells {
                cx.button(ui, cell_name(cell), true, QuizAction::Answer(Answer::Input(quiz.asking, cell)));
            }
        }
    });
}

/// Takes the keyboard at the first digit and gives it back at Enter, so that no click is needed.
fn value_field(ui: &mut Ui, cx: &mut Cx) {
    let (id, lang) = (Id::unique("quiz answer"), cx.lang);
    let starts_number = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    if !ui.ctx().text_edit_focused()
        && cx.app.prompt.is_none()
        && ui.input(|input| input.events.iter().any(starts_number))
    {
        cx.view.table.answer.clear();
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let text = &mut cx.view.table.answer;
    let field = TextEdit::singleline(text)
        .id(id)
        .font(font(BODY + 1.0, Face::Bold))
        .margin(4)
        .char_limit(20)
        .desired_width(130.0);
    let response = ui.add(field.hint_text(say!(lang, "quiz-type"))).accessible_name(say!(lang, "quiz-answer"));
    // A lead can be larger than any pile, which the row reader would refuse.
    let as_row = || {
        read_text(text, None)
            .ok()
            .and_then(|row| <[i64; 1]>::try_from(row.puzzles[0].piles().sizes()).ok())
            .map(|[value]| value)
    };
    let value = text.trim().parse().ok().or_else(as_row);
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let checked = ui.add_enabled(value.is_some(), egui::Button::new(say!(lang, "quiz-check"))).clicked();
    if let Some(value) = value.filter(|_| entered || checked) {
        text.clear();
        cx.send(QuizAction::Answer(Answer::Value(value)));
    } else if value.is_none() && !matches!(text.trim(), "" | "-" | "−") {
        cx.paragraph(ui, say!(lang, "quiz-not-a-number"), Role::Bad);
    }
}

fn feedback(ui: &mut Ui, cx: &Cx) {
    let lang = cx.lang;
    let Some(feedback) = &cx.desk.quiz.feedback else { return };
    let role = match feedback {
        Feedback::Right(_) => Role::Good,
        Feedback::Shown(_) => Role::Ink,
        Feedback::Wrong { .. } => Role::Bad,
    };
    Frame::new().fill(cx.colour(role.wash())).corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 3.0;
        let heading = |ui: &mut Ui, text: String| _ = ui.label(cx.text(text, BODY, Face::Bold, role));
        match feedback {
            Feedback::Right(cell) => {
                heading(ui, say!(lang, "quiz-right", cell = cell_name(cell.interval), value = cell.value()))
            }
            Feedback::Shown(cell) => {
                heading(ui, say!(lang, "table-cell", cell = cell_name(cell.interval), value = cell.value()))
            }
            Feedback::Wrong { cell, answer, mistakes } => {
                heading(ui, say!(lang, "quiz-wrong", fitting = mistakes.len()));
                for &mistake in mistakes {
                    let name = say!(lang, "quiz-mistake", name = lang.name("mistake", mistake.name()));
                    cx.paragraph(ui, lang.join([name, explain::mistake(lang, mistake, *cell, *answer)]), Role::Ink);
                }
                if mistakes.is_empty() {
                    let kind = if cell.is_base() { "base" } else { cx.desk.quiz.question.name() };
                    cx.paragraph(ui, say!(lang, "quiz-nudge", kind = kind), Role::Ink);
                }
            }
        }
    });
}

fn summary(ui: &mut Ui, cx: &Cx) {
    let (quiz, lang) = (&cx.desk.quiz, cx.lang);
    ui.label(cx.text(
        say!(lang, "quiz-summary", right = quiz.at_first_try, asked = quiz.answered),
        LARGE,
        Face::Bold,
        Role::Ink,
    ));
    for (mistake, times) in quiz.mistakes() {
        cx.paragraph(
            ui,
            say!(lang, "quiz-tally", name = lang.name("mistake", mistake.name()), times = times),
            Role::Ink,
        );
    }
}
