//! The lesson's strip: where the class is, the text, and the question.

use egui::{Button, Rect, Sense, Ui, vec2};

use super::{
    caption,
    kit::{
        Cutter, Icon, ViewContext,
        access::{self, Live},
        dropdown, region,
        theme::{BODY, CONTROL, LARGE},
    },
};
use crate::{
    app::{Lesson, LessonAction, ModeName, ViewAction},
    figure::{Face, Role},
    lesson::{TableTab, chapters, screens},
    text::{Label, explain, say},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, lesson: &Lesson, rect: Rect) {
    let size = if cx.compact { LARGE } else { 24.0 };
    let mut area = Cutter::new(rect);
    navigation(ui, cx, lesson, area.top(CONTROL));
    let foot = area.bottom(if cx.compact { CONTROL } else { 34.0 });

    let text = explain::screen(cx.locale, lesson.screen(), lesson.facts(), lesson.is_revealed());
    access::announce(&cx.fitted(ui, area.rest, &text, size, Face::Regular, Role::Ink), Live::Polite);

    let rest = region::row(ui, foot, |ui| {
        choices(ui, cx, lesson, foot.height());
        foot.with_min_x(ui.cursor().left() + if lesson.screen().ask.is_some() { 18.0 } else { 0.0 })
    });
    let shown_cell = cx.focus().filter(|&cell| cx.stepper.tab() != TableTab::Tree && cx.stepper.progress().shows(cell));
    if let Some(asked) = caption::asked_for(cx).filter(|_| cx.pointed().is_none()) {
        access::announce(&cx.fitted(ui, rest, &asked.sentence, BODY, Face::Regular, Role::Muted), Live::Polite);
    } else if let Some(caption) = shown_cell.and_then(|cell| caption::of_cell(cx, cell)) {
        caption::show_headline(ui, cx, rest, &caption.headline, size);
    }
}

fn navigation(ui: &mut Ui, cx: &mut ViewContext, lesson: &Lesson, rect: Rect) {
    let locale = cx.locale;
    let rest = region::from_right(ui, rect, |ui| {
        cx.button(ui, say!(locale, "lesson-leave"), ViewAction::Mode(ModeName::Explore));
        ui.add_space(10.0);
        cx.icon_button(ui, Icon::Forward, say!(locale, "lesson-next"), LessonAction::Next);
        cx.icon_button(ui, Icon::Back, say!(locale, "lesson-previous"), LessonAction::Previous);
        cx.aside(ui, say!(locale, "lesson-place", screen = lesson.index() + 1, screens = screens().len()));
    });
    region::row(ui, rest, |ui| {
        let title = |chapter: usize| format!("{}. {}", chapter + 1, chapters()[chapter].label(locale));
        let all = 0..chapters().len();
        if let Some(chapter) = dropdown(ui, say!(locale, "lesson-chapters"), lesson.screen().chapter, all, title) {
            cx.send(LessonAction::GoTo(chapters()[chapter].first_screen));
        }
        if (lesson.index() == 0 || lesson.is_asking()) && ui.available_width() > 400.0 {
            cx.aside(ui, say!(locale, "lesson-how", asking = lesson.is_asking()));
        }
    });
}

fn choices(ui: &mut Ui, cx: &mut ViewContext, lesson: &Lesson, height: f32) {
    let size = if cx.compact { 16.0 } else { 20.0 };
    ui.spacing_mut().button_padding.x = 14.0;
    for (index, (choice, is_right)) in lesson.screen().choices(lesson.facts()).into_iter().enumerate() {
        let label = explain::choice(cx.locale, &choice);
        let button = |label, role| Button::new(cx.text(label, size, Face::Bold, role)).min_size(vec2(56.0, height));
        let marked = |label, role: Role| button(label, role).fill(cx.colour(role.wash())).sense(Sense::hover());
        if lesson.is_asking() {
            let button = button(label, Role::Ink);
            cx.control(ui, button, LessonAction::Choose(index));
        } else if is_right {
            ui.add(marked(format!("✓ {label}"), Role::Good));
        } else if lesson.was_chosen(index) {
            ui.add(marked(format!("✗ {label}"), Role::Bad));
        }
    }
}
