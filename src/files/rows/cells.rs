//! The numbers in one line or one list. Nothing among them is skipped or guessed.
//!
//! This is not CSV: one row may mix spaces with commas, and hold comments.

use super::{found::Refusal, number};
use crate::{
    files::{
        Fault,
        comments::comment_length,
        plain::{self, Separator},
        quoting::quote,
        slices::range_in,
    },
    game::Piles,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    /// A list is source code, so it may use a language's own spellings.
    List,
    Line,
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n')
}

fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|' | b'\t')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\n', ',', ';', '|', '\t'])
}

pub fn starts_with_empty_cell(line: &str) -> bool {
    let line = line.trim_start_matches(' ');
    match line.as_bytes() {
        [b',' | b';', ..] | [b'"', b'"', ..] => true,
        // Unless tabs separate the cells, this one is an indent.
        [b'\t', ..] => line.trim().contains('\t'),
        // A Markdown table's first bar is its border.
        [b'|', ..] => line[1..].trim_start().starts_with('|'),
        _ => false,
    }
}

/// Appends the numbers in `text` to `sizes`.
pub fn read<'a>(text: &'a str, within: Within, sizes: &mut Vec<i64>) -> Result<(), Refusal<'a>> {
    let text = unquoted(trim(text));
    if plain::read(text, Separator::Uniform, sizes) {
        return Ok(());
    }
    let start = sizes.len();
    let mut row = Numbers { text, within, sizes, start, previous: None, commas_are_inside: commas_are_inside(text) };
    let mut at = 0;
    // Since the last token.
    let mut delimiter = None;
    let mut empty_cell = None;
    while let Some(&byte) = text.as_bytes().get(at) {
        let tab_is_padding = within == Within::List || delimiter.is_some_and(|seen| seen != b'\t');
        if is_space(byte) || (byte == b'\t' && tab_is_padding) {
            at += 1;
        } else if is_delimiter(byte) {
            if delimiter.is_some_and(|seen| seen != b'\t' || byte == b'\t') {
                empty_cell.get_or_insert(at);
            }
            delimiter = Some(byte);
            at += 1;
        } else if let Some(length) = comment_length(&text[at..]) {
            at += length;
        } else {
            let length = token_length(&text.as_bytes()[at..]);
            let token = text[at..at + length].trim_matches(['"', '\'', '`']).trim_matches(' ');
            if token.is_empty() {
                empty_cell.get_or_insert(at);
            } else if let Some(empty) = empty_cell.take().filter(|_| row.previous.is_some()) {
                return Err(Refusal::at(&text[empty..], Fault::EmptyCell));
            } else {
                row.push(token)?;
            }
            delimiter = None;
            at += length;
        }
    }
    Ok(())
}

/// Where semicolons or tabs separate the cells, a comma is part of a number.
fn commas_are_inside(text: &str) -> bool {
    let uncommented = trim(text.split(['#', '/']).next().unwrap_or(text));
    uncommented.as_bytes().windows(2).any(|pair| matches!(pair, [b'0'..=b'9' | b'"', b';' | b'\t']))
}

fn token_length(bytes: &[u8]) -> usize {
    let closing_quote = if bytes[0] == b'"' { bytes[1..].iter().position(|&byte| byte == b'"') } else { None };
    let from = closing_quote.map_or(0, |quote| quote + 2);
    from + bytes[from..].iter().take_while(|&&byte| !is_space(byte) && !is_delimiter(byte)).count()
}

/// A whole row in one quoted cell is that row, unless it could be one number such as `"1,500"`.
fn unquoted(text: &str) -> &str {
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.contains('"') && !could_be_one_number(inner) => inner,
        _ => text,
    }
}

pub fn could_be_one_number(text: &str) -> bool {
    let later_groups = || text.split([',', ' ']).skip(1);
    later_groups().all(|group| group.len() == 3 || group.contains('.')) || later_groups().count() == 1
}

struct Numbers<'a, 's> {
    text: &'a str,
    within: Within,
    sizes: &'s mut Vec<i64>,
    /// The index in `sizes` of this row's first number.
    start: usize,
    previous: Option<&'a str>,
    commas_are_inside: bool,
}

impl<'a> Numbers<'a, '_> {
    fn push(&mut self, token: &'a str) -> Result<(), Refusal<'a>> {
        if let Some(whole) = self.previous.and_then(|previous| self.as_one_number(previous, token)) {
            return Err(Refusal::at(whole, Fault::Grouped(quote(whole))));
        }
        let parsed = match self.within {
            Within::List => number::parse_literal(token),
            Within::Line => number::parse(token),
        };
        let position = self.sizes.len() - self.start + 1;
        let size = number::as_pile(token, parsed, position).map_err(|fault| Refusal::at(token, fault))?;
        // A line may hold a count as well as the piles.
        if position > Piles::MAX_COUNT + 1 {
            return Err(Fault::TooManyPiles.into());
        }
        self.sizes.push(size);
        self.previous = Some(token);
        Ok(())
    }

    /// The two tokens together, if they may be the parts of one number.
    fn as_one_number(&self, previous: &str, token: &str) -> Option<&'a str> {
        let left = range_in(self.text, previous);
        let right = range_in(self.text, token);
        let digits = token.bytes().take_while(u8::is_ascii_digit).count();
        let is_padded = digits > 1 && token.starts_with('0');
        let could_lead = previous.len() <= 4 && !previous.starts_with('0');
        let is_suspect = match &self.text[left.end..right.start] {
            "," => is_padded || (self.commas_are_inside && digits > 0),
            " " => digits == 3 && could_lead && (is_padded || self.commas_are_inside),
            _ => false,
        };
        let rest = self.text[right.start..].bytes().take_while(|byte| byte.is_ascii_digit() || b",.".contains(byte));
        is_suspect.then(|| self.text[left.start..right.start + rest.take(16).count()].trim_end_matches(','))
    }
}
