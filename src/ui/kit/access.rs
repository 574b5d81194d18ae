//! Using the window without a pointer: what screen readers are told, and keys for painted widgets.

pub use egui::accesskit::Live;
use egui::{Key, Response, Ui, WidgetInfo};

/// Gives something painted a name.
pub fn name(response: &Response, role: egui::Role, label: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label()));
}

/// Has the widget's text read out whenever it appears or changes, wherever the keyboard is.
pub fn announce(response: &Response, live: Live) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(live));
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key))
}

/// −1, 0 or 1, by which of two opposite keys was pressed.
pub fn key_axis(ui: &Ui, less: Key, more: Key) -> isize {
    isize::from(pressed(ui, more)) - isize::from(pressed(ui, less))
}
