//! Typed errors as sentences.

use std::io::ErrorKind;

use super::{Label, Locale, say};
use crate::{
    files::disk::IoFault,
    play::{DealError, Unavailable},
};

pub trait Describe {
    fn describe(&self, locale: Locale) -> String;
}

impl Describe for IoFault {
    fn describe(&self, locale: Locale) -> String {
        match self.kind {
            ErrorKind::NotFound | ErrorKind::NotADirectory => say!(locale, "io-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(locale, "io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => say!(locale, "io-full"),
            ErrorKind::IsADirectory => say!(locale, "io-folder"),
            _ => say!(locale, "io-other", detail = &self.detail),
        }
    }
}

impl Describe for Unavailable {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::SecondSeat => say!(locale, "parity-needs-first-seat"),
            Self::OddCount => say!(locale, "parity-needs-even-count"),
        }
    }
}

impl Describe for DealError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            Self::TooMany => say!(locale, "deal-too-many"),
            Self::OddCount => say!(locale, "deal-odd-count"),
            Self::TooFew(level) => {
                say!(locale, "deal-too-few", level = level.label(locale), fewest = level.fewest_piles())
            }
        }
    }
}
