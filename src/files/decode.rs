//! Bytes to text, in whatever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Fault;

/// Enough to tell encodings apart, and little enough to keep a refusal quick.
const SAMPLE: usize = 64 << 10;

pub struct Decoded<'a> {
    pub likeliest: Cow<'a, str>,
    /// To try if that is refused, since a short row gives a detector little to go on.
    pub others: Vec<Cow<'a, str>>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Fault> {
    let decoded = match unicode(bytes) {
        Some(likeliest) => Decoded { likeliest, others: Vec::new() },
        None => legacy(bytes),
    };
    let is_binary = decoded.likeliest.trim_end_matches('\0').contains('\0');
    if is_binary { Err(Fault::NotText) } else { Ok(decoded) }
}

fn unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf32 = |rest: &[u8], unit: fn([u8; 4]) -> u32| {
        let chars = rest.as_chunks().0.iter().map(|&four| char::from_u32(unit(four)));
        Some(chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    };
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
            Some(encoding) => Some(encoding.decode_with_bom_removal(bytes).0),
            None => str::from_utf8(bytes).ok().map(Cow::Borrowed),
        },
    }
}

/// Digits in UTF-16 leave every other byte 0.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |these: usize, those: usize| these > 4 * those && 8 * these >= sample.len();
    match (zeros(0), zeros(1)) {
        (even, odd) if mostly(odd, even) => Some(UTF_16LE),
        (even, odd) if mostly(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

fn legacy(bytes: &[u8]) -> Decoded<'_> {
    // ASCII reads the same in all of them, so the sample starts where it ends.
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&telling[..telling.len().min(SAMPLE)], telling.len() <= SAMPLE);
    let likeliest = detector.guess(None, Utf8Detection::Deny).decode_without_bom_handling(bytes).0;
    let others = [GB18030, BIG5, SHIFT_JIS, WINDOWS_1252]
        .into_iter()
        .filter(|_| bytes.len() <= SAMPLE)
        .filter_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    Decoded { likeliest, others: others.collect() }
}
