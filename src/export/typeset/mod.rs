//! Turns text into positioned glyphs. The PNG and the PDF draw the same ones, so they cannot disagree.

mod font;
mod installed;
mod line;
#[cfg(test)]
mod tests;
mod wrap;

use std::{
    cell::{LazyCell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
    sync::Arc,
};

pub use font::{Font, Glyph};
use installed::InstalledFonts;
pub use line::{Run, baseline, in_own_direction, left_to_right, printable};
use unicode_segmentation::UnicodeSegmentation;
use vello_cpu::peniko::{Blob, FontData};
pub use wrap::shorten;

use super::MissingGlyphs;
use crate::{
    figure::{Face, fonts},
    files::is_invisible,
    text::Lang,
};

/// Fonts are chosen by grapheme: a letter with its accents, or a whole emoji.
pub struct Typesetter {
    lang: Lang,
    /// The embedded fonts of each face, in the order in which they are tried.
    regular: Vec<Rc<Font>>,
    bold: Vec<Rc<Font>>,
    mono: Vec<Rc<Font>>,
    /// Listing the system's fonts is slow, so it waits until the embedded ones lack a grapheme.
    installed: RefCell<LazyCell<InstalledFonts>>,
    /// The graphemes that have been drawn as boxes.
    missing: RefCell<BTreeSet<String>>,
}

impl Typesetter {
    pub fn new(lang: Lang) -> Self {
        // The faces share their Chinese fonts.
        let mut opened = HashMap::new();
        let [regular, bold, mono] = [Face::Regular, Face::Bold, Face::Mono].map(|face| {
            let chain = fonts::chain(face, lang).into_iter();
            chain.map(|file| opened.entry(file.id).or_insert_with(|| open_embedded(file)).clone()).collect()
        });
        let installed = RefCell::new(LazyCell::new(InstalledFonts::of_system as _));
        Self { lang, regular, bold, mono, installed, missing: RefCell::default() }
    }

    /// A typesetter that gives the same result on every computer.
    #[cfg(test)]
    pub fn embedded_only(lang: Lang) -> Self {
        Self { installed: RefCell::new(LazyCell::new(InstalledFonts::none)), ..Self::new(lang) }
    }

    /// The graphemes of `text` that no font has.
    pub fn lacking(&self, text: &str) -> BTreeSet<String> {
        let text = printable(text);
        let distinct: BTreeSet<&str> = text.graphemes(true).collect();
        let is_lacking = |grapheme: &&str| !is_hidden(grapheme) && self.font_with(grapheme, Face::Regular).is_none();
        distinct.into_iter().filter(is_lacking).map(str::to_owned).collect()
    }

    /// What has been drawn as boxes so far.
    pub fn missing(&self) -> MissingGlyphs {
        MissingGlyphs(self.missing.borrow().iter().map(String::as_str).collect())
    }

    fn embedded(&self, face: Face) -> &[Rc<Font>] {
        match face {
            Face::Regular => &self.regular,
            Face::Bold => &self.bold,
            Face::Mono => &self.mono,
        }
    }

    fn font_with(&self, grapheme: &str, face: Face) -> Option<Rc<Font>> {
        let embedded = self.embedded(face).iter().find(|font| font.has(grapheme)).cloned();
        embedded.or_else(|| self.installed.borrow_mut().font_with(grapheme, face == Face::Bold, self.lang))
    }

    /// A letter is still drawn when no font has its accent. Failing that, the face's own font draws a box.
    fn font_for(&self, grapheme: &str, face: Face) -> Rc<Font> {
        self.font_with(grapheme, face)
            .or_else(|| self.font_with(base_of(grapheme), face))
            .unwrap_or_else(|| self.embedded(face)[0].clone())
    }
}

fn open_embedded(file: fonts::Font) -> Rc<Font> {
    let file = FontData::new(Blob::new(Arc::new(file.bytes)), 0);
    Rc::new(Font::new(file).expect("an embedded font is valid"))
}

/// A grapheme without its accents or modifiers.
fn base_of(grapheme: &str) -> &str {
    &grapheme[..grapheme.ceil_char_boundary(1)]
}

/// Direction marks and the like, which steer the layout and have no glyph.
fn is_hidden(grapheme: &str) -> bool {
    grapheme.chars().all(is_invisible)
}
