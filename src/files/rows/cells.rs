//! The numbers in one line or one list. Nothing among them is skipped or guessed.

use super::{
    Source,
    number::{self, Bad},
};
use crate::{
    files::{
        Fault, ReadError,
        error::quote,
        plain::{self, Separator},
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

/// The length of the comment that starts `text`, if one does. `#N/A` is not a comment.
pub fn comment_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'#'] | [b'#', b' ' | b'#' | b'\t' | b'\n', ..] => {
            Some(text.find('\n').unwrap_or(text.len()))
        }
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        _ => None,
    }
}

/// Appends the numbers in `text` to `sizes`.
pub fn read(source: Source, text: &str, within: Within, sizes: &mut Vec<i64>) -> Result<(), ReadError> {
    let text = unquoted(trim(text.strip_suffix('\\').filter(|_| within == Within::List).unwrap_or(text)));
    if plain::read(text, Separator::Uniform, sizes) {
        return Ok(());
    }
    let bytes = text.as_bytes();
    // Where semicolons or tabs separate the cells, a comma is part of a number.
    let uncommented = trim(text.split(['#', '/']).next().unwrap_or(text)).as_bytes();
    let commas_are_inside = uncommented.windows(2).any(|pair| matches!(pair, [b'0'..=b'9' | b'"', b';' | b'\t']));
    let mut row = Row { source, text, within, start: sizes.len(), sizes, previous: None, commas_are_inside };
    let (mut at, mut delimiter, mut empty_cell) = (0, None, None);
    while let Some(&byte) = bytes.get(at) {
        if is_space(byte) || (byte == b'\t' && (within == Within::List || delimiter.is_some_and(|seen| seen != b'\t')))
        {
            at += 1;
        } else if is_delimiter(byte) {
            if delimiter.is_some_and(|seen| seen != b'\t' || byte == b'\t') {
                empty_cell = empty_cell.or(Some(at));
            }
            delimiter = Some(byte);
            at += 1;
        } else if let Some(length) = comment_length(&text[at..]) {
            at += length;
        } else {
            let length = token_length(&bytes[at..]);
            let token = text[at..at + length].trim_matches(['"', '\'', '`']).trim_matches(' ');
            if token.is_empty() {
                empty_cell = empty_cell.or(Some(at));
            } else if let Some(empty) = empty_cell.take().filter(|_| row.previous.is_some()) {
                return Err(source.fault(Fault::EmptyCell, &text[empty..]));
            } else {
                row.push(token)?;
            }
            delimiter = None;
            at += length;
        }
    }
    Ok(())
}

fn token_length(bytes: &[u8]) -> usize {
    let closing_quote = if bytes[0] == b'"' { bytes[1..].iter().position(|&byte| byte == b'"') } else { None };
    let from = closing_quote.map_or(0, |quote| quote + 2);
    from + bytes[from..].iter().take_while(|&&byte| !is_space(byte) && !is_delimiter(byte)).count()
}

/// A whole row in one quoted cell is that row, unless it could be one number such as `"1,500"`.
fn unquoted(text: &str) -> &str {
    let Some(inner) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else { return text };
    let groups = || inner.split([',', ' ']).skip(1);
    let one_number = groups().all(|group| group.len() == 3 || group.contains('.')) || groups().count() == 1;
    if inner.contains('"') || one_number { text } else { inner }
}

struct Row<'a> {
    source: Source<'a>,
    text: &'a str,
    within: Within,
    sizes: &'a mut Vec<i64>,
    start: usize,
    previous: Option<&'a str>,
    commas_are_inside: bool,
}

impl<'a> Row<'a> {
    fn push(&mut self, token: &'a str) -> Result<(), ReadError> {
        let refuse = |fault: fn(String) -> Fault, part| Err(self.source.fault(fault(quote(part)), part));
        if let Some(whole) = self.previous.and_then(|previous| self.one_number(previous, token)) {
            return refuse(Fault::Grouped, whole);
        }
        let parsed = if self.within == Within::List { number::parse_literal(token) } else { number::parse(token) };
        let size = match parsed {
            Ok(size) => size,
            Err(Bad::Word) if token.contains(',') && number::resembles(token) => return refuse(Fault::Grouped, token),
            Err(Bad::Word) => return refuse(Fault::NotANumber, token),
            Err(Bad::Fraction) => return refuse(Fault::Fraction, token),
            Err(Bad::Grouped) => return refuse(Fault::Grouped, token),
        };
        let position = self.sizes.len() - self.start + 1;
        if !Piles::allows(size) {
            return Err(self.source.fault(Fault::TooLarge { quote: quote(token), position }, token));
        }
        // A line may hold a count as well as the piles.
        if position > Piles::MAX_COUNT + 1 {
            return Err(Fault::TooManyPiles.into());
        }
        self.sizes.push(size);
        self.previous = Some(token);
        Ok(())
    }

    /// The two tokens together, if they may be the parts of one number.
    fn one_number(&self, previous: &str, token: &str) -> Option<&'a str> {
        let offset = |part| self.source.offset(part) - self.source.offset(self.text);
        let (start, split) = (offset(previous), offset(token));
        let digits = token.bytes().take_while(u8::is_ascii_digit).count();
        let padded = digits > 1 && token.starts_with('0');
        let suspect = match &self.text.as_bytes()[start + previous.len()..split] {
            b"," => padded || (self.commas_are_inside && digits > 0),
            b" " => {
                digits == 3 && previous.len() <= 4 && !previous.starts_with('0') && (padded || self.commas_are_inside)
            }
            _ => false,
        };
        let rest = self.text[split..].bytes().take_while(|byte| byte.is_ascii_digit() || b",.".contains(byte));
        suspect.then(|| self.text[start..split + rest.take(16).count()].trim_end_matches(','))
    }
}
