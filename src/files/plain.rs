//! Fast paths for what most large inputs are: nothing but digits and separators.

use crate::game::Piles;

/// The index of the first byte that is `wanted`. Whole blocks are tested at once, which vectorises.
pub fn find(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 64;
    if let Some(near) = bytes.iter().take(8).position(|&byte| wanted(byte)) {
        return Some(near);
    }
    let has_one = |block: &[u8]| block.iter().fold(false, |any, &byte| any | wanted(byte));
    let start = BLOCK * bytes.chunks(BLOCK).position(has_one)?;
    Some(start + bytes[start..].iter().position(|&byte| wanted(byte))?)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// As in TOML.
    Comma,
    /// Any one kind throughout: spaces, or a comma, a semicolon or a tab with optional spaces.
    Uniform,
}

/// Appends the numbers in `text` if it is only plain piles, and otherwise leaves it all to a careful reader.
///
/// It stops early, and successfully, once the row is too long to be accepted.
pub fn read(text: &str, separator: Separator, sizes: &mut Vec<i64>) -> bool {
    let start = sizes.len();
    let plain = scan(text.as_bytes(), separator, sizes).is_some() && sizes.len() > start;
    if !plain {
        sizes.truncate(start);
    }
    plain
}

fn scan(mut rest: &[u8], separator: Separator, sizes: &mut Vec<i64>) -> Option<()> {
    let mut between = (separator == Separator::Comma).then_some(b',');
    let skip_spaces = |rest: &mut &[u8]| {
        while let [b' ' | b'\n', after @ ..] = *rest {
            *rest = after;
        }
    };
    skip_spaces(&mut rest);
    for _ in 0..Piles::MAX_COUNT + 2 {
        let (sign, digits) = match rest {
            [] => break,
            [b'-', digits @ ..] => (-1, digits),
            digits => (1, digits),
        };
        let mut size = 0;
        let mut length = 0;
        while let Some(digit @ b'0'..=b'9') = digits.get(length).filter(|_| length < 11) {
            size = size * 10 + i64::from(digit - b'0');
            length += 1;
        }
        // A leading zero may mean a thousands separator.
        if length == 0 || (length > 1 && digits[0] == b'0') || size > Piles::MAX_SIZE {
            return None;
        }
        sizes.push(sign * size);
        let [mark @ (b' ' | b'\n' | b',' | b';' | b'\t'), after @ ..] = &digits[length..] else {
            return (length == digits.len()).then_some(());
        };
        rest = after;
        skip_spaces(&mut rest);
        let is_trailing_space = rest.is_empty() && mark.is_ascii_whitespace();
        if *between.get_or_insert(*mark) != *mark && !is_trailing_space {
            return None;
        }
    }
    Some(())
}
