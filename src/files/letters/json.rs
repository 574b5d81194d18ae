//! The strings in JSON, such as a notebook, a test case or this program's own output.

use serde_json::Value;

/// Decoding more would make a refusal slow.
const MOST_BYTES: usize = 4 << 20;
const ROW_KEYS: [&str; 3] = ["s", "items", "text"];

#[derive(Default)]
pub struct Strings {
    /// Those whose key says that they are a row.
    pub rows: Vec<String>,
    /// All the others, a line each.
    pub prose: String,
}

/// `None` unless the text is one or more JSON objects or arrays.
pub fn strings(text: &str) -> Option<Strings> {
    if text.len() > MOST_BYTES || !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let mut strings = Strings::default();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        strings.add("", value.ok()?);
    }
    Some(strings)
}

impl Strings {
    fn add(&mut self, key: &str, value: Value) {
        match value {
            Value::String(row) if ROW_KEYS.contains(&key) => self.rows.push(row),
            Value::String(line) => self.prose.extend([&line, "\n"]),
            Value::Array(values) => values.into_iter().for_each(|value| self.add("", value)),
            Value::Object(fields) => fields.into_iter().for_each(|(key, value)| self.add(&key, value)),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
}
