//! The one row that is kept in place of the table, and which cell each of its places holds.

use egui::{Rect, vec2};

use super::{LEAST_TEXT, board::FILLING_WIDTH};
use crate::{
    figure::{Face, Figure, Role, digits, fitting_size, piles::slots},
    game::{End, Interval},
    solve::{Progress, Table},
    text::{Locale, number, say},
};

/// Narrower places have no room for their cells' names.
const NAMED_WIDTH: f32 = 62.0;

/// `progress` is with the left end descending.
pub fn draw(figure: &mut Figure, area: Rect, table: &Table, progress: Progress, locale: Locale) {
    let count = table.piles().count();
    let title = say!(locale, "stage-rolling-row");
    figure.label(area.center_top() + vec2(0.0, 26.0), title, 17.0, Face::Bold, Role::Muted);
    let boxes = area.with_min_y(area.top() + 41.0).with_max_y(area.bottom() - 44.0);
    let slot = slots(boxes, count, FILLING_WIDTH);
    for right in 1..=count {
        let place = slot(right - 1).shrink(2.5);
        // The cell of this column that was filled last.
        let held = (1..=right).filter_map(|left| Interval::new(left, right)).find(|&cell| progress.shows(cell));
        let Some(cell) = held else {
            figure.outline(place, 7.0, 1.0, Role::Rule);
            continue;
        };
        let is_new = progress.current() == Some(cell);
        figure.fill(place, 7.0, if is_new { Role::BoardWash } else { Role::Cell });
        let value = table.value(cell);
        let size = fitting_size(digits(value).max(2), place.size() * vec2(0.85, 0.55));
        figure.label(place.center(), number(value), size, Face::Bold, Role::Ink);
        if is_new {
            figure.outline(place, 7.0, 2.5, Role::Ink);
        }
        if place.width() >= NAMED_WIDTH {
            let name = locale.notation.cell(cell);
            figure.label(place.center_bottom() + vec2(0.0, 14.0), name, LEAST_TEXT + 2.0, Face::Regular, Role::Muted);
        }
        if let Some(old) = cell.without(End::Left).filter(|_| is_new) {
            let was = say!(locale, "stage-was", value = table.value(old));
            figure.label(place.center_bottom() + vec2(0.0, 35.0), was, 17.0, Face::Bold, Role::Left);
        }
    }
}
