//! The lesson's strip: where the class is, the text, and the question.

use egui::{Button, Rect, Ui, vec2};

use super::{
    Cx, caption,
    theme::{CONTROL, LARGE},
    widgets::{self, Cutter, Icon},
};
use crate::{
    app::{Lesson, LessonAction, Mode, ViewAction},
    figure::{Face, Role},
    lesson::{Choice, TableTab, chapters, screens},
    text::{Arg, grouped, number, say},
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let Some(lesson) = &cx.app.lesson else { return };
    let mut area = Cutter(rect);
    navigation(ui, cx, lesson, area.top(CONTROL));
    let foot = area.bottom(if cx.compact { CONTROL } else { 34.0 });

    let screen = lesson.screen();
    let key = format!("lesson-{}{}", screen.key, if lesson.revealed { "-answer" } else { "" });
    let facts = lesson.facts.0.iter().map(|&(name, value)| (name, Arg::from(figure(value))));
    let text = cx.lang.format(&key, facts);
    cx.fitted(ui, area.0, &[(text, Role::Ink)], if cx.compact { LARGE } else { 24.0 }, Face::Regular);

    let rest = widgets::row(ui, foot, |ui| {
        choices(ui, cx, lesson, foot.height());
        foot.with_min_x(ui.cursor().left() + if screen.ask.is_some() { 18.0 } else { 0.0 })
    });
    let shown_cell = cx.focus().filter(|&cell| cx.desk.table_tab != TableTab::Tree && cx.desk.progress().shows(cell));
    match (caption::requested(cx), shown_cell.and_then(|cell| caption::of_cell(cx, cell))) {
        (Some(asked), _) if cx.pointed.is_none() => {
            cx.fitted(ui, rest, &[(asked.sentence, Role::Muted)], 15.0, Face::Regular)
        }
        (_, Some(cell)) => caption::show_headline(ui, cx, rest, &cell.headline, if cx.compact { LARGE } else { 24.0 }),
        _ => {}
    }
}

fn figure(value: i64) -> String {
    u64::try_from(value).map_or_else(|_| number(value), grouped)
}

fn navigation(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson, rect: Rect) {
    let lang = cx.lang;
    let rest = widgets::from_right(ui, rect, |ui| {
        let more = lesson.is_asking() || lesson.index + 1 < screens().len();
        cx.button(ui, say!(lang, "lesson-leave"), true, ViewAction::Mode(Mode::Explore));
        ui.add_space(10.0);
        cx.icon_button(ui, Icon::Forward, say!(lang, "lesson-next"), more, LessonAction::Next);
        cx.icon_button(ui, Icon::Back, say!(lang, "lesson-previous"), lesson.index > 0, LessonAction::Previous);
        cx.aside(ui, say!(lang, "lesson-place", screen = lesson.index + 1, screens = screens().len()));
    });
    widgets::row(ui, rest, |ui| {
        let title = |chapter: usize| format!("{}. {}", chapter + 1, lang.name("chapter", &chapters()[chapter].0));
        if let Some(chapter) =
            widgets::dropdown(ui, say!(lang, "lesson-chapters"), lesson.screen().chapter, 0..chapters().len(), title)
        {
            cx.send(LessonAction::GoTo(chapters()[chapter].1));
        }
        if (lesson.index == 0 || lesson.is_asking()) && ui.available_width() > 400.0 {
            cx.aside(ui, say!(lang, "lesson-how", asking = lesson.is_asking()));
        }
    });
}

fn choices(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson, height: f32) {
    let size = if cx.compact { 16.0 } else { 20.0 };
    ui.spacing_mut().button_padding.x = 14.0;
    for (index, (choice, right)) in lesson.screen().choices(&lesson.facts).into_iter().enumerate() {
        let label = match choice {
            Choice::Number(value) => figure(value),
            Choice::Words(words) => cx.lang.name("choice", words),
        };
        let (label, role) = match (lesson.revealed, right, lesson.chosen == Some(index)) {
            (false, ..) => (label, Role::Ink),
            (true, true, _) => (format!("✓ {label}"), Role::Good),
            (true, false, true) => (format!("✗ {label}"), Role::Bad),
            (true, false, false) => continue,
        };
        let button = Button::new(cx.text(label, size, Face::Bold, role)).min_size(vec2(56.0, height));
        let button =
            if lesson.revealed { button.fill(cx.colour(role.wash())).sense(egui::Sense::hover()) } else { button };
        cx.sending(ui.add(button), LessonAction::Choose(index));
    }
}
