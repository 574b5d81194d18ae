//! A few quantities side by side.

use egui::{Align, Rect, pos2, vec2};

use super::{LEAST_TEXT, Quantity};
use crate::{
    figure::{DIGIT_WIDTH, Face, Figure, Role},
    text::{Locale, explain, say},
};

/// Quantities this many times apart are drawn by their powers of ten.
const WIDE_SPREAD: i64 = 1_000_000;

/// The first `shown` bars, in the places and at the scale that they will have when all are there.
///
/// `largest` is the largest of their values, withheld ones included.
pub fn draw(figure: &mut Figure, area: Rect, bars: &[Quantity], shown: usize, largest: i64, locale: Locale) {
    let values = || bars.iter().filter_map(|bar| bar.value);
    let by_powers = values().all(|value| value > 0) && values().any(|value| largest / value > WIDE_SPREAD);
    let length = |value: i64| if by_powers { (value as f32).log10() } else { value as f32 };
    let range = values().map(length).fold(0.0, f32::min)..=length(largest.max(1));

    let note = area.with_min_y(area.bottom() - if by_powers { 20.0 } else { 0.0 });
    let area = area.with_max_y(note.top());
    let pitch = (area.height() / bars.len() as f32).min(104.0);
    let size = if area.width() > 400.0 { 26.0 } else { 22.0 };
    let block = Rect::from_center_size(area.center(), vec2(area.width().min(720.0) - 8.0, pitch * bars.len() as f32));
    let number_width = |value| DIGIT_WIDTH * size * explain::grouped_number(value).len() as f32 + 10.0;
    let room_for_numbers = values().chain([largest]).map(number_width).fold(0.0, f32::max);
    let x = |value: f32| egui::remap(value, range.clone(), block.left()..=block.right() - room_for_numbers);
    // No track lies behind a bar, since its length would tell of the bars that are still to come.
    for (index, bar) in bars.iter().enumerate().take(shown) {
        let top = block.top() + pitch * index as f32;
        figure.text(
            pos2(block.left(), top + pitch * 0.26),
            Align::Min,
            &bar.label,
            size - 4.0,
            Face::Regular,
            Role::Ink,
        );
        let end = x(bar.value.map_or(0.0, length));
        let filled = Rect::from_two_pos(pos2(x(0.0), top + pitch * 0.48), pos2(end, top + pitch * 0.88));
        figure.fill(filled, 5.0, bar.role);
        let is_striped = bar.role == Role::Even;
        if is_striped && filled.width() > filled.height() {
            figure.stripes(filled.shrink2(vec2(3.0, 0.0)), Role::Paper);
        }
        if *range.start() < 0.0 || filled.width() == 0.0 {
            figure.line([pos2(x(0.0), filled.top() - 3.0), pos2(x(0.0), filled.bottom() + 3.0)], 1.5, Role::Ink);
        }
        // Past the zero line, a negative number would seem to belong to a positive bar.
        let fits_inside =
            bar.value.is_some_and(|value| value < 0 && number_width(value) < filled.width()) && !is_striped;
        let edge = if fits_inside { filled.left_center() } else { filled.right_center() };
        let role = if fits_inside { Role::Paper } else { bar.role };
        figure.text(edge + vec2(10.0, 0.0), Align::Min, bar.text(), size, Face::Bold, role);
    }
    if by_powers {
        let at = pos2(block.left(), note.center().y);
        figure.text(at, Align::Min, say!(locale, "stage-powers"), LEAST_TEXT + 2.0, Face::Regular, Role::Muted);
    }
}
