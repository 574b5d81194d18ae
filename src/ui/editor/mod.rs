//! The pile editor: the row as text, the row as stones, and the puzzle that it belongs to.

mod field;
mod puzzle;
mod scratch;
mod stones;
mod typing;

use egui::{DragValue, Rect, Ui};
pub use field::id as row_field_id;
use strum::IntoEnumIterator;

use super::{
    kit::{
        Cutter, ViewContext, header, region,
        theme::{CONTROL, SMALL},
    },
    plots,
};
use crate::{
    app::{EditAction, SettingsAction},
    figure::{Face, Role},
    game::Condition,
    lesson::Panel,
    solve::Table,
    text::{About, Label, say},
};

#[derive(Default)]
pub struct State {
    field: field::State,
    stones: stones::State,
    typing: typing::Typing,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let mut area = Cutter::new(rect);
    let header = header(ui, cx, &mut area, Panel::Piles);
    let is_alone = cx.shows_one_panel();
    let rest = region::from_right(ui, header, |ui| conditions(ui, cx));
    let tools = if is_alone { area.top(CONTROL) } else { rest.with_max_x(rest.right() - 16.0) };
    let field = region::from_right(ui, tools, |ui| random_rows(ui, cx));
    field::show(ui, cx, &mut state.field, &mut state.typing, field);

    // Alone in the window, the panel has room under the stones. With the others, it has room beside them.
    let has_words = cx.lesson().is_none() || cx.workspace.shows_scratch_row();
    let has_foot = is_alone && (has_words || cx.workspace.shows_parity());
    let mut foot = Cutter::new(if has_foot { area.bottom(76.0) } else { Rect::NOTHING });
    let sides = if is_alone { &mut foot } else { &mut area };
    let side_width = (rect.width() * 0.25).clamp(280.0, 360.0);
    if cx.workspace.shows_parity() {
        plots::parity(ui, cx, sides.right(side_width + 30.0));
    }
    if has_words {
        let words = if is_alone { sides.rest } else { sides.left(side_width) };
        if cx.workspace.shows_scratch_row() {
            scratch::show(ui, cx, words);
        } else {
            puzzle::show(ui, cx, &mut state.typing, words);
        }
    }
    stones::show(ui, cx, &mut state.stones, area.rest);
}

/// Laid out from the right.
fn random_rows(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    cx.button(ui, say!(locale, "editor-shuffle"), EditAction::Shuffle);
    let mut count = cx.app.settings().random_count;
    let field = DragValue::new(&mut count).range(2..=Table::MAX_PILES).speed(0.2).update_while_editing(false);
    let name = say!(locale, "editor-random-count");
    if ui.add(field).accessible_name(name.clone()).on_hover_text(name).changed() {
        cx.send(SettingsAction::RandomCount(count));
    }
    cx.button(ui, say!(locale, "editor-random"), EditAction::Random);
}

/// Laid out from the right.
fn conditions(ui: &mut Ui, cx: &ViewContext) {
    for condition in Condition::iter().rev() {
        let is_met = cx.workspace.solved().meets(condition);
        let text = format!("{} {}", if is_met { '✓' } else { '✗' }, condition.label(cx.locale));
        let label = cx.text(text, SMALL + 1.0, Face::Bold, if is_met { Role::Good } else { Role::Bad });
        ui.add_space(4.0);
        ui.label(label).on_hover_text(condition.about(cx.locale));
    }
}

/// The row's text field on its own, for the stage.
#[derive(Default)]
pub struct RowField {
    field: field::State,
    typing: typing::Typing,
}

impl RowField {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
        field::show(ui, cx, &mut self.field, &mut self.typing, rect);
    }
}
