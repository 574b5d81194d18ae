//! What text fields have in common.

use egui::{
    Id, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use crate::app::UndoStep;

/// What is typed next in the field then replaces its `text`.
pub fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field);
}

/// Gathers what is typed into one field into one step of undo. It holds the field that has made an edit since it got the keyboard.
#[derive(Default)]
pub struct Typing(Option<Id>);

impl Typing {
    /// To be called for each field in each frame, changed or not.
    pub fn watch(&mut self, field: &Response) {
        if self.0 == Some(field.id) && !(field.has_focus() || field.changed()) {
            self.0 = None;
        }
    }

    /// How an edit from this field is to be undone.
    pub fn edit(&mut self, field: &Response) -> UndoStep {
        if self.0.replace(field.id) == Some(field.id) { UndoStep::Merged } else { UndoStep::New }
    }
}
