//! What text fields have in common.

use egui::{
    Context, Event, Id, Key, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use crate::app::UndoStep;

const AWAITING: &str = "the field that awaits typing";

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

/// The field that has the keyboard keeps it only if the next key types something.
pub fn await_typing(ctx: &Context) {
    let focused = ctx.memory(|memory| memory.focused());
    ctx.data_mut(|data| data.insert_temp(Id::unique(AWAITING), focused));
}

/// Takes the keyboard from such a field if this frame's key is another, such as an arrow.
pub fn release_unless_typing(ctx: &Context) {
    let (presses, types) = ctx.input(|input| {
        let presses = input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. }));
        let types = |event: &Event| match event {
            Event::Text(text) => !text.trim().is_empty(),
            event => matches!(event, Event::Ime(_) | Event::Key { key: Key::Backspace | Key::Delete, .. }),
        };
        (presses, input.events.iter().any(types))
    });
    let has_acted = presses || types || ctx.input(|input| input.pointer.any_pressed());
    let awaiting = has_acted.then(|| ctx.data_mut(|data| data.remove_temp::<Option<Id>>(Id::unique(AWAITING))));
    if let Some(field) = awaiting.flatten().flatten().filter(|_| presses && !types) {
        ctx.memory_mut(|memory| memory.surrender_focus(field));
    }
}
