//! One token as a whole number.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bad {
    Word,
    Fraction,
    Grouped,
}

/// Values too large for an `i64` saturate, and so are refused by size like any other.
pub fn parse(token: &str) -> Result<i64, Bad> {
    if let Ok(value) = token.parse() {
        return Ok(value);
    }
    let (sign, unsigned) = split_sign(token);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i32>().map_err(|_| Bad::Word)?),
        None => (unsigned, 0),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = || whole.bytes().chain(decimals.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err(Bad::Word);
    }
    // Half of Europe writes a thousand as 1.000.
    if mantissa == unsigned && decimals == "000" && (1..=3).contains(&whole.len()) && !whole.starts_with('0') {
        return Err(Bad::Grouped);
    }
    let point = usize::try_from(whole.len() as i64 + i64::from(exponent)).unwrap_or(0);
    if digits().skip(point).any(|digit| digit != b'0') {
        return Err(Bad::Fraction);
    }
    let padded = digits().chain([b'0'; 20]).take(point);
    Ok(sign * padded.fold(0_i64, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into())))
}

/// Also reads the spellings of source code: `5L`, `5i64`, `1_000`, `0x1f`, `np.int64(5)`.
pub fn parse_literal(token: &str) -> Result<i64, Bad> {
    parse(token).or_else(|bad| {
        const SUFFIXES: [&str; 16] =
            ["ULL", "ull", "LL", "ll", "UL", "L", "U", "u", "n", "f", "i32", "i64", "u32", "u64", "usize", "isize"];
        let token = match token.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some((name, argument)) if is_number_type(name) => argument,
            _ => token,
        };
        let (sign, unsigned) = split_sign(token);
        if let Some(hex) = unsigned.strip_prefix("0x") {
            return u32::from_str_radix(hex, 16).map(|value| sign * i64::from(value)).map_err(|_| bad);
        }
        let bare = SUFFIXES.iter().find_map(|suffix| token.strip_suffix(suffix)).unwrap_or(token);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(bad);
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
    let spreadsheet_error = token.starts_with('#') && token.ends_with(['!', '?']);
    let body = token.trim_start_matches(['-', '+', '.', '$', '€', '£', '¥', '(', '[', '{', '\'', '~']);
    let digits = body.bytes().filter(u8::is_ascii_digit).count();
    let letters = body.chars().filter(|c| c.is_alphabetic()).count();
    let numeric = body.starts_with(|c: char| c.is_ascii_digit()) && digits >= letters && !is_date_or_time(body);
    numeric
        || spreadsheet_error
        || MISSING.iter().any(|word| token.eq_ignore_ascii_case(word))
        || parse_literal(token).is_ok()
}

fn is_date_or_time(token: &str) -> bool {
    let fields: Vec<_> = token.split(['-', '/', '.']).take(4).map(str::len).collect();
    token.contains([':', '年', '月']) || matches!(fields[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
}

/// How many of the first tokens in `text` resemble numbers, and how many do not.
pub fn census(text: &str) -> (usize, usize) {
    let sample = &text[..text.floor_char_boundary(400)];
    let tokens = sample.split([' ', '\t', '\n', ',', ';', '|', '"']).filter(|token| !token.is_empty());
    tokens.fold(
        (0, 0),
        |(numbers, words), token| if resembles(token) { (numbers + 1, words) } else { (numbers, words + 1) },
    )
}
