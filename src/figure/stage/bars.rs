//! A few quantities side by side.

use egui::{Align, Rect, pos2, vec2};

use super::Quantity;
use crate::figure::{Face, Figure, Role};

/// Quantities this many times apart are drawn by their powers of ten.
const WIDE_SPREAD: i64 = 1_000_000;

/// The first `shown` bars, in the places and at the scale that they will have when all are there.
///
/// `largest` is the largest of their values, withheld ones included.
pub fn draw(figure: &mut Figure, area: Rect, bars: &[Quantity], shown: usize, largest: i64) {
    let values = || bars.iter().filter_map(|bar| bar.value);
    let by_powers = values().all(|value| value > 0) && values().any(|value| largest / value > WIDE_SPREAD);
    let length = |value: i64| if by_powers { (value as f32).log10() } else { value as f32 };
    let range = values().map(length).fold(0.0, f32::min)..=length(largest.max(1));

    let pitch = (area.height() / bars.len() as f32).min(96.0);
    let size = if area.width() > 400.0 { 24.0 } else { 20.0 };
    let lane = Rect::from_center_size(area.center(), vec2(area.width().min(680.0) - 8.0, pitch * bars.len() as f32));
    let x = |value: f32| egui::remap(value, range.clone(), lane.x_range());
    for (index, bar) in bars.iter().enumerate().take(shown) {
        let top = lane.top() + pitch * index as f32;
        let line = top + pitch * 0.26;
        figure.text(pos2(lane.left(), line), Align::Min, &bar.label, size - 4.0, Face::Regular, Role::Ink);
        figure.text(pos2(lane.right(), line), Align::Max, bar.text(), size, Face::Bold, bar.role);
        let track = Rect::from_x_y_ranges(lane.x_range(), top + pitch * 0.5..=top + pitch * 0.84);
        figure.fill(track, 5.0, Role::Band);
        if let Some(value) = bar.value {
            let filled = Rect::from_two_pos(pos2(x(0.0), track.top()), pos2(x(length(value)), track.bottom()));
            figure.fill(filled, 5.0, bar.role);
            if bar.role == Role::Even && filled.width() > filled.height() {
                figure.stripes(filled.shrink2(vec2(3.0, 0.0)), Role::Paper);
            }
        }
        if *range.start() < 0.0 {
            figure.line([pos2(x(0.0), track.top() - 3.0), pos2(x(0.0), track.bottom() + 3.0)], 1.5, Role::Ink);
        }
    }
}
