//! The parts of a problem page, or of a program's comments, that are labelled as input.

use std::borrow::Cow;

use super::{
    comments::{self, Margin},
    labels::{self, INPUT, Label, OUTPUT},
    line_kind::{self, LineKind},
    number::{self, Tally},
    source::range_in,
};
use crate::files::{MAX_PUZZLES, plain};

/// One more than a set can hold, which is enough to refuse it.
const MOST_INPUTS: usize = MAX_PUZZLES + 1;

pub struct Input<'a> {
    pub text: &'a str,
    margin: Option<Margin>,
}

impl<'a> Input<'a> {
    fn plain(text: &'a str) -> Self {
        Self { text, margin: None }
    }

    pub fn uncommented(&self) -> Cow<'a, str> {
        match self.margin {
            Some(margin) => Cow::Owned(margin.blank_out(self.text)),
            None => Cow::Borrowed(self.text),
        }
    }
}

pub fn labelled_inputs(text: &str, is_program: bool) -> Vec<Input<'_>> {
    // Most large inputs are numbers alone, and every label has one of these bytes.
    if plain::find(text.as_bytes(), |byte| matches!(byte, b'i' | b'I' | 0x80..)).is_none() {
        return Vec::new();
    }
    let mut labelled = Vec::new();
    let mut bare = Vec::new();
    let mut has_output = false;
    let mut lines = text.lines().filter(|line| line.bytes().any(|byte| byte >= b'A')).peekable();
    while let Some(line) = lines.next() {
        has_output = has_output || Label::output(line).is_some();
        let Some(label) = Label::input(line) else { continue };
        while lines.next_if(|line| !labels::is_heading(line)).is_some() {}
        let end = lines.peek().map_or(text.len(), |heading| range_in(text, heading).start);
        let section = &text[range_in(text, label.rest).start..end];
        let margin = Margin::of(line);
        let opens_comment = ["//", "/*", "\"\"\"", "'''"].iter().any(|mark| line.trim_start().starts_with(mark));
        let input = Input { text: input_part(section, margin, is_program || opens_comment), margin };
        let inputs = if label.is_bare && !opens_comment { &mut bare } else { &mut labelled };
        inputs.push(input);
        inputs.extend(later_on_the_line(label.rest).into_iter().map(Input::plain));
        inputs.truncate(MOST_INPUTS);
    }
    if !labelled.is_empty() {
        return labelled;
    }
    // With no output beside it, a bare "Input" is only a column's header.
    if !bare.is_empty() && (has_output || is_program) {
        return bare;
    }
    values_of_piles_keys(text)
}

/// Cuts off what follows the input before the next heading: the end of its comment, code, or more prose.
fn input_part(section: &str, margin: Option<Margin>, mut is_in_code: bool) -> &str {
    let mut long_quotes = ["\"\"\"", "'''"].into_iter();
    let section =
        long_quotes.find_map(|quotes| section.trim_start_matches(' ').strip_prefix(quotes)).unwrap_or(section);
    let label_line = section.lines().next().unwrap_or(section);
    if let Some(input) = complete_on_its_line(label_line) {
        return input;
    }
    let mut numbers_seen = 0;
    let mut after_break = false;
    for line in section.lines() {
        let content = margin.map_or(line, |margin| margin.strip(line));
        if content.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-')) && number::has_digit(content) {
            numbers_seen += if content.trim().contains(' ') { 2 } else { 1 };
            after_break = false;
            is_in_code |= content.len() < line.len();
            continue;
        }
        let start = range_in(section, line).start;
        if let Some(end) = comments::block_end(line) {
            return &section[..start + end];
        }
        match line_kind::classify(content) {
            LineKind::Numbers(row) => {
                numbers_seen += Tally::of(row).numbers;
                after_break = false;
            }
            LineKind::Blank | LineKind::Layout => after_break = true,
            LineKind::Title | LineKind::Comment => {
                let left_comment = is_in_code && margin.is_some() && start > 0 && content.len() == line.len();
                if left_comment || (numbers_seen > 1 && (after_break || is_in_code)) {
                    return &section[..start];
                }
                if has_whole_list(content) {
                    numbers_seen += 2;
                }
                after_break = false;
            }
        }
    }
    section
}

/// An input that is complete on its label's line ends there, or where the output begins.
fn complete_on_its_line(line: &str) -> Option<&str> {
    let lowercase = line.to_ascii_lowercase();
    match OUTPUT.iter().filter_map(|word| lowercase.find(word)).min() {
        Some(output) => Some(&line[..output]),
        None => has_whole_list(line).then_some(line),
    }
}

fn has_whole_list(line: &str) -> bool {
    let opened = line.matches(['[', '{']).count();
    opened > 0 && opened == line.matches([']', '}']).count() && line.contains(',') && number::has_digit(line)
}

/// A page copied without its line ends has every example on one line.
fn later_on_the_line(line: &str) -> Vec<&str> {
    let lowercase = line.to_ascii_lowercase();
    let word_ends = INPUT.iter().flat_map(|word| lowercase.match_indices(word).map(|(at, word)| at + word.len()));
    let mut colons: Vec<_> = word_ends.filter(|&at| line[at..].starts_with(':')).take(MOST_INPUTS).collect();
    colons.sort_unstable();
    let ends = colons.iter().skip(1).copied().chain([line.len()]);
    let inputs = colons.iter().zip(ends).map(|(&colon, end)| &line[colon + 1..end]);
    inputs.map(|input| complete_on_its_line(input).unwrap_or(input)).collect()
}

/// Our own JSON may be quoted in other text, where it cannot be decoded. Its other lists are not rows.
fn values_of_piles_keys(text: &str) -> Vec<Input<'_>> {
    let values = text.split("\"piles\":").skip(1).take(MOST_INPUTS);
    let rows = values.map(|value| value.split_inclusive(']').next().filter(|row| row.matches('[').count() == 1));
    rows.map(|row| row.map(Input::plain)).collect::<Option<_>>().unwrap_or_default()
}
