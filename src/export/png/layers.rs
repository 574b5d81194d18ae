//! Paints an emoji that its font holds as coloured layers (OpenType's COLR table), as on Windows and Fedora.

use egui::{Pos2, vec2};
use tiny_skia::{
    BlendMode, Color, FillRule, GradientStop, LinearGradient, Mask, Path, PathBuilder, Pixmap, PixmapPaint, Point,
    RadialGradient, Rect, Shader, SpreadMode, Transform,
};
use ttf_parser::{
    Face, GlyphId, RgbaColor,
    colr::{ClipBox, ColorStop, CompositeMode, GradientExtend, Paint, Painter},
};

use super::glyph::{Emoji, outline};
use crate::figure::{Palette, Role};

/// A font's first palette is its default.
const PALETTE: u16 = 0;

/// `None` unless the glyph has layers. Those with no colour of their own take the text's.
pub fn paint(face: &Face, glyph: GlyphId, pixels_per_em: f32, role: Role) -> Option<Emoji> {
    if !face.is_color_glyph(glyph) {
        return None;
    }
    let unit = pixels_per_em / f32::from(face.units_per_em());
    // An emoji overhangs its advance and its baseline a little, so it gets half an em on every side.
    let size = vec2(f32::from(face.glyph_hor_advance(glyph)?) * unit + pixels_per_em, 2.0 * pixels_per_em).ceil();
    let origin = Pos2::new(0.5, 1.5) * pixels_per_em;
    let pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    let mut canvas = Canvas::new(face, pixmap, Transform::from_scale(unit, -unit).post_translate(origin.x, origin.y));
    let ink = Palette::Light.colour(role);
    face.paint_color_glyph(glyph, PALETTE, RgbaColor::new(ink.r(), ink.g(), ink.b(), u8::MAX), &mut canvas)?;
    Some(Emoji { pixmap: canvas.pixmap, pixels_per_em, origin })
}

struct Canvas<'a> {
    face: &'a Face<'a>,
    pixmap: Pixmap,
    /// What lies under `pixmap`, and how that will be laid on it.
    layers_below: Vec<(Pixmap, BlendMode)>,
    transform: Transform,
    earlier_transforms: Vec<Transform>,
    clips: Vec<Mask>,
    /// In pixels. It waits here to be painted, or to become a clip.
    outline: Option<Path>,
}

impl<'a> Canvas<'a> {
    fn new(face: &'a Face<'a>, pixmap: Pixmap, transform: Transform) -> Self {
        Self { face, pixmap, layers_below: vec![], transform, earlier_transforms: vec![], clips: vec![], outline: None }
    }

    /// With no path, everything is clipped away.
    fn clip_to(&mut self, path: Option<Path>) {
        let Some(mut mask) = Mask::new(self.pixmap.width(), self.pixmap.height()) else { return };
        match (path, self.clips.last()) {
            (Some(path), Some(outer)) => {
                mask.clone_from(outer);
                mask.intersect_path(&path, FillRule::Winding, true, Transform::identity());
            }
            (Some(path), None) => mask.fill_path(&path, FillRule::Winding, true, Transform::identity()),
            (None, _) => {}
        }
        self.clips.push(mask);
    }

    fn shader(&self, paint: Paint) -> Option<Shader<'static>> {
        match paint {
            Paint::Solid(solid) => Some(Shader::SolidColor(colour(solid))),
            Paint::LinearGradient(linear) => {
                // The third point sets the direction along which the colour stays the same.
                let start = Pos2::new(linear.x0, linear.y0);
                let across = (Pos2::new(linear.x2, linear.y2) - start).rot90().normalized();
                let end = start + across * across.dot(Pos2::new(linear.x1, linear.y1) - start);
                LinearGradient::new(
                    Point::from_xy(start.x, start.y),
                    Point::from_xy(end.x, end.y),
                    stops(linear.stops(PALETTE, &[])),
                    spread(linear.extend),
                    self.transform,
                )
            }
            Paint::RadialGradient(radial) => RadialGradient::new(
                Point::from_xy(radial.x0, radial.y0),
                radial.r0,
                Point::from_xy(radial.x1, radial.y1),
                radial.r1,
                stops(radial.stops(PALETTE, &[])),
                spread(radial.extend),
                self.transform,
            ),
            // Sweeps are rare enough in emoji for their first colour to do.
            Paint::SweepGradient(sweep) => Some(Shader::SolidColor(colour(sweep.stops(PALETTE, &[]).next()?.color))),
        }
    }
}

impl<'a> Painter<'a> for Canvas<'a> {
    fn outline_glyph(&mut self, glyph: GlyphId) {
        self.outline = outline(self.face, glyph).and_then(|path| path.transform(self.transform));
    }

    fn paint(&mut self, paint: Paint<'a>) {
        let Some(shader) = self.shader(paint) else { return };
        let paint = tiny_skia::Paint { shader, ..tiny_skia::Paint::default() };
        if let Some(path) = self.outline.take() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), self.clips.last());
        } else if let Some(clip) = self.clips.last()
            && let Some(everything) = Rect::from_xywh(0.0, 0.0, clip.width() as f32, clip.height() as f32)
        {
            self.pixmap.fill_rect(everything, &paint, Transform::identity(), Some(clip));
        }
    }

    fn push_clip(&mut self) {
        let outline = self.outline.take();
        self.clip_to(outline);
    }

    fn push_clip_box(&mut self, clip: ClipBox) {
        let rect = Rect::from_ltrb(clip.x_min, clip.y_min, clip.x_max, clip.y_max);
        self.clip_to(rect.and_then(|rect| PathBuilder::from_rect(rect).transform(self.transform)));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        self.layers_below.push((self.pixmap.clone(), blend(mode)));
        self.pixmap.fill(Color::TRANSPARENT);
    }

    fn pop_layer(&mut self) {
        let Some((mut below, blend_mode)) = self.layers_below.pop() else { return };
        let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
        below.draw_pixmap(0, 0, self.pixmap.as_ref(), &paint, Transform::identity(), None);
        self.pixmap = below;
    }

    fn push_transform(&mut self, matrix: ttf_parser::Transform) {
        self.earlier_transforms.push(self.transform);
        let inner = Transform::from_row(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
        self.transform = self.transform.pre_concat(inner);
    }

    fn pop_transform(&mut self) {
        self.transform = self.earlier_transforms.pop().unwrap_or(self.transform);
    }
}

fn colour(colour: RgbaColor) -> Color {
    Color::from_rgba8(colour.red, colour.green, colour.blue, colour.alpha)
}

fn stops(stops: impl Iterator<Item = ColorStop>) -> Vec<GradientStop> {
    let mut stops: Vec<ColorStop> = stops.collect();
    stops.sort_by(|a, b| a.stop_offset.total_cmp(&b.stop_offset));
    stops.into_iter().map(|stop| GradientStop::new(stop.stop_offset, colour(stop.color))).collect()
}

fn spread(extend: GradientExtend) -> SpreadMode {
    match extend {
        GradientExtend::Pad => SpreadMode::Pad,
        GradientExtend::Repeat => SpreadMode::Repeat,
        GradientExtend::Reflect => SpreadMode::Reflect,
    }
}

/// The modes that emoji use to mask and to shade. Any other layer is simply laid on top.
fn blend(mode: CompositeMode) -> BlendMode {
    match mode {
        CompositeMode::SourceIn => BlendMode::SourceIn,
        CompositeMode::SourceAtop => BlendMode::SourceAtop,
        CompositeMode::DestinationIn => BlendMode::DestinationIn,
        CompositeMode::DestinationOut => BlendMode::DestinationOut,
        CompositeMode::Multiply => BlendMode::Multiply,
        CompositeMode::SoftLight => BlendMode::SoftLight,
        _ => BlendMode::SourceOver,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{figure, text::Lang};

    #[test]
    fn layers_are_moved_clipped_and_blended() {
        let font = figure::fonts::chain(figure::Face::Bold, Lang::En)[0];
        let face = Face::parse(font.bytes, 0).unwrap();
        let mut canvas = Canvas::new(&face, Pixmap::new(3, 1).unwrap(), Transform::identity());
        let fill = |canvas: &mut Canvas, colour| {
            canvas.push_clip_box(ClipBox { x_min: 0.0, y_min: 0.0, x_max: 2.0, y_max: 1.0 });
            canvas.paint(Paint::Solid(colour));
            canvas.pop_clip();
        };
        fill(&mut canvas, RgbaColor::new(255, 255, 0, 255));
        canvas.push_layer(CompositeMode::Multiply);
        canvas.push_transform(ttf_parser::Transform::new_translate(1.0, 0.0));
        fill(&mut canvas, RgbaColor::new(0, 255, 255, 255));
        canvas.pop_transform();
        canvas.pop_layer();

        let yellow_green_cyan = [[255, 255, 0, 255], [0, 255, 0, 255], [0, 255, 255, 255]];
        assert_eq!(canvas.pixmap.data(), yellow_green_cyan.as_flattened());
    }
}
