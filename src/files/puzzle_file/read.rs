//! A puzzle file's TOML as puzzles, or the place where it is wrong.

use std::ops::Range;

use toml_edit::{Document, Item, Table, TableLike, TomlError, Value};

use super::{FORMAT, Key, outline::Outline};
use crate::{
    files::{
        Fault, MAX_PUZZLES, Puzzle, ReadError, Reading,
        error::{excerpt, quote},
    },
    game::{End, Game, Piles, Player},
    play::{Duel, Play},
    play::{Seat, Seats},
};

pub fn read(text: &str) -> Result<Reading, ReadError> {
    // TOML knows nothing of the lone carriage returns that old Mac editors leave.
    let mended = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = mended.as_deref().unwrap_or(text);
    check_format_line(text)?;
    let outline = Outline::of(text)?;
    let document = Document::parse(outline.text.as_str()).map_err(|error| syntax_error(text, &error))?;
    let file = PuzzleFile { text, outline: &outline };
    let root = document.as_table();
    file.check_format(root)?;
    let tables = file.puzzle_tables(root)?;
    // A row at the top level is read as a kindness, but has no puzzle table to be saved into.
    let has_puzzle_tables = root.contains_key(Key::Puzzle.name());
    if has_puzzle_tables {
        file.check_for_stray_piles(root)?;
    }
    let title = file.string(root, Key::Title)?.to_owned();
    let puzzles = tables.into_iter().enumerate().map(|(index, table)| file.puzzle(index, table));
    let puzzles = puzzles.collect::<Result<_, _>>()?;
    Ok(Reading { title, puzzle_file: has_puzzle_tables.then(|| text.into()), ..Reading::of(puzzles) })
}

/// A newer format is named as such even if it is no longer TOML that this version can read.
fn check_format_line(text: &str) -> Result<(), Fault> {
    let first_line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let value = first_line.and_then(|line| line.strip_prefix(Key::Format.name())?.trim().strip_prefix('='));
    match value.and_then(|value| value.trim().parse().ok()) {
        Some(version) if version > FORMAT => Err(Fault::NewerFormat(version)),
        _ => Ok(()),
    }
}

fn syntax_error(text: &str, error: &TomlError) -> ReadError {
    let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line_start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    Fault::Syntax { quote: quote(line), detail: excerpt(error.message(), 80) }.at(text, at)
}

type Span = Option<Range<usize>>;

pub struct PuzzleTable<'a> {
    pub keys: &'a dyn TableLike,
    span: Span,
}

pub struct PuzzleFile<'a> {
    pub text: &'a str,
    pub outline: &'a Outline,
}

impl PuzzleFile<'_> {
    fn refuse(&self, fault: Fault, span: Span) -> ReadError {
        match span {
            Some(span) => fault.at(self.text, span.start),
            None => fault.into(),
        }
    }

    fn quote(&self, span: Span) -> String {
        quote(span.and_then(|span| self.text.get(span)).unwrap_or_default())
    }

    fn bad_value(&self, key: Key, item: &Item) -> ReadError {
        self.refuse(Fault::BadValue { key, quote: self.quote(item.span()) }, item.span())
    }

    fn string<'t>(&self, table: &'t dyn TableLike, key: Key) -> Result<&'t str, ReadError> {
        table.get(key.name()).map_or(Ok(""), |item| item.as_str().ok_or_else(|| self.bad_value(key, item)))
    }

    fn check_format(&self, root: &Table) -> Result<(), ReadError> {
        let Some(item) = root.get(Key::Format.name()) else { return Ok(()) };
        match item.as_integer() {
            Some(FORMAT) => Ok(()),
            Some(newer) if newer > FORMAT => Err(Fault::NewerFormat(newer).into()),
            _ => Err(self.bad_value(Key::Format, item)),
        }
    }

    /// Unknown keys are kept, but a row above the first puzzle or under a misspelt one was meant to be read.
    fn check_for_stray_piles(&self, root: &Table) -> Result<(), ReadError> {
        let piles = Key::Piles.name();
        let holds_row = |item: &Item| {
            item.as_array_of_tables().is_some_and(|tables| tables.iter().any(|table| table.contains_key(piles)))
        };
        match root.iter().find(|&(key, item)| key == piles || (key != Key::Puzzle.name() && holds_row(item))) {
            Some((_, stray)) => Err(self.refuse(Fault::StrayPiles, stray.span())),
            None => Ok(()),
        }
    }

    pub fn puzzle_tables<'t>(&self, root: &'t Table) -> Result<Vec<PuzzleTable<'t>>, ReadError> {
        let table = |table: &'t Table| PuzzleTable { keys: table, span: table.span() };
        let inline = |value: &'t Value| Some(PuzzleTable { keys: value.as_inline_table()?, span: value.span() });
        let tables = match root.get(Key::Puzzle.name()) {
            None if root.contains_key(Key::Piles.name()) => vec![table(root)],
            None => return Err(Fault::NoPuzzle.into()),
            Some(Item::ArrayOfTables(tables)) => tables.iter().map(table).collect(),
            Some(Item::Table(only)) => vec![table(only)],
            Some(Item::Value(only @ Value::InlineTable(_))) => inline(only).into_iter().collect(),
            Some(item) => {
                let array = item.as_array().filter(|array| !array.is_empty());
                let tables = array.and_then(|array| array.iter().map(inline).collect());
                tables.ok_or_else(|| self.bad_value(Key::Puzzle, item))?
            }
        };
        if tables.len() > MAX_PUZZLES { Err(Fault::TooManyPuzzles.into()) } else { Ok(tables) }
    }

    fn puzzle(&self, index: usize, table: PuzzleTable) -> Result<Puzzle, ReadError> {
        let Some(piles) = table.keys.get(Key::Piles.name()) else {
            return Err(self.refuse(Fault::MissingPiles { puzzle: index + 1 }, table.span));
        };
        let title = self.string(table.keys, Key::Title)?.to_owned();
        let note = self.string(table.keys, Key::Note)?.to_owned();
        let mut duel = Duel { game: Game::new(self.piles(piles)?), seats: Seats::DEFAULT };
        if let Some(item) = table.keys.get(Key::Game.name()) {
            let game = item.as_table_like().ok_or_else(|| self.bad_value(Key::Game, item))?;
            let count = duel.game.piles().count();
            duel.seats = Seats {
                first: self.seat(game, Key::First, Player::First, count)?.unwrap_or(Seats::DEFAULT.first),
                second: self.seat(game, Key::Second, Player::Second, count)?.unwrap_or(Seats::DEFAULT.second),
            };
            duel.game = duel.game.continued(self.moves(game, count)?);
        }
        Ok(Puzzle { title, note, play: Play::Duel(duel), origin: Some(index) })
    }

    pub fn piles(&self, item: &Item) -> Result<Piles, ReadError> {
        if let Some(piles) = item.span().and_then(|span| self.outline.rows.get(&span.start)) {
            return Ok(piles.clone());
        }
        let array = item.as_array().ok_or_else(|| self.bad_value(Key::Piles, item))?;
        let sizes = array.iter().zip(1..).map(|(value, position)| self.size(value, position));
        let sizes = sizes.collect::<Result<Vec<_>, _>>()?;
        let fault = if sizes.is_empty() { Fault::NoPiles } else { Fault::TooManyPiles };
        Piles::new(&sizes).map_err(|_| self.refuse(fault, item.span()))
    }

    fn size(&self, value: &Value, position: usize) -> Result<i64, ReadError> {
        let quote = || self.quote(value.span());
        let whole_float = value.as_float().filter(|float| float.fract() == 0.0).map(|float| float as i64);
        let fault = match value.as_integer().or(whole_float) {
            Some(size) if Piles::allows(size) => return Ok(size),
            Some(_) => Fault::TooLarge { quote: quote(), position },
            None if value.is_float() => Fault::Fraction(quote()),
            None => Fault::NotANumber(quote()),
        };
        Err(self.refuse(fault, value.span()))
    }

    fn seat(&self, game: &dyn TableLike, key: Key, player: Player, count: usize) -> Result<Option<Seat>, ReadError> {
        let Some(item) = game.get(key.name()) else { return Ok(None) };
        let seat = item.as_str().and_then(Seat::named).ok_or_else(|| self.bad_value(key, item))?;
        seat.check(player, count).map_err(|why| self.refuse(Fault::Seat(why), item.span()))?;
        Ok(Some(seat))
    }

    fn moves(&self, game: &dyn TableLike, count: usize) -> Result<Vec<End>, ReadError> {
        let Some(item) = game.get(Key::Moves.name()) else { return Ok(Vec::new()) };
        let moves = item.as_str().and_then(End::parse_all).ok_or_else(|| self.bad_value(Key::Moves, item))?;
        if moves.len() > count {
            return Err(self.refuse(Fault::TooManyMoves { moves: moves.len(), piles: count }, item.span()));
        }
        Ok(moves)
    }
}
