//! The `.stones` format: TOML that a teacher can write by hand.

mod lift;
mod write;

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, Value};
pub use write::write;

use super::{
    Fault, MAX_PUZZLES, Puzzle, ReadError, Reading,
    error::{excerpt, quote},
};
use crate::{
    game::{End, Game, Piles, Player},
    play::Seat,
};

const FORMAT: i64 = 1;

/// Goes by content: some line opens a puzzle or names the format.
pub fn recognises(text: &str) -> bool {
    let starts_line = |at: usize, allowed: &[char]| {
        let before = text[..at].trim_end_matches(allowed);
        before.is_empty() || before.ends_with(['\n', '\r'])
    };
    let next_after = |at: usize, word: &str| text[at + word.len()..].trim_start_matches([' ', '\t', '"', '\'']);
    let puzzle = |(at, word)| {
        let after = next_after(at, word);
        let inline = || {
            after
                .strip_prefix('=')
                .is_some_and(|value| value.trim_start_matches(['[', ' ', '\r', '\n', '\t']).starts_with('{'))
        };
        starts_line(at, &[' ', '\t', '[', '"', '\''])
            && (after.starts_with(']') || after.starts_with("s]]") || inline())
    };
    let format = |(at, word)| starts_line(at, &[' ', '\t']) && next_after(at, word).starts_with('=');
    text.match_indices("puzzle").any(puzzle) || text.match_indices("format").any(format)
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    // TOML knows nothing of the lone carriage returns that old Mac editors leave.
    let mended = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = mended.as_deref().unwrap_or(text);
    check_format_line(text)?;
    let lifted = lift::lift(text)?;
    let document = Document::parse(lifted.text.as_str()).map_err(|error| {
        let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let line = text[text[..at].rfind('\n').map_or(0, |newline| newline + 1)..].lines().next().unwrap_or_default();
        Fault::Syntax { quote: quote(line), detail: excerpt(error.message(), 80) }.at(text, at)
    })?;
    let file = File { text, lifted: &lifted };
    let root = document.as_table();
    match root.get("format").map(|item| (item, item.as_integer())) {
        None | Some((_, Some(FORMAT))) => {}
        Some((_, Some(newer))) if newer > FORMAT => return Err(Fault::NewerFormat(newer).into()),
        Some((item, _)) => return Err(file.bad_value("format", item.span())),
    }
    let tables = file.puzzle_tables(root)?;
    // Unknown keys are kept, but a row above the first puzzle or under a misspelt one was meant to be read.
    let mut others = root.iter().filter(|&(key, _)| key != "puzzle" && root.contains_key("puzzle"));
    let holds_row = |item: &Item| {
        item.as_array_of_tables().is_some_and(|tables| tables.iter().any(|table| table.contains_key("piles")))
    };
    if let Some((_, stray)) = others.find(|&(key, item)| key == "piles" || holds_row(item)) {
        return Err(file.fault(Fault::StrayPiles, stray.span()));
    }
    let puzzles = tables.into_iter().enumerate().map(|(index, (table, span))| file.puzzle(index, table, span));
    Ok(Reading {
        title: file.string(root, "title")?.to_owned(),
        puzzles: puzzles.collect::<Result<_, _>>()?,
        // A row at the top level is read as a kindness, but has no puzzle table to be saved into.
        stones: root.contains_key("puzzle").then(|| text.into()),
        ambiguous: None,
        doubt: None,
    })
}

/// A newer format is named as such even if it is no longer TOML that this version can read.
fn check_format_line(text: &str) -> Result<(), Fault> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let version = first.and_then(|line| line.strip_prefix("format")?.trim().strip_prefix('=')?.trim().parse().ok());
    version.filter(|&version| version > FORMAT).map_or(Ok(()), |newer| Err(Fault::NewerFormat(newer)))
}

type Span = Option<Range<usize>>;

struct File<'a> {
    text: &'a str,
    lifted: &'a lift::Lifted,
}

impl File<'_> {
    fn fault(&self, fault: Fault, span: Span) -> ReadError {
        match span {
            Some(span) => fault.at(self.text, span.start),
            None => fault.into(),
        }
    }

    fn quoted(&self, span: &Span) -> String {
        quote(span.clone().and_then(|span| self.text.get(span)).unwrap_or_default())
    }

    fn bad_value(&self, key: &'static str, span: Span) -> ReadError {
        self.fault(Fault::BadValue { key, quote: self.quoted(&span) }, span)
    }

    fn string<'t>(&self, table: &'t dyn TableLike, key: &'static str) -> Result<&'t str, ReadError> {
        table.get(key).map_or(Ok(""), |item| item.as_str().ok_or_else(|| self.bad_value(key, item.span())))
    }

    fn puzzle_tables<'t>(&self, root: &'t toml_edit::Table) -> Result<Vec<(&'t dyn TableLike, Span)>, ReadError> {
        let tables: Vec<(&dyn TableLike, _)> = match root.get("puzzle") {
            None if root.contains_key("piles") => vec![(root, None)],
            None => return Err(Fault::NoPuzzle.into()),
            Some(Item::ArrayOfTables(tables)) => tables.iter().map(|table| (table as _, table.span())).collect(),
            Some(Item::Table(table)) => vec![(table, table.span())],
            Some(item) => {
                let inline = |value: &'t Value| Some((value.as_inline_table()? as _, value.span()));
                let tables = item
                    .as_array()
                    .filter(|array| !array.is_empty())
                    .and_then(|array| array.iter().map(inline).collect());
                tables.ok_or_else(|| self.bad_value("puzzle", item.span()))?
            }
        };
        if tables.len() > MAX_PUZZLES { Err(Fault::TooManyPuzzles.into()) } else { Ok(tables) }
    }

    fn puzzle(&self, index: usize, table: &dyn TableLike, span: Span) -> Result<Puzzle, ReadError> {
        let piles = table.get("piles").ok_or_else(|| self.fault(Fault::MissingPiles { puzzle: index + 1 }, span))?;
        let mut puzzle = Puzzle {
            title: self.string(table, "title")?.to_owned(),
            note: self.string(table, "note")?.to_owned(),
            origin: Some(index),
            ..Puzzle::new(self.piles(piles)?)
        };
        if let Some(item) = table.get("game") {
            self.game(item.as_table_like().ok_or_else(|| self.bad_value("game", item.span()))?, &mut puzzle)?;
        }
        Ok(puzzle)
    }

    fn piles(&self, item: &Item) -> Result<Piles, ReadError> {
        if let Some(piles) = item.span().and_then(|span| self.lifted.piles.get(&span.start)) {
            return Ok(piles.clone());
        }
        let array = item.as_array().ok_or_else(|| self.bad_value("piles", item.span()))?;
        let size = |(index, value): (usize, &Value)| {
            let quote = || self.quoted(&value.span());
            let whole = value.as_float().filter(|float| float.fract() == 0.0).map(|float| float as i64);
            let fault = match value.as_integer().or(whole) {
                Some(size) if Piles::allows(size) => return Ok(size),
                Some(_) => Fault::TooLarge { quote: quote(), position: index + 1 },
                None if value.is_float() => Fault::Fraction(quote()),
                None => Fault::NotANumber(quote()),
            };
            Err(self.fault(fault, value.span()))
        };
        let sizes = array.iter().enumerate().map(size).collect::<Result<Vec<_>, _>>()?;
        Piles::new(&sizes)
            .map_err(|_| self.fault(if sizes.is_empty() { Fault::NoPiles } else { Fault::TooManyPiles }, item.span()))
    }

    fn game(&self, table: &dyn TableLike, puzzle: &mut Puzzle) -> Result<(), ReadError> {
        let count = puzzle.piles().count();
        for (player, key) in Player::BOTH.into_iter().zip(["first", "second"]) {
            let Some(item) = table.get(key) else { continue };
            let seat = item.as_str().and_then(Seat::named).ok_or_else(|| self.bad_value(key, item.span()))?;
            seat.check(player, count).map_err(|why| self.fault(Fault::Seat(why), item.span()))?;
            puzzle.seats[player as usize] = seat;
        }
        let span = table.get("moves").and_then(Item::span);
        let moves =
            End::parse_all(self.string(table, "moves")?).ok_or_else(|| self.bad_value("moves", span.clone()))?;
        if moves.len() > count {
            return Err(self.fault(Fault::TooManyMoves { moves: moves.len(), piles: count }, span));
        }
        puzzle.game = Game::with_moves(puzzle.piles().clone(), moves);
        Ok(())
    }
}
