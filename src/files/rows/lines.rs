//! Numbers with no brackets: rows, columns, and blocks under a count.

use super::{
    Doubt, Rows, Source,
    cells::{self, Within},
    gaps::Gaps,
    labels, number,
};
use crate::{
    files::{
        Fault, FirstNumber, MAX_PUZZLES, ReadError,
        plain::{self, Separator},
    },
    game::Piles,
};

enum Kind<'a> {
    Blank,
    /// A code fence, a table's rule, a spreadsheet's `sep=` line.
    Furniture,
    Comment,
    Title,
    Numbers(&'a str),
}

fn classify(line: &str) -> Kind<'_> {
    let text = cells::trim(line);
    if text.bytes().all(|byte| b"\",; \t".contains(&byte)) {
        return Kind::Blank;
    }
    let is_rule = text.len() >= 3 && text.bytes().all(|byte| b"-=|: +".contains(&byte));
    if is_rule
        || labels::is_copy_button(text)
        || ["```", "~~~", "sep=", "\"sep="].iter().any(|start| text.starts_with(start))
    {
        return Kind::Furniture;
    }
    let first_token = text.split([' ', '\t', ',', ';']).next().unwrap_or(text);
    if text.starts_with("//") || text.starts_with("/*") || (text.starts_with('#') && !number::resembles(first_token)) {
        return Kind::Comment;
    }
    // A name before the row, as in `piles = 5 3 4 5`.
    if let Some((name, row)) = text.split_once([':', '='])
        && name.starts_with(char::is_alphabetic)
        && !name.ends_with(|c: char| c.is_ascii_digit() && row.starts_with(|c: char| c.is_ascii_digit()))
        && matches!(number::census(row), (2.., 0))
    {
        return Kind::Numbers(row);
    }
    if is_mostly_numbers(text) { Kind::Numbers(text) } else { Kind::Title }
}

fn is_mostly_numbers(text: &str) -> bool {
    let uncommented = text.split("//").next().unwrap_or(text).split(" # ").next().unwrap_or(text);
    // A remark in brackets, as in `Week 5 (2026)`, does not make a title into numbers.
    let remarked = uncommented.starts_with(char::is_alphabetic) && uncommented.ends_with([')', ']']);
    let uncommented = uncommented.split_once(" (").filter(|_| remarked).map_or(uncommented, |(title, _)| title);
    let sample = &uncommented[..uncommented.floor_char_boundary(400)];
    let cells = sample.split([',', ';', '\t', '|']).map(number::census).filter(|&census| census != (0, 0));
    let (numeric, worded) =
        cells.fold(
            (0, 0),
            |(numeric, worded), (numbers, words)| {
                if words == 0 { (numeric + numbers, worded) } else { (numeric, worded + 1) }
            },
        );
    let (numbers, words) = number::census(sample);
    let starts_with_number = sample.split([',', ';', '\t', '|']).next().is_some_and(|cell| number::census(cell).1 == 0);
    numbers > words || numeric > worded || (starts_with_number && numeric > 0 && numeric >= worded)
}

/// Whether some line is mostly numbers that stand outside any brackets.
pub fn has_bare_numbers(text: &str) -> bool {
    let bare = |row: &str| row.split([' ', '\t', ',', ';']).any(|token| number::parse(token).is_ok());
    text.lines().any(|line| matches!(classify(line), Kind::Numbers(row) if bare(row)))
}

/// Text with a number in it somewhere was meant as a row, so the word that spoils it is named.
pub fn why_empty(source: Source, text: &str) -> ReadError {
    let mut titles = text.lines().take(100).filter(|line| matches!(classify(line), Kind::Title));
    let spoilt = titles.find(|line| line.contains(|c: char| c.is_ascii_digit()));
    let error = spoilt.and_then(|line| cells::read(source, line, Within::Line, &mut Vec::new()).err());
    match error {
        Some(ReadError { fault: Fault::NotANumber(word), place }) => ReadError { fault: Fault::OnlyWords(word), place },
        _ => Fault::NoPiles.into(),
    }
}

/// Offsets fit in 32 bits, which halves the memory that a very tall file takes.
#[derive(Clone, Copy)]
struct Line {
    offset: u32,
    /// The index of its first number.
    first: u32,
}

struct Sheet<'a> {
    source: Source<'a>,
    sizes: Vec<i64>,
    lines: Vec<Line>,
    has_header: bool,
    /// The index of the first number that must belong to the same row as the latest.
    block_start: usize,
}

pub fn read(source: Source, text: &str, first: Option<FirstNumber>, found: &mut Rows) -> Result<(), ReadError> {
    let mut sheet = Sheet { source, sizes: Vec::new(), lines: Vec::new(), has_header: false, block_start: 0 };
    let mut gaps = Gaps::default();
    for line in text.lines() {
        let start = sheet.sizes.len();
        if !plain::read(line, Separator::Uniform, &mut sheet.sizes) {
            let row = match classify(line) {
                Kind::Numbers(row) => row,
                Kind::Title if sheet.lines.is_empty() => {
                    gaps.title(line, std::mem::replace(&mut sheet.has_header, true));
                    continue;
                }
                Kind::Comment if !sheet.lines.is_empty() && cells::comment_length(line.trim_start()).is_none() => line,
                Kind::Title => line,
                Kind::Blank | Kind::Comment | Kind::Furniture => {
                    gaps.skip(line, !sheet.lines.is_empty(), sheet.has_header);
                    continue;
                }
            };
            cells::read(source, row, Within::Line, &mut sheet.sizes).map_err(|error| sheet.in_column(error, start))?;
        }
        gaps.numbers();
        if sheet.sizes.len() > start {
            sheet.lines.push(Line { offset: source.offset(line) as u32, first: start as u32 });
        }
        let (is_lone, is_counted) =
            (sheet.sizes.len() == start + 1, !sheet.lines.is_empty() && sheet.lone(0).is_some());
        if !is_counted || (is_lone && !sheet.is_column()) {
            sheet.block_start = start;
        }
        sheet.check_limits()?;
    }
    if sheet.lines.is_empty() {
        return Ok(());
    }
    if sheet.is_column() {
        found.doubt = found.doubt.take().or(gaps.judge(source)?.map(Doubt::BlankLine));
    }
    sheet.into_rows(first, found)
}

impl Sheet<'_> {
    fn is_column(&self) -> bool {
        self.sizes.len() == self.lines.len()
    }

    /// In a column, a pile's position counts the lines above it.
    fn in_column(&self, mut error: ReadError, above: usize) -> ReadError {
        if let Fault::TooLarge { position: position @ 1, .. } = &mut error.fault
            && above == self.lines.len()
            && above > 1
        {
            *position += above;
        }
        error
    }

    /// Stops as soon as no reading could be within the limits.
    fn check_limits(&self) -> Result<(), Fault> {
        // A row may come with its count, and with a count of the rows.
        if self.sizes.len() - self.block_start > Piles::MAX_COUNT + 2
            || self.row(self.lines.len().saturating_sub(1)).len() > Piles::MAX_COUNT + 1
        {
            Err(Fault::TooManyPiles)
        } else if self.lines.len() > 2 * MAX_PUZZLES && self.lone(0).is_none() {
            Err(Fault::TooManyPuzzles)
        } else {
            Ok(())
        }
    }

    fn start(&self, line: usize) -> usize {
        self.lines.get(line).map_or(self.sizes.len(), |line| line.first as usize)
    }

    fn row(&self, line: usize) -> &[i64] {
        &self.sizes[self.start(line)..self.start(line + 1)]
    }

    fn lone(&self, line: usize) -> Option<i64> {
        if let &[number] = self.row(line) { Some(number) } else { None }
    }

    fn wrong_count(&self, line: usize, found: usize) -> ReadError {
        Fault::WrongCount { count: self.row(line)[0], found }.at(self.source.0, self.lines[line].offset as usize)
    }

    fn into_rows(self, first: Option<FirstNumber>, found: &mut Rows) -> Result<(), ReadError> {
        let rest = &self.sizes[1..];
        let fits_as_count = !rest.is_empty() && self.sizes[0] == rest.len() as i64;
        if self.is_column() || self.lines.len() == 1 {
            let open_question = fits_as_count && self.is_column() && !self.has_header;
            let reading = first.unwrap_or(if open_question { FirstNumber::Count } else { FirstNumber::Pile });
            found.ambiguous = found.ambiguous.or(open_question.then_some(reading));
            return match reading {
                FirstNumber::Pile => found.push(&self.sizes),
                FirstNumber::Count if fits_as_count => found.push(rest),
                FirstNumber::Count => Err(self.wrong_count(0, rest.len())),
            };
        }
        match (self.lone(0), first) {
            (Some(_), Some(FirstNumber::Pile)) => found.push(&self.sizes),
            (Some(count), _) => {
                let counted =
                    self.blocks(1).ok().filter(|blocks| blocks.len() as i64 == count || blocks.len() > MAX_PUZZLES);
                let blocks = counted.map_or_else(|| self.blocks(0), Ok).map_err(|error| self.blame(error))?;
                blocks.into_iter().try_for_each(|block| found.push(block))
            }
            (None, _) => self.plain_rows(first, found),
        }
    }

    /// Under a line that counts the blocks, the fault is in a block or in that count.
    fn blame(&self, error: ReadError) -> ReadError {
        match self.lone(1).map(|_| self.blocks(1)) {
            Some(Ok(blocks)) => self.wrong_count(0, blocks.len()),
            Some(Err(inner)) => inner,
            None => error,
        }
    }

    /// The lines from `line` on as blocks, each a lone count and then exactly that many numbers.
    fn blocks(&self, mut line: usize) -> Result<Vec<&[i64]>, ReadError> {
        let mut blocks = Vec::new();
        while line < self.lines.len() && blocks.len() <= MAX_PUZZLES {
            let start = self.start(line + 1);
            let count = self.lone(line).and_then(|count| usize::try_from(count).ok()).filter(|&count| count > 0);
            let ends_block = |&next: &usize| Some(self.start(next) - start) >= count;
            let next = (line + 1..=self.lines.len()).find(ends_block).filter(|&next| {
                Some(self.start(next) - start) == count && (next == self.lines.len() || self.lone(next).is_some())
            });
            let Some(next) = next else {
                let next_count = (line + 2..self.lines.len()).find(|&next| self.lone(next).is_some());
                return Err(self.wrong_count(line, self.start(next_count.unwrap_or(self.lines.len())) - start));
            };
            blocks.push(&self.sizes[start..self.start(next)]);
            line = next;
        }
        Ok(blocks)
    }

    fn plain_rows(&self, first: Option<FirstNumber>, found: &mut Rows) -> Result<(), ReadError> {
        for line in 0..self.lines.len() {
            let (row, below) = (self.row(line), self.row(line + 1).len());
            match self.lone(line) {
                Some(count) if below > 1 && count == below as i64 => {}
                Some(_) if below > 1 => return Err(self.wrong_count(line, below)),
                _ if first != Some(FirstNumber::Count) => found.push(row)?,
                _ if row[0] == row.len() as i64 - 1 => found.push(&row[1..])?,
                _ => return Err(self.wrong_count(line, row.len() - 1)),
            }
        }
        Ok(())
    }
}
