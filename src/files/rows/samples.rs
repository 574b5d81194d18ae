//! A judge's input with no label: in a string, a code block or a comment.

use super::{
    cells,
    comments::Margin,
    found::Found,
    line_kind, lines,
    number::{self, SAMPLE_BYTES, Tally},
    sheet,
    source::{Refusal, Source, head, range_in},
};
use crate::files::{FirstNumber, MAX_PUZZLES, plain};

/// In a program, a pair of numbers is more often the two scores than a row.
const FEWEST_IN_CODE: usize = 3;
const FEWEST_IN_PROSE: usize = 2;
/// A longer text is data with a fault in it, whose refusal should not wait for a search.
const MOST_PROSE_BYTES: usize = 1 << 20;

pub enum Sample<'a> {
    /// What stands between two quotes.
    Quoted(&'a str),
    /// Lines between code fences, or at the end of a program.
    SetApart(&'a str),
    /// Lines in a comment, which may be anything, so a fault in them is not the user's concern.
    Commented(&'a str, Option<Margin>),
}

impl<'a> Sample<'a> {
    pub fn text(&self) -> &'a str {
        match *self {
            Self::Quoted(text) | Self::SetApart(text) | Self::Commented(text, _) => text,
        }
    }

    /// Its lines of numbers, in which every byte has kept its place.
    fn plain_text(&self, text: &str) -> String {
        match *self {
            Self::Quoted(_) => unescape(text),
            Self::Commented(_, Some(margin)) => margin.blank_out(text),
            Self::SetApart(_) | Self::Commented(_, None) => text.to_owned(),
        }
    }

    fn holds_a_row(&self, fewest: usize) -> bool {
        let start = self.plain_text(head(self.text(), SAMPLE_BYTES));
        let tally = Tally::of(&start);
        if tally.numbers <= 2 * tally.words {
            return false;
        }
        let mut lines = start.lines().map(|line| Tally::of(line).total()).filter(|&tokens| tokens > 0);
        match lines.next() {
            Some(1) => lines.any(|tokens| tokens > 1) || is_counted_column(&start),
            Some(tokens) => tokens >= fewest && !matches!(self, Self::Commented(..)),
            None => false,
        }
    }
}

pub fn in_program(text: &str) -> Vec<Sample<'_>> {
    let quoted = quoted(text, FEWEST_IN_CODE);
    if quoted.is_empty() { runs_of_lines(text, FEWEST_IN_CODE) } else { quoted }
}

pub fn in_prose(text: &str) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    if text.len() > MOST_PROSE_BYTES {
        return samples;
    }
    if text.contains("```") || text.contains("~~~") {
        samples = runs_of_lines(text, FEWEST_IN_CODE);
        samples.retain(|sample| line_kind::is_fence(line_above(text, sample.text())));
    }
    if samples.is_empty() { quoted(text, FEWEST_IN_PROSE) } else { samples }
}

pub fn read(source: Source, samples: &[Sample], first: Option<FirstNumber>) -> Result<Found, Refusal> {
    let mut found = Found::default();
    for sample in samples {
        let plain_text = sample.plain_text(sample.text());
        match lines::read(source.copy_of(sample.text(), &plain_text), first) {
            Err(_) if matches!(sample, Sample::Commented(..)) => {}
            rows => found.append(rows?)?,
        }
    }
    Ok(found.picked_out())
}

fn unescape(text: &str) -> String {
    text.replace("\\n", " \n").replace("\\r", "  ").replace("\\t", "  ").replace("\\\n", " \n")
}

fn is_counted_column(text: &str) -> bool {
    let numbers: Result<Vec<_>, _> = number::tokens(text).map(number::parse).collect();
    numbers.is_ok_and(|numbers| numbers.len() > 2 && sheet::fits_as_count(&numbers))
}

fn line_above<'a>(text: &'a str, part: &str) -> &'a str {
    text[..range_in(text, part).start].lines().next_back().unwrap_or_default().trim()
}

/// Strings, inline code and TeX formulas that start with a number.
fn quoted(text: &str, fewest: usize) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    let mut rest = text;
    while samples.len() <= MAX_PUZZLES
        && let Some(open) = plain::find(rest.as_bytes(), |byte| matches!(byte, b'"' | b'\'' | b'`' | b'$'))
    {
        let mark = char::from(rest.as_bytes()[open]);
        rest = &rest[open + 1..];
        let start = head(rest, 40).trim_start_matches("\\n").trim_start_matches(['\\', '\n', ' ', '\t', '-']);
        if !start.starts_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let Some((inside, after)) = rest.split_once(mark) else { continue };
        let is_one_number = !inside.contains([' ', '\\', '\n', '\t']) && cells::could_be_one_number(inside);
        let sample = Sample::Quoted(inside);
        if !is_one_number && sample.holds_a_row(fewest) {
            samples.push(sample);
            rest = after;
        }
    }
    samples
}

/// Each run of lines that hold only numbers, behind one margin or none.
fn runs_of_lines(text: &str, fewest: usize) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    let mut lines = text.lines().peekable();
    while samples.len() <= MAX_PUZZLES
        && let Some(first) = lines.next()
    {
        let margin = Margin::of(first);
        let is_in_run = |line: &&str| {
            let content = margin.map_or(*line, |margin| margin.strip(line));
            Margin::of(line) == margin && number::has_digit(content) && Tally::of(content).is_only_numbers()
        };
        if !is_in_run(&first) {
            continue;
        }
        let last = std::iter::from_fn(|| lines.next_if(is_in_run)).last().unwrap_or(first);
        let end = range_in(text, last).end;
        let run = &text[range_in(text, first).start..end];
        let below = text[end..].trim_start();
        let is_fenced = line_kind::is_fence(below) && line_kind::is_fence(line_above(text, run));
        let is_set_apart = margin.is_none() && (is_fenced || below.is_empty());
        let sample = if is_set_apart { Sample::SetApart(run) } else { Sample::Commented(run, margin) };
        if sample.holds_a_row(fewest) {
            samples.push(sample);
        }
    }
    samples
}
