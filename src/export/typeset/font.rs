//! One font, and the glyphs that it gives for a piece of text.

use std::{cell::RefCell, collections::HashMap, ops::Range, rc::Rc};

use egui::{Vec2, vec2};
use rustybuzz::{Direction, Script, ShapePlan, UnicodeBuffer};
use ttf_parser::GlyphId;

/// Bounds the memory that a very long note takes.
const MAX_REMEMBERED: usize = 10_000;

/// Lengths are in ems, and y points up.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: GlyphId,
    pub advance: f32,
    pub offset: Vec2,
    /// The bytes of the text that it stands for, which is what makes a PDF searchable.
    pub source: Range<usize>,
}

impl Glyph {
    /// Every font draws what it lacks with glyph 0.
    pub fn is_box(&self) -> bool {
        self.id == GlyphId(0)
    }
}

pub type Glyphs = Rc<[Glyph]>;

pub struct Font<'a> {
    pub bytes: &'a [u8],
    /// Its place in a file of several fonts.
    pub index: u32,
    pub face: rustybuzz::Face<'a>,
    /// Making a plan costs far more than shaping a number with it.
    plans: RefCell<HashMap<(Direction, Script), ShapePlan>>,
    /// Page after page has the same numbers, words and lines.
    remembered: RefCell<HashMap<(String, Direction), Glyphs>>,
}

impl<'a> Font<'a> {
    pub fn new(bytes: &'a [u8], index: u32) -> Option<Self> {
        let face = rustybuzz::Face::from_slice(bytes, index)?;
        Some(Self { bytes, index, face, plans: RefCell::default(), remembered: RefCell::default() })
    }

    pub fn units_per_em(&self) -> f32 {
        self.face.units_per_em() as f32
    }

    pub fn has(&self, grapheme: &str) -> bool {
        match grapheme.parse::<char>() {
            Ok(single) if !single.is_whitespace() => self.face.glyph_index(single).is_some(),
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
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        buffer.set_script(script);
        let mut plans = self.plans.borrow_mut();
        let plan = plans
            .entry((direction, script))
            .or_insert_with(|| ShapePlan::new(&self.face, direction, Some(script), None, &[]));
        let shaped = rustybuzz::shape_with_plan(&self.face, plan, buffer);

        // A glyph's text runs up to where the next one's starts.
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let source = |start| {
            let next = starts.get(starts.partition_point(|&other| other <= start));
            start..next.copied().unwrap_or(text.len())
        };
        let em = self.units_per_em();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| Glyph {
            id: GlyphId(info.glyph_id as u16),
            advance: position.x_advance as f32 / em,
            offset: vec2(position.x_offset as f32, position.y_offset as f32) / em,
            source: source(info.cluster as usize),
        });
        glyphs.collect()
    }
}
