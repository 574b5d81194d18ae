//! Rows of letters: the quoted strings of a problem page, or else each line as typed.

mod json;

use std::borrow::Cow;

use super::{
    Fault, MAX_PUZZLES, ParseWarning, Puzzle, ReadError, Reading, WarningKind,
    error::{Place, quote},
    limits, plain,
    rows::{INPUT, head, range_in},
};
use crate::problem::{Problem, Row};

/// Each opening mark, and the one that closes it.
const QUOTES: [(&str, &str); 6] =
    [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("「", "」"), ("&quot;", "&quot;")];
/// In a page's source. The ampersand comes last, or it would make more of them.
const ENTITIES: [(&str, &str); 5] = [("&lt;", "<"), ("&gt;", ">"), ("&#39;", "'"), ("&nbsp;", " "), ("&amp;", "&")];
/// How far a string may stand from its label, or from the start of its line. It keeps the search linear.
const MOST_LEAD_BYTES: usize = 200;
/// A text that says "input" more often than this is no problem page.
const MOST_LABELS: usize = 10 * MAX_PUZZLES;

struct Letters<'a> {
    /// As a slice of the whole text.
    written: &'a str,
    meant: Cow<'a, str>,
}

pub fn read(text: &str, problem: Problem) -> Result<Reading, ReadError> {
    // A place in the decoded text would not be one in the file.
    let in_json = json::strings(text).and_then(|strings| read_decoded(&strings, problem).transpose());
    match in_json {
        Some(reading) => reading.map_err(|error| error.fault.into()),
        None => read_plain(text, problem),
    }
}

/// `None` if the JSON names no row, so that it may be meant letter for letter.
fn read_decoded(strings: &json::Strings, problem: Problem) -> Result<Option<Reading>, ReadError> {
    let keyed: String = strings.rows.iter().map(|row| quoted(row) + "\n").collect();
    let text = if keyed.is_empty() { &strings.prose } else { &keyed };
    let mut rows = if keyed.is_empty() { labelled_strings(text)?.strings } else { Vec::new() };
    if rows.is_empty() {
        rows = text.lines().filter_map(|line| assigned_string(trim(line))).collect();
    }
    if rows.is_empty() {
        return Ok(None);
    }
    Ok(Some(Reading { picked_out: true, ..as_puzzles(text, &rows, problem)? }))
}

fn read_plain(text: &str, problem: Problem) -> Result<Reading, ReadError> {
    let lines = text.split(['\n', '\r']).map(trim).filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.take(MAX_PUZZLES + 1).collect();
    let assigned: Vec<_> = lines.iter().filter_map(|line| assigned_string(line)).collect();
    let Some(other_line) = lines.iter().find(|line| assigned_string(line).is_none()) else {
        return as_puzzles(text, &assigned, problem);
    };
    let inputs = labelled_strings(text)?;
    if !inputs.strings.is_empty() {
        let warnings = inputs.unquoted.map(|line| left_out(text, line)).into_iter().collect();
        return Ok(Reading { picked_out: true, warnings, ..as_puzzles(text, &inputs.strings, problem)? });
    }
    if assigned.is_empty() || lines.len() > MAX_PUZZLES {
        let typed: Vec<_> = lines.iter().map(|&line| Letters { written: line, meant: line.into() }).collect();
        return as_puzzles(text, &typed, problem);
    }
    Ok(Reading {
        picked_out: true,
        warnings: vec![left_out(text, other_line)],
        ..as_puzzles(text, &assigned, problem)?
    })
}

fn left_out(text: &str, unquoted: &str) -> ParseWarning {
    let line = Place::of(text, range_in(text, unquoted).start).line;
    ParseWarning { kind: WarningKind::Unquoted { quote: quote(unquoted) }, line: Some(line) }
}

/// The form that is always read back as exactly these letters.
pub fn quoted(letters: &str) -> String {
    format!("s = {}", serde_json::Value::from(letters))
}

/// Other invisible characters may be part of a letter, as in an emoji.
fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}'))
}

fn as_puzzles(text: &str, rows: &[Letters], problem: Problem) -> Result<Reading, ReadError> {
    if rows.is_empty() {
        limits::check_letters(problem, "")?;
    }
    if rows.len() > MAX_PUZZLES {
        return Err(Fault::TooManyPuzzles.into());
    }
    // All are checked before any is made, so that a refusal is quick.
    for row in rows {
        limits::check_letters(problem, &row.meant)
            .map_err(|fault| fault.at(text, range_in(text, row.written).start))?;
    }
    let puzzles = rows.iter().map(|row| Row::of_text(problem, &row.meant).map(Puzzle::new));
    Ok(Reading::of(puzzles.collect::<Result<_, _>>().map_err(Fault::Row)?))
}

/// A line such as `s = "bbbab"` or `String s = "bbbab";`.
fn assigned_string(line: &str) -> Option<Letters<'_>> {
    let equals = head(line, MOST_LEAD_BYTES).find('=')?;
    let is_declared = line[..equals].chars().all(|c| c.is_ascii_alphanumeric() || " \t:_*&".contains(c));
    if !is_declared || line[..equals].split_whitespace().next_back()? != "s" {
        return None;
    }
    let (inside, closer) = after_opening_quote(line[equals + 1..].trim_start())?;
    let (letters, after) = string_up_to(closer, inside)?;
    matches!(after.trim(), "" | ";" | ",").then_some(letters)
}

#[derive(Default)]
struct Labelled<'a> {
    strings: Vec<Letters<'a>>,
    /// The first value after a label that is no string.
    unquoted: Option<&'a str>,
}

/// The string after each `Input:`. A page may be copied without its line ends, so one that names its variable counts
/// wherever it stands. Without that it must begin its line, or any sentence about an input would do.
fn labelled_strings(text: &str) -> Result<Labelled<'_>, ReadError> {
    let mut found = Labelled::default();
    let mut rest = text;
    for _ in 0..MOST_LABELS {
        let Some(label) = next_label(rest) else { break };
        let label = range_in(text, label);
        rest = &text[label.end..];
        let Some((value, is_named)) = value_of_label(rest) else { continue };
        if !is_named && !begins_line(&text[..label.start]) {
            continue;
        }
        let Some((inside, closer)) = after_opening_quote(value) else {
            found.unquoted = found.unquoted.or(head(value, MOST_LEAD_BYTES).lines().next().filter(|_| is_named));
            continue;
        };
        match string_up_to(closer, inside) {
            Some((letters, after)) if is_named || ends_value(after) => {
                found.strings.push(letters);
                rest = after;
            }
            None if is_named || closer != "'" => {
                return Err(Fault::UnclosedQuote.at(text, range_in(text, inside).start - 1));
            }
            _ => {}
        }
    }
    Ok(found)
}

/// Whether a label after `before` has only decoration, or a heading such as `Example 1:`, to its left.
fn begins_line(before: &str) -> bool {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(MOST_LEAD_BYTES))..];
    let line = near.rsplit(['\n', '\r', ':', '：']).next().unwrap_or(near);
    !undecorated(line).contains(char::is_alphabetic)
}

/// Whether no more words follow a string on its line, unless they are the next label's.
fn ends_value(after: &str) -> bool {
    let line = undecorated(head(after, MOST_LEAD_BYTES).lines().next().unwrap_or_default());
    !line.contains(char::is_alphabetic) || line.contains([':', '：'])
}

fn next_label(text: &str) -> Option<&str> {
    let mut at = 0;
    loop {
        // Every label begins with one of these bytes.
        at += plain::find(&text.as_bytes()[at..], |byte| matches!(byte, b'i' | b'I' | b's' | b'S' | 0xe5 | 0xe8))?;
        let is_here = |word: &&&str| {
            text.as_bytes().get(at..at + word.len()).is_some_and(|here| here.eq_ignore_ascii_case(word.as_bytes()))
        };
        match INPUT.iter().find(is_here) {
            Some(word) => return Some(&text[at..at + word.len()]),
            None => at += 1,
        }
    }
}

/// Skips the colon and the `s =`. With neither, nor a line end, the word is only part of a sentence.
/// Says too whether there was a name.
fn value_of_label(after_label: &str) -> Option<(&str, bool)> {
    let lead = head(after_label, MOST_LEAD_BYTES);
    let mut rest = undecorated(lead);
    rest = undecorated(rest.strip_prefix([':', '：']).unwrap_or(rest));
    let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    if let Some(value) = undecorated(after_name).strip_prefix(['=', '＝']) {
        rest = undecorated(value);
    }
    let (skipped, value) = after_label.split_at(lead.len() - rest.len());
    skipped.contains([':', '：', '=', '＝', '\n', '\r']).then_some((value, skipped.contains(['=', '＝'])))
}

/// Skips spacing, Markdown and HTML tags.
fn undecorated(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || "*_`>\u{200b}".contains(c));
        let after_tag = || Some(text.strip_prefix('<')?.split_once('>')?.1);
        match text.strip_prefix("&nbsp;").or_else(after_tag) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// What follows the opening quote, and the mark that closes it.
fn after_opening_quote(text: &str) -> Option<(&str, &'static str)> {
    QUOTES.iter().find_map(|&(opener, closer)| Some((text.strip_prefix(opener)?, closer)))
}

/// The string, which must close on its line, and what follows it.
fn string_up_to<'a>(closer: &str, inside: &'a str) -> Option<(Letters<'a>, &'a str)> {
    let bytes = inside.as_bytes();
    let mut at = 0;
    while !bytes.get(at..)?.starts_with(closer.as_bytes()) {
        if matches!(bytes.get(at)?, b'\n' | b'\r') {
            return None;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    let written = &inside[..at];
    let unescaped = written.contains('\\').then(|| serde_json::from_str(&format!("\"{written}\"")).ok()).flatten();
    let decoded = || ENTITIES.iter().fold(written.to_owned(), |text, (entity, letter)| text.replace(entity, letter));
    let meant = unescaped.or_else(|| (closer == "&quot;").then(decoded));
    Some((Letters { written, meant: meant.map_or(written.into(), Cow::Owned) }, &inside[at + closer.len()..]))
}
