//! The lists of numbers in a text that is in no form of row, such as a program or a letter.
//!
//! They are only offered, each beside its line, so it does no harm if some are not rows.

use super::{
    cells::{self, Within},
    number,
};
use crate::{
    files::{
        Fault, ReadError, SeenList,
        quoting::quote,
        slices::{first_line, range_in, span},
    },
    problem::{Problem, Row},
};

/// The refusal of `text`, which `stray` shows to be in no form. Its lines are counted in `cleaned`.
pub fn offer(text: &str, cleaned: &str, stray: Option<&str>, problem: Problem) -> ReadError {
    let with_row = |written| Some((range_in(text, written), Row::new(problem, &numbers_in(written)?).ok()?));
    let lists = SeenList::gather(cleaned, runs(text).filter_map(with_row));
    let is_long = text.trim().contains('\n');
    let before_last_numbers = text.trim_end_matches(|c: char| c.is_ascii_digit() || " ,-\n".contains(c));
    let at = |fault: Fault, part| fault.at(cleaned, range_in(text, part).start);
    match stray.filter(|stray| !stray.is_empty()) {
        _ if before_last_numbers.ends_with('[') => Fault::Unclosed(']').at(cleaned, before_last_numbers.len() - 1),
        _ if lists.is_empty() && is_long => Fault::NoRowInText.into(),
        _ if lists.is_empty() && (stray.is_none() || !number::has_digit(text)) => Fault::NoPiles.into(),
        Some(stray) => at(Fault::NotARow { stray: Some(quote(first_line(stray))), lists }, stray),
        None => Fault::NotARow { stray: None, lists }.into(),
    }
}

pub fn has_list(text: &str) -> bool {
    runs(text).any(|written| numbers_in(written).is_some())
}

fn numbers_in(written: &str) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    cells::read(written, Within::List, &mut numbers).ok().map(|()| numbers)
}

/// Each run of three or more numbers, or of two in square or curly brackets.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-._\\".contains(c));
    let mut numbers = words.flat_map(parts_of).filter(|word| starts_number(word)).peekable();
    std::iter::from_fn(move || {
        loop {
            let first = numbers.next()?;
            let is_bracketed = text[..range_in(text, first).start].trim_end().ends_with(['[', '{']);
            let (mut last, mut count) = (first, 1);
            let follows = |last: &str, next: &str| {
                let gap = &text[range_in(text, last).end..range_in(text, next).start];
                // In a notebook, a list goes on in the next string.
                let gap = if is_bracketed {
                    gap.replace("\\n\"", "").replace(['"', '\n'], "")
                } else {
                    gap.replace(",\n", "")
                };
                gap.bytes().all(|byte| b" ,;\t".contains(&byte))
            };
            while let Some(next) = numbers.next_if(|next| follows(last, next)) {
                (last, count) = (next, count + 1);
            }
            let is_closed = text[range_in(text, last).end..].trim_start().starts_with([']', '}']);
            let run = span(text, first, last);
            // Rust's `[0; 500]` is no pair.
            if count > 2 || (count == 2 && is_bracketed && is_closed && !run.contains(';')) {
                return Some(run);
            }
        }
    })
}

/// Splits a word at escapes, as in `"4\n7 12"`, and drops a full stop after it.
fn parts_of(word: &str) -> impl Iterator<Item = &str> {
    let parts = word.split('\\').enumerate().map(|(index, part)| part.get(index.min(1)..).unwrap_or_default());
    parts.map(|part| part.trim_end_matches('.'))
}

fn starts_number(word: &str) -> bool {
    word.strip_prefix('-').unwrap_or(word).starts_with(|c: char| c.is_ascii_digit())
}
