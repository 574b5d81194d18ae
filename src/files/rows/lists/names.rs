//! What may stand before a list: a declared name or a label, and then a type or a call that builds the list.

use crate::files::{
    comments::without_comment,
    rows::{
        column,
        number::{SAMPLE_BYTES, is_name_char},
    },
    slices::head,
};

/// Calls whose arguments are always the items, as are those of any name that ends in `Of`.
const ITEM_BUILDERS: [&str; 11] = ["", "Int", "Int64", "Seq", "asList", "c", "freeze", "of", "qw", "vec", "w"];
/// The ends, in lower case, of the names of collections. Their one argument may instead be a size, as in `new Array(4)`.
const COLLECTIONS: [&str; 8] = ["array", "deque", "from", "list", "series", "tensor", "tuple", "vector"];

/// What follows the `=` or `<-` of a declaration, such as `let piles: [i32; 4] =`.
pub fn after_declaration(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=').or_else(|| line.split_once("<-"))?;
    let is_operator = name.ends_with(['+', '-', '*', '/', '|', '&', '<', '!']);
    (is_name(name) && !is_operator).then_some(value)
}

/// What follows `Row A:`, `Piles`, or a spreadsheet's first cell.
pub fn after_label(line: &str) -> Option<&str> {
    let named = line.split_once(' ').filter(|(word, _)| column::is_pile_header(word));
    let (label, value) = named.filter(|(_, value)| value.starts_with('[')).or(line.split_once([':', '\t', ',', ';']))?;
    (is_name(label) && !label.contains('=')).then_some(value)
}

/// What follows Lisp's `(def piles`, or a dictionary's `{'piles':`.
pub fn inside_wrapper(line: &str) -> Option<&str> {
    if let Some(entry) = line.strip_prefix('{') {
        return after_label(entry.trim_start_matches([' ', '\'']));
    }
    let (keyword, rest) = line.strip_prefix('(')?.split_once(' ')?;
    (keyword.starts_with("def") || keyword.starts_with("set")).then_some(rest.split_once(' ')?.1)
}

/// Whether `line` is such as `int table[500] = {0}`.
pub fn clears_a_table(line: &str) -> bool {
    let Some((name, value)) = line.split_once('=') else { return false };
    let has_size = name.split(['[', ']']).any(|size| size.parse().is_ok_and(|size: usize| size > 1));
    has_size && value.trim_matches([' ', '{', '}', ';']) == "0"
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
    let statement = without_comment(line).split([',', ';']).next()?;
    let (name, value) = statement.split_once('=')?;
    let is_word = |text: &str| !text.is_empty() && text.chars().all(is_name_char);
    (name.split_whitespace().all(is_word) && is_name(name) && is_word(value.trim().trim_matches(['"', '-', '.'])))
        .then_some(statement)
}

/// Whether a scalar statement gives a number under any name but a count's.
pub fn is_other_input(scalar: &str) -> bool {
    let Some((declared, value)) = scalar.split_once('=') else { return false };
    let name = declared.split_whitespace().next_back().unwrap_or_default().to_ascii_lowercase();
    value.trim().starts_with(|c: char| c.is_ascii_digit()) && !["n", "count", "size", "len", "length"].contains(&&*name)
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
        let bracket = text.find(['[', '(', '{'])?;
        // Scala gives the items' type, as in `List[Int](5, 3)`.
        let typed = ["[Int](", "[Long]("].iter().find(|typed| text[bracket..].starts_with(**typed));
        let (prefix, rest) = text.split_at(bracket + typed.map_or(0, |typed| typed.len() - 1));
        let closer = match rest.as_bytes()[0] {
            b'[' => ']',
            b'(' => ')',
            _ => '}',
        };
        let name = last_name(&text[..bracket])?;
        let takes_items = ITEM_BUILDERS.contains(&name) || name.ends_with("Of");
        let is_collection =
            !takes_items && COLLECTIONS.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
        (takes_items || is_collection).then_some(Self { prefix, closer, is_collection })
    }

    /// Whether this many numbers after it are a size, as in `new Array(4)` and `vector<int>(4, 5)`.
    pub fn takes_a_size(&self, numbers: usize) -> bool {
        self.is_collection
            && self.closer == ')'
            && (numbers == 1 || self.prefix.contains('<') || self.prefix.ends_with("vector"))
    }
}

/// Such as `new int[4]`, `[]int` or `vector<int> piles`.
fn is_array_type(text: &str) -> bool {
    let has_only_type_chars = text.replace("()", "").chars().all(|c| is_name_char(c) || "[]<>.:, \n".contains(c));
    text.contains(['[', '<']) && has_only_type_chars && holds_no_value(text) && text.contains(char::is_alphabetic)
}

/// The last name of a path such as `new java.util.ArrayList<>`. It is empty after a mere `&` or `'`.
fn last_name(prefix: &str) -> Option<&str> {
    let path = prefix
        .strip_prefix("new ")
        .or(prefix.strip_prefix("const "))
        .unwrap_or(prefix)
        .trim_start_matches(['&', '@', '\'', '#', '%']);
    let path = path.split('<').next()?.trim_end_matches('!');
    let is_path = path.chars().all(|c| is_name_char(c) || ".:".contains(c)) && !path.ends_with(['.', ':']);
    let has_no_operand = prefix.split_once('<').is_none_or(|(_, arguments)| arguments.contains('>'));
    (is_path && has_no_operand).then(|| path.rsplit(['.', ':']).next().unwrap_or(path))
}
