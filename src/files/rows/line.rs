//! One line of text: whether it holds numbers, and what may stand before them.

use super::{
    cells,
    number::{self, SAMPLE_BYTES, Tally},
};
use crate::files::{
    comments::{comment_length, without_comment},
    slices::head,
};

/// A text with more lines of words above its row is an article or a program.
pub const MOST_TITLES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A comment, a code fence, a table's rule, a spreadsheet's `sep=` line or a judge's Copy button.
    Aside,
    Words,
    /// Most of it is numbers, so any word among them is a slip.
    Numbers,
}

pub fn kind(line: &str) -> Kind {
    let text = cells::trim(line);
    if text.bytes().all(|byte| b"\",; \t".contains(&byte)) {
        return Kind::Blank;
    }
    let is_button = ["copy", "复制", "複製"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_comment = comment_length(head(text, SAMPLE_BYTES)).is_some();
    if is_rule(text) || is_fence(text) || is_button || is_comment || text.trim_start_matches('"').starts_with("sep=") {
        return Kind::Aside;
    }
    let row = after_marker(text).unwrap_or(text);
    if after_name(row).is_some() || is_mostly_numbers(row) { Kind::Numbers } else { Kind::Words }
}

/// A title may have a remark such as `(2026, 2027)` or `(n=4)`. A declaration or a longer list may be the row itself.
pub fn is_title(line: &str) -> bool {
    let words = head(line, SAMPLE_BYTES);
    let declares = words.split_once('=').is_some_and(|(_, value)| value.contains(['[', '{', '(']));
    let mut lists = words.split(['[', '{']).skip(1).filter_map(|rest| rest.split([']', '}']).next());
    kind(line) == Kind::Words && !declares && lists.all(|items| Tally::of(items).numbers <= 2)
}

pub fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.bytes().all(|byte| b"-=|: +".contains(&byte))
}

pub fn is_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

/// What follows `1.`, `1)`, `1:` or a bullet. In `5. 3. 4.`, which NumPy prints, every number is a pile.
pub fn after_marker(text: &str) -> Option<&str> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = match digits {
        0 => text.strip_prefix(['-', '*', '•'])?,
        1..=4 => text[digits..].strip_prefix(['.', ')', ':'])?,
        _ => return None,
    };
    let row = rest.strip_prefix([' ', '\t']).or(text.strip_prefix('•'))?.trim_start();
    let second = number::tokens(row).next()?;
    (!second.ends_with('.') && !row.starts_with([',', ';'])).then_some(row)
}

/// What follows a name, as in `piles = 5 3 4 5`.
pub fn after_name(text: &str) -> Option<&str> {
    let (name, _) = head(text, SAMPLE_BYTES).split_once([':', '='])?;
    let row = &text[name.len() + 1..];
    let is_digit = |c: char| c.is_ascii_digit();
    let is_time = name.ends_with(is_digit) && row.starts_with(is_digit);
    let tally = Tally::of(row);
    let is_row = tally.numbers >= 2 && tally.words == 0 && !row.trim_start().starts_with(['[', '{', '(']);
    (name.starts_with(char::is_alphabetic) && !is_time && is_row).then_some(row)
}

/// A spreadsheet's row that has a name in its first cell.
#[derive(Clone, Copy)]
pub struct Labelled<'a> {
    pub label: &'a str,
    pub cells: &'a str,
    /// Whether a tab or a bar follows the label. Nobody types those between piles.
    pub is_set_apart: bool,
}

impl<'a> Labelled<'a> {
    /// `columns` is how many the header has. It tells `Game 1,5,3` from `Try 1,5,3`.
    pub fn of(row: &'a str, columns: usize) -> Option<Self> {
        if !row.trim_start_matches('"').starts_with(char::is_alphabetic) {
            return None;
        }
        let start = head(row, SAMPLE_BYTES);
        let quoted = start.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |quote| quote + 2);
        let end = quoted + start[quoted..].find(['\t', ',', ';', '|'])?;
        let (label, cells) = (row[..end].trim_matches([' ', '"']), &row[end + 1..]);
        let delimiter = char::from(row.as_bytes()[end]);
        let is_set_apart = matches!(delimiter, '\t' | '|');
        let is_whole_cell = || is_set_apart || quoted > 0 || row.split(delimiter).count() == columns;
        let is_name = !number::resembles(label)
            && !number::is_spelt_out(label)
            && !label.contains(['=', '(', '[', '{'])
            && (Tally::of(label).numbers == 0 || is_whole_cell());
        let has_row = cells.contains(delimiter) || !cells::could_be_one_number(cells);
        (is_name && has_row).then_some(Self { label, cells, is_set_apart })
    }

    /// Whether its cells only number the columns, as in `Pile,1,2,3`.
    pub fn numbers_columns(&self) -> bool {
        let in_order = (1..).zip(number::tokens(self.cells)).all(|(n, token)| number::parse(token) == Ok(n));
        in_order && Tally::of(self.cells).numbers > 2
    }
}

fn is_mostly_numbers(text: &str) -> bool {
    let sample = without_comment(head(text, SAMPLE_BYTES));
    // A remark in brackets, as in `Lab (2026, 2027)`, does not make a title into numbers.
    if sample.contains(['(', '[', '{']) {
        let outside: String =
            sample.split([')', ']', '}']).filter_map(|part| part.split(['(', '[', '{']).next()).collect();
        if outside.contains(char::is_alphabetic) {
            return numbers_outweigh_words(&outside);
        }
    }
    numbers_outweigh_words(sample)
}

/// Goes by tokens and also by cells, since a header such as `pile 1,pile 2` has as many numbers as words.
fn numbers_outweigh_words(text: &str) -> bool {
    let tokens = Tally::of(text);
    let mut cells = Tally::default();
    let mut starts_with_words = false;
    for (index, cell) in text.split([',', ';', '\t', '|']).map(Tally::of).enumerate() {
        if cell.words == 0 {
            cells.numbers += cell.numbers;
        } else {
            cells.words += 1;
            starts_with_words |= index == 0;
        }
    }
    let is_even = cells.numbers > 0 && cells.numbers == cells.words;
    tokens.numbers > tokens.words || cells.numbers > cells.words || (is_even && !starts_with_words)
}
