//! A figure as SVG. Its text stays text, for the viewer to set in its own fonts.

use egui::{Align, Pos2};
use xmlwriter::{Indent, Options, XmlWriter};

use super::{
    Page,
    typeset::{baseline, printable},
};
use crate::{
    figure::{Face, Palette, Role, Shape, Span},
    text::Lang,
};

pub fn write(page: &Page, lang: Lang) -> String {
    let mut xml = XmlWriter::new(Options { indent: Indent::None, ..Options::default() });
    xml.write_declaration();
    xml.start_element("svg");
    xml.write_attribute("xmlns", "http://www.w3.org/2000/svg");
    write_number(&mut xml, "width", page.size.x);
    write_number(&mut xml, "height", page.size.y);
    xml.write_attribute("viewBox", &format!("0 0 {} {}", page.size.x, page.size.y));
    xml.write_attribute("xml:lang", lang.tag());
    xml.write_attribute("xml:space", "preserve");
    let chinese = if lang == Lang::Hant { "Noto Sans CJK TC" } else { "Noto Sans CJK SC" };
    xml.write_attribute("font-family", &format!("Inter, Helvetica, Arial, {chinese}, sans-serif"));
    for shape in &page.figure.shapes {
        write_shape(&mut xml, shape);
    }
    xml.end_document()
}

fn write_shape(xml: &mut XmlWriter, shape: &Shape) {
    match shape {
        Shape::Rect { rect, radius, fill, stroke } => {
            xml.start_element("rect");
            write_number(xml, "x", rect.left());
            write_number(xml, "y", rect.top());
            write_number(xml, "width", rect.width());
            write_number(xml, "height", rect.height());
            write_number(xml, "rx", *radius);
            write_paint(xml, *fill, *stroke);
        }
        Shape::Line { points, width, role } => {
            xml.start_element("polyline");
            write_points(xml, points);
            write_paint(xml, None, Some((*width, *role)));
        }
        Shape::Polygon { points, role } => {
            xml.start_element("polygon");
            write_points(xml, points);
            write_paint(xml, Some(*role), None);
        }
        Shape::Text { at, align, spans, size, face } => {
            xml.start_element("text");
            write_number(xml, "x", at.x);
            write_number(xml, "y", baseline(at.y, *size));
            write_number(xml, "font-size", *size);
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
            write_spans(xml, spans);
        }
    }
    xml.end_element();
}

fn write_spans(xml: &mut XmlWriter, spans: &[Span]) {
    if let [only] = spans {
        write_span(xml, only);
        return;
    }
    for span in spans {
        xml.start_element("tspan");
        write_span(xml, span);
        xml.end_element();
    }
}

fn write_span(xml: &mut XmlWriter, (text, role): &Span) {
    write_paint(xml, Some(*role), None);
    // The writer escapes `<` and nothing else.
    xml.write_text(&printable(text).replace('&', "&amp;").replace('>', "&gt;"));
}

fn write_paint(xml: &mut XmlWriter, fill: Option<Role>, stroke: Option<(f32, Role)>) {
    let hex = |role| {
        let colour = Palette::Light.colour(role);
        format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
    };
    xml.write_attribute("fill", &fill.map_or("none".into(), hex));
    if let Some((width, role)) = stroke {
        xml.write_attribute("stroke", &hex(role));
        write_number(xml, "stroke-width", width);
    }
}

fn write_points(xml: &mut XmlWriter, points: &[Pos2]) {
    let points: Vec<String> = points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).collect();
    xml.write_attribute("points", &points.join(" "));
}

/// To two decimal places, which keeps the file short.
fn write_number(xml: &mut XmlWriter, name: &str, value: f32) {
    xml.write_attribute(name, &((value * 100.0).round() / 100.0));
}
