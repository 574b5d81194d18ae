//! Changes one value in a TOML table, and leaves what is around it.

use toml_edit::{Decor, Item, TableLike, Value};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::Key;

pub fn prefix_of(decor: &Decor) -> &str {
    decor.prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default()
}

pub fn set_text(table: &mut dyn TableLike, key: Key, text: &str) {
    if table.get(key.name()).and_then(Item::as_str).unwrap_or_default() == text {
        return;
    }
    set(table, key, one_line(text));
}

/// Escapes keep a note's line ends exact, whichever kind the file has.
pub fn one_line(text: &str) -> Value {
    TomlStringBuilder::new(text).as_basic().to_toml_value().parse().unwrap_or_else(|_| text.into())
}

pub fn set(table: &mut dyn TableLike, key: Key, value: Value) {
    set_named(table, key.name(), value);
}

/// Replaces a value and keeps the comments around it.
pub fn set_named(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            value.decor_mut().clear();
            table.remove(key);
            table.insert(key, Item::Value(value));
        }
    }
}
