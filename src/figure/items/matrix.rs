//! A matrix, drawn to its shape.

use egui::{Rect, Vec2, pos2, vec2};

use super::Tone;
use crate::{
    figure::{Face, Figure, Role, fitting_size, piles::Scale},
    game::Interval,
    problem::Row,
    text::Locale,
};

/// A matrix of one row or column is still this thick.
const THINNEST: f32 = 4.0;
/// Entries that are smaller than this get no lines between them.
const LEAST_RULED: f32 = 5.0;

/// The product of the matrices of `product`, with its dimensions above it.
pub fn draw(figure: &mut Figure, room: Rect, row: &Row, product: Interval, tone: Tone, scale: Scale) {
    let rows = row.numbers()[product.left() - 1];
    let columns = row.numbers()[product.right()];
    let size = fitting_size(scale.chars, vec2(room.width() - 2.0, (room.height() * 0.2).max(15.0)));
    let space = room.with_min_y(room.top() + size * 1.45).shrink2(vec2(3.0, 0.0));
    let unit = space.size().min_elem().max(THINNEST) / scale.tallest as f32;
    let extent = (vec2(columns as f32, rows as f32) * unit).max(Vec2::splat(THINNEST));
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(space.center_bottom() - vec2(0.0, 1.0), extent);

    let (fill, edge) = if tone == Tone::Aside { (Role::Ghost, Role::Rule) } else { (Role::FirstWash, Role::First) };
    figure.fill(rect, 1.5, fill);
    if unit >= LEAST_RULED {
        for y in (1..rows).map(|line| rect.top() + unit * line as f32) {
            figure.line([pos2(rect.left(), y), pos2(rect.right(), y)], 1.0, Role::Paper);
        }
        for x in (1..columns).map(|line| rect.left() + unit * line as f32) {
            figure.line([pos2(x, rect.top()), pos2(x, rect.bottom())], 1.0, Role::Paper);
        }
    }
    figure.outline(rect, 1.5, 1.4, edge);
    figure.label(rect.center_top() - vec2(0.0, size * 0.72), format!("{rows}×{columns}"), size, Face::Bold, tone.ink());
}

pub fn draw_name(figure: &mut Figure, foot: Rect, product: Interval, locale: Locale) {
    let name = locale.notation.matrices(product);
    let size = fitting_size(name.len(), vec2(foot.width() * 1.1, (foot.height() * 0.72).max(13.0)));
    figure.label(foot.lerp_inside([0.5, 0.55]), name, size, Face::Regular, Role::Muted);
}
