//! A row written out in a sentence, with no brackets: `Try the piles 3, 9, 1, 2 today.`

use super::{
    cells::{self, Within},
    found::{Found, Stretch},
    number::{self, Tally},
    source::{Refusal, Source, range_in},
};
use crate::files::{Fault, WarningKind, error::quote};

/// A longer text is data with a fault in it, and no message to a person.
pub const MOST_BYTES: usize = 64 << 10;
/// A pair is more often a date or a score.
const FEWEST_PILES: usize = 3;

/// Numbers with only commas and spaces between them, or one other token.
struct Piece<'a> {
    text: &'a str,
    numbers: usize,
}

/// `None` if no sentence has a run of numbers, which leaves the text to be refused as lines.
pub fn read(source: Source) -> Result<Option<Found>, Refusal> {
    let text = source.text();
    if text.lines().any(|line| Tally::of(line).is_only_numbers()) {
        return Ok(None);
    }
    let pieces = pieces(text);
    let mut runs = pieces.iter().enumerate().filter(|(_, piece)| piece.could_be_row());
    let Some((index, run)) = runs.next().filter(|(_, run)| is_in_sentence(text, run.text)) else { return Ok(None) };
    if let Some((_, second)) = runs.next() {
        return Err(source.refuse(Fault::SecondRun(quote(second.text)), second.text));
    }
    let (before, after) = (&pieces[..index], &pieces[index + 1..]);
    if let Some(word) = word_among_piles(text, before, run, after) {
        return Err(source.refuse(Fault::NotANumber(quote(word)), word));
    }
    let mut sizes = Vec::new();
    cells::read(source, run.text, Within::Line, &mut sizes)?;
    let mut found = Found::default();
    let start = source.offset(run.text);
    found.push(&sizes, Some(start))?;
    found.stretches.push(Stretch { bytes: start..start + run.text.len(), piles: sizes.len() });
    if let Some(other) = after.iter().chain(before).find(|piece| number::has_digit(piece.text)) {
        found.warn(WarningKind::LeftOut { quote: quote(other.text) }, Some(source.offset(other.text)));
    }
    Ok(Some(found.picked_out()))
}

impl Piece<'_> {
    /// `1,234,567` is one number.
    fn could_be_row(&self) -> bool {
        self.numbers >= FEWEST_PILES && (self.text.contains(' ') || !cells::could_be_one_number(self.text))
    }

    /// Whether it may stand for a pile: `x`, `four`, `...`.
    fn could_be_slip(&self) -> bool {
        let is_letter = self.text.len() == 1 && self.text.contains(|c: char| c.is_alphabetic() && !"aAI".contains(c));
        is_letter || number::is_spelt_out(self.text) || self.text.starts_with("..") || self.text.starts_with('…')
    }
}

/// Chinese sets no space between a word and a number.
fn is_unspaced_letter(c: char) -> bool {
    c >= '\u{2e80}' && c.is_alphabetic()
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let spaced = text.split([' ', '\t', '\n', ',', ';', '|', '!', '?', ':', '"']);
    let parts = spaced.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_unspaced = is_unspaced_letter(rest.chars().next()?);
            let length = rest.find(|c| is_unspaced_letter(c) != is_unspaced).unwrap_or(rest.len());
            let part;
            (part, rest) = rest.split_at(length);
            Some(part)
        })
    });
    parts.map(|token| token.strip_suffix('.').unwrap_or(token)).filter(|token| !token.is_empty())
}

/// From the end of `left` to the start of `right`.
fn gap<'a>(text: &'a str, left: &str, right: &str) -> &'a str {
    &text[range_in(text, left).end..range_in(text, right).start]
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces: Vec<Piece> = Vec::new();
    for token in tokens(text) {
        let is_number = number::has_digit(token) && number::resembles(token);
        // A run wraps only after a comma.
        let joins = |gap: &str| gap.trim_matches([' ', ',']).is_empty() || gap.trim_end() == ",";
        match pieces.last_mut() {
            Some(run) if is_number && run.numbers > 0 && joins(gap(text, run.text, token)) => {
                run.text = &text[range_in(text, run.text).start..range_in(text, token).end];
                run.numbers += 1;
            }
            _ => pieces.push(Piece { text: token, numbers: usize::from(is_number) }),
        }
    }
    pieces
}

/// Whether its line has two words, or a word and a full stop, and is not a spreadsheet's cells.
fn is_in_sentence(text: &str, run: &str) -> bool {
    let range = range_in(text, run);
    let lead = text[..range.start].rsplit('\n').next().unwrap_or_default();
    let trail = text[range.end..].lines().next().unwrap_or_default();
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_cell = lead.strip_suffix([',', ';', '\t']).is_some_and(|cell| cell.ends_with(is_letter))
        || trail.strip_prefix([',', ';', '\t']).is_some_and(|cell| cell.starts_with(is_letter));
    let words_in = |token: &str| match token.chars().filter(|c| c.is_alphabetic()).count() {
        letters if token.starts_with(is_unspaced_letter) => letters,
        letters => usize::from(letters > 1),
    };
    let words: usize = tokens(lead).chain(tokens(trail)).map(words_in).sum();
    !is_cell && words + usize::from(trail.trim_end().ends_with(['.', '!', '?'])) >= 2
}

/// A word beside the run that may be one of its piles, or that cuts it short, as in `3, 9, 1 and 2`.
fn word_among_piles<'a>(text: &str, before: &[Piece<'a>], run: &Piece, after: &[Piece<'a>]) -> Option<&'a str> {
    let in_one_clause = |left: &Piece, right: &Piece| !gap(text, left.text, right.text).contains(['.', '!', '?', ':']);
    let previous = before.last().filter(|word| in_one_clause(word, run) && word.could_be_slip());
    let next = after.first().filter(|word| word.numbers == 0 && in_one_clause(run, word)).filter(|word| {
        let resumes = |next: &Piece| next.numbers > 0 && in_one_clause(word, next);
        let is_joining = ["and", "or", "&", "和", "及", "与", "與"].contains(&word.text);
        let is_item = gap(text, run.text, word.text).contains(',');
        word.could_be_slip() || ((is_joining || is_item) && after.get(1).is_some_and(resumes))
    });
    previous.or(next).map(|word| word.text)
}
