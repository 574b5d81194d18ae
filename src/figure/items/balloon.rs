//! A balloon with its number on it, and what is left of one that has burst.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, vec2};

use super::Tone;
use crate::{
    figure::{Face, Figure, Role, fitting_size, piles::Scale},
    game::End,
    text::number,
};

/// For the 1 beyond each end.
pub const EDGE_WIDTH: f32 = 26.0;
/// Of the polygon that passes for its curve.
const SIDE_LENGTH: f32 = 6.0;
const RAYS: usize = 10;
/// A number shrinks when its balloon bursts, but not below this.
const READABLE: f32 = 12.0;

/// The balloon itself, without its string.
pub fn body_in(room: Rect) -> Rect {
    let width = (room.width() * 0.86).min(room.height() * 0.68);
    let size = vec2(width, (width * 1.18).min(room.height() * 0.8));
    let string = (room.height() * 0.95 - size.y).min(size.y * 0.45);
    egui::Align2::CENTER_BOTTOM.anchor_size(room.center_bottom() - vec2(0.0, string - 1.0), size)
}

fn on_outline(body: Rect, turn: f32, reach: f32) -> Pos2 {
    let direction = Vec2::angled(turn * TAU);
    // It narrows towards the knot.
    let narrowing = vec2(1.0 - 0.1 * direction.y, 1.0);
    body.center() + direction * narrowing * body.size() / 2.0 * reach
}

fn number_size(body: Rect, scale: Scale) -> f32 {
    fitting_size(scale.chars - 1, vec2(body.width() * 0.9, (body.height() * 0.42).max(13.0)))
}

pub fn draw(figure: &mut Figure, room: Rect, size: i64, tone: Tone, scale: Scale) {
    let body = body_in(room);
    let (skin, edge) = match tone {
        Tone::Plain => (Role::FirstWash, Role::First),
        Tone::Side(end) => (Role::of_end(end).wash(), Role::of_end(end)),
        Tone::Neighbour => (Role::Paper, Role::Ink),
        Tone::Aside => (Role::Paper, Role::Rule),
    };
    let knot = body.center_bottom();
    let drop = room.bottom() - knot.y;
    let string =
        (0..=8).map(|step| step as f32 / 8.0).map(|along| knot + vec2((along * TAU).sin() * 0.08, along) * drop);
    figure.line(string.collect::<Vec<_>>(), 1.2, edge);
    figure.polygon([knot - vec2(0.0, 2.0), knot + vec2(3.5, 4.0), knot + vec2(-3.5, 4.0)], edge);
    let corners = (body.height() / SIDE_LENGTH * 3.0).clamp(16.0, 40.0) as usize;
    let outline: Vec<_> = (0..=corners).map(|corner| on_outline(body, corner as f32 / corners as f32, 1.0)).collect();
    figure.polygon(&outline[..corners], skin);
    figure.line(outline, 1.6, edge);
    figure.label(body.center(), number(size), number_size(body, scale), Face::Bold, tone.ink());
}

pub fn draw_burst(figure: &mut Figure, room: Rect, size: i64, role: Role, scale: Scale) {
    let body = body_in(room);
    for turn in (0..RAYS).map(|ray| (ray as f32 + 0.5) / RAYS as f32) {
        // Those to the sides would run through a long number.
        if size >= 100 && (turn * TAU).sin().abs() < 0.5 {
            continue;
        }
        figure.line([on_outline(body, turn, 0.74), on_outline(body, turn, 0.96)], 2.0, role);
    }
    let inside_rays = number_size(body.shrink(4.0), scale);
    let readable = number_size(body, scale).min(READABLE);
    figure.label(body.center(), number(size), inside_rays.max(readable), Face::Regular, Role::Muted);
}

/// The 1 that stands beyond the `end` of the row, next to the balloon in `room`.
pub fn draw_edge(figure: &mut Figure, room: Rect, end: End, text: &str, role: Role) {
    let x = match end {
        End::Left => room.left() - EDGE_WIDTH / 2.0,
        End::Right => room.right() + EDGE_WIDTH / 2.0,
    };
    figure.label(Pos2::new(x, body_in(room).center().y), text, 18.0, Face::Bold, role);
}
