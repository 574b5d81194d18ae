//! What is asked: the statement, an example, and the hints that have been asked for.

use egui::Ui;

use crate::{
    app::WriteAction,
    figure::Role,
    lesson::Assignment,
    text::{explain::exercise, say},
    ui::kit::ViewContext,
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let assignment = cx.workspace.assignment();
    let is_exercise = matches!(assignment, Assignment::Exercise(_) | Assignment::Own(_));
    let statement = exercise::statement(locale, &assignment, cx.workspace.row().problem());
    cx.paragraph(ui, statement, if is_exercise { Role::Ink } else { Role::Muted });

    let shown = cx.app.hints_shown();
    // Above the hints, so that the button stays under the pointer.
    if is_exercise {
        ui.horizontal(|ui| {
            if let Assignment::Exercise(built_in) = assignment {
                cx.aside(ui, exercise::example(locale, built_in));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                cx.button_if_allowed(ui, say!(locale, "write-hint", again = shown > 0), WriteAction::Hint);
            });
        });
    }
    for hint in exercise::hints(locale, &assignment).into_iter().take(shown) {
        let frame =
            egui::Frame::new().fill(cx.colour(Role::BoardWash)).corner_radius(6).inner_margin(egui::vec2(8.0, 4.0));
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            cx.paragraph(ui, hint, Role::Ink);
        });
    }
}
