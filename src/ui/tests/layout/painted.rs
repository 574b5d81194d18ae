//! The text of a frame, as it was painted.

use egui::{Rect, Shape, epaint::TextShape};

use crate::shell::test_window::Window;

/// One line of text. Places are in points.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The box around its glyphs.
    pub ink: Rect,
    pub clip: Rect,
    /// The font size on the screen, after zoom.
    pub pixels: f32,
    pub is_elided: bool,
    /// 0 for the window itself, and one more for each popup or modal over it.
    pub layer: usize,
}

impl Window {
    pub fn painted_lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut layer = 0;
        let window = self.harness.ctx.content_rect();
        for (shape, clip) in self.painted_shapes() {
            match shape {
                // Only popups and modals cast a shadow.
                Shape::Rect(rect) if rect.blur_width > 0.0 => layer += 1,
                Shape::Text(text) => lines.extend(lines_of(text, clip.intersect(window), layer)),
                _ => {}
            }
        }
        lines
    }

    /// From the bottom up, each with its clip rectangle.
    pub fn painted_shapes(&self) -> Vec<(&Shape, Rect)> {
        let mut shapes = Vec::new();
        for clipped in &self.harness.output().shapes {
            flatten(&clipped.shape, clipped.clip_rect, &mut shapes);
        }
        shapes
    }
}

fn flatten<'a>(shape: &'a Shape, clip: Rect, shapes: &mut Vec<(&'a Shape, Rect)>) {
    match shape {
        Shape::Vec(parts) => parts.iter().for_each(|part| flatten(part, clip, shapes)),
        _ => shapes.push((shape, clip)),
    }
}

fn lines_of(shape: &TextShape, clip: Rect, layer: usize) -> impl Iterator<Item = Line> {
    let galley = &shape.galley;
    let points = galley.job.sections.iter().map(|section| section.format.font_id.size).fold(f32::INFINITY, f32::min);
    galley.rows.iter().filter(|row| !row.text().trim().is_empty()).map(move |row| Line {
        text: row.text(),
        ink: row.visuals.mesh_bounds.translate(shape.pos.to_vec2() + row.pos.to_vec2()),
        clip,
        pixels: points * galley.pixels_per_point,
        is_elided: galley.elided,
        layer,
    })
}
