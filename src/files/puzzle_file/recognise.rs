//! Tells a puzzle file from row text by its content, even when it is not valid TOML.

use super::Key;

const SPACES_AND_QUOTES: [char; 4] = [' ', '\t', '"', '\''];
/// More than any key is indented by. It keeps the search linear.
const MOST_INDENT: usize = 200;

/// Whether some line opens a puzzle or names the format.
pub fn is_puzzle_file(text: &str) -> bool {
    let opens_puzzle = |(indent, rest): (&str, &str)| {
        if indent.contains('[') { closes_header(indent, rest) } else { is_dotted_key(rest) || holds_tables(rest) }
    };
    let names_format = |(indent, rest): (&str, &str)| {
        let value = rest.strip_prefix('=').map(|value| value.trim_start_matches(SPACES_AND_QUOTES));
        !indent.contains('[') && value.is_some_and(|value| value.starts_with(|c: char| c.is_ascii_digit()))
    };
    lines_starting_with(text, Key::Puzzle).any(opens_puzzle)
        || lines_starting_with(text, Key::Screen).any(|(indent, rest)| indent.ends_with("[[") && rest.starts_with("]]"))
        || lines_starting_with(text, Key::Format).any(names_format)
}

/// For each such line, the spaces, quotes and brackets before the key, and the text after it.
fn lines_starting_with(text: &str, key: Key) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(key.name()).filter_map(|(at, name)| {
        let is_indent = |byte: &u8| matches!(byte, b' ' | b'\t' | b'"' | b'\'' | b'[');
        let start = at - text[..at].bytes().rev().take(MOST_INDENT).take_while(is_indent).count();
        let starts_line = start == 0 || text[..start].ends_with(['\n', '\r']);
        starts_line.then(|| (&text[start..at], text[at + name.len()..].trim_start_matches(SPACES_AND_QUOTES)))
    })
}

/// `[[puzzle]]`, `[puzzle]` or the misspelt `[[puzzles]]`, but not a Markdown link such as `[puzzle](…)`.
fn closes_header(indent: &str, rest: &str) -> bool {
    let is_link = rest.starts_with("](") || rest.starts_with("]:") || rest.starts_with("][");
    let is_list_of_strings = indent.ends_with('"') && rest.starts_with("],");
    (rest.starts_with(']') && !is_link && !is_list_of_strings) || rest.starts_with("s]]")
}

/// `puzzle.title = "A"`, but not a call such as `puzzle.solve(…)`.
fn is_dotted_key(rest: &str) -> bool {
    let Some(rest) = rest.strip_prefix('.') else { return false };
    let rest = rest.trim_start_matches(SPACES_AND_QUOTES);
    let assigns = |key: Key| {
        rest.strip_prefix(key.name())
            .is_some_and(|rest| rest.trim_start_matches(SPACES_AND_QUOTES).starts_with(['=', '.']))
    };
    [Key::Title, Key::Note, Key::Piles, Key::Game].into_iter().any(assigns)
}

/// `puzzle = [{ … }]`, with or without comments before the first table.
fn holds_tables(rest: &str) -> bool {
    let Some(mut value) = rest.strip_prefix('=') else { return false };
    loop {
        value = value.trim_start_matches(['[', ' ', '\t', '\r', '\n']);
        match value.strip_prefix('#').and_then(|comment| comment.split_once(['\n', '\r'])) {
            Some((_, below)) => value = below,
            // `puzzle = {5, 3}` is a row in some other language.
            None => return value.strip_prefix('{').is_some_and(|table| !starts_with_number(table)),
        }
    }
}

fn starts_with_number(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-')
}
