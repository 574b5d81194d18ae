//! Figures as the pages of a PDF, with their text as text.

use std::collections::HashMap;

use krilla::{
    Document,
    color::rgb,
    geom::{Path, PathBuilder, Point},
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, Paint, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use vello_cpu::kurbo::{BezPath, PathEl};

use super::{
    ExportError, Page, encoding,
    outline::Outline,
    typeset::{Glyph, Run, Typesetter},
};
use crate::{
    figure::{Palette, Role, Shape},
    task::TaskProgress,
};

pub fn write(
    pages: &[Page],
    typesetter: &Typesetter,
    keyword: Option<&str>,
    progress: &TaskProgress,
) -> Result<Vec<u8>, ExportError> {
    let mut writer = Writer::new(typesetter);
    if let Some(keyword) = keyword {
        writer.document.set_metadata(Metadata::new().keywords(vec![keyword.into()]));
    }
    for page in pages {
        progress.advance()?;
        writer.add(page)?;
    }
    writer.finish()
}

/// Takes one page at a time, so that thousands need not be laid out at once.
pub struct Writer<'a> {
    document: Document,
    painter: Painter<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(typesetter: &'a Typesetter) -> Self {
        Self { document: Document::new(), painter: Painter { typesetter, fonts: HashMap::new() } }
    }

    pub fn add(&mut self, page: &Page) -> Result<(), ExportError> {
        let settings = PageSettings::from_wh(page.size.x, page.size.y).ok_or_else(|| encoding(page.size))?;
        let mut sheet = self.document.start_page_with(settings);
        let mut surface = sheet.surface();
        for shape in &page.figure.shapes {
            self.painter.draw(&mut surface, shape)?;
        }
        surface.finish();
        sheet.finish();
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, ExportError> {
        self.document.finish().map_err(encoding)
    }
}

struct Painter<'a> {
    typesetter: &'a Typesetter,
    /// By file, and by place in the file. Each is loaded at first use, since most documents need only a few.
    fonts: HashMap<(u64, u32), Option<Font>>,
}

impl Painter<'_> {
    fn draw(&mut self, surface: &mut Surface, shape: &Shape) -> Result<(), ExportError> {
        if let Shape::Text { at, align, spans, size, face } = shape {
            for run in self.typesetter.set_line(*at, *align, spans, *size, *face) {
                self.draw_run(surface, &run, *size)?;
            }
        } else if let Some(outline) = Outline::of(shape)
            && let Some(path) = convert_path(&outline.path)
        {
            set_paint(surface, outline.fill, outline.stroke);
            surface.draw_path(&path);
        }
        Ok(())
    }

    fn draw_run(&mut self, surface: &mut Surface, run: &Run, size: f32) -> Result<(), ExportError> {
        let file = &run.font.file;
        let (bytes, id) = file.data.clone().into_raw_parts();
        let font = self.fonts.entry((id, file.index)).or_insert_with(|| Font::new(bytes.into(), file.index));
        let font = font.clone().ok_or_else(|| encoding(&run.text))?;
        let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(convert_glyph).collect();
        let outlined = false;
        set_paint(surface, Some(run.role), None);
        surface.draw_glyphs(Point::from_xy(run.origin.x, run.origin.y), &glyphs, font, &run.text, size, outlined);
        Ok(())
    }
}

fn set_paint(surface: &mut Surface, fill: Option<Role>, stroke: Option<(f32, Role)>) {
    let paint = |role| {
        let colour = Palette::Light.colour(role);
        Paint::from(rgb::Color::new(colour.r(), colour.g(), colour.b()))
    };
    surface.set_fill(fill.map(|role| Fill { paint: paint(role), ..Fill::default() }));
    surface.set_stroke(stroke.map(|(width, role)| Stroke { paint: paint(role), width, ..Stroke::default() }));
}

fn convert_glyph(glyph: &Glyph) -> KrillaGlyph {
    KrillaGlyph {
        glyph_id: GlyphId::new(glyph.id),
        text_range: glyph.source.clone(),
        x_advance: glyph.advance,
        x_offset: glyph.offset.x,
        y_offset: glyph.offset.y,
        y_advance: 0.0,
        location: None,
    }
}

fn convert_path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(handle, to) => builder.quad_to(handle.x as f32, handle.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
