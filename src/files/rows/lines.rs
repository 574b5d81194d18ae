//! Gathers the numbers of text with no brackets, line by line.

use super::{
    cells::{self, Within},
    comments,
    found::{Found, Stretch},
    gaps::{Gaps, Position},
    line_kind::{self, LineKind},
    number,
    sheet::Sheet,
    source::{Refusal, Source},
    table::Header,
};
use crate::{
    files::{
        Fault, FirstNumber, WarningKind,
        error::quote,
        plain::{self, Separator},
    },
    game::Piles,
};

pub fn read(source: Source, first: Option<FirstNumber>) -> Result<Found, Refusal> {
    let mut reader = LineReader {
        source,
        sheet: Sheet::default(),
        gaps: Gaps::default(),
        title: None,
        header: Header::default(),
        found: Found::default(),
        last_numbering: 0,
        numbers_end: 0,
    };
    for line in source.text().lines() {
        reader.read_line(line)?;
    }
    reader.finish(first)
}

/// Text with a number in it somewhere was meant as a row, so the word that spoils it is named.
pub fn why_empty(source: Source) -> Refusal {
    let mut titles =
        source.text().lines().take(100).filter(|line| matches!(line_kind::classify(line), LineKind::Title));
    let spoilt = titles.find(|line| number::has_digit(line));
    match spoilt.and_then(|line| cells::read(source, line, Within::Line, &mut Vec::new()).err()) {
        Some(Refusal { fault: Fault::NotANumber(word), offset }) => Refusal { fault: Fault::OnlyWords(word), offset },
        _ => Fault::NoPiles.into(),
    }
}

struct LineReader<'a> {
    source: Source<'a>,
    sheet: Sheet,
    gaps: Gaps<'a>,
    /// The last line of words above the numbers.
    title: Option<&'a str>,
    header: Header,
    found: Found,
    last_numbering: u32,
    numbers_end: usize,
}

impl<'a> LineReader<'a> {
    fn position(&self) -> Position {
        match self.title {
            _ if !self.sheet.is_empty() => Position::UnderNumbers,
            Some(_) => Position::UnderHeader,
            None => Position::Top,
        }
    }

    fn read_line(&mut self, line: &'a str) -> Result<(), Refusal> {
        let start = self.sheet.numbers.len();
        if !plain::read(line, Separator::Uniform, &mut self.sheet.numbers) {
            let Some(row) = self.row_of(line) else { return Ok(()) };
            cells::read(self.source, row, Within::Line, &mut self.sheet.numbers)
                .map_err(|refusal| self.sheet.with_position_in_column(refusal, start))?;
            self.check_numbering(line);
            if cells::starts_with_empty_cell(line) {
                self.found.warn(WarningKind::EmptyEndCell, Some(self.source.offset(line)));
            }
        }
        if let Some(title) = self.title {
            if self.sheet.is_empty() {
                self.header = Header::of(title);
            }
            self.check_against_header(line, start);
        }
        self.gaps.note_numbers();
        let offset = self.source.offset(line);
        self.numbers_end = offset + line.len();
        Ok(self.sheet.end_line(offset, start)?)
    }

    /// The part of `line` to read as piles. Under the first numbers that includes words, so that they are refused.
    fn row_of(&mut self, line: &'a str) -> Option<&'a str> {
        let position = self.position();
        match (line_kind::classify(line), position) {
            (LineKind::Numbers(row), _) => return Some(row),
            (LineKind::Title, Position::UnderNumbers) => return Some(line),
            (LineKind::Comment, Position::UnderNumbers) if comments::length(line.trim_start()).is_none() => {
                return Some(line);
            }
            (LineKind::Title, _) => {
                self.gaps.note_title(line, position);
                self.title = Some(line);
            }
            (LineKind::Blank | LineKind::Comment | LineKind::Layout, _) => self.gaps.note_skipped(line, position),
        }
        None
    }

    /// Out of sequence, the `5.` of `5. 3 4` may be a pile with a slip after it.
    fn check_numbering(&mut self, line: &str) {
        let Some(numbering) = line_kind::numbering(line) else { return };
        if numbering > self.last_numbering + 1 {
            self.found.warn(WarningKind::LeftOut { quote: numbering.to_string() }, Some(self.source.offset(line)));
        }
        self.last_numbering = numbering;
    }

    /// A header shows that a row's last number is its total, or that its last cell is empty.
    fn check_against_header(&mut self, line: &str, start: usize) {
        let count = self.sheet.numbers.len() - start;
        let offset = Some(self.source.offset(line));
        if let Some(label) = self.header.total.as_ref().filter(|_| count == self.header.columns && count > 1) {
            self.sheet.numbers.pop();
            self.found.warn(WarningKind::Total { label: quote(label) }, offset);
        } else if count < self.header.columns && line.trim_end_matches(' ').ends_with([',', ';', '\t']) {
            self.found.warn(WarningKind::EmptyEndCell, offset);
        }
    }

    fn finish(self, first: Option<FirstNumber>) -> Result<Found, Refusal> {
        let Self { source, sheet, gaps, title, mut found, numbers_end, .. } = self;
        if sheet.is_empty() {
            return Ok(Found::default());
        }
        if sheet.is_column()
            && let Some(blank) = gaps.check_column(source)?
        {
            found.warn(WarningKind::BlankLine, Some(source.offset(blank)));
        }
        sheet.divide_into_rows(first, title.is_some(), &mut found)?;
        if are_numbered(found.rows()) {
            found.warn(WarningKind::NumberedLines, None);
        }
        let piles = found.rows().iter().map(Piles::count).sum();
        found.stretches.push(Stretch { bytes: sheet.offset(0)..numbers_end, piles });
        Ok(found)
    }
}

/// Whether the rows are pairs such as `1,5`, `2,3`, `3,4`.
fn are_numbered(rows: &[Piles]) -> bool {
    let count_from = |first: i64| (first..).zip(rows).all(|(n, row)| matches!(row.sizes(), [head, _] if *head == n));
    rows.len() >= 3 && (count_from(0) || count_from(1))
}
