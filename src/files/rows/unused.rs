//! Holds the reading of a text of one line against every number on that line, so that none is dropped in silence.

use super::{found::Stretch, number::is_name_char};
use crate::files::slices::range_in;

/// A longer line comes from a program, and not from a person.
const MOST_BYTES: usize = 64 << 10;

/// The first number in `text` that is in none of the stretches that were read.
pub fn first<'a>(text: &'a str, stretches: &[Stretch]) -> Option<&'a str> {
    if text.len() > MOST_BYTES || text.trim().contains('\n') {
        return None;
    }
    // The digits of a name, such as `p1` or `i32`, are no number.
    let words = text.split(|c| !is_name_char(c));
    words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).find(|number| {
        let place = range_in(text, number);
        let after = &text[place.end..];
        // It is the 4 of `int piles[4] = …`, of `[i32; 4] = …` or of `array<int, 4> p{…}`.
        let is_declared_size = after.starts_with([']', '>']) && after.contains(['=', '{']);
        !is_declared_size && !stretches.iter().any(|stretch| range_in(text, stretch.text).contains(&place.start))
    })
}
