//! The layout of `puzzle = [ {…}, … ]`, in which each puzzle keeps its own comments.
//!
//! TOML attaches a comment after a comma to the next item, but a person means it for the one on its line.

use toml_edit::{Array, InlineTable, RawString, Value};

const NEW_LINE: &str = "\n  ";

/// The spacing and comments around one puzzle.
#[derive(Clone, Default)]
struct Surroundings {
    /// From the end of the line before.
    above: String,
    before_comma: String,
    /// After its comma, to the end of the line.
    beside: String,
}

pub struct InlineLayout {
    /// Emptied, with the comments around its brackets.
    array: Array,
    beside_opening: String,
    above_closing: String,
    has_trailing_comma: bool,
    puzzles: Vec<Surroundings>,
}

impl InlineLayout {
    pub fn take_apart(mut array: Array) -> (Self, Vec<InlineTable>) {
        let has_trailing_comma = array.trailing_comma();
        let mut gaps: Vec<_> = array.iter().map(|value| text_of(value.decor().prefix())).collect();
        let mut before_commas: Vec<_> = array.iter().map(|value| text_of(value.decor().suffix())).collect();
        let mut last_gap = text_of(Some(array.trailing()));
        if let Some(suffix) = before_commas.last_mut().filter(|_| !has_trailing_comma) {
            last_gap.insert_str(0, &std::mem::take(suffix));
        }
        gaps.push(last_gap);

        let surroundings = |(around, before_comma): (&[String], String)| Surroundings {
            above: split_at_line_end(&around[0]).1.to_owned(),
            before_comma,
            beside: split_at_line_end(&around[1]).0.to_owned(),
        };
        let puzzles = gaps.windows(2).zip(before_commas).map(surroundings).collect();
        let tables = array.iter().filter_map(Value::as_inline_table).cloned().collect();
        array.clear();
        let beside_opening = split_at_line_end(&gaps[0]).0.to_owned();
        let above_closing = split_at_line_end(&gaps[gaps.len() - 1]).1.to_owned();
        (Self { array, beside_opening, above_closing, has_trailing_comma, puzzles }, tables)
    }

    /// Each table comes with its index in the file, unless it is new.
    pub fn assemble(self, tables: impl Iterator<Item = (InlineTable, Option<usize>)>) -> Array {
        let for_new = Surroundings { above: self.indent().to_owned(), ..Surroundings::default() };
        let mut array = self.array;
        let mut beside_previous = &self.beside_opening;
        for (table, origin) in tables {
            let around = origin.and_then(|index| self.puzzles.get(index)).unwrap_or(&for_new);
            let prefix = join(beside_previous, &around.above);
            array.push_formatted(Value::from(table).decorated(prefix, around.before_comma.as_str()));
            beside_previous = &around.beside;
        }
        array.set_trailing_comma(self.has_trailing_comma);
        array.set_trailing(join(beside_previous, &self.above_closing));
        array
    }

    /// What goes before a new puzzle, so that it lines up with the last.
    fn indent(&self) -> &str {
        let above = self.puzzles.last().map_or("", |last| &last.above);
        above.rfind('\n').map_or(" ", |newline| &above[newline..])
    }
}

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

/// A gap with no line end holds no comment, and belongs to what follows it.
fn split_at_line_end(gap: &str) -> (&str, &str) {
    gap.split_at(gap.find(['\r', '\n']).unwrap_or(0))
}

/// A comment runs to the end of its line, so nothing else may follow it there.
fn join(beside: &str, above: &str) -> String {
    if beside.contains('#') && !above.starts_with(['\r', '\n']) {
        format!("{beside}{NEW_LINE}")
    } else {
        format!("{beside}{above}")
    }
}
