//! Numbers that stand outside the lists or the samples that were found.

use super::{
    line_kind::{self, LineKind},
    number::{self, SAMPLE_BYTES, Tally},
    source::{Source, head, range_in},
};

/// How far after each list or sample to look. Whatever goes on for longer has shown itself by then.
const GAP_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct LooseNumbers<'a> {
    /// The first run of two or more.
    pub first_row: Option<&'a str>,
    /// How many stand on lines of their own.
    on_own_lines: usize,
}

impl<'a> LooseNumbers<'a> {
    /// `parts` are slices of the source, in order.
    pub fn around(source: Source<'a>, parts: impl Iterator<Item = &'a str>) -> Self {
        let text = source.text();
        let mut loose = Self::default();
        let mut start = 0;
        for part in parts.map(|part| range_in(text, part)) {
            loose.scan(text, &text[start.min(part.start)..part.start]);
            start = part.end;
        }
        loose.scan(text, &text[start..]);
        loose
    }

    /// Whether they make a row or a column.
    pub fn could_be_piles(&self) -> bool {
        self.on_own_lines >= 2
    }

    fn scan(&mut self, text: &str, gap: &'a str) {
        for piece in head(gap, GAP_BYTES).split('\n').filter(|piece| number::has_digit(piece)) {
            if self.first_row.is_some() && self.could_be_piles() {
                return;
            }
            let range = range_in(text, piece);
            let starts_line = range.start == 0 || text[..range.start].ends_with('\n');
            let ends_line = range.end == text.len() || text[range.end..].starts_with('\n');
            let numbers = if starts_line && ends_line {
                let numbers = numbers_on_line(piece);
                self.on_own_lines += numbers;
                numbers
            } else {
                numbers_beside_list(piece)
            };
            if numbers >= 2 {
                self.first_row = self.first_row.or(Some(piece.trim_matches(['[', ']', '(', ')', '{', '}'])));
            }
        }
    }
}

/// A sum such as `5 + 4 = 9` is not a row, but `5 3 x 5` was meant as one.
fn numbers_on_line(line: &str) -> usize {
    let LineKind::Numbers(row) = line_kind::classify(line) else { return 0 };
    let tally = Tally::of(row);
    let is_bracketed = row.contains(['[', '{', '(']);
    if 2 * tally.words < tally.numbers && !is_bracketed { tally.numbers } else { 0 }
}

fn numbers_beside_list(piece: &str) -> usize {
    let outside = head(piece, SAMPLE_BYTES).trim_start_matches([']', ')', '}']).trim_end_matches(['[', '(', '{']);
    let all_numbers = number::tokens(outside).all(|token| number::parse(token).is_ok());
    if all_numbers { number::tokens(outside).count() } else { 0 }
}
