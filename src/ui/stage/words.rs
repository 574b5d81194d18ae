//! What is said under the figures: a sentence, or a question with its choices and the reply to one.

use std::sync::Arc;

use egui::{Button, Galley, Rect, Sense, Ui, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use crate::{
    app::{Action, Command, Lesson, LessonAction},
    figure::{
        Face, Role,
        stage::{CHOICE_HEIGHT, CHOICE_SIZE, WORD_SIZES, WORDS_GAP},
    },
    lesson::{Beat, Choice, Cue, Words},
    text::{explain, say},
    ui::kit::{
        Cutter, ViewContext,
        access::{self, Live},
        region,
    },
};

/// As a share of the width.
const SHORTEST_LINE: f32 = 0.18;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, lesson: &Lesson) {
    let beat = lesson.beat();
    // The script's sentence would be false of another row or game.
    if lesson.is_off_script() {
        offer(ui, cx, canvas, say!(cx.locale, "stage-back"), LessonAction::BackToScript);
        return;
    }
    let sentence = live_sentence(cx, lesson).unwrap_or_else(|| explain::sentence(cx.locale, beat));
    if beat.scene.is_played_live() && is_game_over(cx) {
        let area = offer(ui, cx, canvas, say!(cx.locale, "stage-again"), Command::Restart);
        text(ui, cx, canvas, area, &sentence, Role::Ink);
        return;
    }
    if beat.question().is_some() {
        return question(ui, cx, canvas, beat, lesson.wrong_choice());
    }
    let area = offer_lessons(ui, cx, canvas, lesson.cue());
    text(ui, cx, canvas, area, &sentence, Role::Ink);
}

pub fn preview(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, beat: &Beat) {
    match beat.question() {
        Some(_) => question(ui, cx, canvas, beat, None),
        None => drop(text(ui, cx, canvas, canvas.plan.words, &explain::sentence(cx.locale, beat), Role::Ink)),
    }
}

fn question(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, beat: &Beat, wrong_choice: Option<usize>) {
    let plan = &canvas.plan;
    let is_answered = matches!(beat.words, Words::Answer(..));
    let role = if is_answered { Role::Muted } else { Role::Ink };
    let asked = text(ui, cx, canvas, plan.question(), &explain::sentence(cx.locale, beat), role);
    let choices_width = region::row(ui, plan.in_window(plan.choices(asked)), |ui| {
        ui.spacing_mut().item_spacing.x = canvas.points(8.0);
        for (index, choice) in beat.choices().iter().enumerate() {
            let is_chosen = if is_answered { choice.is_right } else { wrong_choice == Some(index) };
            choice_button(ui, cx, canvas, index, choice, is_chosen);
        }
        ui.min_rect().width() / plan.scale
    });
    if is_answered || wrong_choice.is_some() {
        let role = if is_answered { Role::Ink } else { Role::Bad };
        text(ui, cx, canvas, plan.reply(asked, choices_width), &explain::reply(cx.locale, beat, wrong_choice), role);
    }
}

/// One button under the words. Returns the room that is left for them.
fn offer(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, label: String, action: impl Into<Action>) -> Rect {
    let mut area = Cutter::new(canvas.plan.words);
    region::row(ui, canvas.plan.in_window(area.bottom(CHOICE_HEIGHT)), |ui| {
        let button = button(ui, cx, canvas, label, Role::Paper).fill(cx.colour(Role::Ink));
        cx.control(ui, button, action);
    });
    area.rest
}

/// A button for each lesson that is on offer here, and at the end one for the exercise. Returns the room that is left for the words.
fn offer_lessons(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, cue: Cue) -> Rect {
    let offered = cue.lessons_offered();
    if offered.is_empty() && !cue.offers_exercise() {
        return canvas.plan.words;
    }
    let mut area = Cutter::new(canvas.plan.words.with_max_y(canvas.plan.words.bottom() - 2.0 * WORDS_GAP));
    region::row(ui, canvas.plan.in_window(area.bottom(CHOICE_HEIGHT)), |ui| {
        ui.spacing_mut().item_spacing.x = canvas.points(12.0);
        if cue.offers_exercise() {
            let button = button(ui, cx, canvas, say!(cx.locale, "stage-write"), Role::Paper).fill(cx.colour(Role::Ink));
            cx.control(ui, button, LessonAction::Next);
        }
        for outline in offered {
            let name = explain::lesson_name(cx.locale, outline);
            if outline == cue.outline() {
                let button = button(ui, cx, canvas, name, Role::Paper).fill(cx.colour(Role::Ink));
                cx.control(ui, button, LessonAction::Next);
            } else {
                let button = button(ui, cx, canvas, name, Role::Ink);
                cx.control(ui, button, LessonAction::GoToScreen(outline.screens.start));
            }
        }
    });
    area.rest
}

fn is_game_over(cx: &ViewContext) -> bool {
    // A drill is played on a game of its own.
    cx.workspace.stones().map_or(cx.workspace.puzzle().play.is_over(), |stones| stones.position().game.is_over())
}

/// Once a volunteer has moved, the sentence follows their game.
fn live_sentence(cx: &ViewContext, lesson: &Lesson) -> Option<String> {
    if !lesson.beat().scene.is_played_live() {
        return None;
    }
    if let Some(drill) = cx.workspace.board().drill() {
        return drill.before_last_move().map(|_| explain::drill(cx.locale, drill));
    }
    if let Some(solo) = cx.workspace.solo() {
        let result =
            solo.own.is_over().then(|| explain::solo::status(cx.locale, solo.own, solo.solved.solution.answer()));
        return Some(cx.locale.join([explain::solo_move(cx.locale, solo.own)?].into_iter().chain(result)));
    }
    let stones = cx.workspace.stones()?;
    explain::move_and_result(cx.locale, &stones.own.game, stones.seats())
}

/// At the largest size that fits. Returns its height.
fn text(ui: &mut Ui, cx: &ViewContext, canvas: &Canvas, area: Rect, text: &str, role: Role) -> f32 {
    let rect = canvas.plan.in_window(area);
    let laid_out = |text: &str, width, size| cx.wrapped(ui, text, width, canvas.points(size), Face::Regular, role);
    let fits = |&size: &f32| laid_out(text, rect.width(), size).size().y <= rect.height() + canvas.plan.scale;
    let size = WORD_SIZES.into_iter().find(fits).unwrap_or(WORD_SIZES[WORD_SIZES.len() - 1]);
    let galley = well_broken(text, rect.width(), |text, width| laid_out(text, width, size));
    let height = galley.size().y / canvas.plan.scale;
    ui.painter().galley(rect.min, galley, cx.colour(role));
    let response =
        canvas.interact(ui, area.with_max_y(area.top() + height), ("words", area.top() as i32), Sense::hover());
    access::name(&response, egui::Role::Status, || text.to_owned());
    access::announce(&response, Live::Polite);
    height
}

/// In as few lines as can be. They break between two sentences if they can, and else leave no word alone at the end.
fn well_broken(text: &str, width: f32, laid_out: impl Fn(&str, f32) -> Arc<Galley>) -> Arc<Galley> {
    let plain = laid_out(text, width);
    let starts = text.split_sentence_bound_indices().skip(1).map(|(start, _)| start);
    let between_sentences = starts.map(|start| laid_out(&[text[..start].trim_end(), &text[start..]].join("\n"), width));
    let narrowed = [1.0, 0.9, 0.8].into_iter().map(|share| laid_out(text, width * share));
    let is_good = |galley: &Arc<Galley>| {
        galley.rows.len() == plain.rows.len() && galley.rows.iter().all(|row| row.size.x > width * SHORTEST_LINE)
    };
    between_sentences.chain(narrowed).find(is_good).unwrap_or(plain)
}

fn button(ui: &mut Ui, cx: &ViewContext, canvas: &Canvas, label: String, role: Role) -> Button<'static> {
    ui.spacing_mut().button_padding = vec2(12.0, 2.0) * canvas.plan.scale;
    Button::new(cx.text(label, canvas.points(CHOICE_SIZE), Face::Bold, role))
        .min_size(vec2(60.0, CHOICE_HEIGHT) * canvas.plan.scale)
        .corner_radius(7.0 * canvas.plan.scale)
}

/// A chosen one is marked right or wrong.
fn choice_button(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, index: usize, choice: &Choice, is_chosen: bool) {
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
