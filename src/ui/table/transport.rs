//! The buttons and the slider that step.

use egui::{Rect, Slider, Ui};

use crate::{
    app::{BoardAction, StepAction},
    lesson::TableTab,
    solve::Order,
    text::{grouped, say},
    ui::{
        Cx, commands,
        widgets::{self, Icon},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (desk, lang) = (cx.desk, cx.lang);
    let (step, last) = desk.steps();
    let playing = desk.next_step_at.is_some();
    let left = widgets::row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let buttons = [
            (Icon::Start, "start", step > 0),
            (Icon::PassBack, "pass-back", step > 0),
            (Icon::Back, "back", step > 0),
            (if playing { Icon::Pause } else { Icon::Play }, "play", true),
            (Icon::Forward, "forward", step < last),
            (Icon::PassForward, "pass-forward", step < last),
            (Icon::End, "end", step < last),
        ];
        for (icon, name, enabled) in buttons {
            cx.icon_button(ui, icon, lang.name("command", name), enabled, (commands::named(name).action)());
        }
        ui.cursor().left() + 10.0
    });
    let rest = widgets::from_right(ui, rect.with_min_x(left), |ui| {
        let current = cx.app.settings.step_speed;
        let speeds =
            [0.5, 1.0, 2.0, 5.0, 20.0, 1e3, 1e6].into_iter().filter(|&speed| speed <= 20.0 || speed <= last as f64);
        if let Some(speed) =
            widgets::dropdown(ui, say!(lang, "speed-steps"), current, speeds, |speed| speed_label(cx, speed))
        {
            cx.send(StepAction::Speed(speed));
        }
        let playable = desk
            .selected
            .filter(|&cell| desk.progress().shows(cell) && desk.order.is_sound() && desk.round.demo.is_none());
        match playable.filter(|_| desk.table_tab == TableTab::Fill && cx.app.lesson.is_none()) {
            Some(cell) => _ = cx.primary(ui, say!(lang, "table-play-out"), BoardAction::PlayOut(cell)),
            None => {
                // As wide as it will ever be, so that the slider does not move under the pointer.
                let width = (ui.available_width() - 60.0).min(118.0 + 17.0 * grouped(last).len() as f32).max(0.0);
                let (slot, _) = ui.allocate_exact_size(egui::vec2(width, rect.height()), egui::Sense::hover());
                widgets::row(ui, slot, |ui| cx.aside(ui, place(cx, step, last)));
            }
        }
    });
    if last > 0 && !(cx.is_asking() && desk.call_tree().is_some()) {
        widgets::row(ui, rest, |ui| {
            ui.spacing_mut().slider_width = (rest.width() - 6.0).max(10.0);
            ui.spacing_mut().interact_size.y = 18.0;
            let mut scrubbed = step;
            let response = ui.add(Slider::new(&mut scrubbed, 0..=last).show_value(false).smart_aim(false));
            if scrubbed != step {
                cx.send(StepAction::To(scrubbed));
            }
            cx.takes_arrows(&response.accessible_name(say!(lang, "table-step")));
        });
    }
}

pub fn speed_label(cx: &Cx, speed: f64) -> String {
    say!(cx.lang, "speed", speed = if speed < 1.0 { speed.to_string() } else { grouped(speed as u64) })
}

fn place(cx: &Cx, step: u64, last: u64) -> String {
    let (lang, progress) = (cx.lang, cx.desk.progress());
    match progress.current() {
        _ if cx.desk.call_tree().is_some() && cx.is_asking() => String::new(),
        _ if cx.desk.call_tree().is_some() => say!(lang, "place-call", call = step + 1, calls = last + 1),
        Some(cell) if progress.order == Order::ByLength => {
            say!(lang, "place-length", length = cell.length(), cell = step, cells = last)
        }
        _ => say!(lang, "place-cell", cell = step, cells = last),
    }
}
