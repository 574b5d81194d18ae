//! A letter on a tile.

use egui::{Rect, vec2};

use super::Tone;
use crate::{
    figure::{Face, Figure, Role, fitting_size},
    files::is_invisible,
};

pub fn tile_of(tone: Tone) -> Option<Role> {
    (tone != Tone::Aside).then(|| tone.ink().wash())
}

pub fn tile_in(room: Rect) -> Rect {
    let width = (room.width() - 5.0).min(room.height() * 0.8).max(4.0);
    let size = vec2(width, (width * 1.15).min(room.height() - 3.0));
    egui::Align2::CENTER_BOTTOM.anchor_size(room.center_bottom() - vec2(0.0, 2.0), size)
}

/// With no `fill`, the tile is only an outline.
pub fn draw(figure: &mut Figure, room: Rect, letter: &str, ink: Role, fill: Option<Role>) {
    let tile = tile_in(room);
    let radius = tile.width() * 0.16;
    if let Some(fill) = fill {
        figure.fill(tile, radius, fill);
    }
    figure.outline(tile, radius, 1.4, if fill.is_some() && ink != Role::Ink { ink } else { Role::Rule });
    // A space is a letter too, and has to be seen.
    let shown =
        if letter.chars().all(|c| c.is_whitespace() || c.is_control() || is_invisible(c)) { "·" } else { letter };
    figure.label(tile.center(), shown, fitting_size(1, tile.size() * vec2(0.6, 0.6)), Face::Bold, ink);
}
