//! Gathers the numbers of text with no brackets, line by line.

use super::{
    cells::{self, Within},
    comments,
    found::{Found, Stretch},
    gaps::{Gaps, Position},
    leads::{Labelled, Leads},
    line_kind::{self, LineKind},
    number::{self, SAMPLE_BYTES, Tally},
    sheet::Sheet,
    source::{Refusal, Source, head, range_in},
    table::{self, Header},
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
        sheet: Sheet::new(source.problem),
        gaps: Gaps::default(),
        leads: Leads::default(),
        title: None,
        title_with_cells: None,
        header: None,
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
    leads: Leads<'a>,
    /// The last line of words above the numbers.
    title: Option<&'a str>,
    /// The first such line that has a cell of numbers. Above labelled rows, it may be a spoilt one.
    title_with_cells: Option<&'a str>,
    /// What the title says of the columns, once that has been asked.
    header: Option<Header>,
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
            let Some(row) = self.row_of(line).and_then(|row| self.without_lead(line, row)) else { return Ok(()) };
            cells::read(self.source, row, Within::Line, &mut self.sheet.numbers)
                .map_err(|refusal| self.sheet.with_position_in_column(refusal, start))?;
            self.check_numbering(line);
            if cells::starts_with_empty_cell(line) {
                self.found.warn(WarningKind::EmptyEndCell, Some(self.source.offset(line)));
            }
        }
        if self.title.is_some() {
            self.check_against_header(line, start);
        }
        if self.sheet.numbers.len() > start {
            self.leads.note_line();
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
            (LineKind::Title, Position::UnderNumbers) => {
                return Some(line_kind::after_numbering(line.trim_start()).unwrap_or(line));
            }
            (LineKind::Comment, Position::UnderNumbers) if comments::length(line.trim_start()).is_none() => {
                return Some(line);
            }
            (LineKind::Title, _) => {
                self.gaps.note_title(line, position);
                self.title = Some(line);
                self.header = None;
                if self.title_with_cells.is_none() && has_cell_of_numbers(line) {
                    self.title_with_cells = Some(line);
                }
            }
            (LineKind::Blank | LineKind::Comment | LineKind::Layout, _) => self.gaps.note_skipped(line, position),
        }
        None
    }

    fn header(&mut self) -> &Header {
        self.header.get_or_insert_with(|| self.title.map(Header::of).unwrap_or_default())
    }

    /// The piles of `row`, which is part of `line`. `None` if its label shows that it has none.
    fn without_lead(&mut self, line: &'a str, row: &'a str) -> Option<&'a str> {
        let text = cells::trim(line);
        if text.starts_with('-') && line_kind::after_numbering(text).is_some() {
            self.leads.note_dash(text);
        }
        let Some(labelled) = Labelled::of(row, self.header().columns) else { return Some(row) };
        let offset = Some(self.source.offset(line));
        if self.leads.has_labels() && table::is_total(labelled.label) {
            self.found.warn(WarningKind::Total { label: quote(labelled.label) }, offset);
            return None;
        }
        if self.sheet.is_empty()
            && self.header().columns <= 1
            && labelled.numbers_columns()
            && self.has_labelled_row_below(line)
        {
            self.found.warn(WarningKind::LeftOut { quote: quote(line) }, offset);
            self.title = Some(line);
            self.header = None;
            return None;
        }
        if cells::starts_with_empty_cell(labelled.cells) {
            self.found.warn(WarningKind::EmptyEndCell, offset);
        }
        self.leads.note_label(labelled);
        Some(labelled.cells)
    }

    fn has_labelled_row_below(&self, line: &str) -> bool {
        let text = self.source.text();
        text[range_in(text, line).end..]
            .lines()
            .take(4)
            .any(|line| matches!(line_kind::classify(line), LineKind::Numbers(row) if Labelled::of(row, 0).is_some()))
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
        let has_labels = self.leads.has_labels();
        let header = self.header();
        let columns = header.columns.saturating_sub(usize::from(has_labels && !header.has_empty_corner));
        if let Some(label) = header.total.as_deref().filter(|_| count == columns && count > 1).map(quote) {
            self.sheet.numbers.pop();
            self.found.warn(WarningKind::Total { label }, offset);
        } else if count < columns && line.trim_end_matches(' ').ends_with([',', ';', '\t']) {
            self.found.warn(WarningKind::EmptyEndCell, offset);
        }
    }

    fn finish(self, first: Option<FirstNumber>) -> Result<Found, Refusal> {
        let Self { source, sheet, gaps, leads, title, title_with_cells, mut found, numbers_end, .. } = self;
        if sheet.is_empty() {
            return Ok(Found::default());
        }
        leads.check(source, &mut found)?;
        if let Some(line) = title_with_cells.filter(|_| leads.has_labels()) {
            found.warn(WarningKind::LeftOut { quote: quote(line) }, Some(source.offset(line)));
        }
        if sheet.is_column()
            && let Some(blank) = gaps.check_column(source)?
        {
            found.warn(WarningKind::BlankLine, Some(source.offset(blank)));
        }
        // Like a header, a bullet shows that the first number is an item and not a count.
        sheet.divide_into_rows(first, title.is_some() || leads.has_dashes(), &mut found)?;
        if are_numbered(found.rows()) {
            found.warn(WarningKind::NumberedLines, None);
        }
        let piles = found.rows().iter().map(Piles::count).sum();
        found.stretches.push(Stretch { bytes: sheet.offset(0)..numbers_end, piles });
        Ok(found)
    }
}

fn has_cell_of_numbers(line: &str) -> bool {
    head(line, SAMPLE_BYTES).split(['\t', ',', ';', '|']).skip(1).any(|cell| Tally::of(cell).is_only_numbers())
}

/// Whether the rows are pairs such as `1,5`, `2,3`, `3,4`.
fn are_numbered(rows: &[Piles]) -> bool {
    let count_from = |first: i64| (first..).zip(rows).all(|(n, row)| matches!(row.sizes(), [head, _] if *head == n));
    rows.len() >= 3 && (count_from(0) || count_from(1))
}
