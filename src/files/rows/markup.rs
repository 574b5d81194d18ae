//! Blanks out the TeX and HTML that only lays a row out. Every other byte keeps its place.

use std::borrow::Cow;

use crate::files::{plain, slices::head};

/// Each piece of markup, and the character that a reader sees for it.
const SYMBOLS: [(&str, char); 30] = [
    ("\\{", '{'),
    ("\\}", '}'),
    ("\\[", '['),
    ("\\]", ']'),
    ("\\lbrace", '{'),
    ("\\rbrace", '}'),
    ("\\lbrack", '['),
    ("\\rbrack", ']'),
    ("\\langle", '['),
    ("\\rangle", ']'),
    ("\\(", '$'),
    ("\\)", '$'),
    ("\\,", ' '),
    ("\\;", ' '),
    ("\\:", ' '),
    ("\\!", ' '),
    ("\\ ", ' '),
    ("\\quad", ' '),
    ("\\qquad", ' '),
    ("\\enspace", ' '),
    ("\\left", ' '),
    ("\\right", ' '),
    ("\\bigl", ' '),
    ("\\bigr", ' '),
    ("\\big", ' '),
    ("&nbsp;", ' '),
    ("&#160;", ' '),
    ("&#91;", '['),
    ("&#93;", ']'),
    ("&quot;", '"'),
];
const INLINE_TAGS: [&str; 10] = ["b", "code", "em", "font", "i", "samp", "span", "strong", "u", "var"];
const LINE_TAGS: [&str; 12] = ["br", "div", "h1", "h2", "h3", "h4", "h5", "li", "ol", "p", "pre", "ul"];

struct Markup {
    length: usize,
    shows: char,
}

pub fn blank_out(text: &str) -> Cow<'_, str> {
    let next_from = |at: usize| {
        let skipped = plain::find(&text.as_bytes()[at..], |byte| matches!(byte, b'\\' | b'&' | b'<' | b'~'))?;
        Some(at + skipped)
    };
    let mut next = next_from(0);
    let is_tex = next.is_some() && (text.contains('$') || text.contains('\\'));
    let mut blanked = String::new();
    while let Some(at) = next {
        let (before, rest) = text.split_at(at);
        let markup = match rest.as_bytes()[0] {
            b'<' => tag(before, rest),
            b'~' => tie(before, rest).filter(|_| is_tex),
            _ => symbol(rest),
        };
        let markup = markup.filter(|markup| !groups_thousands(before, rest, markup.length));
        if let Some(Markup { length, shows }) = markup {
            blanked.push_str(&text[blanked.len()..at]);
            blanked.push(shows);
            blanked.extend(std::iter::repeat_n(' ', length - 1));
        }
        next = next_from(blanked.len().max(at + 1));
    }
    if blanked.is_empty() {
        return Cow::Borrowed(text);
    }
    blanked.push_str(&text[blanked.len()..]);
    Cow::Owned(blanked)
}

fn symbol(rest: &str) -> Option<Markup> {
    let second = rest.as_bytes().get(1)?;
    let (name, shows) = SYMBOLS.iter().find(|(name, _)| name.as_bytes()[1] == *second && rest.starts_with(name))?;
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_longer_command = name.ends_with(is_letter) && rest[name.len()..].starts_with(is_letter);
    (!is_longer_command).then_some(Markup { length: name.len(), shows: *shows })
}

/// In TeX, `~` is a space. Before a number that follows nothing, it means "about".
fn tie(before: &str, rest: &str) -> Option<Markup> {
    let before = before.strip_suffix(' ').unwrap_or(before);
    let follows_item = before.ends_with(|c: char| c.is_ascii_digit() || matches!(c, ',' | ';' | '=' | '{' | '~'));
    (follows_item && !rest.starts_with("~\n")).then_some(Markup { length: 1, shows: ' ' })
}

fn tag(before: &str, rest: &str) -> Option<Markup> {
    let start = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let name = &start[..start.bytes().take(8).take_while(u8::is_ascii_alphanumeric).count()];
    let breaks_line = LINE_TAGS.contains(&name);
    if !breaks_line && !INLINE_TAGS.contains(&name) {
        return None;
    }
    let end = head(rest, 200).find('>')?;
    let attributes = rest[..end].split_once(name)?.1.trim_end_matches([' ', '/']);
    // `i<b && c>0` is code.
    let is_html = attributes.is_empty() || (attributes.starts_with(' ') && attributes.contains("=\""));
    if !is_html {
        return None;
    }
    let at_line_end = before.ends_with('\n') || rest[end + 1..].starts_with('\n');
    Some(Markup { length: end + 1, shows: if breaks_line && !at_line_end { '\n' } else { ' ' } })
}

/// `1\,200` is one number, so it is left to be refused.
fn groups_thousands(before: &str, rest: &str, length: usize) -> bool {
    let after = &rest[length..];
    let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let is_group = digits == 3 && before.ends_with(|c: char| c.is_ascii_digit());
    is_group && !rest.starts_with('<') && (rest.starts_with("\\,") || after.starts_with('0'))
}
