//! Whether one pair of brackets holds a row. What is in it is judged here, and what stands around it in `context`.

use super::{
    comments,
    context::Context,
    number::{self, SAMPLE_BYTES, Tally},
    source::head,
};
use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    pub fn of(byte: u8) -> Self {
        match byte {
            b'[' | b']' => Self::Square,
            b'{' | b'}' => Self::Curly,
            _ => Self::Round,
        }
    }

    pub fn closer(self) -> char {
        match self {
            Self::Round => ')',
            Self::Square => ']',
            Self::Curly => '}',
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// The zeros of a new table: a row only as one of a list of rows.
    Filler,
    /// `max(3, 4)`, a footnote, an interval: a row only if nothing else is, and never in a program.
    Possible,
    Sure,
}

pub struct Verdict {
    pub likelihood: Likelihood,
    /// How many the sample showed.
    pub items: usize,
    pub is_in_title: bool,
}

pub struct Brackets<'a> {
    pub before: &'a str,
    pub bracket: Bracket,
    pub inner: &'a str,
    pub after: &'a str,
    pub problem: Problem,
}

impl Brackets<'_> {
    /// `None` if they hold no row at all.
    pub fn judge(&self, is_program: bool) -> Option<Verdict> {
        let items = comments::skip_leading(self.inner);
        let sample = head(items, SAMPLE_BYTES);
        let is_longer = sample.len() < items.len();
        if !number::has_digit(sample) || (!is_longer && self.is_subscript()) {
            return None;
        }
        let contents = Contents::of(sample);
        // Padding or a long comment can fill the sample of a real list.
        if is_longer && contents.tally == (Tally { numbers: 1, words: 0 }) && self.bracket != Bracket::Round {
            return Some(Verdict { likelihood: Likelihood::Sure, items: usize::MAX, is_in_title: false });
        }
        if !self.holds_numbers(contents) || has_text_in_quotes(sample) {
            return None;
        }
        let context = Context::of(self, contents, is_program);
        let likelihood = context.likelihood()?;
        Some(Verdict { likelihood, items: contents.tally.total(), is_in_title: context.is_in_title() })
    }

    /// Whether `* 3` follows.
    pub fn is_repeated(&self) -> bool {
        let times = self.after.trim_start_matches(' ').strip_prefix('*');
        times.is_some_and(|times| times.trim_start_matches(' ').starts_with(|c: char| c.is_alphanumeric() || c == '('))
    }

    pub fn follows_name(&self) -> bool {
        self.bracket != Bracket::Curly && self.before.ends_with(is_name_char)
    }

    /// `p[0]`, and either size in `[64][64]int`.
    fn is_subscript(&self) -> bool {
        let touches_more = self.follows_name() || self.before.ends_with([']', ')']) || self.after.starts_with('[');
        self.bracket == Bracket::Square && touches_more && !self.inner.trim().contains([',', ' ', ';'])
    }

    fn holds_numbers(&self, contents: Contents) -> bool {
        let Tally { numbers, words } = contents.tally;
        let declares_type = contents.has_semicolons && words > 0;
        if numbers == 0 || declares_type || (self.bracket == Bracket::Curly && contents.has_keys) {
            return false;
        }
        let is_written_as_list = self.bracket == Bracket::Square && contents.has_commas && !self.follows_name();
        is_written_as_list || numbers > words || (numbers == words && contents.has_commas)
    }
}

/// What the start of a list holds, outside its comments.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub tally: Tally,
    pub has_commas: bool,
    pub has_semicolons: bool,
    has_keys: bool,
    pub has_brackets: bool,
}

impl Contents {
    fn of(sample: &str) -> Self {
        let mut contents = Self::default();
        for code in sample.lines().map(comments::strip) {
            contents.tally.add(code);
            for byte in code.bytes() {
                match byte {
                    b',' => contents.has_commas = true,
                    b';' => contents.has_semicolons = true,
                    b':' | b'=' => contents.has_keys = true,
                    b'[' | b'{' => contents.has_brackets = true,
                    _ => {}
                }
            }
        }
        contents
    }
}

/// Whether a string holds more than one number, as in `check("7 12 4 9")`. The mark in `1'000` opens none.
fn has_text_in_quotes(sample: &str) -> bool {
    let first_line = comments::strip(sample.trim_start().lines().next().unwrap_or_default());
    let Some((before, after)) = first_line.split_once(['"', '\'']) else { return false };
    let quoted = after.split(['"', '\'']).next().unwrap_or(after);
    let is_text = quoted.contains('\\') || Tally::of(quoted).numbers > 2 || after.starts_with("\"\"");
    is_text && !before.ends_with(|c: char| c.is_ascii_digit())
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
