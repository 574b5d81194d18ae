//! The words and signs of the language.

use winnow::{
    LocatingSlice, ModalResult, Parser,
    ascii::space0,
    combinator::{alt, delimited, opt, repeat},
    token::{any, none_of, one_of, take_till, take_while},
};

use super::error::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `None` for a fraction, or one past 64 bits.
    Number(Option<i64>),
    Letter(char),
    Name(String),
    /// A sign or a keyword, in its usual spelling.
    Sign(&'static str),
    Comment,
    LineEnd,
    Space,
    Unknown,
}

pub const KEYWORDS: [&str; 8] = ["if", "else", "for", "in", "and", "or", "not", "otherwise"];
/// Each comes before those that it begins with.
const SIGNS: [&str; 32] = [
    "..=", "..", "//", "::", "==", "!=", "<=", ">=", "&&", "||", "+", "-", "*", "/", "%", "<", ">", "=", "!", "?", ":",
    ",", ";", ".", "(", ")", "[", "]", "{", "}", "|", "∞",
];

/// What a person would take `sign` for, whichever keyboard or slide it came from.
fn as_read(sign: char) -> char {
    match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' | '∗' => '*',
        '÷' => '/',
        '∣' => '|',
        '⩽' | '≦' => '≤',
        '⩾' | '≧' => '≥',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' | '“' | '”' | '"' => '\'',
        '\r' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ => sign,
    }
}

pub fn tokens(text: &str) -> Vec<Token> {
    let plain: String = text.chars().map(as_read).collect();
    // For each byte of `plain`, where its character starts in `text`.
    let starts: Vec<_> =
        text.char_indices().flat_map(|(at, sign)| std::iter::repeat_n(at, as_read(sign).len_utf8())).collect();
    let byte = |index: usize| starts.get(index).copied().unwrap_or(text.len());
    let spanned: ModalResult<Vec<(Kind, Span)>> =
        repeat(0.., kind.with_span()).parse_next(&mut LocatingSlice::new(&plain));

    let mut tokens: Vec<Token> = Vec::new();
    for (kind, plain_span) in spanned.unwrap_or_default() {
        let span = byte(plain_span.start)..byte(plain_span.end);
        let before = tokens.last().map_or(&Kind::LineEnd, |token| &token.kind);
        let kind = match (kind, before) {
            (Kind::Space, _) => continue,
            // The two halves of a Windows line end.
            (Kind::LineEnd, _) if text[..span.end].ends_with("\r\n") => continue,
            (Kind::LineEnd, _) => Kind::LineEnd,
            // Where nothing could be divided, `//` begins a comment.
            (Kind::Sign("//"), Kind::LineEnd | Kind::Sign(";")) | (_, Kind::Comment) => Kind::Comment,
            // A quoted letter is meant just as it is typed.
            (Kind::Letter(_), _) => text[span.clone()].chars().nth(1).map_or(Kind::Unknown, Kind::Letter),
            (kind, _) => kind,
        };
        tokens.push(Token { kind, span });
    }
    tokens
}

type Input<'a> = LocatingSlice<&'a str>;

fn kind(input: &mut Input) -> ModalResult<Kind> {
    alt((
        '\n'.value(Kind::LineEnd),
        one_of(char::is_whitespace).value(Kind::Space),
        ('#', take_till(0.., '\n')).value(Kind::Comment),
        delimited('\'', none_of('\n'), '\'').map(Kind::Letter),
        ("float(", one_of('\''), "inf", one_of('\''), ')').value(Kind::Sign("∞")),
        number,
        word,
        sign,
        any.value(Kind::Unknown),
    ))
    .parse_next(input)
}

fn digits(input: &mut Input) -> ModalResult<String> {
    let written = (one_of('0'..='9'), take_while(0.., ('0'..='9', '_'))).take().parse_next(input)?;
    Ok(written.replace('_', ""))
}

/// `1000`, `1_000`, `1e3`, `10**3`, `10^3` or `1000LL`.
fn number(input: &mut Input) -> ModalResult<Kind> {
    let whole = digits(input)?;
    let fraction = opt(('.', digits)).parse_next(input)?;
    let exponent = opt((one_of(['e', 'E']), digits)).parse_next(input)?;
    // Not a lone `l`, which is far more likely the left end.
    opt(alt(("LL", "ll", "L"))).parse_next(input)?;
    let power = opt((space0, alt(("**", "^")), space0, digits)).parse_next(input)?;
    let scale = exponent.map_or(Some(1), |(_, exponent)| 10_i64.checked_pow(exponent.parse().ok()?));
    let power = power.map_or(Some(1), |(.., power)| power.parse().ok());
    let value = || whole.parse::<i64>().ok()?.checked_mul(scale?)?.checked_pow(power?);
    Ok(Kind::Number(value().filter(|_| fraction.is_none())))
}

fn word(input: &mut Input) -> ModalResult<Kind> {
    let word = take_while(1.., |c: char| c.is_alphanumeric() || c == '_').parse_next(input)?;
    Ok(KEYWORDS.into_iter().find(|&keyword| keyword == word).map_or_else(|| Kind::Name(word.into()), Kind::Sign))
}

fn sign(input: &mut Input) -> ModalResult<Kind> {
    match SIGNS.into_iter().find(|sign| input.starts_with(sign)) {
        Some(sign) => sign.value(Kind::Sign(sign)).parse_next(input),
        None => alt(('≤'.value("<="), '≥'.value(">="), '≠'.value("!="))).map(Kind::Sign).parse_next(input),
    }
}
