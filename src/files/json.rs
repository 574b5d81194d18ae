//! Finds the values in a JSON text that hold rows.
//!
//! They stay slices of the text, since a tree of millions of numbers would take gigabytes.

use serde_json::{Deserializer, value::RawValue};

use super::{MAX_PUZZLES, comments::comment_length};

const INPUT_KEYS: [&str; 4] = ["input", "inputs", "in", "stdin"];
const SKIPPED_KEYS: [&str; 8] =
    ["output", "outputs", "out", "stdout", "expected", "expected_output", "answer", "metadata"];

#[derive(Default)]
pub struct Json<'a> {
    /// The lists and strings under the keys that were asked for.
    named: Vec<&'a str>,
    inputs: Vec<&'a str>,
    other_lists: Vec<&'a str>,
    /// Whether some other string quotes a list, as those of a notebook or a saved page do.
    quotes_a_list: bool,
    /// How many bytes follow the latest object under a key such as `input`. The lists in that object are inputs.
    after_input: Option<usize>,
}

impl<'a> Json<'a> {
    /// `None` unless `text` is JSON with a string in it. It may be several values, as `solve --json` prints for a set,
    /// and have the comments and trailing commas of a file that was edited by hand.
    pub fn of(text: &'a str, row_keys: &[&str]) -> Option<Self> {
        let mut rest = unwrapped(text);
        let starts_with_string = rest.trim_start_matches(['{', '[', ' ', '\t', '\r', '\n']).starts_with('"');
        if !rest.starts_with(['{', '[']) || !rest.ends_with(['}', ']']) || !starts_with_string {
            return None;
        }
        let mut json = Self::default();
        // A call or an operator shows that it is code.
        while let Some(at) = rest.find(['"', '[', '/', '(', '*']) {
            rest = json.take_next(&rest[at..], row_keys)?;
            if rest.trim_start().starts_with(['+', '.']) {
                return None;
            }
        }
        Some(json)
    }

    /// Notes the key, string, list or comment that starts `text`, and returns the text that is still to be looked at.
    fn take_next(&mut self, text: &'a str, row_keys: &[&str]) -> Option<&'a str> {
        if let Some(length) = comment_length(text) {
            return Some(&text[length..]);
        }
        if text.starts_with('[') && !holds_numbers(text) {
            return Some(&text[1..]);
        }
        let (value, rest) = split_value(text)?;
        if let Some(after_colon) = rest.trim_start().strip_prefix(':') {
            return self.take_member(value.trim_matches('"'), after_colon.trim_start(), row_keys);
        }
        if !value.starts_with('[') {
            self.quotes_a_list |= value
                .split('[')
                .skip(1)
                .any(|items| items.trim_start().starts_with(is_in_number) && items.contains(','));
        } else if self.after_input.is_some_and(|after| rest.len() >= after) {
            keep(&mut self.inputs, value);
        } else {
            keep(&mut self.other_lists, value);
        }
        Some(rest)
    }

    /// `text` starts with the value of `key`.
    fn take_member(&mut self, key: &str, text: &'a str, row_keys: &[&str]) -> Option<&'a str> {
        let is_one_of = |keys: &[&str]| keys.iter().any(|known| key.eq_ignore_ascii_case(known));
        let has_objects = text.strip_prefix('[').unwrap_or(text).trim_start().starts_with('{');
        let is_row = text.starts_with(['[', '"']) && !has_objects && (is_one_of(row_keys) || is_one_of(&INPUT_KEYS));
        if is_row || is_one_of(&SKIPPED_KEYS) {
            let (value, rest) = split_value(text)?;
            if is_row {
                keep(if is_one_of(row_keys) { &mut self.named } else { &mut self.inputs }, value);
            }
            return Some(rest);
        }
        if has_objects && is_one_of(&INPUT_KEYS) && self.after_input.is_none_or(|after| text.len() < after) {
            self.after_input = Some(split_value(text)?.1.len());
        }
        Some(text)
    }

    pub fn names_rows(&self) -> bool {
        !self.named.is_empty()
    }

    /// The values under the row's own keys, or else those under a key such as `input`.
    pub fn labelled(&self) -> &[&'a str] {
        if self.names_rows() { &self.named } else { &self.inputs }
    }

    /// The labelled values, or else every list of numbers, unless the row may as well be inside a string.
    pub fn rows(&self) -> &[&'a str] {
        if self.labelled().is_empty() && !self.quotes_a_list { &self.other_lists } else { self.labelled() }
    }
}

/// `None` if the value is not a string.
pub fn decoded(value: &str) -> Option<String> {
    serde_json::from_str(value).ok()
}

/// The text without the fences of a Markdown code block, and without the comments above it.
fn unwrapped(text: &str) -> &str {
    let mut text = text.trim().trim_end_matches('`');
    while text.starts_with("```") || text.starts_with("//") {
        text = text.split_once('\n').map_or("", |(_, below)| below.trim_start());
    }
    text.trim_end()
}

/// One more than a set can hold is enough to refuse it.
fn keep<'a>(values: &mut Vec<&'a str>, value: &'a str) {
    if values.len() <= MAX_PUZZLES {
        values.push(value);
    }
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    let parsed = || Some(Deserializer::from_str(text).into_iter::<&RawValue>().next()?.ok()?.get());
    Some(text.split_at(flat_list(text).or_else(parsed)?.len()))
}

/// The list that starts `text`, if it has no string, list or object in it. It may have comments and a trailing comma.
fn flat_list(text: &str) -> Option<&str> {
    let end = 1 + text.strip_prefix('[')?.find(['[', ']', '{', '"'])?;
    text[end..].starts_with(']').then(|| &text[..=end])
}

/// The numbers may be in quotes, as in `["5", "3"]`.
fn holds_numbers(list: &str) -> bool {
    match list[1..].trim_start().strip_prefix('"') {
        Some(quoted) => quoted.starts_with(is_in_number) && quoted.trim_start_matches(is_in_number).starts_with('"'),
        None => {
            list[1..].trim_start().starts_with(is_in_number)
                || flat_list(list).is_some_and(|it| it.contains(is_in_number))
        }
    }
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c == '-'
}
