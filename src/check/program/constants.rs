//! The numbers that a program's text names, which may be evidence of why it fails.

use super::{
    Program,
    tokens::{self, Token},
};

#[derive(Clone, Copy, Debug)]
pub struct Constant {
    pub value: u64,
    pub line: usize,
    /// Whether it stands alone in square brackets, as an array's size does.
    pub is_in_brackets: bool,
}

/// Each number, and what it makes with the one after it, as in `10**9`, `1 << 30` and `INT_MAX / 2`.
pub fn of(program: &Program) -> Vec<Constant> {
    let tokens = tokens::of(&program.text, program.language);
    let fills_bytes = tokens.iter().any(|token| token.text == "memset");
    let mut constants = Vec::new();
    let (mut line, mut counted_to) = (1, 0);
    for (index, token) in tokens.iter().enumerate() {
        let Some(value) = literal(token) else { continue };
        line += program.text[counted_to..token.offset].matches('\n').count();
        counted_to = token.offset;
        let after = &tokens[index + 1..];
        let is_in_brackets =
            index > 0 && tokens[index - 1].text == "[" && after.first().is_some_and(|next| next.text == "]");
        let as_bytes = (fills_bytes && value < 128).then(|| value * 0x0101_0101);
        let values = [Some(value), with_next(value, after), as_bytes].into_iter().flatten();
        constants.extend(values.map(|value| Constant { value, line, is_in_brackets }));
    }
    constants
}

fn with_next(value: u64, after: &[Token]) -> Option<u64> {
    let (place, next) = after.iter().take(3).enumerate().find_map(|(place, token)| Some((place, literal(token)?)))?;
    match &after[..place].iter().map(|token| token.text).collect::<String>()[..] {
        "**" => value.checked_pow(next.try_into().ok()?),
        "<<" => value.checked_mul(2_u64.checked_pow(next.try_into().ok()?)?),
        "*" => value.checked_mul(next),
        "/" | "//" => value.checked_div(next),
        "+" => value.checked_add(next),
        _ => None,
    }
}

fn literal(token: &Token) -> Option<u64> {
    if matches!(token.text, "INT_MAX" | "MAX_VALUE") {
        return Some(i32::MAX.unsigned_abs().into());
    }
    let digits = token.text.to_ascii_lowercase().replace(['_', '\''], "");
    let digits = digits.trim_end_matches(['u', 'l']);
    match (digits.strip_prefix("0x"), digits.split_once('e')) {
        (Some(hexadecimal), _) => u64::from_str_radix(hexadecimal, 16).ok(),
        (None, Some((factor, power))) => {
            factor.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(power.parse().ok()?)?)
        }
        (None, None) => digits.parse().ok(),
    }
}
