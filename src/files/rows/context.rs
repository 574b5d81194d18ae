//! What the line around some bracketed numbers says of them: a row, or a size, a placeholder, a footnote or a call.

use super::{
    brackets::{Bracket, Brackets, Contents, Likelihood, is_name_char},
    comments,
    number::{self, Tally},
    source::head,
};
use crate::problem::Problem;

/// How much of its line, on either side, a pair of brackets is judged by.
pub const CONTEXT_BYTES: usize = 120;

const ROW_NAMES: [&str; 9] = ["piles", "stones", "nums", "row", "arr", "coins", "values", "input", "items"];
/// In the stone game's code these are sizes and tables, so only the matrix chain takes them for its row.
const CHAIN_NAMES: [&str; 6] = ["dims", "dim", "dimensions", "dimension", "d", "p"];
const ANSWER_NAMES: [&str; 6] = ["expected", "expect", "want", "output", "answer", "ans"];
const SIZE_NAMES: [&str; 6] = ["shape", "size", "figsize", "dims", "dim", "dimension"];
const TABLE_NAMES: [&str; 8] = ["dp", "memo", "cache", "table", "best", "f", "prefix", "visited"];
const RANGE_WORDS: [&str; 4] = ["in", "range", "interval", "between"];
const CHINESE_RANGE_WORDS: [&str; 4] = ["区间", "區間", "范围", "範圍"];
/// Calls whose arguments are a size or bounds.
const GENERATORS: [&str; 13] = [
    "range", "arange", "randint", "integers", "linspace", "zeros", "ones", "full", "empty", "reshape", "rep", "seq",
    "matrix",
];
/// Calls that put their argument in a table.
const FILLERS: [&str; 9] = ["fill", "append", "push", "push_back", "add", "insert", "extend", "repeat", "from"];
const CONSTRUCTOR_ENDINGS: [&str; 10] = ["of", "Of", "list", "List", "array", "Array", "Vector", "Seq", "tuple", "vec"];

/// Brackets that hold numbers, and their line.
pub struct Context<'a> {
    brackets: &'a Brackets<'a>,
    contents: Contents,
    is_program: bool,
    /// The line before them, without the spaces at its end.
    lead: &'a str,
    /// The line after them, without its comment or the spaces around it.
    trail: &'a str,
}

impl<'a> Context<'a> {
    pub fn of(brackets: &'a Brackets<'a>, contents: Contents, is_program: bool) -> Self {
        let Brackets { before, after, .. } = *brackets;
        let nearby = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..];
        let lead = nearby.rsplit('\n').next().unwrap_or(nearby).trim_end();
        let trail = comments::strip(head(after, CONTEXT_BYTES).split('\n').next().unwrap_or_default()).trim();
        Self { brackets, contents, is_program, lead, trail }
    }

    /// `None` if they are no row at all.
    pub fn likelihood(&self) -> Option<Likelihood> {
        // In a program, a word among the numbers is a variable and not a slip.
        if self.is_program && self.contents.tally.words > 0 && !self.is_named_as_row() {
            return None;
        }
        if self.stands_alone() {
            let is_round = self.brackets.bracket == Bracket::Round;
            return Some(match self.contents.tally.total() {
                _ if self.is_program && self.is_all_blanks() => Likelihood::Filler,
                1 if is_round => Likelihood::Possible,
                1 if self.is_program && self.brackets.bracket == Bracket::Curly => Likelihood::Possible,
                2 if is_round && self.is_program => Likelihood::Possible,
                _ => Likelihood::Sure,
            });
        }
        if self.contents.has_brackets || self.is_size() || self.is_placeholder() || self.is_link() {
            return None;
        }
        if self.is_all_blanks() {
            return self.likelihood_of_blanks();
        }
        if self.brackets.is_repeated() {
            return (self.contents.tally.total() > 1).then_some(Likelihood::Possible);
        }
        let is_sure = match self.callee() {
            Some(callee) => self.are_arguments_a_row(callee)?,
            None => self.is_sure_list(),
        };
        Some(if is_sure && !self.is_answer() { Likelihood::Sure } else { Likelihood::Possible })
    }

    /// Whether the line has only lists on it.
    fn stands_alone(&self) -> bool {
        let starts = self.lead.is_empty() || self.lead.ends_with(['[', '{', '(', ']', '}', ')', ',']);
        let ends = self.trail.is_empty() || self.trail.starts_with(['[', '{', '(', ']', '}', ')', ',', ';', '.']);
        starts && ends && !self.has_words_around()
    }

    fn has_words_around(&self) -> bool {
        self.lead.contains(char::is_alphabetic) || self.trail.contains(char::is_alphabetic)
    }

    /// A sentence that gives a row is no title.
    pub fn is_in_title(&self) -> bool {
        let is_code = self.lead.ends_with(['=', '(', '[', '{', '!', '&', ']', '>'])
            || self.callee().is_some_and(is_constructor)
            || self.is_named_as_row();
        let is_sentence = || self.trail.ends_with('.') || Tally::of(self.lead).words + Tally::of(self.trail).words > 8;
        let is_remark = self.brackets.bracket == Bracket::Round || self.contents.tally.total() <= 2;
        self.has_words_around() && !is_code && (is_remark || !is_sentence())
    }

    /// The name before round brackets. That of a generic type, as in `vector<int>(4, 5)`, is empty.
    fn callee(&self) -> Option<&'a str> {
        let before = self.brackets.before;
        let is_call = self.brackets.follows_name() || before.ends_with(['>', ']', '!']);
        (self.brackets.bracket == Bracket::Round && is_call).then(|| last_name(self.lead.trim_end_matches('!')))
    }

    /// The call that these brackets are the first argument of.
    fn outer_callee(&self) -> Option<&'a str> {
        self.lead.trim_end_matches(['&', '@']).trim_end_matches("vec!").strip_suffix('(').map(last_name)
    }

    /// The name that they are assigned to.
    fn target(&self) -> Option<&'a str> {
        let target = self.lead.trim_end_matches([' ', '=', ':', '"', '\'', '`']);
        self.lead[target.len()..].contains(['=', ':']).then(|| last_name(target.trim_end_matches("[]")))
    }

    fn is_assigned_to(&self, names: &[&str]) -> bool {
        self.target().is_some_and(|name| is_one_of(name, names))
    }

    fn is_named_as_row(&self) -> bool {
        self.target().is_some_and(|name| is_row_name(name, self.brackets.problem))
    }

    fn is_answer(&self) -> bool {
        self.lead.ends_with("==") || self.is_assigned_to(&ANSWER_NAMES)
    }

    /// `[4]int`, `new int[3, 4]`, `np.zeros((4, 4))`.
    fn is_size(&self) -> bool {
        let Brackets { bracket, after, .. } = *self.brackets;
        let is_one = self.contents.tally.total() == 1;
        let precedes_type = after.starts_with(is_name_char) || self.trail.starts_with(['=', '{', ':', '*']);
        let follows_new = self.brackets.follows_name() && self.lead.trim_end_matches(is_name_char).ends_with("new ");
        (is_one && precedes_type)
            || (bracket == Bracket::Square && follows_new)
            || self.outer_callee().is_some_and(|callee| GENERATORS.contains(&callee))
            || (self.is_assigned_to(&SIZE_NAMES) && !self.is_named_as_row())
    }

    /// `"{0} against {1,5}"`, and TeX's `10^{9}` and `\frac{1}{2}`.
    fn is_placeholder(&self) -> bool {
        let Brackets { before, bracket, .. } = *self.brackets;
        if self.contents.tally.total() > 2 {
            return false;
        }
        let is_quoted = |mark| self.lead.matches(mark).count() % 2 == 1 && self.trail.contains(mark);
        let follows_command = self.lead.trim_end_matches(is_name_char).ends_with('\\') || before.ends_with(['}', '_']);
        before.ends_with('^')
            || (bracket == Bracket::Curly && (follows_command || ['"', '\'', '`'].into_iter().any(is_quoted)))
    }

    /// `[877](https://example.org)`.
    fn is_link(&self) -> bool {
        self.brackets.bracket == Bracket::Square && self.brackets.after.starts_with('(')
    }

    /// Whether every item is the 0, or every item the −1, that marks a table's cell as unfilled.
    fn is_all_blanks(&self) -> bool {
        let inner = self.brackets.inner;
        let items = || number::tokens(inner.split_once(';').map_or(inner, |(repeated, _)| repeated));
        let all = |blank| items().all(|item| number::parse_literal(item) == Ok(blank));
        self.contents.tally.words == 0 && (all(0) || all(-1))
    }

    fn likelihood_of_blanks(&self) -> Option<Likelihood> {
        if self.callee().is_some_and(|callee| !is_constructor(callee)) || self.contents.has_semicolons {
            return None;
        }
        let takes_a_row = |callee: &str| !callee.is_empty() && !FILLERS.contains(&callee) && !is_constructor(callee);
        if self.outer_callee().is_some_and(takes_a_row) && self.trail.starts_with(')') {
            return Some(Likelihood::Sure);
        }
        let is_nested = self.lead.ends_with(['[', '{', '(', ',']);
        let names_table = self.lead.split(|c| !is_name_char(c)).any(|name| is_one_of(name, &TABLE_NAMES));
        // `int a[500] = {0}` clears all five hundred.
        let is_sized = self.lead.contains('[') && !self.lead.contains("[1]") && !self.lead.contains("[]");
        let clears_array = is_sized && self.contents.tally.total() == 1;
        if self.is_program || is_nested || names_table || clears_array || self.brackets.is_repeated() {
            Some(Likelihood::Filler)
        } else if self.is_named_as_row() {
            Some(Likelihood::Sure)
        } else {
            Some(Likelihood::Possible)
        }
    }

    /// `None` if they cannot be.
    fn are_arguments_a_row(&self, callee: &str) -> Option<bool> {
        let Tally { numbers, words } = self.contents.tally;
        if is_constructor(callee) {
            // `Array(4)` has four places, and `List.of(4)` has one pile.
            return match numbers + words {
                1 if callee.ends_with("Array") => None,
                1 => Some(callee.ends_with("of") || callee.ends_with("Of")),
                _ => Some(numbers > words),
            };
        }
        let has_few = numbers + words <= 2;
        // `go(0, 3, 0, 1)` starts a recursion.
        let starts_with_index = self.brackets.inner.starts_with("0,");
        (!has_few && !GENERATORS.contains(&callee)).then_some(words == 0 && numbers >= 4 && !starts_with_index)
    }

    fn is_sure_list(&self) -> bool {
        let Tally { numbers, words } = self.contents.tally;
        let bracket = self.brackets.bracket;
        let is_joined = self.lead.ends_with('+') || self.trail.starts_with('+');
        match numbers + words {
            1 if is_joined => false,
            _ if self.is_named_as_row() && numbers > words && !self.contents.has_semicolons => {
                bracket != Bracket::Round || self.contents.has_commas
            }
            _ if words > 0 => self.contents.has_commas && numbers > words && (numbers > 2 || bracket != Bracket::Round),
            1 => bracket != Bracket::Round && self.is_value(),
            2 => {
                let is_range = is_one_of(last_name(self.lead), &RANGE_WORDS)
                    || CHINESE_RANGE_WORDS.iter().any(|word| self.lead.ends_with(word));
                let is_index = self.brackets.follows_name() && !self.lead.ends_with("%w");
                bracket != Bracket::Round && !is_index && !is_range && !self.contents.has_semicolons
            }
            _ => true,
        }
    }

    /// Whether one number in brackets stands where code has a value, unlike a footnote or a block.
    fn is_value(&self) -> bool {
        let follows_type = self.lead.trim_end_matches(is_name_char).ends_with([']', '>']);
        self.lead.ends_with(['=', '(', '[', '{', ',', ':', '!', '&', '`'])
            || (self.brackets.bracket == Bracket::Curly && follows_type)
    }
}

/// What a list is assigned to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Nothing,
    /// A name such as `piles`.
    Row,
    Other,
}

impl Target {
    /// `before` ends at the list, or inside its opening brackets.
    pub fn of(before: &str, problem: Problem) -> Self {
        let nearby = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..];
        let lead = nearby.trim_end_matches([' ', '\t', '\n', '[', '{', '(']).rsplit('\n').next().unwrap_or_default();
        let names_row = |text: &str| is_row_name(last_name(text.trim_end_matches([' ', ':', '"', '\''])), problem);
        // `vector<int> piles{5, 3}` has no `=`.
        if names_row(lead) {
            return Self::Row;
        }
        let Some((target, _)) = lead.rsplit_once('=').filter(|(_, value)| !value.contains(';')) else {
            return Self::Nothing;
        };
        // `piles[4] =` and `piles: [i32; 4] =`.
        let without_size = target.trim_end().strip_suffix(']').and_then(|sized| sized.rsplit_once('['));
        let without_type = target.rsplit_once(": ");
        let mut names = without_size.into_iter().chain(without_type).map(|(name, _)| name).chain([target]);
        if names.any(names_row) { Self::Row } else { Self::Other }
    }
}

pub fn last_name(text: &str) -> &str {
    &text[text.trim_end_matches(is_name_char).len()..]
}

fn is_row_name(name: &str, problem: Problem) -> bool {
    is_one_of(name, &ROW_NAMES) || (problem == Problem::Chain && is_one_of(name, &CHAIN_NAMES))
}

/// Whatever its case, and numbered or not, as in `piles2`.
fn is_one_of(name: &str, names: &[&str]) -> bool {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub fn is_constructor(callee: &str) -> bool {
    callee == "c" || (callee != "sizeof" && CONSTRUCTOR_ENDINGS.iter().any(|ending| callee.ends_with(ending)))
}
