//! The stage, where the lesson happens: a slide whose figures are alive.

mod canvas;
mod drag;
mod pictures;
mod piles;
mod solo;
mod table;
mod tools;
mod words;

use canvas::Canvas;
use egui::{Align, Color32, Id, Rect, Sense, Ui, vec2};

use super::{
    kit::{
        ViewContext,
        access::{self, Live},
    },
    notice,
};
use crate::{
    app::{Lesson, LessonAction},
    figure::{Face, Role, stage::LEAST_TEXT},
    lesson::Picture,
    text::{explain, say},
};

const HEADLINE_SIZE: f32 = 26.0;

#[derive(Default)]
pub struct State {
    drag: Option<drag::Drag>,
    tools: tools::State,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, lesson: &Lesson) {
    if lesson.is_blank() {
        return blank(ui, cx);
    }
    ui.painter().rect_filled(ui.max_rect(), 0.0, cx.colour(Role::Paper));
    notice::show_standing(ui, cx);
    let canvas = Canvas::new(ui.available_rect_before_wrap(), lesson.screen());
    // A stray click must neither give a question's answer away nor end a game or a what-if.
    if !lesson.is_asking() && !lesson.is_off_script() && !lesson.beat().scene.is_played_live() {
        let slide = ui.max_rect().with_max_y(canvas.plan.in_window(canvas.plan.foot).top());
        let response = ui.interact(slide, Id::unique("slide"), Sense::CLICK);
        if response.clicked() && !egui::Popup::is_any_open(ui.ctx()) {
            cx.send(LessonAction::Next);
        }
    }
    if !lesson.beat().scene.has(Picture::Title) {
        headline(ui, cx, &canvas, lesson);
    }
    pictures::show(ui, cx, &canvas, &mut state.drag, lesson);
    words::show(ui, cx, &canvas, lesson);
    tools::show(ui, cx, &canvas, &mut state.tools, lesson);
}

fn blank(ui: &Ui, cx: &mut ViewContext) {
    ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::BLACK);
    let response =
        ui.interact(ui.max_rect(), Id::unique("blank"), Sense::CLICK).on_hover_cursor(egui::CursorIcon::None);
    access::name(&response, egui::Role::Button, || say!(cx.locale, "stage-blank"));
    cx.on_click(response, LessonAction::ToggleBlank);
}

fn headline(ui: &Ui, cx: &ViewContext, canvas: &Canvas, lesson: &Lesson) {
    let area = canvas.plan.headline;
    let text = explain::headline(cx.locale, lesson.screen());
    let tag = if lesson.is_off_script() {
        Some(say!(cx.locale, "stage-what-if"))
    } else {
        lesson.has_new_row().then(|| say!(cx.locale, "stage-new-row"))
    };
    canvas.draw(ui, cx, |figure| {
        figure.text(area.left_center(), Align::Min, &text, HEADLINE_SIZE, Face::Bold, Role::Ink);
        if let Some(tag) = &tag {
            let pill = Rect::from_center_size(area.right_center() - vec2(40.0, 0.0), vec2(80.0, 24.0));
            figure.fill(pill, 12.0, Role::BoardWash);
            figure.label(pill.center(), tag, LEAST_TEXT + 1.0, Face::Bold, Role::Ink);
        }
    });
    let response = canvas.interact(ui, area, "headline", Sense::hover());
    access::name(&response, egui::Role::Heading, || tag.as_ref().map_or(text.clone(), |tag| format!("{text} ({tag})")));
    access::announce(&response, Live::Polite);
}
