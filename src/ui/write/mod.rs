//! The panel in which a learner writes a recurrence. It takes the board's place.

mod code;
mod exercise;
mod findings;

use egui::{Button, Checkbox, Rect, Ui};

use super::kit::{Cutter, ViewContext, header, region};
use crate::{
    app::{ProgramAction, WriteAction},
    lesson::{Assignment, Exercise, Panel},
    text::{explain, say},
};

/// A line of a recurrence is no easier to read in more.
const WIDEST: f32 = 900.0;

#[derive(Default)]
pub struct State {
    code: code::State,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let mut area = Cutter::new(rect);
    let header = header(ui, cx, &mut area, Panel::Board, menu);
    region::row(ui, header, |ui| chooser(ui, cx));

    let body = area.rest.shrink2(egui::vec2(((area.rest.width() - WIDEST) / 2.0).max(0.0), 0.0));
    region::scrolling(ui, body, ("write", cx.workspace.assignment().name()), |ui| {
        exercise::show(ui, cx);
        code::show(ui, cx, &mut state.code);
        findings::show(ui, cx);
    });
}

fn menu(ui: &mut Ui, cx: &mut ViewContext) {
    let mut is_kept = cx.workspace.puzzle().writing.is_some();
    let keep = WriteAction::KeepInPuzzle(!is_kept);
    cx.menu_item(ui, Checkbox::new(&mut is_kept, say!(cx.locale, "write-keep")), keep);
    cx.menu_item(ui, Button::new(say!(cx.locale, "menu-check-program")), ProgramAction::Open);
    ui.menu_button(say!(cx.locale, "write-language"), |ui| {
        ui.set_width(460.0_f32.min(ui.ctx().content_rect().width() - 60.0));
        findings::crib(ui, cx);
    });
}

/// One control for what the text is checked against, the exercises included.
fn chooser(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let problem = cx.workspace.row().problem();
    let current = cx.workspace.assignment();
    let title = explain::exercise::title(locale, &current, problem);
    let list = egui::ComboBox::from_id_salt(("assignment", problem)).selected_text(&title).truncate();
    let list = list.height(ui.ctx().content_rect().height() - 110.0).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for assignment in Assignment::built_in() {
            let mark = match assignment {
                Assignment::Exercise(exercise) => {
                    if exercise.number() == 1 {
                        ui.separator();
                        let solved = Exercise::all().iter().filter(|exercise| cx.app.has_solved(exercise)).count();
                        cx.aside(ui, say!(locale, "write-exercises", solved = solved, count = Exercise::all().len()));
                    }
                    if cx.app.has_solved(exercise) { "✓" } else { "" }
                }
                _ if !assignment.fits(problem) => continue,
                _ => "",
            };
            let button =
                Button::selectable(assignment == current, explain::exercise::title(locale, &assignment, problem));
            cx.control(ui, button.right_text(mark), WriteAction::Assign(assignment));
        }
    });
    let name = say!(locale, "write-chooser", name = title);
    list.response.accessible_name(name).on_hover_text(say!(locale, "write-chooser-about"));
}
