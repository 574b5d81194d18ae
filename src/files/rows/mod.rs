//! Row text: numbers as they come from problem pages, programs, judges and spreadsheets.
//!
//! JSON is decoded first. The text is then cleaned, narrowed to its labelled inputs if it has any, and read as
//! a table's column, as bracketed lists, as lines, as samples inside code, or as a sentence.
//! `docs/row-text.md` has the rules.

mod brackets;
mod cells;
mod clean;
mod comments;
mod computed;
mod context;
mod found;
mod gaps;
mod json;
mod labels;
mod leads;
mod line_kind;
mod lines;
mod lists;
mod loose;
mod markup;
mod number;
mod program;
mod samples;
mod sections;
mod sentence;
mod shapes;
mod sheet;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod thousands;
mod unused;

pub use clean::is_invisible;
use found::Found;
pub(super) use labels::INPUT;
use lists::List;
use loose::LooseNumbers;
use samples::Sample;
use source::{Refusal, Source};
pub(super) use source::{head, range_in};

use super::{Fault, FirstNumber, ReadAs, ReadError, Reading, WarningKind, error::quote};
use crate::problem::Items;

pub fn read(text: &str, read_as: ReadAs) -> Result<Reading, ReadError> {
    json::read(text, read_as).unwrap_or_else(|| {
        let mut reading = read_decoded(text, read_as)?;
        reading.warnings.extend(unused::warning(text, &reading).filter(|_| read_as.first.is_none()));
        Ok(reading)
    })
}

fn read_decoded(original: &str, read_as: ReadAs) -> Result<Reading, ReadError> {
    let cleaned = clean::clean(original);
    let text = markup::blank_out(&cleaned);
    let source = Source::new(&text, read_as.problem);
    let mut found = find_rows(source, read_as.first).map_err(|refusal| refusal.placed_in(&cleaned))?;
    if thousands::may_be_split(original, &found.stretches) {
        found.warn(WarningKind::Thousands, None);
    }
    // Cleaning makes a dash of a true minus sign, which is seldom a bullet.
    if found.first_dash.is_some() && original.contains("− ") {
        found.warn(WarningKind::Dash, found.first_dash);
    }
    found.into_reading(&cleaned, read_as.problem)
}

fn find_rows(source: Source, first: Option<FirstNumber>) -> Result<Found, Refusal> {
    if source.problem.rules().items == Items::Matrices
        && let Some(chain) = shapes::read(source)?
    {
        return Ok(chain);
    }
    let is_program = program::is_program(source.text());
    let inputs = sections::labelled_inputs(source.text(), is_program);
    let mut found = Found::default();
    for input in &inputs {
        let uncommented = input.uncommented();
        let source = source.copy_of(input.text, &uncommented);
        found.append(read_part(source, program::is_program(&uncommented), first)?)?;
    }
    if !found.is_empty() {
        return Ok(found.picked_out());
    }
    // In a program, a line that starts with `input` may be only a variable's name.
    if let Some(input) = inputs.first().filter(|_| !is_program) {
        return Err(lines::why_empty(source.part(input.text)));
    }
    if !is_program && let Some(column) = table::read_column(source)? {
        return Ok(column);
    }
    let refusal = match read_part(source, is_program, first) {
        Ok(found) if !found.is_empty() => return Ok(found),
        Ok(_) if is_program => Fault::NoRowInCode.into(),
        Ok(_) => lines::why_empty(source),
        Err(refusal) => refusal,
    };
    let met_words = !is_program && matches!(refusal.fault, Fault::NotANumber(_) | Fault::OnlyWords(_));
    if met_words && source.text().len() <= sentence::MOST_BYTES && lists::find(source, false)?.is_empty() {
        return sentence::read(source)?.ok_or(refusal);
    }
    Err(refusal)
}

fn read_part(source: Source, is_program: bool, first: Option<FirstNumber>) -> Result<Found, Refusal> {
    let lists = lists::find(source, is_program)?;
    match (lists.is_empty(), is_program) {
        (true, true) => samples::read(source, &samples::in_program(source.text()), first),
        (false, true) => lists::read(source, &lists, true),
        (true, false) => read_lines_or_samples(source, first),
        (false, false) => read_lists_or_lines(source, &lists, first),
    }
}

/// Prose cannot be read line by line, but it may quote a row or set it in a code block.
fn read_lines_or_samples(source: Source, first: Option<FirstNumber>) -> Result<Found, Refusal> {
    let as_lines = lines::read(source, first);
    let met_words = match &as_lines {
        Ok(found) => found.is_empty(),
        Err(refusal) => matches!(refusal.fault, Fault::NotANumber(_)),
    };
    if !met_words {
        return as_lines;
    }
    let samples = samples::in_prose(source.text());
    let quoted = samples.iter().map(Sample::text);
    if samples.is_empty() || LooseNumbers::around(source, quoted).could_be_piles() {
        return as_lines;
    }
    samples::read(source, &samples, first)
}

/// Lists outrank numbers outside them, unless they are only remarks in a title above those numbers.
fn read_lists_or_lines(source: Source, lists: &[List], first: Option<FirstNumber>) -> Result<Found, Refusal> {
    let loose = LooseNumbers::around(source, lists.iter().map(|list| list.inner));
    if loose.could_be_piles() && lists.iter().all(|list| list.is_in_title) {
        let like_a_row = lists.iter().find(|list| list.looks_like_a_row);
        match (lines::read(source, first), like_a_row) {
            (Ok(mut found), Some(list)) => {
                found.warn(WarningKind::LeftOut { quote: quote(list.inner) }, Some(source.offset(list.inner)));
                return Ok(found);
            }
            (Err(_), Some(_)) => {}
            (as_lines, None) => return as_lines,
        }
    }
    let mut found = lists::read(source, lists, false)?;
    if let Some(row) = loose.first_row {
        found.warn(WarningKind::LeftOut { quote: quote(row) }, Some(source.offset(row)));
    }
    Ok(found)
}
