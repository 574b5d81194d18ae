//! One token as a whole number.

use crate::{
    files::{Fault, quoting::quote, slices::head},
    game::Piles,
};

/// Enough of a line or a list to tell whether it is numbers or words.
pub const SAMPLE_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Word,
    Fraction,
    /// Its mark may be a thousands or a decimal one.
    Grouped,
}

/// The size of the pile at `position`, from what `token` was parsed as.
pub fn as_pile(token: &str, parsed: Result<i64, NumberError>, position: usize) -> Result<i64, Fault> {
    match parsed {
        Ok(size) if Piles::allows(size) => Ok(size),
        Ok(_) => Err(Fault::TooLarge { quote: quote(token), position }),
        Err(NumberError::Word) if token.contains(',') && resembles(token) => Err(Fault::Grouped(quote(token))),
        Err(NumberError::Word) => Err(Fault::NotANumber(quote(token))),
        Err(NumberError::Fraction) => Err(Fault::Fraction(quote(token))),
        Err(NumberError::Grouped) => Err(Fault::Grouped(quote(token))),
    }
}

/// Values too large for an `i64` saturate, and so are refused by size like any other.
pub fn parse(token: &str) -> Result<i64, NumberError> {
    if let Ok(value) = token.parse() {
        return Ok(value);
    }
    let (sign, unsigned) = split_sign(token);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i32>().map_err(|_| NumberError::Word)?),
        None => (unsigned, 0),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = || whole.bytes().chain(decimals.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err(NumberError::Word);
    }
    // Half of Europe writes a thousand as 1.000.
    if mantissa == unsigned && decimals == "000" && (1..=3).contains(&whole.len()) && !whole.starts_with('0') {
        return Err(NumberError::Grouped);
    }
    let point = usize::try_from(whole.len() as i64 + i64::from(exponent)).unwrap_or(0);
    if digits().skip(point).any(|digit| digit != b'0') {
        return Err(NumberError::Fraction);
    }
    let padded = digits().chain([b'0'; 20]).take(point);
    Ok(sign * padded.fold(0_i64, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into())))
}

/// Also reads the spellings of source code: `5L`, `5i64`, `1_000`, `0x1f`, `np.int64(5)`.
pub fn parse_literal(token: &str) -> Result<i64, NumberError> {
    parse(token).or_else(|error| {
        const SUFFIXES: [&str; 16] =
            ["ULL", "ull", "LL", "ll", "UL", "L", "U", "u", "n", "f", "i32", "i64", "u32", "u64", "usize", "isize"];
        let token = match token.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some((name, argument)) if is_number_type(name) => argument,
            _ => token,
        };
        let (sign, unsigned) = split_sign(token);
        if let Some(hex) = unsigned.strip_prefix("0x") {
            return u32::from_str_radix(hex, 16).map(|value| sign * i64::from(value)).map_err(|_| error);
        }
        let bare = SUFFIXES.iter().find_map(|suffix| token.strip_suffix(suffix)).unwrap_or(token);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(error);
        }
        parse(&bare.replace(['_', '\''], ""))
    })
}

fn is_number_type(name: &str) -> bool {
    let name = name.rsplit('.').next().unwrap_or(name).trim_end_matches(|c: char| c.is_ascii_digit());
    ["int", "uint", "long", "float", "bigint"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

fn split_sign(token: &str) -> (i64, &str) {
    match token.strip_prefix('-') {
        Some(unsigned) => (-1, unsigned),
        None => (1, token.strip_prefix('+').unwrap_or(token)),
    }
}

/// Whether a token is a number, or stands where one was meant: `1O`, `2.5`, `$5`, `#N/A`.
///
/// Such a token must be refused, and never skipped as part of a title.
pub fn resembles(token: &str) -> bool {
    const MISSING: [&str; 8] = ["nan", "n/a", "na", "null", "none", "inf", "#n/a", "?"];
    if !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit()) {
        return true;
    }
    let spreadsheet_error = token.starts_with('#') && token.ends_with(['!', '?']);
    let body = token.trim_start_matches(['-', '+', '.', '$', '€', '£', '¥', '(', '[', '{', '\'', '~']);
    let digits = body.bytes().filter(u8::is_ascii_digit).count();
    let letters = body.chars().filter(|c| c.is_alphabetic()).count();
    let numeric = body.starts_with(|c: char| c.is_ascii_digit()) && digits >= letters && !is_date_or_time(body);
    numeric
        || spreadsheet_error
        || MISSING.iter().any(|word| token.eq_ignore_ascii_case(word))
        || (digits > 0 && parse_literal(token).is_ok())
}

/// Whether a word is a small number, and so a pile that was not written in digits.
pub fn is_spelt_out(word: &str) -> bool {
    const NAMES: [&str; 13] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    NAMES.iter().any(|name| word.eq_ignore_ascii_case(name))
        || word.chars().all(|c| "零一二三四五六七八九十".contains(c))
}

fn is_date_or_time(token: &str) -> bool {
    let mut fields = token.split(['-', '/', '.']).map(str::len);
    let lengths = [fields.next(), fields.next(), fields.next(), fields.next()];
    token.contains([':', '年', '月'])
        || matches!(lengths, [Some(4), Some(1..=2), Some(1..=2), None] | [Some(1..=2), Some(1..=2), Some(4), None])
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', '\n', ',', ';', '|', '"']).filter(|token| !token.is_empty())
}

/// How many of the first tokens of some text resemble numbers, and how many do not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub numbers: usize,
    pub words: usize,
}

impl Tally {
    pub fn of(text: &str) -> Self {
        let mut tally = Self::default();
        tally.add(text);
        tally
    }

    pub fn add(&mut self, text: &str) {
        for token in tokens(head(text, SAMPLE_BYTES)) {
            if resembles(token) {
                self.numbers += 1;
            } else {
                self.words += 1;
            }
        }
    }

    pub fn total(self) -> usize {
        self.numbers + self.words
    }

    pub fn is_only_numbers(self) -> bool {
        self.numbers > 0 && self.words == 0
    }
}
