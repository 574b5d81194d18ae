//! What may stand before a list: a declared name or a label, and then a type or a call that builds the list.

use crate::files::{
    rows::{cells, number::SAMPLE_BYTES},
    slices::head,
};

/// Calls whose arguments are always the items, as are those of any name that ends in `of`. These are in lower case.
const ITEM_BUILDERS: [&str; 6] = ["", "aslist", "c", "qw", "vec", "w"];
/// The ends of the names of collections, whose one argument may instead be a size, as in `new Array(4)`.
const COLLECTIONS: [&str; 9] = ["array", "deque", "from", "list", "seq", "series", "tensor", "tuple", "vector"];

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// What follows the `=` or `<-` of a declaration, such as `let piles: [i32; 4] =`.
pub fn after_name(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=').or_else(|| line.split_once("<-"))?;
    let is_operator = name.ends_with(['+', '-', '*', '/', '|', '&', '<', '!']);
    (is_name(name) && !is_operator).then_some(value)
}

/// What follows `Row A:`, or a spreadsheet's first cell.
pub fn after_label(line: &str) -> Option<&str> {
    let (label, value) = line.split_once([':', '\t', ',', ';'])?;
    (is_name(label) && !label.contains('=')).then_some(value)
}

/// What follows `(def piles`.
pub fn after_lisp_name(line: &str) -> Option<&str> {
    let (keyword, rest) = line.strip_prefix('(')?.split_once(' ')?;
    (keyword.starts_with("def") || keyword.starts_with("set")).then_some(rest.split_once(' ')?.1)
}

fn is_name(text: &str) -> bool {
    text.trim_start_matches(['$', '@', '_', '*']).starts_with(char::is_alphabetic) && holds_no_value(text)
}

/// A name or a type may have a size in brackets, but no list of numbers and no call that is still open.
fn holds_no_value(text: &str) -> bool {
    let holds_list = text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b',');
    !holds_list && text.matches(['(', '[', '{']).count() == text.matches([')', ']', '}']).count()
}

/// A statement such as `n = 4` or `problem = "merge"`, if one starts `line`.
pub fn scalar(line: &str) -> Option<&str> {
    let statement = cells::without_comment(line).split([',', ';']).next()?;
    let (name, value) = statement.split_once('=')?;
    let is_word = |text: &str| !text.is_empty() && text.chars().all(is_name_char);
    (name.split_whitespace().all(is_word) && is_name(name) && is_word(value.trim().trim_matches(['"', '-'])))
        .then_some(statement)
}

/// The bracket that opens a value.
pub struct Opening<'a> {
    /// The type or the builder before it.
    pub prefix: &'a str,
    pub closer: char,
    is_collection: bool,
}

impl<'a> Opening<'a> {
    /// `None` if `text` starts with anything else, such as a word or a call of `sorted`.
    pub fn of(text: &'a str) -> Option<Self> {
        let text = head(text, SAMPLE_BYTES).trim_start_matches(['$', '`', '"']);
        let text = text.strip_prefix("**").unwrap_or(text);
        if let Some((prefix, _)) = text.split_once('{').filter(|(prefix, _)| is_array_type(prefix)) {
            return Some(Self { prefix, closer: '}', is_collection: false });
        }
        let (prefix, rest) = text.split_at(text.find(['[', '(', '{'])?);
        let closer = match rest.as_bytes()[0] {
            b'[' => ']',
            b'(' => ')',
            _ => '}',
        };
        let name = last_name(prefix)?;
        let takes_items = ITEM_BUILDERS.contains(&&*name) || name.ends_with("of");
        let is_collection = !takes_items && COLLECTIONS.iter().any(|ending| name.ends_with(ending));
        (takes_items || is_collection).then_some(Self { prefix, closer, is_collection })
    }

    /// Whether this many numbers after it are a size, as in `new Array(4)` and `vector<int>(4, 5)`.
    pub fn takes_a_size(&self, numbers: usize) -> bool {
        self.is_collection && self.closer == ')' && (numbers == 1 || self.prefix.contains('<'))
    }
}

/// Such as `new int[4]`, `[]int` or `vector<int> piles`.
fn is_array_type(text: &str) -> bool {
    let has_only_type_chars = text.replace("()", "").chars().all(|c| is_name_char(c) || "[]<>.:, \n".contains(c));
    text.contains(['[', '<']) && has_only_type_chars && holds_no_value(text) && text.contains(char::is_alphabetic)
}

/// The last name, in lower case, of a path such as `new java.util.ArrayList<>`. It is empty after a mere `&` or `'`.
fn last_name(prefix: &str) -> Option<String> {
    let path = prefix.strip_prefix("new ").unwrap_or(prefix).trim_start_matches(['&', '@', '\'', '#', '%']);
    let path = path.split('<').next()?.trim_end_matches('!');
    let is_path = path.chars().all(|c| is_name_char(c) || ".:".contains(c)) && !path.ends_with(['.', ':']);
    let has_no_operand = prefix.split_once('<').is_none_or(|(_, arguments)| arguments.contains('>'));
    (is_path && has_no_operand).then(|| path.rsplit(['.', ':']).next().unwrap_or(path).to_ascii_lowercase())
}
