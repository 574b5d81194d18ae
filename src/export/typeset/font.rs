//! One font, and the glyphs that it gives for a piece of text.

use std::{cell::RefCell, collections::HashMap, ops::Range, rc::Rc};

use egui::{Vec2, vec2};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont, font::glyph::bitmap::Pixels};
use vello_cpu::peniko::FontData;

/// Bounds the memory that a very long note takes.
const MAX_REMEMBERED: usize = 10_000;

/// Lengths are in ems, and y points up.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Vec2,
    /// The bytes of the text that it stands for, which is what makes a PDF searchable.
    pub source: Range<usize>,
}

impl Glyph {
    /// Every font draws what it lacks with glyph 0.
    pub fn is_box(&self) -> bool {
        self.id == 0
    }
}

pub type Glyphs = Rc<[Glyph]>;

pub struct Font {
    pub file: FontData,
    face: harfrust::Font,
    /// Making a plan costs far more than shaping a number with it.
    plans: RefCell<HashMap<(Direction, Option<Script>), ShapePlan>>,
    /// Page after page has the same numbers, words and lines.
    remembered: RefCell<HashMap<(String, Direction), Glyphs>>,
}

impl Font {
    pub fn new(file: FontData) -> Option<Self> {
        let (bytes, _) = file.data.clone().into_raw_parts();
        let face = harfrust::Font::new(bytes, file.index)?;
        Some(Self { file, face, plans: RefCell::default(), remembered: RefCell::default() })
    }

    /// A font can list a character in a form that neither the PNG nor the PDF can draw, which would leave a blank.
    pub fn has_picture(&self, c: char) -> bool {
        let Some(glyph) = self.face.charmap().map_unicode(c) else { return false };
        let bitmap = self.face.bitmap_strikes().select_bitmap(glyph, None);
        let outline = self.face.outline_glyphs().get(glyph).and_then(|outline| outline.extents().ok());
        self.face.color_glyphs().get(glyph).is_some()
            || bitmap.is_some_and(|bitmap| matches!(bitmap.pixels(), Pixels::Png(_)))
            || outline.is_some_and(|extents| extents.width > 0.0)
    }

    pub fn has(&self, grapheme: &str) -> bool {
        match grapheme.parse::<char>() {
            Ok(single) if !single.is_whitespace() => self.face.charmap().map_unicode(single).is_some(),
            // Shaping can make é from e and an accent, or a thin space from a plain one.
            _ => !self.shape(grapheme, Direction::LeftToRight).iter().any(Glyph::is_box),
        }
    }

    /// The glyphs from left to right, whichever way the text is read.
    pub fn shape(&self, text: &str, direction: Direction) -> Glyphs {
        let mut remembered = self.remembered.borrow_mut();
        if remembered.len() == MAX_REMEMBERED {
            remembered.clear();
        }
        remembered.entry((text.to_owned(), direction)).or_insert_with(|| self.shape_afresh(text, direction)).clone()
    }

    fn shape_afresh(&self, text: &str, direction: Direction) -> Glyphs {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let mut plans = self.plans.borrow_mut();
        let plan = plans
            .entry((direction, script))
            .or_insert_with(|| ShapePlan::new(&self.face, direction, script, None, &[]));
        harfrust::shape(&ShaperFont::new(&self.face), &mut buffer, ShapeOptions::new().plan(Some(plan)))
            .expect("the plan has the buffer's direction and script");

        // A glyph's text runs up to where the next one's starts.
        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let source = |start| {
            let next = starts.get(starts.partition_point(|&other| other <= start));
            start..next.copied().unwrap_or(text.len())
        };
        let em = f32::from(self.face.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| Glyph {
            id: info.glyph_id,
            advance: position.x_advance as f32 / em,
            offset: vec2(position.x_offset as f32, position.y_offset as f32) / em,
            source: source(info.cluster as usize),
        });
        glyphs.collect()
    }
}
