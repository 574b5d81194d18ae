//! Figures and coloured text, on the screen.

use egui::{Align, Align2, Painter, Rect, Stroke, StrokeKind, TextFormat, text::LayoutJob};

use super::theme::font;
use crate::figure::{Face, Figure, Palette, Shape, Span};

pub fn job(spans: &[Span], size: f32, face: Face, palette: Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (text, role) in spans {
        job.append(text, 0.0, TextFormat::simple(font(size, face), palette.colour(*role)));
    }
    job
}

pub fn figure(painter: &Painter, figure: Figure, palette: Palette) {
    let colour = |role| palette.colour(role);
    for shape in figure.shapes {
        match shape {
            Shape::Rect { rect, radius, fill, stroke } => {
                let stroke = stroke.map_or(Stroke::NONE, |(width, role)| Stroke::new(width, colour(role)));
                painter.rect(rect, radius, fill.map(colour).unwrap_or_default(), stroke, StrokeKind::Middle);
            }
            Shape::Line { points, width, role } => {
                painter.line(points, Stroke::new(width, colour(role)));
            }
            Shape::Polygon { points, role } => {
                painter.add(egui::Shape::convex_polygon(points, colour(role), Stroke::NONE));
            }
            Shape::Text { at, align, spans, size, face } => {
                let galley = painter.layout_job(job(&spans, size, face, palette));
                painter.galley(
                    Align2([align, Align::Center]).anchor_size(at, galley.size()).min,
                    galley,
                    egui::Color32::PLACEHOLDER,
                );
            }
        }
    }
}

/// Builds a figure and paints the part of it inside `clip`.
pub fn draw(ui: &egui::Ui, clip: Rect, palette: Palette, build: impl FnOnce(&mut Figure)) {
    let mut built = Figure::default();
    build(&mut built);
    figure(&ui.painter_at(clip), built, palette);
}
