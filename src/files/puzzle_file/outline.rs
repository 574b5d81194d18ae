//! Takes the rows out of a puzzle file before `toml_edit` sees it.
//!
//! Its tree costs hundreds of bytes for each number, so a large file would take gigabytes before any
//! limit could be checked. TOML's own lexer streams, so the limits are checked here, and each plain
//! `piles = [...]` is read and then blanked, which leaves every other offset as it was.

use std::{collections::HashMap, ops::Range};

use toml_parser::{
    Source,
    lexer::{Lexer, TokenKind},
};

use super::Key;
use crate::{
    files::{
        Fault, MAX_PUZZLES, ReadError,
        plain::{self, Separator},
        quoting::quote,
    },
    game::Piles,
};

/// Tokens outside the rows. Ten thousand puzzles with every key and a comment on each need a tenth of this.
const MAX_OTHER_TOKENS: usize = 2_000_000;

pub struct Outline {
    /// The file with its plain rows blanked.
    pub text: String,
    /// Those rows, by the offset of their opening bracket.
    pub rows: HashMap<usize, Row>,
}

/// The piles, or else why they are past every problem's limits, and the offset at which that shows.
type Row = Result<Piles, (Fault, usize)>;

impl Outline {
    pub fn of(text: &str) -> Result<Self, ReadError> {
        let mut outline = Self { text: String::with_capacity(text.len()), rows: HashMap::new() };
        let mut tokens = Tokens::starting_at(text, 0);
        let mut puzzles = 0;
        let mut other_tokens = 0;
        let mut latest = [""; 3];
        let mut sizes = Vec::new();
        while let Some(token) = tokens.next() {
            let at = token.bytes.start;
            latest = [latest[1], latest[2], text[token.bytes].trim_matches(['"', '\''])];
            if latest == [Key::Piles.name(), "=", "["] && token.kind == TokenKind::LeftSquareBracket {
                match read_row(&mut tokens, at, &mut sizes) {
                    Some((close, row)) => {
                        outline.blank(text, at..close);
                        outline.rows.insert(at, row);
                    }
                    None if sizes.len() > Piles::MAX_COUNT => return Err(Fault::TooManyPiles.at(text, at)),
                    None => other_tokens += sizes.len(),
                }
            } else if latest == ["[", "[", Key::Puzzle.name()] {
                puzzles += 1;
            } else {
                other_tokens += 1;
            }
            if puzzles > MAX_PUZZLES {
                return Err(Fault::TooManyPuzzles.into());
            }
            if other_tokens > MAX_OTHER_TOKENS {
                return Err(Fault::TooManyValues.at(text, at));
            }
        }
        outline.text.push_str(&text[outline.text.len()..]);
        Ok(outline)
    }

    /// `brackets` runs from the opening bracket to the closing one.
    fn blank(&mut self, text: &str, brackets: Range<usize>) {
        self.text.push_str(&text[self.text.len()..=brackets.start]);
        self.text.extend(std::iter::repeat_n(' ', brackets.len() - 1));
    }
}

struct Token {
    kind: TokenKind,
    bytes: Range<usize>,
}

/// The tokens that are not spacing or comments.
struct Tokens<'a> {
    text: &'a str,
    start: usize,
    lexer: Lexer<'a>,
}

impl<'a> Tokens<'a> {
    fn starting_at(text: &'a str, start: usize) -> Self {
        Self { text, start, lexer: Source::new(&text[start..]).lex() }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let is_spacing = |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
        let token = self.lexer.find(|token| !is_spacing(token.kind()))?;
        Some(Token { kind: token.kind(), bytes: self.start + token.span().start()..self.start + token.span().end() })
    }
}

/// Reads the row that opens at `open`, and returns it with the offset at which it closes.
///
/// `None` leaves it for the full parser to judge. `sizes` then has an item for each number that was passed over.
fn read_row(tokens: &mut Tokens, open: usize, sizes: &mut Vec<i64>) -> Option<(usize, Row)> {
    let text = tokens.text;
    let inside = &text[open + 1..];
    sizes.clear();
    if let Some(length) = plain::find(inside.as_bytes(), |byte| matches!(byte, b'[' | b']'))
        && inside[length..].starts_with(']')
        && plain::read(&inside[..length], Separator::Comma, sizes)
    {
        *tokens = Tokens::starting_at(text, open + 1 + length);
    }
    let mut too_large = None;
    let mut wants_number = true;
    for token in tokens {
        let word = &text[token.bytes.clone()];
        match token.kind {
            TokenKind::RightSquareBracket if !sizes.is_empty() => {
                let piles = || Piles::new(&*sizes).map_err(|_| (Fault::TooManyPiles, open));
                return Some((token.bytes.start, too_large.map_or_else(piles, Err)));
            }
            TokenKind::Comma if !wants_number => {}
            TokenKind::Atom if wants_number && is_plain_integer(word) && sizes.len() <= Piles::MAX_COUNT => {
                let size = word.parse().ok().filter(|&size| Piles::allows(size));
                sizes.push(size.unwrap_or_default());
                if size.is_none() && too_large.is_none() {
                    too_large =
                        Some((Fault::TooLarge { quote: quote(word), position: sizes.len() }, token.bytes.start));
                }
            }
            _ => break,
        }
        wants_number = !wants_number;
    }
    None
}

fn is_plain_integer(token: &str) -> bool {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !is_padded && digits.bytes().all(|digit| digit.is_ascii_digit())
}
