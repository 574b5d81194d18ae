//! Finds installed fonts for what the embedded ones lack.

use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use ttf_parser::RasterImageFormat;

use super::Font;

pub struct FontFile {
    id: ID,
    pub bytes: Vec<u8>,
    pub index: u32,
    /// The graphemes that it draws in regular text, and in bold.
    pub regular: Vec<String>,
    pub bold: Vec<String>,
}

#[derive(Default)]
pub struct InstalledFonts {
    pub files: Vec<FontFile>,
}

impl InstalledFonts {
    /// Listing the system's fonts is slow, so it is done only when some grapheme is wanted.
    pub fn with(graphemes: BTreeSet<String>) -> Self {
        let mut fonts = Self::default();
        if graphemes.is_empty() {
            return fonts;
        }
        let mut system = Database::new();
        system.load_system_fonts();

        let mut found = BTreeSet::new();
        for (id, served) in search(&system, Weight::NORMAL, graphemes) {
            if let Some(file) = fonts.load(&system, id) {
                found.extend(served.iter().cloned());
                file.regular.extend(served);
            }
        }
        for (id, served) in search(&system, Weight::SEMIBOLD, found) {
            if let Some(file) = fonts.load(&system, id) {
                file.bold.extend(served);
            }
        }
        fonts
    }

    fn load(&mut self, system: &Database, id: ID) -> Option<&mut FontFile> {
        if self.files.iter().all(|file| file.id != id) {
            let read =
                |bytes: &[u8], index| FontFile { id, bytes: bytes.to_vec(), index, regular: vec![], bold: vec![] };
            self.files.push(system.with_face_data(id, read)?);
        }
        self.files.iter_mut().find(|file| file.id == id)
    }
}

/// The fonts that suit best, each with the graphemes that it is to draw.
fn search(system: &Database, weight: Weight, mut wanted: BTreeSet<String>) -> Vec<(ID, Vec<String>)> {
    let mut faces: Vec<&FaceInfo> = system.faces().filter(|face| face.style == Style::Normal).collect();
    // Those most like the embedded fonts come first. The name settles ties the same way every time.
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.monospaced,
            !name.contains("Sans"),
            face.weight.0.abs_diff(weight.0),
            face.stretch != Stretch::Normal,
            name,
        )
    });

    let mut chosen = Vec::new();
    let mut offer = |face: &FaceInfo, suits: fn(&str) -> bool| {
        if !wanted.is_empty() {
            let served = system.with_face_data(face.id, |bytes, index| take_drawable(bytes, index, suits, &mut wanted));
            chosen.extend(served.filter(|served| !served.is_empty()).map(|served| (face.id, served)));
        }
    };
    // Text fonts have a few emoji in black, which would look odd beside the others.
    for face in faces.iter().filter(|face| face.post_script_name.to_lowercase().contains("emoji")) {
        offer(face, is_emoji);
    }
    for face in faces {
        offer(face, |_| true);
    }
    chosen
}

fn is_emoji(grapheme: &str) -> bool {
    const SHOW_AS_EMOJI: char = '\u{fe0f}';
    grapheme.contains(|c| matches!(c, SHOW_AS_EMOJI | '\u{1f1e6}'..='\u{1faff}'))
}

/// Takes out of `wanted` the graphemes that this font can draw.
fn take_drawable(bytes: &[u8], index: u32, suits: fn(&str) -> bool, wanted: &mut BTreeSet<String>) -> Vec<String> {
    let Ok(face) = ttf_parser::Face::parse(bytes, index) else { return Vec::new() };
    let is_candidate = |grapheme: &str| suits(grapheme) && grapheme.starts_with(|base| has_picture(&face, base));
    // Most fonts have nothing to offer, and are spared the cost of preparing to shape.
    if !wanted.iter().any(|grapheme| is_candidate(grapheme)) {
        return Vec::new();
    }
    let Some(font) = Font::new(bytes, index) else { return Vec::new() };
    wanted.extract_if(.., |grapheme| is_candidate(grapheme) && font.has(grapheme)).collect()
}

/// A font can list a character in a form that neither the PNG nor the PDF can draw, which would leave a blank.
fn has_picture(face: &ttf_parser::Face, c: char) -> bool {
    face.glyph_index(c).is_some_and(|glyph| {
        face.is_color_glyph(glyph)
            || face.glyph_raster_image(glyph, u16::MAX).is_some_and(|image| image.format == RasterImageFormat::PNG)
            || face.glyph_bounding_box(glyph).is_some()
    })
}
