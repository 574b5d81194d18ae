//! A bare figure's page, which ends where its ink does.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    export::{Page, typeset::Typesetter},
    figure::{Figure, Role, Shape},
};

/// For smoothed edges, and for an SVG's viewer whose font is a little wider than ours.
const MARGIN: f32 = 4.0;
/// How far the heavy outline of a lit cell or call can reach past its place.
const OVERHANG: f32 = 2.0;

/// `kept` stays on the page even where nothing is drawn in it.
pub fn cropped(drawn: Figure, kept: Rect, typesetter: &Typesetter) -> Page {
    let kept = kept.expand(OVERHANG);
    let ink = drawn.shapes.iter().map(|shape| bounds(shape, typesetter)).fold(kept, Rect::union).expand(MARGIN);
    let size = ink.size().ceil();
    let mut figure = Figure::default();
    figure.fill(Rect::from_min_size(Pos2::ZERO, size), 0.0, Role::Paper);
    figure
        .shapes
        .extend(drawn.shapes.into_iter().map(|shape| placed_exactly(shape, Pos2::ZERO - ink.min.to_vec2(), 1.0)));
    Page { size, figure }
}

fn bounds(shape: &Shape, typesetter: &Typesetter) -> Rect {
    match shape {
        Shape::Rect { rect, stroke, .. } => rect.expand(stroke.map_or(0.0, |(width, _)| width / 2.0)),
        Shape::Line { points, width, .. } => Rect::from_points(points).expand(width / 2.0),
        Shape::Polygon { points, .. } => Rect::from_points(points),
        Shape::Text { at, align, spans, size, face } => {
            let extent: Vec2 = *size * vec2(typesetter.spans_width(spans, *face), 1.0);
            Rect::from_min_size(pos2(at.x - align.to_factor() * extent.x, at.y - extent.y / 2.0), extent)
        }
    }
}

/// The screen rounds a font's size up, which would push small print out of its box.
pub fn placed_exactly(shape: Shape, origin: Pos2, scale: f32) -> Shape {
    match shape {
        Shape::Text { at, align, spans, size, face } => {
            Shape::Text { at: origin + at.to_vec2() * scale, align, spans, size: size * scale, face }
        }
        _ => shape.placed(origin, scale),
    }
}
