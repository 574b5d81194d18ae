//! Gathers what is typed into one field into one step of undo.

use egui::{Id, Response};

use crate::app::UndoStep;

/// The field that has made an edit since it got the keyboard.
#[derive(Default)]
pub struct Typing(Option<Id>);

impl Typing {
    /// To be called for each field in each frame, changed or not.
    pub fn watch(&mut self, field: &Response) {
        if self.0 == Some(field.id) && !(field.has_focus() || field.changed()) {
            self.0 = None;
        }
    }

    pub fn has_edited(&self, field: Id) -> bool {
        self.0 == Some(field)
    }

    /// How an edit from this field is to be undone.
    pub fn edit(&mut self, field: &Response) -> UndoStep {
        if self.0.replace(field.id) == Some(field.id) { UndoStep::Merged } else { UndoStep::New }
    }
}
