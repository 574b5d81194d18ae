//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Fault, MAX_BYTES, ReadError};

/// The detector is slow, so it sees only this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, unless it is UTF-8 or UTF-16.
    pub guessed: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if let Some(offset) = text.trim_end_matches('\0').find('\0') {
        return Err(Fault::NotText.at(&text, offset));
    }
    if is_damaged && let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(Fault::NotUtf8.at(&text, offset));
    }
    Ok(Decoded { text, guessed: (encoding.output_encoding() != UTF_8).then(|| encoding.name()) })
}
