//! Chooses a font for each character, and measures and wraps text with it.

use std::{borrow::Cow, collections::BTreeSet};

use resvg::usvg::fontdb;

use super::Missing;
use crate::{
    figure::{Face, Span, fonts},
    files::is_invisible,
    text::Lang,
};

pub struct Font {
    pub bytes: Cow<'static, [u8]>,
    pub index: u32,
    /// Advances in ems, sorted by character.
    advances: Vec<(char, f32)>,
}

impl Font {
    fn new(bytes: Cow<'static, [u8]>, index: u32) -> Self {
        let mut advances = Vec::new();
        if let Ok(face) = ttf_parser::Face::parse(&bytes, index) {
            let tables =
                face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables).filter(|table| table.is_unicode());
            let advance = |c| {
                Some((c, f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / f32::from(face.units_per_em())))
            };
            tables.for_each(|table| table.codepoints(|code| advances.extend(char::from_u32(code).and_then(advance))));
        }
        advances.sort_by_key(|&(c, _)| c);
        Self { bytes, index, advances }
    }

    fn advance(&self, c: char) -> Option<f32> {
        self.advances.binary_search_by_key(&c, |&(c, _)| c).ok().map(|index| self.advances[index].1)
    }
}

pub struct Typesetter {
    pub lang: Lang,
    pub fonts: Vec<Font>,
    /// For each face, indices into `fonts`.
    chains: [Vec<usize>; 3],
    pub missing: Missing,
}

/// Text as it is drawn: control characters are not valid in XML, and have no glyphs.
pub fn printable(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars()
        .map(|c| if c.is_whitespace() && c.is_control() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c) && !matches!(c, '\u{fffe}' | '\u{ffff}'))
}

impl Typesetter {
    /// Installed fonts are searched only if `user_text` needs them.
    pub fn new(lang: Lang, user_text: impl Iterator<Item = char>) -> Self {
        let mut embedded: Vec<fonts::Font> = Vec::new();
        let chains = [Face::Regular, Face::Bold, Face::Mono].map(|face| {
            let index = |font: fonts::Font| {
                embedded.iter().position(|known| known.id == font.id).unwrap_or_else(|| {
                    embedded.push(font);
                    embedded.len() - 1
                })
            };
            fonts::chain(face, lang).into_iter().map(index).collect()
        });
        let fonts = embedded.iter().map(|font| Font::new(font.bytes.into(), 0)).collect();
        let mut typesetter = Self { lang, fonts, chains, missing: Missing::default() };
        let wanted: String = user_text.collect::<BTreeSet<_>>().into_iter().collect();
        typesetter.missing.0 =
            printable(&wanted).filter(|&c| typesetter.font_for(c, Face::Regular).is_none()).collect();
        if !typesetter.missing.0.is_empty() {
            typesetter.borrow_system_fonts();
        }
        typesetter
    }

    fn borrow_system_fonts(&mut self) {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        let mut faces: Vec<_> = system.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
        faces.sort_by_key(|face| {
            (face.weight.0.abs_diff(400), face.monospaced, !face.post_script_name.contains("Sans"))
        });
        for face in faces {
            system.with_face_data(face.id, |bytes, index| {
                let Ok(parsed) = ttf_parser::Face::parse(bytes, index) else { return };
                let before = self.missing.0.len();
                self.missing.0.retain(|c| parsed.glyph_index(c).is_none());
                if self.missing.0.len() < before {
                    self.chains.iter_mut().for_each(|chain| chain.push(self.fonts.len()));
                    self.fonts.push(Font::new(bytes.to_vec().into(), index));
                }
            });
        }
    }

    fn font_for(&self, c: char, face: Face) -> Option<(usize, f32)> {
        self.chains[face as usize].iter().find_map(|&font| Some((font, self.fonts[font].advance(c)?)))
    }

    /// The stretches of `text` that share a font: its index, the text and its width in ems.
    pub fn runs(&self, text: &str, face: Face) -> Vec<(usize, String, f32)> {
        let mut runs: Vec<(usize, String, f32)> = Vec::new();
        for c in printable(text) {
            let (font, advance) = self.font_for(c, face).unwrap_or((self.chains[face as usize][0], 1.0));
            match runs.last_mut().filter(|run| run.0 == font) {
                Some((_, text, width)) => {
                    text.push(c);
                    *width += advance;
                }
                None => runs.push((font, c.into(), advance)),
            }
        }
        runs
    }

    /// In ems.
    pub fn width(&self, text: &str, face: Face) -> f32 {
        printable(text).map(|c| self.font_for(c, face).map_or(1.0, |(_, advance)| advance)).sum()
    }

    pub fn spans_width(&self, spans: &[Span], face: Face) -> f32 {
        spans.iter().map(|(text, _)| self.width(text, face)).sum()
    }

    /// Breaks at spaces and between Chinese characters, and inside a word only if it fills a line.
    pub fn wrap(&self, text: &str, face: Face, ems: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut width, mut last_break) = (String::new(), 0.0, 0);
            for c in printable(paragraph) {
                if line.ends_with(' ') || (c >= '\u{2e80}' && !"，。、；：？！）」".contains(c)) {
                    last_break = line.len();
                }
                let advance = self.width(c.encode_utf8(&mut [0; 4]), face);
                if width + advance > ems && c != ' ' && !line.is_empty() {
                    let rest = line.split_off(if last_break > 0 { last_break } else { line.len() });
                    lines.push(std::mem::replace(&mut line, rest));
                    (width, last_break) = (self.width(&line, face), 0);
                }
                line.push(c);
                width += advance;
            }
            lines.push(line);
        }
        lines
    }
}

/// How far below the middle of a line its baseline is, in ems.
pub const BASELINE: f32 = 0.36;
