//! The buttons and the slider that step.

use egui::{Rect, Slider, Ui};

use crate::{
    app::{BoardAction, Command, SettingsAction, StepAction},
    lesson::TableTab,
    solve::Order,
    text::{Label, grouped, say},
    ui::kit::{Icon, ViewContext, dropdown, region, speed_label},
};

const STEPS_PER_SECOND: [f64; 5] = [0.5, 1.0, 2.0, 5.0, 20.0];
/// Offered only for a table with that many steps.
const FAST_STEPS_PER_SECOND: [f64; 2] = [1e3, 1e6];

pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let left = region::row(ui, rect, |ui| {
        buttons(ui, cx);
        ui.cursor().left() + 10.0
    });
    let rest = region::from_right(ui, rect.with_min_x(left), |ui| {
        speed(ui, cx);
        play_out_or_place(ui, cx, rect.height());
    });
    if cx.stepper.last_step() > 0 && !hides_count(cx) {
        region::row(ui, rest, |ui| slider(ui, cx, rest.width()));
    }
}

/// The number of calls is what the lesson asks for.
fn hides_count(cx: &ViewContext) -> bool {
    cx.is_asking() && cx.stepper.call_tree().is_some()
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (icon, command) in [
        (Icon::Start, Command::EmptyTable),
        (Icon::PassBack, Command::PassBack),
        (Icon::Back, Command::StepBack),
        (if cx.stepper.is_playing() { Icon::Pause } else { Icon::Play }, Command::PlaySteps),
        (Icon::Forward, Command::StepForward),
        (Icon::PassForward, Command::PassForward),
        (Icon::End, Command::FillTable),
    ] {
        cx.icon_button(ui, icon, command.label(cx.locale), command);
    }
}

fn speed(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let fast = FAST_STEPS_PER_SECOND.into_iter().filter(|&speed| speed <= cx.stepper.last_step() as f64);
    let speeds = STEPS_PER_SECOND.into_iter().chain(fast);
    let current = cx.app.settings().step_speed;
    if let Some(speed) = dropdown(ui, say!(locale, "speed-steps"), current, speeds, |speed| speed_label(locale, speed))
    {
        cx.send(SettingsAction::StepsPerSecond(speed));
    }
}

fn play_out_or_place(ui: &mut Ui, cx: &mut ViewContext, height: f32) {
    let has_room = cx.stepper.tab() == TableTab::Fill && cx.lesson().is_none();
    let board_is_free = cx.workspace.board().view().replay().is_none();
    let play_out = cx.stepper.selected().map(BoardAction::PlayOut);
    if let Some(action) = play_out.filter(|&action| has_room && board_is_free && cx.allows(action)) {
        cx.primary(ui, say!(cx.locale, "table-play-out"), action);
        return;
    }
    // As wide as it will ever be, so that the slider does not move under the pointer.
    let widest = 118.0 + 17.0 * grouped(cx.stepper.last_step()).len() as f32;
    let width = (ui.available_width() - 60.0).clamp(0.0, widest);
    let (slot, _) = ui.allocate_exact_size(egui::vec2(width, height), egui::Sense::hover());
    if !hides_count(cx) {
        region::row(ui, slot, |ui| cx.aside(ui, place(cx)));
    }
}

fn place(cx: &ViewContext) -> String {
    let locale = cx.locale;
    let step = cx.stepper.step();
    let last = cx.stepper.last_step();
    let fill = cx.stepper.fill();
    match fill.current() {
        _ if cx.stepper.call_tree().is_some() => say!(locale, "place-call", call = step + 1, calls = last + 1),
        Some(cell) if fill.order == Order::ByLength => {
            say!(locale, "place-length", length = cell.length(), cell = step, cells = last)
        }
        _ => say!(locale, "place-cell", cell = step, cells = last),
    }
}

fn slider(ui: &mut Ui, cx: &mut ViewContext, width: f32) {
    ui.spacing_mut().slider_width = (width - 6.0).max(10.0);
    ui.spacing_mut().interact_size.y = 18.0;
    let mut step = cx.stepper.step();
    let response = ui.add(Slider::new(&mut step, 0..=cx.stepper.last_step()).show_value(false).smart_aim(false));
    if step != cx.stepper.step() {
        cx.send(StepAction::To(step));
    }
    cx.takes_arrows(&response.accessible_name(say!(cx.locale, "table-step")));
}
