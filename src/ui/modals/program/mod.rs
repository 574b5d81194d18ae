//! "Check my program": a form, then the run's progress, then its verdict.

mod form;
mod result;

use egui::{ScrollArea, Ui};

use super::parts::{answers, cancel, heading};
use crate::{
    app::{ChosenProgram, RunStage},
    figure::{Face, Role},
    task::TaskProgress,
    text::{explain::program, say},
    ui::kit::{
        ViewContext,
        access::{self, Live},
        theme::BODY,
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let chosen = cx.app.program().chosen.as_ref();
    // Each page has widgets of its own, so that the keyboard is never left on a Run that was a Cancel.
    ui.push_id(chosen.map(|chosen| std::mem::discriminant(&chosen.stage)), |ui| match chosen {
        None => form::show(ui, cx, None),
        Some(chosen) => match &chosen.stage {
            RunStage::NotRun(kind) => form::show(ui, cx, Some((chosen, kind.as_ref()))),
            RunStage::Running(progress) => running(ui, cx, chosen, progress),
            RunStage::Ended(result) => result::show(ui, cx, chosen, result),
        },
    });
}

fn running(ui: &mut Ui, cx: &mut ViewContext, chosen: &ChosenProgram, progress: &TaskProgress) {
    heading(ui, say!(cx.locale, "program-running", name = chosen.name()));
    // No bar, since a few long rows take most of the time.
    ui.horizontal(|ui| {
        ui.spinner();
        ui.label(program::progress(cx.locale, progress));
    });
    answers(ui, |ui| cancel(ui, cx));
}

/// The middle of a page. It scrolls where the window has no room for it and for `around` more points.
fn body(ui: &mut Ui, around: f32, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - around;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, contents);
}

fn headline(ui: &mut Ui, cx: &ViewContext, text: String, role: Role) {
    let galley = cx.wrapped(ui, &text, ui.available_width(), BODY + 1.0, Face::Bold, role);
    access::announce(&cx.read_as(ui.label(galley), &text), Live::Polite);
}
