//! Other people's text, made safe and short enough for a message.

use std::path::Path;

/// At most `most` characters of someone else's text, safe to print in a terminal or on one line.
pub fn excerpt(text: &str, most: usize) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    let mut chars = text.trim().chars();
    let mut shown: String = chars.by_ref().take(most).map(harmless).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

/// A path as messages give it.
pub fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 200)
}

pub(super) fn quote(text: &str) -> String {
    excerpt(text, 32)
}
