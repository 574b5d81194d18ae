//! What the modals have in common.

use egui::{Response, Ui};

use crate::{
    app::ViewAction,
    text::say,
    ui::kit::{
        ViewContext,
        access::{self, Live},
    },
};

pub fn heading(ui: &mut Ui, text: String) {
    access::announce(&ui.heading(text), Live::Assertive);
}

/// The row of buttons at the foot. The one that `buttons` returns has the keyboard until something else is given it.
pub fn answers(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> Response) {
    ui.horizontal(|ui| {
        let usual = buttons(ui);
        if ui.memory(|memory| memory.focused().is_none()) {
            usual.request_focus();
        }
    });
}

pub fn cancel(ui: &mut Ui, cx: &mut ViewContext) -> Response {
    cx.button(ui, say!(cx.locale, "prompt-cancel"), ViewAction::Escape)
}

pub fn close(ui: &mut Ui, cx: &mut ViewContext) -> Response {
    cx.primary(ui, say!(cx.locale, "prompt-close"), ViewAction::Escape)
}

/// The label of a button that makes a file. A browser asks for no place to save it.
pub fn save_or_download(cx: &ViewContext, save: String) -> String {
    if cx.app.is_in_browser() { say!(cx.locale, "prompt-download") } else { save }
}
