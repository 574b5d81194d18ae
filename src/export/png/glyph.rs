//! Paints glyphs, which a font holds as outlines or, for emoji, as bitmaps or coloured layers.

use std::collections::HashMap;

use egui::{Pos2, vec2};
use tiny_skia::{FillRule, FilterQuality, Path, PathBuilder, Pixmap, PixmapPaint, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{layers, paint};
use crate::export::typeset::{FontId, Run, Typesetter};

/// A glyph in colours of its own.
pub struct Emoji {
    pub pixmap: Pixmap,
    pub pixels_per_em: f32,
    /// Where the glyph's origin is in the pixmap.
    pub origin: Pos2,
}

pub struct GlyphPainter<'a> {
    typesetter: &'a Typesetter<'a>,
    /// A table draws the same ten digits thousands of times.
    outlines: HashMap<(FontId, GlyphId), Option<Path>>,
}

impl<'a> GlyphPainter<'a> {
    pub fn new(typesetter: &'a Typesetter<'a>) -> Self {
        Self { typesetter, outlines: HashMap::new() }
    }

    /// `size` is in points, and `scale` is pixels per point.
    pub fn draw(&mut self, pixmap: &mut Pixmap, run: &Run, size: f32, scale: f32) {
        let font = self.typesetter.font(run.font);
        let em = size * scale;
        let unit = em / font.units_per_em();
        let mut pen = run.origin * scale;
        for glyph in run.glyphs.iter() {
            let at = pen + vec2(glyph.offset.x, -glyph.offset.y) * em;
            pen.x += glyph.advance * em;
            let emoji = layers::paint(&font.face, glyph.id, em, run.role).or_else(|| bitmap(&font.face, glyph.id));
            if let Some(emoji) = emoji {
                draw_emoji(pixmap, emoji, at, em);
                continue;
            }
            let outline = self.outlines.entry((run.font, glyph.id)).or_insert_with(|| outline(&font.face, glyph.id));
            if let Some(path) = outline {
                let transform = Transform::from_scale(unit, -unit).post_translate(at.x, at.y);
                pixmap.fill_path(path, &paint(run.role), FillRule::Winding, transform, None);
            }
        }
    }
}

fn bitmap(face: &Face, glyph: GlyphId) -> Option<Emoji> {
    let image = face.glyph_raster_image(glyph, u16::MAX)?;
    let pixmap = Pixmap::decode_png(image.data).ok()?;
    let origin = Pos2::new(-f32::from(image.x), f32::from(image.y) + pixmap.height() as f32);
    Some(Emoji { pixmap, pixels_per_em: image.pixels_per_em.into(), origin })
}

fn draw_emoji(pixmap: &mut Pixmap, mut emoji: Emoji, at: Pos2, em: f32) {
    // Shrinking by more than half in one step skips pixels, which leaves jagged edges.
    while emoji.pixels_per_em > 2.0 * em {
        let Some(mut half) = Pixmap::new(emoji.pixmap.width().div_ceil(2), emoji.pixmap.height().div_ceil(2)) else {
            break;
        };
        draw_scaled(&mut half, &emoji.pixmap, Pos2::ZERO, 0.5);
        emoji = Emoji { pixmap: half, pixels_per_em: emoji.pixels_per_em / 2.0, origin: emoji.origin / 2.0 };
    }
    let scale = em / emoji.pixels_per_em;
    draw_scaled(pixmap, &emoji.pixmap, at - emoji.origin.to_vec2() * scale, scale);
}

fn draw_scaled(target: &mut Pixmap, source: &Pixmap, corner: Pos2, scale: f32) {
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    let transform = Transform::from_scale(scale, scale).post_translate(corner.x, corner.y);
    target.draw_pixmap(0, 0, source.as_ref(), &smooth, transform, None);
}

/// In the font's units, with y up. A space has none.
pub fn outline(face: &Face, glyph: GlyphId) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    face.outline_glyph(glyph, &mut pen)?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
