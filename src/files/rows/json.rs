//! JSON and notebooks, which are decoded before the text in them is read.
//!
//! Values stay slices of the text until they are wanted, since a tree of millions of numbers would take gigabytes.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{
    clean,
    loose::LooseNumbers,
    markup,
    number::{self, Tally},
    read_decoded, sections,
    source::{Source, range_in},
};
use crate::{
    files::{Fault, MAX_BYTES, MAX_PUZZLES, ParseWarning, ReadAs, ReadError, Reading},
    problem::{Problem, RowError},
};

const MAX_DEPTH: usize = 32;
/// Each level of nesting is scanned once more.
const MAX_BYTES_SCANNED: usize = 3 * MAX_BYTES;
const MAX_VALUES: usize = 200_000;

/// `None` if the text is not JSON, or is only lists of numbers, which need no decoding.
pub fn read(text: &str, read_as: ReadAs) -> Option<Result<Reading, ReadError>> {
    let mut walk = Walk { problem: read_as.problem, ..Walk::default() };
    let walked = match text.trim_start().as_bytes().first()? {
        b'{' if text.contains('"') => walk.visit_objects(text)?,
        b'[' if text.contains('"') => walk.visit(whole_value(text)?, Role::Unknown, 0),
        // With no escapes, it is a spreadsheet's cell.
        b'"' if text.contains('\\') => walk.visit(whole_value(text)?, Role::Unknown, 0),
        _ => return None,
    };
    Some(walked.map_err(ReadError::from).and_then(|()| read_pieces(text, walk.pieces, read_as)))
}

/// What a value's key says that it is. Only the values with the highest role in a text are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Unknown,
    /// A page or a notebook that labels its inputs.
    Page,
    Input,
    Piles,
}

impl Role {
    /// `None` for what is never a row.
    fn under(self, key: &str, problem: Problem) -> Option<Self> {
        match key.to_ascii_lowercase().as_str() {
            "output" | "outputs" | "out" | "stdout" | "expected" | "expected_output" | "answer" | "metadata" => None,
            "piles" => Some(Self::Piles),
            "items" if problem != Problem::Stones => Some(Self::Piles),
            "input" | "inputs" | "in" | "stdin" if self < Self::Input => Some(Self::Input),
            _ => Some(self),
        }
    }
}

/// A list of numbers, or a decoded string.
struct Piece<'a> {
    raw: &'a str,
    text: Cow<'a, str>,
    role: Role,
    /// A title or a description need hold no row, and a lone number in a string is an id.
    is_optional: bool,
}

#[derive(Default)]
struct Walk<'a> {
    problem: Problem,
    pieces: Vec<Piece<'a>>,
    values: usize,
    bytes_scanned: usize,
}

impl<'a> Walk<'a> {
    /// Several objects, one to a line, are what `solve --json` prints for a set. `None` if the text is not JSON.
    fn visit_objects(&mut self, text: &'a str) -> Option<Result<(), Fault>> {
        for object in serde_json::Deserializer::from_str(text).into_iter() {
            if let Err(fault) = self.visit_members(object.ok()?, Role::Unknown, 0) {
                return Some(Err(fault));
            }
        }
        Some(Ok(()))
    }

    fn visit(&mut self, raw: &'a str, role: Role, depth: usize) -> Result<(), Fault> {
        self.values += 1;
        self.bytes_scanned += raw.len();
        if self.values > MAX_VALUES {
            return Err(Fault::TooManyValues);
        }
        if depth > MAX_DEPTH || self.bytes_scanned > MAX_BYTES_SCANNED {
            return Err(Fault::NestedTooDeep);
        }
        match raw.as_bytes().first() {
            _ if !number::has_digit(raw) => Ok(()),
            Some(b'{') => self.visit_members(serde_json::from_str(raw).map_err(|_| Fault::TooManyValues)?, role, depth),
            Some(b'[') => self.visit_array(raw, role, depth),
            Some(b'"') => {
                self.add_text(raw, decode_string(raw), role);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn visit_members(&mut self, members: Members<'a>, role: Role, depth: usize) -> Result<(), Fault> {
        for (key, value) in members.0 {
            if let Some(sources) = (key == "cells").then(|| notebook_sources(value.get())).flatten() {
                self.pieces.push(Piece {
                    raw: value.get(),
                    text: sources.into(),
                    role: Role::Input,
                    is_optional: false,
                });
            } else if let Some(role) = role.under(&key, self.problem).filter(|_| is_worth_a_visit(value.get())) {
                self.visit(value.get(), role, depth + 1)?;
            }
        }
        Ok(())
    }

    fn visit_array(&mut self, raw: &'a str, role: Role, depth: usize) -> Result<(), Fault> {
        // Lists of numbers, however nested, are left whole for the reader of lists.
        let items = if raw.contains('"') { items_of(raw) } else { Vec::new() };
        let is_flat = items.iter().all(|item| !item.starts_with(['{', '[']));
        let is_number = |item: &&&str| number::parse(item.trim_matches('"').trim()).is_ok();
        if is_flat && 2 * items.iter().filter(is_number).count() >= items.len() && !items.iter().any(is_row_text) {
            self.pieces.push(Piece { raw, text: raw.into(), role, is_optional: false });
        } else if is_flat && items.first().is_some_and(|line| line.ends_with("\\n\"")) {
            self.add_text(raw, items.into_iter().map(decode_string).collect(), role);
        } else {
            for item in items {
                self.visit(item, role, depth + 1)?;
            }
        }
        Ok(())
    }

    fn add_text(&mut self, raw: &'a str, text: String, role: Role) {
        let cleaned = clean::clean(&text);
        let plain = markup::blank_out(&cleaned);
        let is_page = sections::labelled_inputs(&plain, false).iter().any(|input| number::has_digit(input.text));
        let role = if is_page { role.max(Role::Page) } else { role };
        let has_lines_of_numbers =
            LooseNumbers::around(Source::new(&plain, self.problem), std::iter::empty()).could_be_piles();
        if role != Role::Unknown || plain.contains(['[', '{', '"']) || has_lines_of_numbers {
            self.pieces.push(Piece { raw, text: text.into(), role, is_optional: role == Role::Unknown });
        }
    }
}

/// A number, a boolean or a null is no row by itself.
fn is_worth_a_visit(raw: &str) -> bool {
    raw.starts_with(['{', '[', '"'])
}

/// `"5 3 4 5"`, which may stand beside its count, `"4"`.
fn is_row_text(item: &&str) -> bool {
    item.contains(' ') && matches!(Tally::of(item), Tally { numbers: 2.., words: 0 })
}

fn whole_value(text: &str) -> Option<&str> {
    serde_json::from_str(text).ok().map(RawValue::get)
}

fn items_of(array: &str) -> Vec<&str> {
    serde_json::from_str::<Vec<&RawValue>>(array).unwrap_or_default().into_iter().map(RawValue::get).collect()
}

fn decode_string(raw: &str) -> String {
    serde_json::from_str(raw).unwrap_or_default()
}

/// The text of a notebook's cells, without what they printed.
fn notebook_sources(cells: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Cell<'a> {
        #[serde(borrow)]
        source: &'a RawValue,
    }
    let mut sources = String::new();
    for Cell { source } in serde_json::from_str::<Vec<Cell>>(cells).ok()? {
        let lines = if source.get().starts_with('[') { items_of(source.get()) } else { vec![source.get()] };
        sources.extend(lines.into_iter().map(decode_string));
        sources.push_str("\n\n");
    }
    Some(sources)
}

fn read_pieces(text: &str, pieces: Vec<Piece>, read_as: ReadAs) -> Result<Reading, ReadError> {
    let highest = pieces.iter().map(|piece| piece.role).max();
    let mut whole = Reading::of(Vec::new());
    for piece in pieces.iter().filter(|piece| Some(piece.role) == highest) {
        let reading = match read_decoded(&piece.text, read_as) {
            Err(error) if piece.is_optional && error.fault.means_no_piles() => continue,
            Err(ReadError { fault: Fault::Row(RowError::TooFew(_)), .. }) if piece.is_optional => continue,
            Err(error) => return Err(placed_in_json(error.fault, text, piece.raw)),
            Ok(reading) if piece.is_optional && reading.puzzles.iter().all(|row| row.row().entry_count() == 1) => {
                continue;
            }
            Ok(reading) => reading,
        };
        whole.puzzles.extend(reading.puzzles);
        whole.ambiguous = whole.ambiguous.or(reading.ambiguous);
        whole.picked_out |= piece.text != text.trim();
        if whole.warnings.is_empty() {
            // A line of the decoded text is not a line of the file.
            whole.warnings.extend(reading.warnings.into_iter().map(|warning| ParseWarning { line: None, ..warning }));
        }
        if whole.puzzles.len() > MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles.into());
        }
    }
    if whole.puzzles.is_empty() { Err(Fault::NoPiles.into()) } else { Ok(whole) }
}

/// Points at the text at fault if it stands in the value just once, and else at the value.
fn placed_in_json(fault: Fault, text: &str, raw: &str) -> ReadError {
    if fault.means_no_piles() {
        return if fault == Fault::NoRowInCode { fault.into() } else { Fault::NoPiles.into() };
    }
    let within = fault.quote().and_then(|quote| raw.find(quote).filter(|&at| raw.rfind(quote) == Some(at)));
    fault.at(text, range_in(text, raw).start + within.unwrap_or(0))
}

/// An object's members, in the order that they were written.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            if self.0.len() == MAX_VALUES {
                return Err(de::Error::invalid_length(MAX_VALUES, &self));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}
