//! Typed errors as sentences.

use std::io::ErrorKind;

use super::{Label, Lang, say};
use crate::{
    files::disk::IoFault,
    play::{DealError, Unavailable},
};

pub trait Describe {
    fn describe(&self, lang: Lang) -> String;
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
                say!(lang, "deal-too-few", level = level.label(lang), fewest = level.fewest_piles())
            }
        }
    }
}
