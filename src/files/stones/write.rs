//! Saves into the text that was opened, so that its comments, layout and unknown keys survive.

use std::collections::HashSet;

use toml_edit::{Array, ArrayOfTables, Document, DocumentMut, Item, Table, TableLike, Value};

use super::{FORMAT, lift};
use crate::{files::Puzzle, game::Piles, play::Seat};

/// `base` is the file that the puzzles' origins refer to.
pub fn write(title: &str, puzzles: &[Puzzle], base: Option<&str>) -> String {
    let (mut document, originals) = base.and_then(reopen).unwrap_or_default();
    let root = document.as_table_mut();
    if !root.contains_key("format") {
        root.insert("format", FORMAT.into());
        root.sort_values_by(|one, _, other, _| (other == "format").cmp(&(one == "format")));
    }
    set_text(root, "title", title);

    let mut tables = ArrayOfTables::new();
    for puzzle in puzzles {
        let original = puzzle.origin.and_then(|index| originals.get(index));
        let mut table = original.map(|original| original.table.clone()).unwrap_or_default();
        set_text(&mut table, "title", &puzzle.title);
        set_text(&mut table, "note", &puzzle.note);
        // An empty array whose padding is the whole row costs nothing for each pile.
        let mut array = Array::new();
        array.set_trailing(row_text(puzzle.piles(), original));
        set(&mut table, "piles", array.into());
        set_game(&mut table, puzzle);
        tables.push(table);
    }
    // The comment at the top of a file belongs to its first table, but outlives that puzzle.
    if let Some(first) = originals.first().filter(|_| puzzles.iter().all(|puzzle| puzzle.origin != Some(0)))
        && let Some(comment) = first.table.decor().prefix().and_then(|prefix| prefix.as_str())
        && let Some(table) = tables.get_mut(0).filter(|_| comment.contains('#'))
    {
        let own = table.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default().to_owned();
        table.decor_mut().set_prefix(format!("{comment}{own}"));
    }
    root.insert("puzzle", Item::ArrayOfTables(tables));

    let text = document.to_string();
    let crlf = base.is_some_and(|base| base.contains("\r\n"));
    if crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }
}

struct Original {
    table: Table,
    /// The row and what stood between its brackets.
    row: Option<(Piles, String)>,
}

fn reopen(base: &str) -> Option<(DocumentMut, Vec<Original>)> {
    let lifted = lift::lift(base).ok()?;
    let parsed = Document::parse(lifted.text.as_str()).ok()?;
    let file = super::File { text: base, lifted: &lifted };
    let tables = file.puzzle_tables(parsed.as_table()).ok()?;
    let items: Vec<_> = tables.into_iter().map(|(table, _)| table.get("piles")).collect::<Option<_>>()?;
    let row = |item: &&Item| {
        let span = item.span()?;
        Some((file.piles(item).ok()?, base.get(span.start + 1..span.end - 1)?.to_owned()))
    };
    let rows: Vec<_> = items.iter().map(row).collect();

    // Unknown keys named `piles` were blanked too, so their text is put back.
    let mut restored = String::new();
    let puzzle_rows: HashSet<_> = items.iter().filter_map(|item| Some(item.span()?.start)).collect();
    let mut strays: Vec<_> = lifted.piles.keys().filter(|open| !puzzle_rows.contains(open)).collect();
    strays.sort();
    for &open in strays {
        let close = open + lifted.text[open..].find(']')?;
        restored += &lifted.text[restored.len()..open];
        restored += &base[open..close];
    }
    restored += &lifted.text[restored.len()..];

    let mut document: DocumentMut = restored.parse().ok()?;
    let tables = match document.remove("puzzle")? {
        Item::Table(table) => vec![table],
        item => item.into_array_of_tables().ok()?.into_iter().collect(),
    };
    Some((document, tables.into_iter().zip(rows).map(|(table, row)| Original { table, row }).collect()))
}

/// What goes between the brackets: the old text if the row is unchanged, and else its comments and the new row.
fn row_text(piles: &Piles, original: Option<&Original>) -> String {
    let old = original.and_then(|original| original.row.as_ref());
    if let Some((_, text)) = old.filter(|(old, _)| old == piles) {
        return text.clone();
    }
    let lines = old.into_iter().flat_map(|(_, text)| text.lines());
    let comments: String = lines.filter_map(|line| Some(format!("\n  {}", &line[line.find('#')?..]))).collect();
    let row = piles.to_string();
    let row = row.trim_matches(['[', ']']);
    if comments.is_empty() { row.to_owned() } else { format!("{comments}\n  {row},\n") }
}

fn set_game(table: &mut Table, puzzle: &Puzzle) {
    let untouched = puzzle.game.moves().is_empty() && puzzle.seats == Seat::DEFAULT;
    if untouched && !table.contains_key("game") {
        return;
    }
    if let Some(game) = table.entry("game").or_insert_with(toml_edit::table).as_table_like_mut() {
        set_text(game, "first", puzzle.seats[0].name());
        set_text(game, "second", puzzle.seats[1].name());
        set_text(game, "moves", &puzzle.game.letters());
    }
}

fn set_text(table: &mut dyn TableLike, key: &str, text: &str) {
    if table.get(key).and_then(Item::as_str).unwrap_or_default() == text {
        return;
    }
    // Escapes keep a note's line ends exact, whichever kind the file has.
    let escaped = toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic());
    set(table, key, escaped.parse().unwrap_or_else(|_| text.into()));
}

/// Replaces a value and keeps the comments around it.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            value.decor_mut().clear();
            table.insert(key, Item::Value(value));
        }
    }
}
