//! The readers hand on slices of one text, so that each piece knows where it stands in the whole.

use std::ops::Range;

/// The bytes of `whole` that `part`, a slice of it, covers.
pub fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(whole.as_ptr().addr());
    start..start + part.len()
}

/// The slice of `whole` from the start of `first` to the end of `last`.
pub fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[range_in(whole, first).start..range_in(whole, last).end]
}

/// The start of `text`, up to `most` bytes. Judging by a sample keeps the readers linear.
pub fn head(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or(text)
}
