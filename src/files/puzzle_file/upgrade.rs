//! What must change in a format 1 file before it can be saved as format 2.

use toml_edit::{Item, Table, TableLike, Value};

use super::Key;

/// A puzzle's own `problem` or `text` key would gain a meaning, so it becomes `old-problem` or `old-text`, and so on.
pub fn rename_clashing_keys(root: &mut Table) {
    rename(root, Key::Screen.name());
    // Outside a puzzle, format 2 would refuse a `text` as a row that has gone astray.
    rename(root, Key::Text.name());
    for tables in root.iter_mut().filter_map(|(_, item)| item.as_array_of_tables_mut()) {
        tables.iter_mut().for_each(|table| rename(table, Key::Text.name()));
    }
    let puzzles: Vec<&mut dyn TableLike> = match root.get_mut(Key::Puzzle.name()) {
        Some(Item::ArrayOfTables(tables)) => tables.iter_mut().map(|table| table as _).collect(),
        Some(Item::Value(Value::Array(values))) => {
            values.iter_mut().filter_map(Value::as_inline_table_mut).map(|table| table as _).collect()
        }
        only => only.and_then(Item::as_table_like_mut).into_iter().collect(),
    };
    for puzzle in puzzles {
        Key::SINCE_FORMAT_2.into_iter().for_each(|key| rename(puzzle, key.name()));
    }
}

/// The key keeps its place and its comments.
fn rename(table: &mut dyn TableLike, name: &str) {
    let Some(old) = table.key(name) else { return };
    let mut new_name = name.to_owned();
    while table.contains_key(&new_name) {
        new_name.insert_str(0, "old-");
    }
    let new = toml_edit::Key::new(new_name)
        .with_leaf_decor(old.leaf_decor().clone())
        .with_dotted_decor(old.dotted_decor().clone());
    let renamed = |(key, item): (&str, &Item)| {
        let key = if key == name { &new } else { table.key(key)? };
        Some((key.clone(), item.clone()))
    };
    let entries: Vec<_> = table.iter().filter_map(renamed).collect();
    table.clear();
    for (key, item) in entries {
        table.entry_format(&key).or_insert(item);
    }
}
