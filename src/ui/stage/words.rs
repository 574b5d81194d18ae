//! What is said under the figures: a sentence, or a question with its choices and the reply to one.

use std::sync::Arc;

use egui::{Button, Galley, Rect, Sense, Ui, vec2};

use super::canvas::Canvas;
use crate::{
    app::{Lesson, LessonAction},
    figure::{Face, Role},
    lesson::{Choice, Words},
    text::{explain, say},
    ui::kit::{
        Cutter, ViewContext,
        access::{self, Live},
        region,
    },
};

/// About 1/24 of the stage's height, and then what a long text may shrink to.
const SENTENCE_SIZES: [f32; 5] = [20.0, 19.0, 18.0, 17.0, 16.0];
/// Of a question that has its reply under it.
const ASKED_SIZE: f32 = 15.0;
const CHOICE_SIZE: f32 = 18.0;
const CHOICE_HEIGHT: f32 = 30.0;
/// Two lines of a question. The choices stand under them, and stay there when the reply comes.
const QUESTION_HEIGHT: f32 = 49.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, lesson: &Lesson) {
    let area = canvas.plan.words;
    let beat = lesson.beat();
    let sentence = live_sentence(cx, lesson).unwrap_or_else(|| explain::sentence(cx.locale, beat));
    if lesson.is_off_script() {
        let mut area = Cutter::new(area);
        let foot = area.bottom(CHOICE_HEIGHT + 4.0);
        text(ui, cx, canvas, area.rest, &sentence, &SENTENCE_SIZES, Role::StoneAlt);
        region::row(ui, canvas.plan.in_window(foot), |ui| {
            let button = button(ui, cx, canvas, say!(cx.locale, "stage-back"), Role::Paper).fill(cx.colour(Role::Ink));
            cx.control(ui, button, LessonAction::BackToScript);
        });
        return;
    }
    let choices = beat.choices();
    if choices.is_empty() {
        return text(ui, cx, canvas, area, &sentence, &SENTENCE_SIZES, Role::Ink);
    }

    let is_answered = matches!(beat.words, Words::Answer(..));
    let chosen = if is_answered { choices.iter().position(|choice| choice.is_right) } else { lesson.tried() };
    let question = area.with_max_y(area.top() + QUESTION_HEIGHT);
    let row = area.with_min_y(question.bottom() + 2.0).with_max_y(question.bottom() + 2.0 + CHOICE_HEIGHT);
    let sizes = [SENTENCE_SIZES.as_slice(), &[ASKED_SIZE]].concat();
    text(ui, cx, canvas, question, &sentence, &sizes, if is_answered { Role::Muted } else { Role::Ink });
    region::row(ui, canvas.plan.in_window(row), |ui| {
        ui.spacing_mut().item_spacing.x = canvas.points(8.0);
        for (index, &choice) in choices.iter().enumerate() {
            choice_button(ui, cx, canvas, index, choice, chosen == Some(index));
        }
    });
    if let Some(choice) = chosen.map(|index| choices[index]) {
        let role = if choice.is_right { Role::Ink } else { Role::Bad };
        text(
            ui,
            cx,
            canvas,
            area.with_min_y(row.bottom() + 3.0),
            &explain::reply(cx.locale, beat, choice),
            &sizes,
            role,
        );
    }
}

/// Once a volunteer has moved, the sentence follows their game.
fn live_sentence(cx: &ViewContext, lesson: &Lesson) -> Option<String> {
    if !lesson.beat().scene.is_played_live() || lesson.is_off_script() {
        return None;
    }
    if let Some(drill) = cx.workspace.board().drill() {
        return drill.before_last_move().map(|_| explain::drill(cx.locale, drill));
    }
    let game = &cx.workspace.puzzle().game;
    let seats = cx.workspace.seats();
    let last_move = explain::last_move(cx.locale, game.turns().last()?, seats);
    let result = game.is_over().then(|| [explain::status(cx.locale, game, seats), say!(cx.locale, "stage-again")]);
    Some(result.map_or(last_move, |sentences| cx.locale.join(sentences)))
}

/// At the largest of `sizes` that fits.
fn text(ui: &mut Ui, cx: &ViewContext, canvas: &Canvas, area: Rect, text: &str, sizes: &[f32], role: Role) {
    let rect = canvas.plan.in_window(area);
    let laid_out = |&size: &f32| cx.wrapped(ui, text, rect.width(), canvas.points(size), Face::Regular, role);
    let fits = |galley: &Arc<Galley>| galley.size().y <= rect.height() + canvas.plan.scale;
    let Some(galley) = sizes.iter().map(laid_out).find(fits).or_else(|| sizes.last().map(laid_out)) else { return };
    ui.painter().galley(rect.min, galley, cx.colour(role));
    let response = canvas.interact(ui, area, ("words", area.top() as i32), Sense::hover());
    access::name(&response, egui::Role::Status, || text.to_owned());
    access::announce(&response, Live::Polite);
}

fn button(ui: &mut Ui, cx: &ViewContext, canvas: &Canvas, label: String, role: Role) -> Button<'static> {
    ui.spacing_mut().button_padding = vec2(12.0, 2.0) * canvas.plan.scale;
    Button::new(cx.text(label, canvas.points(CHOICE_SIZE), Face::Bold, role))
        .min_size(vec2(60.0, CHOICE_HEIGHT) * canvas.plan.scale)
        .corner_radius(7.0 * canvas.plan.scale)
}

/// A chosen one is marked right or wrong.
fn choice_button(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, index: usize, choice: Choice, is_chosen: bool) {
    let label = explain::choice(cx.locale, choice);
    if !is_chosen {
        let button = button(ui, cx, canvas, label, Role::Ink);
        cx.control(ui, button, LessonAction::Choose(index));
        return;
    }
    let role = if choice.is_right { Role::Good } else { Role::Bad };
    let mark = if choice.is_right { '✓' } else { '✗' };
    let marked = button(ui, cx, canvas, format!("{mark} {label}"), role);
    ui.add(marked.fill(cx.colour(role.wash())).stroke((2.0, cx.colour(role))).sense(Sense::hover()));
}
