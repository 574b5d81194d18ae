//! Sets one line: splits it by colour, font and direction, and puts the pieces in the order in which they are seen.

use std::rc::Rc;

use egui::{Align, Pos2, pos2};
use harfrust::Direction;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::{Font, Glyph, Typesetter, font::Glyphs, is_hidden};
use crate::figure::{Face, Role, Span};

/// Glyphs in one font and one colour, from left to right.
pub struct Run {
    /// The left end of its baseline.
    pub origin: Pos2,
    pub font: Rc<Font>,
    pub role: Role,
    pub text: String,
    pub glyphs: Glyphs,
}

/// A stretch of a line that can be shaped in one go.
struct Piece {
    font: Rc<Font>,
    /// Which of the line's spans it is from.
    span: usize,
    level: Level,
    text: String,
}

impl Piece {
    fn shape(&self) -> Glyphs {
        let direction = if self.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
        self.font.shape(&self.text, direction)
    }
}

/// The baseline of a line whose middle is at `y`.
pub fn baseline(y: f32, size: f32) -> f32 {
    y + 0.36 * size
}

/// Text as one line can hold it. Control characters have no glyphs, and are not valid in XML.
pub fn printable(text: &str) -> String {
    const SOFT_HYPHEN: char = '\u{ad}';
    let shown = |c: char| match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        SOFT_HYPHEN | '\u{fffe}' | '\u{ffff}' => None,
        _ if c.is_control() => None,
        _ => Some(c),
    };
    text.chars().filter_map(shown).collect()
}

pub fn is_right_to_left(paragraph: &str) -> bool {
    unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl
}

/// Lines run from left to right unless marked like this. An SVG's viewer obeys the same marks.
pub fn marked_right_to_left(text: &str) -> String {
    format!("\u{202b}{text}\u{202c}")
}

/// Keeps a Hebrew or Arabic phrase's punctuation at its own end, whatever line it is put in.
pub fn in_own_direction(text: &str) -> String {
    if is_right_to_left(text) { marked_right_to_left(text) } else { text.to_owned() }
}

/// Keeps one of our own sentences running from the left, even if it starts by quoting a Hebrew or Arabic letter.
pub fn left_to_right(sentence: &str) -> String {
    let sentence = printable(sentence);
    if is_right_to_left(&sentence) { format!("\u{200e}{sentence}") } else { sentence }
}

impl Typesetter {
    /// The runs that draw a text shape, from left to right.
    pub fn set_line(&self, at: Pos2, align: Align, spans: &[Span], size: f32, face: Face) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut width = 0.0;
        for piece in self.pieces(spans.iter().map(|(text, _)| text.as_str()), face) {
            let glyphs = piece.shape();
            let boxes = glyphs.iter().filter(|glyph| glyph.is_box());
            self.missing.borrow_mut().extend(boxes.map(|glyph| piece.text[glyph.source.clone()].to_owned()));
            let origin = pos2(at.x + width, baseline(at.y, size));
            width += size * advance(&glyphs);
            let (_, role) = spans[piece.span];
            runs.push(Run { origin, font: piece.font, role, text: piece.text, glyphs });
        }
        for run in &mut runs {
            run.origin.x -= align.to_factor() * width;
        }
        runs
    }

    /// In ems.
    pub fn width(&self, text: &str, face: Face) -> f32 {
        self.pieces([text], face).iter().map(|piece| advance(&piece.shape())).sum()
    }

    /// In ems.
    pub fn spans_width(&self, spans: &[Span], face: Face) -> f32 {
        spans.iter().map(|(text, _)| self.width(text, face)).sum()
    }

    /// From left to right.
    fn pieces<'t>(&self, spans: impl IntoIterator<Item = &'t str>, face: Face) -> Vec<Piece> {
        let spans: Vec<String> = spans.into_iter().map(printable).collect();
        let line = spans.concat();
        if line.is_ascii() {
            // Nearly every line is a cell's number, with one font and one direction.
            let font = &self.embedded(face)[0];
            let whole = |(span, text)| Piece { font: font.clone(), span, level: Level::ltr(), text };
            return spans.into_iter().enumerate().map(whole).filter(|piece| !piece.text.is_empty()).collect();
        }

        let levels = ParagraphBidiInfo::new(&line, Some(Level::ltr())).reordered_levels(0..line.len());
        let mut pieces: Vec<Piece> = Vec::new();
        let mut offset = 0;
        for (span, text) in spans.iter().enumerate() {
            for (start, grapheme) in text.grapheme_indices(true).filter(|(_, grapheme)| !is_hidden(grapheme)) {
                let font = self.font_for(grapheme, face);
                let level = levels[offset + start];
                match pieces.last_mut() {
                    Some(last) if Rc::ptr_eq(&last.font, &font) && last.span == span && last.level == level => {
                        last.text.push_str(grapheme);
                    }
                    _ => pieces.push(Piece { font, span, level, text: grapheme.to_owned() }),
                }
            }
            offset += text.len();
        }
        in_visual_order(pieces)
    }
}

fn in_visual_order(pieces: Vec<Piece>) -> Vec<Piece> {
    let levels: Vec<Level> = pieces.iter().map(|piece| piece.level).collect();
    let mut pieces: Vec<Option<Piece>> = pieces.into_iter().map(Some).collect();
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().filter_map(|index| pieces[index].take()).collect()
}

fn advance(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
}
