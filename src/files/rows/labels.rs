//! The parts of a problem page that are labelled as its input.

use super::Source;
use crate::files::{MAX_PUZZLES, plain};

const INPUT: [&str; 4] = ["input", "输入", "輸入", "入力"];
const OUTPUT: [&str; 4] = ["output", "输出", "輸出", "出力"];
const SAMPLE: [&str; 10] = ["sample", "example", "样例", "樣例", "示例", "范例", "範例", "test", "standard", "例"];
const OTHER_SECTIONS: [&str; 17] = [
    "explanation",
    "constraints",
    "note",
    "expected",
    "answer",
    "result",
    "hint",
    "follow",
    "解释",
    "解釋",
    "提示",
    "说明",
    "說明",
    "数据",
    "數據",
    "预期",
    "預期",
];
/// Markdown and comment marks around a label.
const DECORATION: [char; 11] = ['[', ']', ' ', '\t', '*', '#', '>', '/', '_', '-', '`'];

/// Skips HTML tags too.
fn undecorated(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(DECORATION);
        match text
            .strip_prefix('<')
            .and_then(|tag| Some(&tag[tag.bytes().take(80).position(|byte| byte == b'>')? + 1..]))
        {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Judges put one beside each sample, and it comes along when the page is copied.
pub fn is_copy_button(text: &str) -> bool {
    after(text, &["copy", "复制", "複製"]) == Some("")
}

fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = undecorated(text);
    words.iter().find_map(|word| {
        text.split_at_checked(word.len()).filter(|(head, _)| head.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
    })
}

struct Label<'a> {
    /// What follows it on its line.
    rest: &'a str,
    /// A bare heading, which more often describes the input than gives it.
    bare: bool,
}

/// Reads `Input:`, `**Input 1:**`, `Example 2: Input:`, `Sample Input 1` or `输入样例`.
fn label<'a>(line: &'a str, words: &[&str]) -> Option<Label<'a>> {
    let skip_number = |text: &'a str| text.trim_start_matches(|c: char| c.is_ascii_digit() || DECORATION.contains(&c));
    let sample = after(line, &SAMPLE).map(|rest| skip_number(rest).trim_start_matches(':'));
    let word = after(sample.unwrap_or(line), words)?;
    let tail = skip_number(after(word, &SAMPLE).unwrap_or(word));
    let end = &line[line.len()..];
    match tail.strip_prefix([':', '=']) {
        Some(rest) => Some(Label { rest: rest.trim_start_matches(['*', '_', ' ']), bare: false }),
        None if tail.is_empty() || is_copy_button(tail) || (sample.is_some() && tail.starts_with('(')) => {
            Some(Label { rest: end, bare: sample.is_none() && word.trim().is_empty() })
        }
        None => None,
    }
}

fn ends_a_section(line: &str) -> bool {
    [&INPUT[..], &OUTPUT, &SAMPLE, &OTHER_SECTIONS].iter().any(|words| after(line, words).is_some())
}

/// Each labelled input, from its label to the next heading.
pub fn inputs(text: &str) -> Vec<&str> {
    // Most large inputs are numbers alone.
    if plain::find(text.as_bytes(), |byte| matches!(byte, b'p' | b'P' | 0x80..)).is_none() {
        return Vec::new();
    }
    let offset = |part| Source(text).offset(part);
    let (mut labelled, mut bare) = (Vec::new(), Vec::new());
    let mut has_output = false;
    let mut lines = text.lines().filter(|line| line.bytes().any(|byte| byte > b'9')).peekable();
    while let Some(line) = lines.next() {
        has_output |= label(line, &OUTPUT).is_some();
        let Some(label) = label(line, &INPUT) else { continue };
        while lines.next_if(|line| !ends_a_section(line)).is_some() {}
        let section = &text[offset(label.rest)..lines.peek().map_or(text.len(), |line| offset(line))];
        let list = if label.bare { &mut bare } else { &mut labelled };
        let inputs = std::iter::once(narrowed(section, label.rest)).chain(later_on_the_line(label.rest));
        list.extend(inputs.take((MAX_PUZZLES + 1).saturating_sub(list.len())));
    }
    // With no output beside it, a bare "Input" is only a column's header.
    match (labelled.is_empty(), has_output) {
        (false, _) => labelled,
        (true, true) => bare,
        (true, false) => json_rows(text),
    }
}

/// A page copied without its line ends has every example on one line.
fn later_on_the_line(line: &str) -> Vec<&str> {
    let lowercase = line.to_ascii_lowercase();
    let found = INPUT.iter().flat_map(|word| lowercase.match_indices(word).map(|(at, word)| at + word.len()));
    let mut starts: Vec<_> = found.filter(|&at| line[at..].starts_with(':')).take(MAX_PUZZLES + 1).collect();
    starts.sort_unstable();
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    starts.iter().zip(ends).map(|(&start, end)| narrowed(&line[start + 1..end], &line[start + 1..end])).collect()
}

/// In JSON with a `piles` key, such as our own, the other lists are not rows.
fn json_rows(text: &str) -> Vec<&str> {
    let values = text.split("\"piles\":").skip(1).take(MAX_PUZZLES + 1);
    let rows = values.map(|value| value.split_inclusive(']').next().filter(|row| row.matches('[').count() == 1));
    rows.collect::<Option<_>>().unwrap_or_default()
}

/// An input that is complete on its label's line ends there, or where the output begins.
fn narrowed<'a>(section: &'a str, first_line: &'a str) -> &'a str {
    let lowercase = first_line.to_ascii_lowercase();
    if let Some(output) = OUTPUT.iter().filter_map(|word| lowercase.find(word)).min() {
        return &first_line[..output];
    }
    let (opened, closed) = (first_line.matches(['[', '{']).count(), first_line.matches([']', '}']).count());
    if opened > 0 && opened == closed && first_line.contains(',') { first_line } else { section }
}
