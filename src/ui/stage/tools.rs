//! The foot of the stage: how far the lesson has got, and the tools that come with the pointer and go again.

use egui::{Align, CursorIcon, Event, Key, Rect, Sense, Ui, pos2, vec2};

use super::canvas::Canvas;
use crate::{
    app::{Command, Lesson, LessonAction},
    figure::{Face, Role, stage::LEAST_TEXT},
    lesson::{chapters, outlines, screens},
    text::{Label, explain, say},
    ui::{
        editor::RowField,
        kit::{ViewContext, access, dropdown, region, theme::CONTROL},
        menu,
    },
};

/// How long the tools stay after the pointer or Tab has called them.
const LINGER_SECONDS: f64 = 3.0;
const JUST_NOW_SECONDS: f32 = 0.3;
/// Of "12 / 44".
const PLACE_WIDTH: f32 = 58.0;
const WIDEST_FIELD: f32 = 260.0;

#[derive(Default)]
pub struct State {
    called_at: Option<f64>,
    row_field: RowField,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, canvas: &Canvas, state: &mut State, lesson: &Lesson) {
    let foot = canvas.plan.foot;
    let screens = &lesson.outline().screens;
    let place =
        say!(cx.locale, "stage-place", screen = lesson.beat().screen - screens.start + 1, screens = screens.len());
    let line = foot.with_max_x(foot.right() - PLACE_WIDTH);
    canvas.draw_labelled(ui, cx, foot, |figure| {
        figure.text(foot.right_center(), Align::Max, place, LEAST_TEXT, Face::Regular, Role::Muted);
    });
    let rect = canvas.plan.in_window(line);
    if state.are_wanted(ui, rect) {
        tools(ui, cx, state, lesson, Rect::from_center_size(rect.center(), vec2(rect.width(), CONTROL)));
    } else {
        ui.ctx().set_cursor_icon(CursorIcon::None);
        progress(ui, cx, canvas, lesson, line);
    }
}

impl State {
    fn are_wanted(&mut self, ui: &Ui, rect: Rect) -> bool {
        let now = ui.input(|input| input.time);
        let calls = |event: &Event| {
            matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. } | Event::Key { key: Key::Tab, .. })
        };
        // The click that opened the lesson counts too, so that a newcomer sees where the tools are.
        if ui.input(|input| input.events.iter().any(calls) || input.pointer.time_since_last_click() < JUST_NOW_SECONDS)
        {
            self.called_at = Some(now);
        }
        let left = self.called_at.map_or(0.0, |called_at| called_at + LINGER_SECONDS - now);
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32 + 0.05);
        }
        let is_in_use = egui::Popup::is_any_open(ui.ctx()) || ui.memory(|memory| memory.focused().is_some());
        left > 0.0 || is_in_use || ui.rect_contains_pointer(rect)
    }
}

fn progress(ui: &Ui, cx: &ViewContext, canvas: &Canvas, lesson: &Lesson, line: Rect) {
    let track = Rect::from_center_size(line.center(), vec2(line.width(), 3.0));
    canvas.draw(ui, cx, |figure| {
        figure.fill(track, 1.5, Role::Cell);
        figure.fill(
            Rect::from_min_max(track.min, pos2(track.lerp_inside([lesson.progress(), 0.0]).x, track.bottom())),
            1.5,
            Role::Stone,
        );
    });
    let response = canvas.interact(ui, line, "progress", Sense::hover());
    access::name(&response, egui::Role::ProgressIndicator, || chapters()[lesson.screen().chapter].label(cx.locale));
}

fn tools(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, lesson: &Lesson, rect: Rect) {
    let locale = cx.locale;
    let field_start = region::row(ui, rect, |ui| {
        ui.menu_button(say!(locale, "stage-menu"), |ui| menu::menus(ui, cx));
        chapter_list(ui, cx, lesson);
        ui.cursor().left()
    });
    let rest = region::from_right(ui, rect.with_min_x(field_start), |ui| {
        cx.primary(ui, say!(locale, "stage-next"), Command::Next);
        cx.button(ui, say!(locale, "stage-previous"), Command::Previous);
        cx.button(ui, say!(locale, "stage-leave"), Command::ToggleLesson);
    });
    state.row_field.show(ui, cx, rest.with_max_x(rest.right().min(rest.left() + WIDEST_FIELD)));
}

/// The other lessons, and then this one's chapters, which may be too many to see at once.
fn chapter_list(ui: &mut Ui, cx: &mut ViewContext, lesson: &Lesson) {
    let locale = cx.locale;
    let own = &lesson.outline().chapters;
    let others = outlines().iter().map(|outline| outline.chapters.start).filter(|first| !own.contains(first));
    let title = |index: usize| {
        let chapter = &chapters()[index];
        match own.contains(&index) {
            true => format!("{}. {}", index - own.start + 1, chapter.label(locale)),
            false => explain::lesson_name(locale, screens()[chapter.first_screen].outline()),
        }
    };
    let name = say!(locale, "stage-chapters");
    if let Some(chapter) = dropdown(ui, name, lesson.screen().chapter, others.chain(own.clone()), title) {
        cx.send(LessonAction::GoToScreen(chapters()[chapter].first_screen));
    }
}
