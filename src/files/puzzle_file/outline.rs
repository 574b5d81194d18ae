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
        error::quote,
        plain::{self, Separator},
    },
    game::Piles,
};

/// Tokens outside the rows. Ten thousand puzzles with every key and a comment on each need a tenth of this.
const MAX_OTHER_TOKENS: usize = 2_000_000;

pub struct Outline {
    /// The file with its plain rows blanked.
    pub text: String,
    /// Those rows, by the offset of their opening bracket.
    pub rows: HashMap<usize, Piles>,
    /// The first row that is past every problem's limits. It is blanked too, so that its own problem can be found.
    pub refused: Option<RefusedRow>,
}

pub struct RefusedRow {
    /// The offset of its opening bracket.
    pub open: usize,
    fault: Fault,
    at: usize,
}

impl RefusedRow {
    pub fn error(&self, text: &str) -> ReadError {
        self.fault.clone().at(text, self.at)
    }
}

impl Outline {
    pub fn of(text: &str) -> Result<Self, ReadError> {
        let mut outline = Self { text: String::with_capacity(text.len()), rows: HashMap::new(), refused: None };
        let mut tokens = Tokens::starting_at(text, 0);
        let mut puzzles = 0;
        let mut other_tokens = 0;
        let mut expecting = Expecting::Anything;
        let mut sizes = Vec::new();
        while let Some(token) = tokens.next() {
            let word = text[token.bytes.clone()].trim_matches(['"', '\'']);
            let at = token.bytes.start;
            if expecting == Expecting::Row && token.kind == TokenKind::LeftSquareBracket {
                sizes.clear();
                match read_row(&mut tokens, at, &mut sizes) {
                    Ok(close) => match close.and_then(|close| Some((close, Piles::new(&sizes).ok()?))) {
                        Some((close, piles)) => {
                            outline.blank(text, at..close);
                            outline.rows.insert(at, piles);
                        }
                        None => other_tokens += sizes.len(),
                    },
                    Err(refused) => {
                        let close = closing_bracket(text, refused.at).ok_or_else(|| refused.error(text))?;
                        outline.blank(text, at..close);
                        outline.refused.get_or_insert(refused);
                        tokens = Tokens::starting_at(text, close + 1);
                    }
                }
            } else if expecting == Expecting::TableName && word == Key::Puzzle.name() {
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
            expecting = expecting.after(token.kind, word);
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

/// How far the latest tokens have got through `[[name` or `piles = [`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expecting {
    Anything,
    SecondBracket,
    TableName,
    Equals,
    Row,
}

impl Expecting {
    fn after(self, kind: TokenKind, word: &str) -> Self {
        match (self, kind) {
            (Self::SecondBracket, TokenKind::LeftSquareBracket) => Self::TableName,
            (Self::Anything, TokenKind::LeftSquareBracket) => Self::SecondBracket,
            (Self::Equals, TokenKind::Equals) => Self::Row,
            _ if word == Key::Piles.name() => Self::Equals,
            _ => Self::Anything,
        }
    }
}

/// The first that is in no comment. The rest of a refused row may be most of the file, which is too much to lex.
fn closing_bracket(text: &str, mut from: usize) -> Option<usize> {
    let mut close = from + text[from..].find(']')?;
    while let Some(comment) = text[from..close].rfind('#').filter(|&at| !text[from + at..close].contains('\n')) {
        from = from + comment + text[from + comment..].find('\n')?;
        close = from + text[from..].find(']')?;
    }
    Some(close)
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

/// Reads the row that opens at `open`, and returns where it closes. `None` leaves it for the full parser to judge.
fn read_row(tokens: &mut Tokens, open: usize, sizes: &mut Vec<i64>) -> Result<Option<usize>, RefusedRow> {
    let text = tokens.text;
    let inside = &text[open + 1..];
    if let Some(length) = plain::find(inside.as_bytes(), |byte| matches!(byte, b'[' | b']'))
        && inside[length..].starts_with(']')
        && plain::read(&inside[..length], Separator::Comma, sizes)
    {
        if sizes.len() > Piles::MAX_COUNT {
            return Err(RefusedRow { open, fault: Fault::TooManyPiles, at: open });
        }
        *tokens = Tokens::starting_at(text, open + 1 + length);
    }
    let mut wants_number = true;
    for token in tokens {
        match token.kind {
            TokenKind::RightSquareBracket => return Ok(Some(token.bytes.start)),
            TokenKind::Comma if !wants_number => {}
            TokenKind::Atom if wants_number && is_plain_integer(&text[token.bytes.clone()]) => {
                let size = size(&text[token.bytes.clone()], sizes.len() + 1);
                sizes.push(size.map_err(|fault| RefusedRow { open, fault, at: token.bytes.start })?);
            }
            _ => break,
        }
        wants_number = !wants_number;
    }
    Ok(None)
}

fn is_plain_integer(token: &str) -> bool {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !is_padded && digits.bytes().all(|digit| digit.is_ascii_digit())
}

fn size(token: &str, position: usize) -> Result<i64, Fault> {
    if position > Piles::MAX_COUNT {
        return Err(Fault::TooManyPiles);
    }
    let size = token.parse().ok().filter(|&size| Piles::allows(size));
    size.ok_or_else(|| Fault::TooLarge { quote: quote(token), position })
}
