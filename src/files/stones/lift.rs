//! Takes the rows out of a puzzle file before `toml_edit` sees it.
//!
//! Its tree costs hundreds of bytes for each number, so a large file would take gigabytes before any
//! limit could be checked. TOML's own lexer streams, so the limits are checked here, and each plain
//! `piles = [...]` is read and then blanked, which leaves every other offset as it was.

use std::collections::HashMap;

use toml_parser::{Source, lexer::TokenKind};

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

pub struct Lifted {
    /// The file with its plain rows blanked.
    pub text: String,
    /// Those rows, by the offset of their opening bracket.
    pub piles: HashMap<usize, Piles>,
}

pub fn lift(text: &str) -> Result<Lifted, ReadError> {
    use TokenKind::{
        Atom, BasicString, Comma, Comment, Equals, LeftSquareBracket, LiteralString, Newline, RightSquareBracket,
        Whitespace,
    };

    let mut lifted = Lifted { text: String::with_capacity(text.len()), piles: HashMap::new() };
    let lex_from = |from: usize| {
        let tokens =
            Source::new(&text[from..]).lex().filter(|token| !matches!(token.kind(), Whitespace | Newline | Comment));
        tokens.map(move |token| (token.kind(), from + token.span().start(), from + token.span().end()))
    };
    let mut tokens = lex_from(0);
    let (mut puzzles, mut others) = (0, 0);
    let mut recent = [(Newline, ""); 2];
    let mut sizes = Vec::new();
    while let Some((kind, open, end)) = tokens.next() {
        let word = text[open..end].trim_matches(['"', '\'']);
        match (recent, kind) {
            ([(LeftSquareBracket, _), (LeftSquareBracket, _)], _) if word == "puzzle" => puzzles += 1,
            ([(Atom | BasicString | LiteralString, "piles"), (Equals, _)], LeftSquareBracket) => {
                sizes.clear();
                if let Some(length) = text[end..].find(']')
                    && plain::read(&text[end..end + length], Separator::Comma, &mut sizes)
                {
                    if sizes.len() > Piles::MAX_COUNT {
                        return Err(Fault::TooManyPiles.at(text, open));
                    }
                    tokens = lex_from(end + length);
                }
                let mut wants_number = true;
                for (kind, start, end) in tokens.by_ref() {
                    match (kind, wants_number) {
                        (Comma, false) => {}
                        (Atom, true) => match size(text, start, end, sizes.len() + 1)? {
                            Some(size) => sizes.push(size),
                            None => break,
                        },
                        (RightSquareBracket, _) => {
                            if let Ok(piles) = Piles::new(&sizes) {
                                lifted.text.push_str(&text[lifted.text.len()..=open]);
                                lifted.text.extend(std::iter::repeat_n(' ', start - open - 1));
                                lifted.piles.insert(open, piles);
                                sizes.clear();
                            }
                            break;
                        }
                        _ => break,
                    }
                    wants_number = !wants_number;
                }
                others += sizes.len();
            }
            _ => others += 1,
        }
        if puzzles > MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles.into());
        }
        if others > MAX_OTHER_TOKENS {
            return Err(Fault::TooManyValues.at(text, open));
        }
        recent = [recent[1], (kind, word)];
    }
    lifted.text.push_str(&text[lifted.text.len()..]);
    Ok(lifted)
}

/// `None` leaves anything but a plain decimal integer for the full parser to judge.
fn size(text: &str, start: usize, end: usize, position: usize) -> Result<Option<i64>, ReadError> {
    let token = &text[start..end];
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    if digits.is_empty()
        || !digits.bytes().all(|digit| digit.is_ascii_digit())
        || (digits.len() > 1 && digits.starts_with('0'))
    {
        return Ok(None);
    }
    if position > Piles::MAX_COUNT {
        return Err(Fault::TooManyPiles.at(text, start));
    }
    let size = token.parse().ok().filter(|&size| Piles::allows(size));
    size.map(Some).ok_or_else(|| Fault::TooLarge { quote: quote(token), position }.at(text, start))
}
