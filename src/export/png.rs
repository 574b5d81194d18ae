//! A figure as pixels, drawn by the renderer that egui uses for its own glyphs.

use egui::vec2;
use vello_cpu::{
    Glyph, Pixmap, RenderContext, Resources,
    kurbo::{Affine, Cap, Join, Stroke},
    peniko::Color,
};

use super::{
    Page,
    outline::Outline,
    typeset::{Run, Typesetter},
};
use crate::figure::{Palette, Role, Shape};

pub fn rasterise(page: &Page, typesetter: &Typesetter) -> Pixmap {
    let scale = pixels_per_point(page);
    let pixels = (page.size * scale).floor();
    let (width, height) = (pixels.x as u16, pixels.y as u16);
    let mut scene = RenderContext::new(width, height);
    let mut resources = Resources::new();
    scene.set_transform(Affine::scale(scale.into()));
    for shape in &page.figure.shapes {
        crate::task::give_way();
        if let Shape::Text { at, align, spans, size, face } = shape {
            for run in typesetter.set_line(*at, *align, spans, *size, *face) {
                draw_run(&mut scene, &mut resources, &run, *size);
            }
        } else if let Some(outline) = Outline::of(shape) {
            draw_outline(&mut scene, &outline);
        }
    }
    let mut pixmap = Pixmap::new(width, height);
    scene.flush();
    scene.render(&mut pixmap, &mut resources);
    pixmap
}

/// Two, or fewer for a very large table, but enough to fill a projector's width unless the picture is a tall strip.
fn pixels_per_point(page: &Page) -> f32 {
    const MIN_WIDTH: f32 = 1920.0;
    const MAX_PIXELS: f32 = 30e6;
    /// The renderer counts pixels in 16 bits, and rounds a side up to whole tiles.
    const MAX_SIDE: f32 = 65_000.0;
    let affordable = (MAX_PIXELS / (page.size.x * page.size.y)).sqrt();
    let wanted = affordable.clamp(1.0, 2.0).max((MIN_WIDTH / page.size.x).min(affordable));
    wanted.min(MAX_SIDE / page.size.max_elem())
}

fn draw_run(scene: &mut RenderContext, resources: &mut Resources, run: &Run, size: f32) {
    let glyphs = run.glyphs.iter().scan(run.origin, |pen, glyph| {
        let at = *pen + vec2(glyph.offset.x, -glyph.offset.y) * size;
        pen.x += glyph.advance * size;
        Some(Glyph { id: glyph.id, x: at.x, y: at.y })
    });
    scene.set_paint(colour(run.role));
    // This reports glyphs with no picture, such as an emoji's joiners. The typesetter chose a font that has the rest.
    let _ = scene.glyph_run(resources, &run.font.file).font_size(size).hint(false).fill_glyphs(glyphs);
}

fn draw_outline(scene: &mut RenderContext, outline: &Outline) {
    if let Some(role) = outline.fill {
        scene.set_paint(colour(role));
        scene.fill_path(&outline.path);
    }
    if let Some((width, role)) = outline.stroke {
        scene.set_paint(colour(role));
        // An SVG and a PDF draw corners and ends like this by default.
        scene.set_stroke(Stroke::new(width.into()).with_join(Join::Miter).with_caps(Cap::Butt));
        scene.stroke_path(&outline.path);
    }
}

fn colour(role: Role) -> Color {
    let colour = Palette::Light.colour(role);
    Color::from_rgb8(colour.r(), colour.g(), colour.b())
}
