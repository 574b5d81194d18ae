//! Dragging one of the row's numbers up or down.

use egui::Response;

use super::canvas::Canvas;
use crate::{
    app::{EditAction, UndoStep},
    ui::kit::ViewContext,
};

/// How far to drag for one stone, in the stage's units.
const STONE_HEIGHT: f32 = 14.0;

pub struct Drag {
    from: i64,
    undo_step: UndoStep,
}

/// `response` is of the item that shows the row's entry at `position`.
pub fn resize(cx: &mut ViewContext, canvas: &Canvas, drag: &mut Option<Drag>, response: &Response, position: usize) {
    let size = cx.workspace.row().at(position);
    if response.drag_started() {
        *drag = Some(Drag { from: size, undo_step: UndoStep::New });
    }
    if let Some((drag, moved)) = drag.as_mut().zip(response.total_drag_delta()) {
        // A positive number stops at 1; zero and below are for typing.
        let least = if drag.from > 0 { 1 } else { i64::MIN };
        let dragged = (drag.from - (moved.y / canvas.plan.scale / STONE_HEIGHT).round() as i64).max(least);
        if dragged != size {
            cx.send(EditAction::Resize { position, size: dragged, undo_step: drag.undo_step });
            drag.undo_step = UndoStep::Merged;
        }
    }
}
