//! A figure as pixels.

mod glyph;
mod layers;

use glyph::GlyphPainter;
use tiny_skia::{FillRule, Paint, Pixmap, Stroke, Transform};

use super::{ExportError, Page, encoding, outline::Outline, typeset::Typesetter};
use crate::figure::{Palette, Role, Shape};

pub fn rasterise(page: &Page, typesetter: &Typesetter) -> Result<Pixmap, ExportError> {
    let scale = pixels_per_point(page);
    let pixels = (page.size * scale).floor();
    let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32).ok_or_else(|| encoding(pixels))?;
    let mut glyphs = GlyphPainter::new(typesetter);
    for shape in &page.figure.shapes {
        crate::task::give_way();
        if let Shape::Text { at, align, spans, size, face } = shape {
            for run in typesetter.set_line(*at, *align, spans, *size, *face) {
                glyphs.draw(&mut pixmap, &run, *size, scale);
            }
        } else if let Some(outline) = Outline::of(shape) {
            draw_outline(&mut pixmap, &outline, Transform::from_scale(scale, scale));
        }
    }
    Ok(pixmap)
}

/// Two, or fewer for a very large table, but enough to fill a projector's width unless the picture is a tall strip.
fn pixels_per_point(page: &Page) -> f32 {
    const MIN_WIDTH: f32 = 1920.0;
    const MAX_PIXELS: f32 = 30e6;
    let affordable = (MAX_PIXELS / (page.size.x * page.size.y)).sqrt();
    affordable.clamp(1.0, 2.0).max((MIN_WIDTH / page.size.x).min(affordable))
}

fn draw_outline(pixmap: &mut Pixmap, outline: &Outline, transform: Transform) {
    if let Some(role) = outline.fill {
        pixmap.fill_path(&outline.path, &paint(role), FillRule::Winding, transform, None);
    }
    if let Some((width, role)) = outline.stroke {
        pixmap.stroke_path(&outline.path, &paint(role), &Stroke { width, ..Stroke::default() }, transform, None);
    }
}

fn paint(role: Role) -> Paint<'static> {
    let colour = Palette::Light.colour(role);
    let mut paint = Paint::default();
    paint.set_color_rgba8(colour.r(), colour.g(), colour.b(), u8::MAX);
    paint
}
