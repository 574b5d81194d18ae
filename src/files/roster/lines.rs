//! Text as lines of cells.

use csv::{ReaderBuilder, StringRecord};

use super::{LineFault, MAX_NAMES, RosterError, quote};
use crate::files::is_invisible;

/// Room for every name, and as many titles and totals.
const MAX_LINES: usize = 2 * MAX_NAMES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// As in CSV, where a cell may be quoted.
    Byte(u8),
    Mark(char),
    /// Columns that are lined up with spaces.
    Gap,
}

/// One that is not blank. A quoted cell can make it run over several lines of the file.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<String>,
}

impl Line<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn start(&self) -> String {
        quote(self.text.trim_matches(Separator::is_one))
    }

    pub fn refused(&self, fault: LineFault) -> RosterError {
        RosterError::At(self.number, self.start(), fault)
    }
}

impl Separator {
    pub const ALL: [Self; 8] = [
        Self::Byte(b'\t'),
        Self::Byte(b';'),
        Self::Byte(b','),
        Self::Byte(b'|'),
        Self::Mark('，'),
        Self::Mark('；'),
        Self::Mark('、'),
        Self::Gap,
    ];

    pub fn is_one(c: char) -> bool {
        c.is_whitespace() || Self::ALL.into_iter().any(|separator| separator.as_char() == c)
    }

    fn as_char(self) -> char {
        match self {
            Self::Byte(byte) => byte.into(),
            Self::Mark(mark) => mark,
            Self::Gap => ' ',
        }
    }

    pub fn lines<'a>(self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        let split = |cells: fn(&str, char) -> Vec<String>| {
            whole_lines(text).map(move |line| Line { cells: cells(line.text, self.as_char()), ..line })
        };
        let lines: Box<dyn Iterator<Item = Line<'a>>> = match self {
            Self::Byte(byte) => Box::new(records(text, byte)),
            Self::Mark(_) => Box::new(split(|line, mark| line.split(mark).map(clean).collect())),
            Self::Gap => Box::new(split(|line, _| line.split("  ").map(clean).filter(|it| !it.is_empty()).collect())),
        };
        lines.filter(|line| line.filled().next().is_some())
    }

    pub fn all_lines(self, text: &str) -> Result<Vec<Line<'_>>, RosterError> {
        let lines = at_most_enough(self.lines(text))?;
        // An open quote swallows the lines up to the next quote, or to the end.
        let swallows = |line: &&Line| line.text.contains('\n') && has_open_quote(line.text, self.as_char());
        lines.iter().find(swallows).map_or(Ok(()), |line| Err(line.refused(LineFault::UnclosedQuote)))?;
        Ok(lines)
    }
}

pub fn at_most_enough<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Line<'a>>, RosterError> {
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES { Err(RosterError::TooManyNames) } else { Ok(lines) }
}

/// Whether a cell opens with a quote, and no quote closes it right before a separator or the end.
fn has_open_quote(record: &str, separator: char) -> bool {
    let record = record.replace("\"\"", "");
    let mut after_closing = record.split('"').skip(2).step_by(2).map(str::trim_start);
    record.matches('"').count() % 2 == 1
        || after_closing.any(|rest| !(separator == '\t' || rest.is_empty() || rest.starts_with(separator)))
}

/// Each with no cells yet. A spreadsheet saves a blank line as separators alone.
pub fn whole_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text, cells: Vec::new() });
    lines.filter(|line| !line.text.chars().all(|c| Separator::is_one(c) || c == '"'))
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Line<'_>> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        reader.read_record(&mut record).ok().filter(|&has_one| has_one)?;
        let read = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        // The reader's position is from before the empty lines that it skips.
        let number = start.line() as usize + read.len() - read.trim_start_matches('\n').len();
        Some(Line { number, text: read.trim_matches('\n'), cells: record.iter().map(clean).collect() })
    })
}

/// With single spaces, and none at its ends.
pub fn clean(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text from a terminal has codes such as `ESC [32m`, of which only the first character is a control.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let after_codes = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|c| matches!(c, '0'..='?'));
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    });
    first.into_iter().chain(after_codes).collect()
}

/// With one kind of line end and no stray marks. Excel's `sep=` line is blanked, so that the others keep their numbers.
pub fn tidied(text: &str) -> String {
    // Persian names need joiners, and some Japanese ones a variation selector.
    let is_spelling = |c: char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let tidy = |c: char| match c {
        '\r' | '\n' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c == '\t' || is_spelling(c) => Some(c),
        _ => (!c.is_control() && !is_invisible(c)).then_some(c),
    };
    let text: String = without_colours(text).replace("\r\n", "\n").chars().filter_map(tidy).collect();
    match text.split_once('\n') {
        Some((first, rest)) if first.trim_start_matches('"').starts_with("sep=") => format!("\n{rest}"),
        _ => text,
    }
}

pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

pub fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(char::is_numeric)
}

pub fn is_address(cell: &str) -> bool {
    let is_part = |part: &str| part.contains(char::is_alphanumeric) && !part.contains([' ', '(', ')']);
    cell.split_once('@').is_some_and(|(user, host)| is_part(user) && is_part(host))
}
