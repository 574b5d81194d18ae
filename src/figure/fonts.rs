//! The embedded fonts. `assets/fonts/subset.py` makes them.

use super::Face;
use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Font {
    pub id: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! font {
    ($file:literal) => {
        Font { id: $file, bytes: include_bytes!(concat!("../../assets/fonts/", $file)) }
    };
}

static REGULAR: Font = font!("text-regular.otf");
static BOLD: Font = font!("text-semibold.otf");
static MONO: Font = font!("jetbrains-mono.ttf");
static SIMPLIFIED: Font = font!("noto-sans-sc.otf");
static TRADITIONAL: Font = font!("noto-sans-tc.otf");

/// The fonts to try for a character, in order. The two Chinese fonts draw some characters differently.
pub fn chain(face: Face, lang: Lang) -> Vec<Font> {
    let latin = match face {
        Face::Regular => vec![REGULAR],
        Face::Bold => vec![BOLD],
        Face::Mono => vec![MONO, REGULAR],
    };
    let chinese = if lang == Lang::Hant { [TRADITIONAL, SIMPLIFIED] } else { [SIMPLIFIED, TRADITIONAL] };
    latin.into_iter().chain(chinese).collect()
}
