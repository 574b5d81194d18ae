//! A lesson as the stage shows it, one page for each press.

use egui::{Pos2, Rect, pos2, vec2};

use crate::{
    export::{ExportError, Page, Request, typeset::Typesetter},
    figure::{
        Face, Figure, Role,
        stage::{CHOICE_SIZE, Plan, Slide, WORD_SIZES},
    },
    lesson::{Beat, Choice, Cue, Words},
    text::{Locale, explain},
};

/// In ems, as on the stage.
const LINE_HEIGHT: f32 = 1.21;
const LEAST_CHOICE_WIDTH: f32 = 60.0;
const CHOICE_PADDING: f32 = 12.0;
const CHOICE_GAP: f32 = 8.0;

pub fn pages(request: &Request, typesetter: &Typesetter) -> Result<Vec<Page>, ExportError> {
    let mut pages = Vec::new();
    for cue in request.deck.cues() {
        request.progress.advance()?;
        pages.push(page(cue, request.locale, typesetter));
    }
    Ok(pages)
}

fn page(cue: Cue, locale: Locale, typesetter: &Typesetter) -> Page {
    let whole = Rect::from_min_size(Pos2::ZERO, Plan::WIDEST);
    let plan = Plan::new(whole, cue.has_choices());
    let slide = Slide::scripted(cue, locale);
    let mut figure = Figure::default();
    figure.fill(whole, 0.0, Role::Paper);
    slide.draw_headline(&mut figure, &plan);
    figure.shapes.extend(slide.sketch(&plan).figure.shapes);
    Printer { figure: &mut figure, plan: &plan, locale, typesetter }.words(cue.beat());
    slide.draw_progress(&mut figure, &plan);
    slide.draw_place(&mut figure, &plan);
    Page { size: whole.size(), figure }
}

struct Printer<'a> {
    figure: &'a mut Figure,
    plan: &'a Plan,
    locale: Locale,
    typesetter: &'a Typesetter,
}

impl Printer<'_> {
    fn words(&mut self, beat: &Beat) {
        let sentence = explain::printed_sentence(self.locale, beat);
        if beat.question().is_none() {
            self.text(self.plan.words, &sentence, Role::Ink);
            return;
        }
        let is_answered = matches!(beat.words, Words::Answer(..));
        let asked = self.text(self.plan.question(), &sentence, if is_answered { Role::Muted } else { Role::Ink });
        let row = self.plan.choices(asked);
        let mut width = 0.0;
        for choice in beat.choices() {
            width += self.choice(row.with_min_x(row.left() + width), &choice, is_answered) + CHOICE_GAP;
        }
        if is_answered {
            self.text(self.plan.reply(asked, width), &explain::reply(self.locale, beat, None), Role::Ink);
        }
    }

    /// At the largest size that fits. Returns its height.
    fn text(&mut self, area: Rect, text: &str, role: Role) -> f32 {
        let lines = |size: f32| self.typesetter.wrap(text, Face::Regular, area.width() / size);
        let height = |size: f32| lines(size).len() as f32 * size * LINE_HEIGHT;
        let fitting = WORD_SIZES.into_iter().find(|&size| height(size) <= area.height() + 1.0);
        let size = fitting.unwrap_or(WORD_SIZES[WORD_SIZES.len() - 1]);
        for (index, line) in lines(size).into_iter().enumerate() {
            let x = area.left() + area.width() * line.align.to_factor();
            let at = pos2(x, area.top() + (index as f32 + 0.5) * size * LINE_HEIGHT);
            self.figure.text(at, line.align, line.text, size, Face::Regular, role);
        }
        height(size)
    }

    /// At the left of `room`. Returns its width.
    fn choice(&mut self, room: Rect, choice: &Choice, is_answered: bool) -> f32 {
        let is_ticked = is_answered && choice.is_right;
        let label = explain::choice(self.locale, choice);
        let label = if is_ticked { format!("✓ {label}") } else { label };
        let width =
            (self.typesetter.width(&label, Face::Bold) * CHOICE_SIZE + 2.0 * CHOICE_PADDING).max(LEAST_CHOICE_WIDTH);
        let button = Rect::from_min_size(room.min, vec2(width, room.height()));
        let ink = match is_answered {
            true if is_ticked => Role::Good,
            true => Role::Muted,
            false => Role::Ink,
        };
        self.figure.fill(button, 7.0, if is_ticked { Role::Good.wash() } else { Role::Cell });
        self.figure.outline(button, 7.0, 1.0, if is_ticked { Role::Good } else { Role::Rule });
        self.figure.label(button.center(), label, CHOICE_SIZE, Face::Bold, ink);
        width
    }
}
