//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Fault, MAX_BYTES, ReadError};

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, if the bytes were not UTF-8 and had no byte order mark.
    pub guessed: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let guessed = (!is_unicode).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    // A byte order mark takes the place of the encoding that is asked for.
    let (text, _, is_damaged) = guessed.unwrap_or(UTF_8).decode(bytes);
    if let Some(offset) = text.trim_end_matches('\0').find('\0') {
        return Err(Fault::NotText.at(&text, offset));
    }
    if is_damaged && let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(Fault::NotUtf8.at(&text, offset));
    }
    Ok(Decoded { text, guessed: guessed.map(Encoding::name) })
}
