//! The set's own screens: their list, and the chosen one with its preview and its words.

mod fields;
mod list;

use std::sync::Arc;

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};
pub use list::show as show_list;

use super::{
    kit::{Cutter, Icon, Typing, ViewContext, menu_under, region, theme::CONTROL},
    stage,
};
use crate::{
    app::{Chosen, Command, ScreenAction},
    figure::{Role, stage::Plan},
    lesson::{OwnScreen, Script, Words, outlines},
    text::{Label, explain, say},
};

/// Under this scale, the stage's least text could not be read.
const LEAST_PREVIEW_SCALE: f32 = 0.85;
const LEAST_FIELDS_HEIGHT: f32 = 200.0;

const PART_STEPPER_WIDTH: f32 = 165.0;

#[derive(Default)]
pub struct State {
    typing: Typing,
    /// The screen that the list last scrolled to.
    followed: Option<usize>,
    /// How many had been added when the last was given the keyboard.
    added: u32,
    /// The field that was last typed in, whose press the preview shows.
    stage: fields::Stage,
}

/// `notice_height` is what a message has taken from `rect`. The fields give that up, so that the preview stays as it is.
pub fn show_chosen(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect, notice_height: f32) {
    let Some((chosen, screen)) = cx.app.chosen() else { return invitation(ui, cx, rect) };
    let mut area = Cutter::new(rect);
    toolbar(ui, cx, chosen, screen, area.top(CONTROL));
    let room = area.rest.size() - vec2(0.0, LEAST_FIELDS_HEIGHT - notice_height);
    let scale = (room / Plan::WIDEST).min_elem();
    if scale >= LEAST_PREVIEW_SCALE {
        let strip = area.top(Plan::WIDEST.y * scale);
        preview(ui, cx, state, chosen, screen, Rect::from_center_size(strip.center(), Plan::WIDEST * scale));
    }
    region::scrolling(ui, area.rest, ("fields", chosen.screen), |ui| fields::show(ui, cx, state, chosen, screen));
}

fn invitation(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let locale = cx.locale;
    let block = Rect::from_center_size(rect.center(), vec2(460.0, 260.0)).intersect(rect);
    region::column(ui, block, |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        cx.paragraph(ui, say!(locale, "screens-none"), Role::Ink);
        cx.primary(ui, say!(locale, "screens-add"), Command::AddScreen);
        cx.paragraph(ui, say!(locale, "screens-or-copy"), Role::Ink);
        for (index, outline) in outlines().iter().enumerate() {
            cx.button(ui, explain::lesson_name(locale, outline), ScreenAction::CopyLesson(index));
        }
    });
}

fn toolbar(ui: &mut Ui, cx: &mut ViewContext, chosen: Chosen, screen: &OwnScreen, rect: Rect) {
    let locale = cx.locale;
    // The menu has these too, so they are left out where there is no room.
    let [show, take, add, here] = [
        say!(locale, "part-show"),
        say!(locale, "part-take"),
        say!(locale, "part-add"),
        say!(locale, "screens-present-here"),
    ];
    let width_of = |label: &String| cx.button_width(ui, label) + ui.spacing().item_spacing.x;
    let (parts_width, here_width) =
        (PART_STEPPER_WIDTH + [&show, &take, &add].map(width_of).iter().sum::<f32>(), width_of(&here));
    let rest = region::from_right(ui, rect, |ui| {
        let more = cx.icon(ui, Icon::More, say!(locale, "screens-menu"), true);
        menu_under(&more, |ui| menu(ui, cx));
        cx.primary(ui, Command::Present.label(locale), Command::Present);
        if chosen.screen > 0 && ui.available_width() >= parts_width + here_width {
            cx.button(ui, here, ScreenAction::Present(chosen.screen));
        }
    });
    region::row(ui, rest, |ui| {
        if rest.width() >= parts_width {
            cx.button(ui, show, ScreenAction::ShowInPanels);
            cx.button(ui, take, ScreenAction::TakeFromPanels);
            cx.button(ui, add, ScreenAction::AddPart).on_hover_text(say!(locale, "part-add-about"));
        }
        // These come last, so that the buttons keep their places from screen to screen.
        let to_part = |part| ScreenAction::Choose(Chosen { part, ..chosen });
        if screen.parts.len() > 1 {
            let last = screen.parts.len() - 1;
            ui.add_enabled_ui(chosen.part > 0, |ui| {
                cx.icon_button(ui, Icon::Back, say!(locale, "part-previous"), to_part(chosen.part.saturating_sub(1)));
            });
            ui.label(say!(locale, "part-place", number = chosen.part + 1, count = last + 1));
            ui.add_enabled_ui(chosen.part < last, |ui| {
                cx.icon_button(ui, Icon::Forward, say!(locale, "part-next"), to_part(chosen.part + 1));
            });
        }
    });
}

fn menu(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let here = cx.app.chosen().map_or(0, |(chosen, _)| chosen.screen);
    let mut item = |ui: &mut Ui, label: String, action| drop(cx.menu_item(ui, egui::Button::new(label), action));
    item(ui, say!(locale, "screens-present-here"), ScreenAction::Present(here));
    item(ui, say!(locale, "part-show"), ScreenAction::ShowInPanels);
    item(ui, say!(locale, "part-take"), ScreenAction::TakeFromPanels);
    item(ui, say!(locale, "part-add"), ScreenAction::AddPart);
    item(ui, say!(locale, "part-remove"), ScreenAction::RemovePart);
    ui.separator();
    for (index, outline) in outlines().iter().enumerate() {
        let label = say!(locale, "screens-copy-lesson", lesson = explain::lesson_name(locale, outline));
        item(ui, label, ScreenAction::CopyLesson(index));
    }
}

/// The part's press that the teacher is writing for.
fn preview(ui: &mut Ui, cx: &mut ViewContext, state: &State, chosen: Chosen, screen: &OwnScreen, rect: Rect) {
    let beats_until = |parts: usize| Script::of_own(&[Arc::new(screen.first_parts(parts))]).beats.len();
    let script = Script::of_own(&[Arc::new(screen.clone())]);
    let first = if chosen.part == 0 { 0 } else { beats_until(chosen.part) };
    let last = beats_until(chosen.part + 1) - 1;
    let is_wanted = |&index: &usize| match script.beats[index].words {
        Words::Ask(..) => state.stage == fields::Stage::Question,
        Words::Answer(..) => state.stage == fields::Stage::Answer,
        _ => state.stage == fields::Stage::Sentence,
    };
    let index = (first..=last).rfind(is_wanted).unwrap_or(last);
    ui.painter().rect_stroke(rect, 6.0, Stroke::new(1.0, cx.colour(Role::Rule)), StrokeKind::Inside);
    region::column(ui, rect, |ui| stage::preview(ui, cx, rect, script.cue(index)));
}
