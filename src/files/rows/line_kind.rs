//! Whether a line holds numbers, or stands above or between them.

use super::{
    cells, comments, labels,
    number::{self, SAMPLE_BYTES, Tally},
    source::head,
};

pub enum LineKind<'a> {
    Blank,
    /// A code fence, a table's rule, a spreadsheet's `sep=` line.
    Layout,
    Comment,
    Title,
    /// The part of the line that is the row, without its name or its number.
    Numbers(&'a str),
}

pub fn classify(line: &str) -> LineKind<'_> {
    let text = cells::trim(line);
    if text.bytes().all(|byte| b"\",; \t".contains(&byte)) {
        return LineKind::Blank;
    }
    if is_rule(text) || is_fence(text) || labels::is_copy_button(text) || is_separator_hint(text) {
        return LineKind::Layout;
    }
    let first_token = text.split([' ', '\t', ',', ';']).next().unwrap_or(text);
    if text.starts_with("//") || text.starts_with("/*") || (text.starts_with('#') && !number::resembles(first_token)) {
        return LineKind::Comment;
    }
    let row = after_numbering(text).unwrap_or(text);
    match after_name(row) {
        Some(row) => LineKind::Numbers(row),
        None if is_mostly_numbers(row) => LineKind::Numbers(row),
        None => LineKind::Title,
    }
}

pub fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.bytes().all(|byte| b"-=|: +".contains(&byte))
}

pub fn is_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

fn is_separator_hint(text: &str) -> bool {
    text.starts_with("sep=") || text.starts_with("\"sep=")
}

/// The `3` of a line that starts with `3.`, if that is not one of its piles.
pub fn numbering(line: &str) -> Option<u32> {
    let text = cells::trim(line);
    after_numbering(text)?;
    text.split(['.', ')', ':']).next()?.parse().ok()
}

/// What follows `1.`, `1)`, `1:` or a bullet. In `5. 3. 4.`, which NumPy prints, every number is a pile.
pub fn after_numbering(text: &str) -> Option<&str> {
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
fn after_name(text: &str) -> Option<&str> {
    let (name, row) = text.split_once([':', '='])?;
    let is_digit = |c: char| c.is_ascii_digit();
    let is_time = name.ends_with(is_digit) && row.starts_with(is_digit);
    let tally = Tally::of(row);
    let is_row = tally.numbers >= 2 && tally.words == 0 && !row.trim_start().starts_with(['[', '{']);
    (name.starts_with(char::is_alphabetic) && !is_time && is_row).then_some(row)
}

fn is_mostly_numbers(text: &str) -> bool {
    let sample = comments::strip(head(text, SAMPLE_BYTES));
    // A remark in brackets, as in `Lab (2026, 2027)`, does not make a title into numbers.
    if sample.contains(['(', '[', '{']) {
        let unremarked = without_brackets(sample);
        if unremarked.contains(char::is_alphabetic) {
            return numbers_outweigh_words(&unremarked);
        }
    }
    numbers_outweigh_words(sample)
}

fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let mut outside = String::new();
    for c in text.chars() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 => outside.push(c),
            _ => {}
        }
    }
    outside
}

/// Goes by tokens and also by cells, since a header such as `pile 1,pile 2` has as many numbers as words.
fn numbers_outweigh_words(text: &str) -> bool {
    let mut tokens = Tally::default();
    let mut cells = Tally::default();
    let mut starts_with_words = false;
    for (index, cell) in text.split([',', ';', '\t', '|']).map(Tally::of).enumerate() {
        tokens.numbers += cell.numbers;
        tokens.words += cell.words;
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

/// Whether some line is mostly numbers that stand outside any brackets.
pub fn has_bare_numbers(text: &str) -> bool {
    let has_bare = |row: &str| row.split([' ', '\t', ',', ';']).any(|token| number::parse(token).is_ok());
    text.lines().any(|line| matches!(classify(line), LineKind::Numbers(row) if has_bare(row)))
}
