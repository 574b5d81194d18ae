//! A spreadsheet with one column of piles, and names or remarks in the others.

use csv::{ReaderBuilder, StringRecord};

use super::{
    cells,
    found::{Found, Refusal},
    line,
    number::{self, Tally},
};
use crate::{
    files::{Fault, WarningKind, quoting::quote, slices::head},
    game::Piles,
};

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// The titles, the header and the first piles are within this much of the top.
const TOP_BYTES: usize = 4 << 10;
const PILE_HEADERS: [&str; 9] = ["stones", "piles", "size", "pile size", "石子", "石子数", "石子數", "数量", "數量"];
const TOTAL_WORDS: &str =
    "total totals subtotal sum overall average mean summe gesamt gesamtsumme somme suma totale totaal";
const CHINESE_TOTAL_WORDS: &str = "合计 合計 总计 總計 总和 總和 总数 總數 总共 共计 小计 小計 平均";

/// `None` leaves anything less clear to be read, or refused, line by line.
pub fn read(text: &str) -> Result<Option<Found<'_>>, Refusal<'_>> {
    let top = head(text, TOP_BYTES);
    if !top.contains(char::is_alphabetic) {
        return Ok(None);
    }
    let read = |delimiter| Some(Column::find(top, delimiter)?.read(text, delimiter));
    delimiters_in(top).find_map(read).transpose()
}

/// The delimiter in a line of a spreadsheet, and its cells that hold something. `None` if it has no delimiter.
pub fn cells_of(line: &str) -> Option<(char, Vec<String>)> {
    let line = head(line, TOP_BYTES);
    let delimiter = delimiters_in(line).next()?;
    Some((delimiter.into(), records(line, delimiter).next()?.filled().map(str::to_owned).collect()))
}

fn delimiters_in(text: &str) -> impl Iterator<Item = u8> {
    DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter))
}

pub fn is_total(cell: &str) -> bool {
    if cell.len() < "sum".len() || cell.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let is_total_word = |word: &str| TOTAL_WORDS.split(' ').any(|total| word.eq_ignore_ascii_case(total));
    let mut words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let last = words.next_back().unwrap_or_default();
    is_total_word(first)
        || last.eq_ignore_ascii_case("total")
        || cell.eq_ignore_ascii_case("all")
        || (!cell.is_ascii()
            && CHINESE_TOTAL_WORDS.split(' ').any(|word| cell.starts_with(word) || cell.ends_with(word)))
}

pub fn is_pile_header(cell: &str) -> bool {
    PILE_HEADERS.iter().any(|name| cell.eq_ignore_ascii_case(name))
}

pub fn is_number(cell: &str) -> bool {
    Tally::of(cell).is_only_numbers()
}

struct Record<'a> {
    cells: StringRecord,
    /// As it stands in the text.
    text: &'a str,
}

impl<'a> Record<'a> {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default().trim()
    }

    /// The text from that cell on, as nearly as quotes allow.
    fn text_from(&self, index: usize) -> &'a str {
        let before: usize = self.cells.iter().take(index).map(|cell| cell.len() + 1).sum();
        let rest = &self.text[self.text.floor_char_boundary(before)..];
        &rest[rest.find(self.cell(index)).unwrap_or(0)..]
    }

    fn could_be_header(&self) -> bool {
        let is_corner_and_name = self.cells.len() == 2 && self.cell(0).is_empty();
        (self.filled().count() > 1 || is_corner_and_name) && !self.filled().any(is_number) && !self.text.contains('=')
    }
}

/// The records that hold something.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        let mut cells = StringRecord::with_capacity(32, 4);
        reader.read_record(&mut cells).ok().filter(|&has_more| has_more)?;
        Some(Record { cells, text: text.get(start..reader.position().byte() as usize)?.trim_matches('\n') })
    });
    all.filter(|record| {
        let is_comment = record.text.starts_with("# ") || record.text.starts_with("//");
        record.filled().next().is_some() && !is_comment && !line::is_rule(record.text)
    })
}

struct Column {
    /// How many records stand above the first pile's, the header included.
    records_above: usize,
    index: usize,
    header: String,
    /// How many cells the header has.
    width: usize,
}

impl Column {
    fn find(top: &str, delimiter: u8) -> Option<Self> {
        let above_rows = |record: &Record| !record.filled().all(is_number);
        let records: Vec<_> = records(top, delimiter).take(40).take_while(above_rows).collect();
        let has_number = |record: &Record| record.filled().any(is_number);
        let names_piles = |record: &Record| record.could_be_header() && record.cells().any(is_pile_header);
        let titles = &records[..records.iter().position(has_number).unwrap_or(records.len())];
        let header_index =
            records.iter().position(names_piles).or_else(|| titles.iter().rposition(Record::could_be_header))?;
        let header = &records[header_index];
        // The first pile may stand alone on its line, beside an empty remark.
        let first = self::records(top, delimiter).skip(header_index + 1).take(40).find(has_number)?;
        let numeric: Vec<_> = (0..first.cells.len()).filter(|&index| is_number(first.cell(index))).collect();
        let named: Vec<_> = numeric.iter().copied().filter(|&index| is_pile_header(header.cell(index))).collect();
        let index = match (&numeric[..], &named[..]) {
            (&[index], _) | (_, &[index]) => index,
            _ => return None,
        };
        let name = header.cell(index).to_owned();
        let column = Self { records_above: header_index + 1, index, header: name, width: header.cells.len() };
        let body: Vec<_> = self::records(top, delimiter).skip(column.records_above).take(40).collect();
        column.is_the_only_one(&body).then_some(column)
    }

    /// Whether the first records have numbers in this column, and words beside them that cannot be piles too.
    fn is_the_only_one(&self, body: &[Record]) -> bool {
        let is_named = is_pile_header(&self.header);
        let is_remark = |cell: &str| Tally::of(cell).numbers <= Tally::of(cell).words.min(1);
        let beside = |record: &Record, kind: &dyn Fn(&str) -> bool| {
            let is_beside = |(index, cell): (usize, &str)| index != self.index && !cell.is_empty() && kind(cell);
            record.cells.len() > 1 && record.cells().enumerate().any(is_beside)
        };
        let beside_words = body.iter().filter(|record| beside(record, &is_remark)).count();
        let beside_numbers = body.iter().filter(|record| beside(record, &|cell| !is_remark(cell))).count();
        let cells = || body.iter().filter(|record| record.cells.len() > 1).map(|record| record.cell(self.index));
        let holds_row = |cell: &str| Tally::of(cell).numbers > 1 && !cells::could_be_one_number(cell);
        let words = cells().filter(|cell| !cell.is_empty() && !number::resembles(cell)).count();
        body.len() >= if is_named { 1 } else { 2 }
            && 2 * words <= body.len()
            && beside_words > 0
            && beside_numbers <= if is_named { 2 * beside_words } else { 0 }
            && !cells().any(|cell| (is_number(cell) && holds_row(cell)) || cell.contains(['[', '{']))
    }

    fn read<'a>(&self, text: &'a str, delimiter: u8) -> Result<Found<'a>, Refusal<'a>> {
        let mut found = Found::default();
        let mut sizes = Vec::new();
        // A line of words with no cells is a footer, if no piles follow it.
        let mut footer = None;
        // A sum formula leaves a last line with no name.
        let mut unnamed = None;
        for record in records(text, delimiter).skip(self.records_above) {
            // An unclosed quote swallows the lines below it.
            if record.text.contains('\n') && record.text.matches('"').count() % 2 == 1 {
                return Err(Refusal::at(record.text, Fault::Unclosed('"')));
            } else if let Some(label) = self.total_label(&record) {
                found.warn(WarningKind::Total { label: quote(label) }, Some(record.text));
            } else if record.cells.len() == 1 && !number::resembles(record.cell(self.index)) {
                footer.get_or_insert(record.text);
            } else if let Some(words) = footer {
                return Err(Refusal::at(words, Fault::NotANumber(quote(words))));
            } else if sizes.len() > Piles::MAX_COUNT {
                return Err(Fault::TooManyPiles.into());
            } else {
                let size = self.pile(&record, sizes.len() + 1);
                sizes.push(size.map_err(|fault| Refusal::at(record.text_from(self.index), fault))?);
                unnamed = (record.filled().count() == 1 && self.index > 0).then_some(record.text);
            }
        }
        if let [above @ .., last] = &sizes[..]
            && unnamed.is_some()
            && above.len() > 1
            && above.iter().sum::<i64>() == *last
        {
            found.warn(WarningKind::Total { label: last.to_string() }, unnamed);
            sizes.pop();
        }
        if let Some(words) = footer {
            found.warn(WarningKind::LeftOut { quote: quote(words) }, footer);
        }
        found.warn(WarningKind::OneColumn { header: quote(&self.header) }, None);
        found.push(&sizes, None)?;
        Ok(found)
    }

    fn pile(&self, record: &Record, position: usize) -> Result<i64, Fault> {
        let (cell, next) = (record.cell(self.index), record.cell(self.index + 1));
        if cell.is_empty() {
            return Err(Fault::MissingCell { header: quote(&self.header) });
        }
        // An unquoted `1,200` makes one cell too many.
        if record.cells().skip(self.width).any(|extra| !extra.is_empty()) && is_number(next) {
            return Err(Fault::Grouped(quote(&format!("{cell},{next}"))));
        }
        number::as_pile(cell, number::parse(cell), position)
    }

    /// A name before the number may call it a total. After it, a remark of several words may only mention one.
    fn total_label<'r>(&self, record: &'r Record) -> Option<&'r str> {
        let names = record.cells().enumerate().filter(|&(index, cell)| index < self.index || !cell.contains(' '));
        names.map(|(_, cell)| cell).find(|cell| is_total(cell))
    }
}
