//! Figures as the pages of a PDF, with their text as text.

use egui::{Pos2, Rect};
use krilla::{
    Document,
    color::rgb,
    geom::{Path, PathBuilder, Point},
    page::PageSettings,
    paint::{Fill, Paint, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};

use super::{
    ExportError, Meter, Page, encoding,
    typeset::{BASELINE, Typesetter},
};
use crate::figure::{Palette, Role, Shape};

pub fn write(pages: &[Page], typesetter: &Typesetter, meter: &Meter) -> Result<Vec<u8>, ExportError> {
    let fonts: Vec<_> = typesetter.fonts.iter().map(|font| Font::new(font.bytes.to_vec().into(), font.index)).collect();
    let mut document = Document::new();
    for page in pages {
        meter.advance()?;
        let settings = PageSettings::from_wh(page.size.x, page.size.y).ok_or_else(|| encoding(page.size))?;
        let mut sheet = document.start_page_with(settings);
        let mut surface = sheet.surface();
        page.figure.shapes.iter().for_each(|shape| draw(&mut surface, shape, typesetter, &fonts));
        surface.finish();
        sheet.finish();
    }
    document.finish().map_err(encoding)
}

fn set_paint(surface: &mut Surface, fill: Option<Role>, stroke: Option<(f32, Role)>) {
    let paint = |role| {
        let [red, green, blue, _] = Palette::Light.colour(role).to_array();
        Paint::from(rgb::Color::new(red, green, blue))
    };
    surface.set_fill(fill.map(|role| Fill { paint: paint(role), ..Fill::default() }));
    surface.set_stroke(stroke.map(|(width, role)| Stroke { paint: paint(role), width, ..Stroke::default() }));
}

fn draw(surface: &mut Surface, shape: &Shape, typesetter: &Typesetter, fonts: &[Option<Font>]) {
    let (path, fill, stroke) = match shape {
        Shape::Rect { rect, radius, fill, stroke } => (rounded(*rect, *radius), *fill, *stroke),
        Shape::Line { points, width, role } => (through(points), None, Some((*width, *role))),
        Shape::Polygon { points, role } => (through(points), Some(*role), None),
        Shape::Text { at, align, spans, size, face } => {
            let mut x = at.x - align.to_factor() * typesetter.spans_width(spans, *face) * size;
            for (text, role) in spans {
                set_paint(surface, Some(*role), None);
                for (font, text, width) in typesetter.runs(text, *face) {
                    if let Some(font) = fonts[font].clone() {
                        surface.draw_text(
                            Point::from_xy(x, at.y + BASELINE * size),
                            font,
                            *size,
                            &text,
                            false,
                            TextDirection::Auto,
                        );
                    }
                    x += width * size;
                }
            }
            return;
        }
    };
    if let Some(path) = path {
        set_paint(surface, fill, stroke);
        surface.draw_path(&path);
    }
}

fn through(points: &[Pos2]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    /// How far along its tangents a cubic's handles go to make a quarter circle.
    const HANDLE: f32 = 0.552;
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let mut path = PathBuilder::new();
    path.move_to(rect.left(), rect.center().y);
    for (index, corner) in corners.into_iter().enumerate() {
        let [from, to] = [3, 1].map(|turn| corner + (corners[(index + turn) % 4] - corner).normalized() * radius);
        let [a, b] = [from, to].map(|end| end.lerp(corner, HANDLE));
        path.line_to(from.x, from.y);
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }
    path.close();
    path.finish()
}
