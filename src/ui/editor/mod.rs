//! The pile editor: the row as text, the row as stones, and the puzzle that it belongs to.

mod field;
mod puzzle;
mod stones;

use egui::{DragValue, Rect, Ui};
pub use field::id as row_field_id;

use super::{
    Cx, layout, plots,
    theme::{CONTROL, SMALL},
    widgets::{self, Cutter},
};
use crate::{
    app::{EditAction, Mode},
    figure::{Face, Role},
    lesson::Panel,
    solve::Table,
    text::say,
};

#[derive(Default)]
pub struct State {
    field: field::State,
    stones: stones::State,
    /// The text field whose typing is being gathered into one undo.
    typing: Option<egui::Id>,
}

impl State {
    /// Whether a change in this field continues the one before it.
    fn continues(&mut self, field: &egui::Response) -> bool {
        let continues = self.typing == Some(field.id) && !field.gained_focus();
        if field.changed() {
            self.typing = Some(field.id);
        }
        if field.lost_focus() {
            self.typing.take_if(|id| *id == field.id);
        }
        continues
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let mut area = Cutter(rect);
    let header = layout::header(ui, cx, &mut area, Panel::Piles);
    let alone = cx.compact || cx.app.maximised;
    let rest = widgets::from_right(ui, header, |ui| conditions(ui, cx));
    let tools = if alone { area.top(CONTROL) } else { rest.with_max_x(rest.right() - 16.0) };
    let field = widgets::from_right(ui, tools, |ui| dealing(ui, cx));
    field::show(ui, cx, field);

    let has_puzzle = cx.app.mode != Mode::Lesson;
    let side = (rect.width() * 0.25).clamp(280.0, 360.0);
    let mut foot = Cutter(if alone && (has_puzzle || cx.desk.parity) { area.bottom(76.0) } else { Rect::NOTHING });
    let sides = if alone { &mut foot } else { &mut area };
    if cx.desk.parity {
        plots::parity(ui, cx, sides.right(side + 30.0));
    }
    if has_puzzle {
        puzzle::show(ui, cx, if alone { sides.0 } else { sides.left(side) });
    }
    stones::show(ui, cx, area.0);
}

/// Laid out from the right.
fn dealing(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    cx.button(ui, say!(lang, "editor-shuffle"), true, EditAction::Shuffle);
    let mut count = cx.app.settings.random_count;
    let field = DragValue::new(&mut count).range(2..=Table::MAX_PILES).speed(0.2).update_while_editing(false);
    let response = ui
        .add(field)
        .accessible_name(say!(lang, "editor-random-count"))
        .on_hover_text(say!(lang, "editor-random-count"));
    if response.changed() {
        // A classic row has an even count, so a step down must not round back up.
        cx.send(EditAction::RandomCount(if count < cx.app.settings.random_count {
            count / 2 * 2
        } else {
            count.next_multiple_of(2)
        }));
    }
    cx.button(ui, say!(lang, "editor-random"), true, EditAction::Random);
}

/// Laid out from the right.
fn conditions(ui: &mut Ui, cx: &Cx) {
    for (name, holds) in ["count", "positive", "total"].into_iter().zip(cx.desk.solved.conditions).rev() {
        let (mark, role) = if holds { ('✓', Role::Good) } else { ('✗', Role::Bad) };
        let label = cx.text(format!("{mark} {}", cx.lang.name("condition", name)), SMALL + 1.0, Face::Bold, role);
        ui.add_space(4.0);
        ui.label(label).on_hover_text(say!(cx.lang, format!("condition-{name}-about")));
    }
}
