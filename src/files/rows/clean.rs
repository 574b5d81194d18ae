//! Maps what a person would read as a digit, a sign, a space or a line end to its ASCII form.
//!
//! Unicode's NFKC does much the same, but would also turn 10² into 102.

use std::borrow::Cow;

use crate::files::plain;

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn ascii(c: char) -> char {
    let shifted = |zero: char, to: u8| char::from(to + (c as u32 - zero as u32) as u8);
    match c {
        '\t' | '\n' | ' '..='~' => c,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '\u{2010}'..='\u{2014}' | '−' | '﹣' => '-',
        '、' | '､' | '﹐' | '﹑' | '،' => ',',
        '。' => '.',
        '【' | '〔' | '⟨' => '[',
        '】' | '〕' | '⟩' => ']',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub fn clean(text: &str) -> Cow<'_, str> {
    let is_unusual = |byte| !matches!(byte, b'\t' | b'\n' | b' '..=b'~');
    if plain::find(text.as_bytes(), is_unusual).is_none() {
        return Cow::Borrowed(text);
    }
    let mut cleaned = String::with_capacity(text.len());
    for_each_char(text, |_, plain| cleaned.push(plain));
    Cow::Owned(cleaned)
}

/// Visits each character that is kept, as it was written and as it is cleaned.
pub fn for_each_char(text: &str, mut visit: impl FnMut(char, char)) {
    let mut after_return = false;
    for c in text.chars().filter(|&c| matches!(c, ' '..='~') || !is_invisible(c)) {
        if !(after_return && c == '\n') {
            visit(c, ascii(c));
        }
        after_return = c == '\r';
    }
}
