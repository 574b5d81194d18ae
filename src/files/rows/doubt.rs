//! Readings that follow the rules, but that a person should be asked to check.

use crate::game::Piles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A column was read past this blank line, where a pile may be missing.
    BlankLine(usize),
    /// Marks that may group thousands were read as separating piles.
    Thousands,
    /// Lines such as `1,5` and `2,3` may be positions beside one column of piles.
    NumberedLines,
    /// Only the column under this header was read, since the others hold words.
    OneColumn(String),
}

/// Larger texts come from programs, not from people.
const MOST_BYTES: usize = 64 << 10;

pub fn about(text: &str, rows: &[Piles]) -> Option<Doubt> {
    let counts_from =
        |first: i64| (first..).zip(rows).all(|(number, row)| matches!(row.sizes(), [head, _] if *head == number));
    if rows.len() >= 3 && (counts_from(0) || counts_from(1)) {
        return Some(Doubt::NumberedLines);
    }
    let piles: usize = rows.iter().map(Piles::count).sum();
    let groups_thousands = |mark: char| {
        let digits_after = |at: usize| text[at + mark.len_utf8()..].bytes().take_while(u8::is_ascii_digit).count();
        let after_digit =
            text.match_indices(mark).filter(|&(at, _)| text[..at].ends_with(|c: char| c.is_ascii_digit()));
        let groups: Vec<_> = after_digit.map(|(at, _)| digits_after(at)).filter(|&digits| digits > 0).collect();
        // If the mark is all that separates the piles, they are simply three-digit piles.
        !groups.is_empty() && groups.iter().all(|&digits| digits == 3) && groups.len() + 1 < piles
    };
    (text.len() <= MOST_BYTES && [',', '\u{a0}', '\u{2009}', '\u{202f}'].into_iter().any(groups_thousands))
        .then_some(Doubt::Thousands)
}
