//! The pseudocode, with the lines that are being spoken of lit.

use egui::{Align, Rect, vec2};

use super::MONO_WIDTH;
use crate::{
    figure::{Face, Figure, Role},
    text::{Listing, Mark},
};

const LINE_HEIGHT: f32 = 1.5;

/// `lit` counts lines from 1. If it is empty, the loops are lit.
pub fn draw(figure: &mut Figure, area: Rect, listing: &Listing, lit: &[usize]) {
    let lines = &listing.lines;
    let columns = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f32 + 2.0;
    let em = vec2(columns * MONO_WIDTH, lines.len() as f32 * LINE_HEIGHT);
    let size = (area.size() / em).min_elem().floor().min(22.0);
    let block = Rect::from_center_size(area.center(), em * size);
    for (index, line) in lines.iter().enumerate() {
        let top = block.top() + index as f32 * LINE_HEIGHT * size;
        let place = block.with_min_y(top).with_max_y(top + LINE_HEIGHT * size);
        let is_lit = if lit.is_empty() { line.mark == Mark::Loop } else { lit.contains(&(index + 1)) };
        if is_lit {
            figure.fill(place.shrink2(vec2(0.0, 0.5)), 4.0, Role::BoardWash);
        }
        let role = line.mark.side().map_or(Role::Ink, Role::of_end);
        figure.text(place.left_center() + vec2(MONO_WIDTH * size, 0.0), Align::Min, &line.text, size, Face::Mono, role);
    }
}
