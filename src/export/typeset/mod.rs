//! Turns text into positioned glyphs. The PNG and the PDF draw the same ones, so they cannot disagree.

mod font;
mod installed;
mod line;
#[cfg(test)]
mod tests;
mod wrap;

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

pub use font::{Font, Glyph};
pub use installed::InstalledFonts;
pub use line::{Run, baseline, in_own_direction, left_to_right, printable};
use unicode_segmentation::UnicodeSegmentation;
pub use wrap::shorten;

use super::MissingGlyphs;
use crate::{
    figure::{Face, fonts},
    files::is_invisible,
    text::Lang,
};

/// One of a typesetter's fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(usize);

/// Where one face finds its fonts.
#[derive(Default)]
struct FontChoice {
    /// To be tried in order.
    embedded: Vec<FontId>,
    /// For each grapheme that those lack, the installed font that has it.
    installed: HashMap<String, FontId>,
}

/// Fonts are chosen by grapheme: a letter with its accents, or a whole emoji.
pub struct Typesetter<'a> {
    fonts: Vec<Font<'a>>,
    regular: FontChoice,
    bold: FontChoice,
    mono: FontChoice,
    /// The graphemes that have been drawn as boxes.
    missing: RefCell<BTreeSet<String>>,
}

impl<'a> Typesetter<'a> {
    /// With the embedded fonts only.
    pub fn new(lang: Lang) -> Self {
        let mut fonts = Vec::new();
        let mut ids = HashMap::new();
        let mut choice = |face| {
            let mut choice = FontChoice::default();
            for file in fonts::chain(face, lang) {
                let id = ids.entry(file.id).or_insert_with(|| {
                    fonts.push(Font::new(file.bytes, 0).expect("an embedded font is valid"));
                    FontId(fonts.len() - 1)
                });
                choice.embedded.push(*id);
            }
            choice
        };
        let regular = choice(Face::Regular);
        let bold = choice(Face::Bold);
        let mono = choice(Face::Mono);
        Self { fonts, regular, bold, mono, missing: RefCell::default() }
    }

    /// The graphemes of `texts` that no font so far has.
    pub fn lacking<'t>(&self, texts: impl Iterator<Item = &'t str>) -> BTreeSet<String> {
        let mut graphemes = BTreeSet::new();
        for text in texts.filter(|text| !text.is_ascii()) {
            for grapheme in printable(text).graphemes(true).filter(|grapheme| !is_hidden(grapheme)) {
                for wanted in [grapheme, base_of(grapheme)] {
                    if !graphemes.contains(wanted) {
                        graphemes.insert(wanted.to_owned());
                    }
                }
            }
        }
        graphemes.retain(|grapheme| self.font_with(grapheme, Face::Regular).is_none());
        graphemes
    }

    pub fn with_installed(mut self, installed: &'a InstalledFonts) -> Self {
        for file in &installed.files {
            let Some(font) = Font::new(&file.bytes, file.index) else { continue };
            let id = FontId(self.fonts.len());
            self.fonts.push(font);
            let served = |graphemes: &'a [String]| graphemes.iter().map(move |grapheme| (grapheme.clone(), id));
            self.regular.installed.extend(served(&file.regular));
            self.mono.installed.extend(served(&file.regular));
            self.bold.installed.extend(served(&file.bold));
        }
        self
    }

    pub fn font(&self, id: FontId) -> &Font<'a> {
        &self.fonts[id.0]
    }

    /// What has been drawn as boxes so far.
    pub fn missing(&self) -> MissingGlyphs {
        MissingGlyphs(self.missing.borrow().iter().map(String::as_str).collect())
    }

    fn choice(&self, face: Face) -> &FontChoice {
        match face {
            Face::Regular => &self.regular,
            Face::Bold => &self.bold,
            Face::Mono => &self.mono,
        }
    }

    fn font_with(&self, grapheme: &str, face: Face) -> Option<FontId> {
        let choice = self.choice(face);
        let embedded = choice.embedded.iter().find(|&&id| self.font(id).has(grapheme));
        embedded.or_else(|| choice.installed.get(grapheme)).copied()
    }

    /// A letter is still drawn when no font has its accent. Failing that, the face's own font draws a box.
    fn font_for(&self, grapheme: &str, face: Face) -> FontId {
        self.font_with(grapheme, face)
            .or_else(|| self.font_with(base_of(grapheme), face))
            .unwrap_or(self.choice(face).embedded[0])
    }
}

/// A grapheme without its accents or modifiers.
fn base_of(grapheme: &str) -> &str {
    &grapheme[..grapheme.ceil_char_boundary(1)]
}

/// Direction marks and the like, which steer the layout and have no glyph.
fn is_hidden(grapheme: &str) -> bool {
    grapheme.chars().all(is_invisible)
}
