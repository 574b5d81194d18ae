//! Notices marks between piles that may instead group the thousands of one pile, as in `1,200 3,400`.

use super::{clean, found::Stretch};
use crate::files::slices::range_in;

/// Larger texts come from programs, not from people.
const MOST_BYTES: usize = 64 << 10;

/// What a byte of the cleaned text was written as. Cleaning loses which kind of comma or space it was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Written {
    Digit,
    Comma,
    NoBreakSpace,
    Other,
}

/// The stretches are slices of `text`, which `original` was cleaned to.
pub fn may_be_split(original: &str, text: &str, stretches: &[Stretch]) -> bool {
    if original.len() > MOST_BYTES {
        return false;
    }
    let mut written = Vec::with_capacity(original.len());
    clean::for_each_char(original, |c, cleaned| {
        let kind = match c {
            '0'..='9' => Written::Digit,
            ',' => Written::Comma,
            '\u{a0}' | '\u{2009}' | '\u{202f}' => Written::NoBreakSpace,
            _ => Written::Other,
        };
        written.extend(std::iter::repeat_n(kind, cleaned.len_utf8()));
    });
    stretches.iter().any(|stretch| {
        let text = written.get(range_in(text, stretch.text)).unwrap_or_default();
        [Written::Comma, Written::NoBreakSpace].into_iter().any(|mark| groups_thousands(text, mark, stretch.piles))
    })
}

fn groups_thousands(text: &[Written], mark: Written, piles: usize) -> bool {
    let between_digits = |&at: &usize| text[at..].starts_with(&[Written::Digit, mark, Written::Digit]);
    let digits_after = |at: usize| text[at + 2..].iter().take_while(|&&kind| kind == Written::Digit).count();
    let groups: Vec<_> = (0..text.len()).filter(between_digits).map(digits_after).collect();
    // If the mark is all that separates the piles, they are simply three-digit piles.
    !groups.is_empty() && groups.iter().all(|&digits| digits == 3) && groups.len() + 1 < piles
}
