//! A figure as SVG, and that SVG as pixels.

use egui::{Align, Pos2};
use resvg::{tiny_skia, usvg};
use xmlwriter::{Indent, Options, XmlWriter};

use super::{
    ExportError, Page, encoding,
    typeset::{BASELINE, Typesetter, printable},
};
use crate::{
    figure::{Face, Palette, Role, Shape},
    text::Lang,
};

fn colour(role: Option<Role>) -> String {
    role.map_or("none".into(), |role| Palette::Light.colour(role).to_hex()[..7].to_owned())
}

fn numbers(xml: &mut XmlWriter, attributes: &[(&str, f32)]) {
    attributes.iter().for_each(|(name, value)| xml.write_attribute(name, &((value * 100.0).round() / 100.0)));
}

fn path(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

pub fn write(page: &Page, typesetter: &Typesetter) -> String {
    let mut xml = XmlWriter::new(Options { indent: Indent::None, ..Options::default() });
    xml.write_declaration();
    xml.start_element("svg");
    xml.write_attribute("xmlns", "http://www.w3.org/2000/svg");
    numbers(&mut xml, &[("width", page.size.x), ("height", page.size.y)]);
    xml.write_attribute("viewBox", &format!("0 0 {} {}", page.size.x, page.size.y));
    xml.write_attribute("xml:lang", typesetter.lang.tag());
    xml.write_attribute("xml:space", "preserve");
    let chinese = if typesetter.lang == Lang::Hant { "Noto Sans CJK TC" } else { "Noto Sans CJK SC" };
    xml.write_attribute("font-family", &format!("Inter, Helvetica, Arial, {chinese}, sans-serif"));
    page.figure.shapes.iter().for_each(|shape| write_shape(&mut xml, shape));
    xml.end_document()
}

fn write_shape(xml: &mut XmlWriter, shape: &Shape) {
    match shape {
        Shape::Rect { rect, radius, fill, stroke } => {
            xml.start_element("rect");
            numbers(
                xml,
                &[
                    ("x", rect.left()),
                    ("y", rect.top()),
                    ("width", rect.width()),
                    ("height", rect.height()),
                    ("rx", *radius),
                ],
            );
            xml.write_attribute("fill", &colour(*fill));
            if let Some((width, role)) = *stroke {
                xml.write_attribute("stroke", &colour(Some(role)));
                numbers(xml, &[("stroke-width", width)]);
            }
        }
        Shape::Line { points, width, role } => {
            xml.start_element("polyline");
            xml.write_attribute("points", &path(points));
            xml.write_attribute("fill", "none");
            xml.write_attribute("stroke", &colour(Some(*role)));
            numbers(xml, &[("stroke-width", *width)]);
        }
        Shape::Polygon { points, role } => {
            xml.start_element("polygon");
            xml.write_attribute("points", &path(points));
            xml.write_attribute("fill", &colour(Some(*role)));
        }
        Shape::Text { at, align, spans, size, face } => {
            xml.start_element("text");
            numbers(xml, &[("x", at.x), ("y", at.y + BASELINE * size), ("font-size", *size)]);
            match align {
                Align::Min => {}
                Align::Center => xml.write_attribute("text-anchor", "middle"),
                Align::Max => xml.write_attribute("text-anchor", "end"),
            }
            match face {
                Face::Regular => {}
                Face::Bold => xml.write_attribute("font-weight", "600"),
                Face::Mono => xml.write_attribute("font-family", "JetBrains Mono, monospace"),
            }
            for (text, role) in spans {
                if spans.len() > 1 {
                    xml.start_element("tspan");
                }
                xml.write_attribute("fill", &colour(Some(*role)));
                // The writer escapes `<` and nothing else.
                xml.write_text(&printable(text).collect::<String>().replace('&', "&amp;").replace('>', "&gt;"));
                if spans.len() > 1 {
                    xml.end_element();
                }
            }
        }
    }
    xml.end_element();
}

pub fn rasterise(page: &Page, typesetter: &Typesetter) -> Result<tiny_skia::Pixmap, ExportError> {
    const MIN_WIDTH: f32 = 1920.0;
    const MAX_PIXELS: f32 = 30e6;
    let mut database = usvg::fontdb::Database::new();
    typesetter.fonts.iter().for_each(|font| database.load_font_data(font.bytes.to_vec()));
    let fonts = usvg::FontdbResolver::new(|| database);
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(&write(page, typesetter), &usvg::Options::default(), &resolvers).map_err(encoding)?;
    let scale = (MAX_PIXELS / (page.size.x * page.size.y)).sqrt().clamp(1.0, 2.0).max(MIN_WIDTH / page.size.x);
    let size = (page.size * scale).floor();
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32).ok_or_else(|| encoding(size))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
