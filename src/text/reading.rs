//! What the reader has to say: its refusals and its warnings.

use super::{Describe, Lang, say};
use crate::files::{Fault, ParseWarning, ReadError, WarningKind};

impl Describe for ReadError {
    fn describe(&self, lang: Lang) -> String {
        let cause = self.fault.describe(lang);
        match self.place {
            Some(place) => say!(lang, "read-at", line = place.line as i64, column = place.column as i64, cause = cause),
            None => cause,
        }
    }
}

impl Describe for Fault {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Io(fault) => fault.describe(lang),
            Self::NotText => say!(lang, "read-not-text"),
            Self::TooManyBytes => say!(lang, "read-too-many-bytes"),
            Self::TooManyPuzzles => say!(lang, "read-too-many-puzzles"),
            Self::TooManyPiles => say!(lang, "read-too-many-piles"),
            Self::TooManyValues => say!(lang, "read-too-many-values"),
            Self::NoPiles => say!(lang, "read-no-piles"),
            Self::NoRowInCode => say!(lang, "read-no-row-in-code"),
            Self::OnlyWords(quote) => say!(lang, "read-only-words", quote = quote),
            Self::SecondRun(quote) => say!(lang, "read-second-run", quote = quote),
            Self::LooseDash => say!(lang, "read-loose-dash"),
            Self::NotANumber(quote) => say!(lang, "read-not-a-number", quote = quote),
            Self::Fraction(quote) => say!(lang, "read-fraction", quote = quote),
            Self::Grouped(quote) => say!(lang, "read-grouped", quote = quote),
            Self::EmptyCell => say!(lang, "read-empty-cell"),
            Self::MissingCell { header } => say!(lang, "read-missing-cell", header = header),
            Self::TooLarge { quote, position } => {
                say!(lang, "read-too-large", quote = quote, position = *position as i64)
            }
            Self::Unclosed(closer) => say!(lang, "read-unclosed", closer = closer.to_string()),
            Self::NestedTooDeep => say!(lang, "read-nested"),
            Self::WrongCount { count, found } => say!(lang, "read-wrong-count", count = *count, found = *found),
            Self::Syntax { quote, detail } => say!(lang, "read-syntax", quote = quote, detail = detail),
            Self::NewerFormat(format) => say!(lang, "read-newer", format = *format),
            Self::StrayPiles => say!(lang, "read-stray-piles"),
            Self::NoPuzzle => say!(lang, "read-no-puzzle"),
            Self::MissingPiles { puzzle } => say!(lang, "read-missing-piles", puzzle = *puzzle),
            Self::BadValue { key, quote } => say!(lang, "read-bad-value", key = key.name(), quote = quote),
            Self::TooManyMoves { moves, piles } => say!(lang, "read-too-many-moves", moves = *moves, piles = *piles),
            Self::Seat(why) => why.describe(lang),
        }
    }
}

impl Describe for ParseWarning {
    fn describe(&self, lang: Lang) -> String {
        let warning = self.kind.describe(lang);
        match self.line {
            Some(line) => say!(lang, "warning-at", line = line as i64, warning = warning),
            None => warning,
        }
    }
}

impl Describe for WarningKind {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::BlankLine => say!(lang, "warning-blank-line"),
            Self::EmptyEndCell => say!(lang, "warning-empty-end-cell"),
            Self::Thousands => say!(lang, "warning-thousands"),
            Self::NumberedLines => say!(lang, "warning-numbered-lines"),
            Self::OneColumn { header } => say!(lang, "warning-one-column", header = header),
            Self::Total { label } => say!(lang, "warning-total", label = label),
            Self::LeftOut { quote } => say!(lang, "warning-left-out", quote = quote),
            Self::Unnamed { quote } => say!(lang, "warning-unnamed", quote = quote),
            Self::Dash => say!(lang, "warning-dash"),
            Self::LastZero => say!(lang, "warning-last-zero"),
        }
    }
}
