//! Typed errors become sentences here, and nowhere else.

use std::io::ErrorKind;

use super::{Lang, say};
use crate::{
    files::{Doubt, Fault, ReadError, disk::IoFault},
    play::{DealError, Unavailable},
};

pub trait Describe {
    fn describe(&self, lang: Lang) -> String;
}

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
            Self::OnlyWords(quote) => say!(lang, "read-only-words", quote = quote),
            Self::NotANumber(quote) => say!(lang, "read-not-a-number", quote = quote),
            Self::Fraction(quote) => say!(lang, "read-fraction", quote = quote),
            Self::Grouped(quote) => say!(lang, "read-grouped", quote = quote),
            Self::EmptyCell => say!(lang, "read-empty-cell"),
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
            Self::BadValue { key, quote } => say!(lang, "read-bad-value", key = *key, quote = quote),
            Self::TooManyMoves { moves, piles } => say!(lang, "read-too-many-moves", moves = *moves, piles = *piles),
            Self::Seat(why) => why.describe(lang),
        }
    }
}

impl Describe for Doubt {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::BlankLine(line) => say!(lang, "notice-blank-line", line = *line as i64),
            Self::OneColumn(header) => say!(lang, "notice-one-column", header = header),
            Self::Thousands => say!(lang, "notice-thousands"),
            Self::NumberedLines => say!(lang, "notice-numbered-lines"),
        }
    }
}

impl Describe for IoFault {
    fn describe(&self, lang: Lang) -> String {
        match self.kind {
            ErrorKind::NotFound | ErrorKind::NotADirectory => say!(lang, "io-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(lang, "io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => say!(lang, "io-full"),
            ErrorKind::IsADirectory => say!(lang, "io-folder"),
            _ => say!(lang, "io-other", detail = &self.detail),
        }
    }
}

impl Describe for Unavailable {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::SecondSeat => say!(lang, "parity-needs-first-seat"),
            Self::OddCount => say!(lang, "parity-needs-even-count"),
        }
    }
}

impl Describe for DealError {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::TooMany => say!(lang, "deal-too-many"),
            Self::OddCount => say!(lang, "deal-odd-count"),
            Self::TooFew(level) => {
                say!(lang, "deal-too-few", level = lang.name("level", level.name()), fewest = level.fewest_piles())
            }
        }
    }
}
