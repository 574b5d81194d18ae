//! Why a class list was refused.

use super::explain::homework::column_list;
use super::{Describe, Locale, say};
use crate::files::roster::{LONGEST_NAME, LineFault, MAX_NAMES, RosterError};

impl Describe for RosterError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::File(error) => error.describe(locale),
            Self::NotAList => say!(locale, "roster-not-a-list"),
            Self::NoNames => say!(locale, "roster-no-names"),
            Self::TooManyNames => say!(locale, "roster-too-many", most = MAX_NAMES),
            Self::UnclearColumns { line, cells } => {
                say!(locale, "roster-unclear-columns", line = *line, columns = column_list(locale, cells))
            }
            Self::At(line, text, fault) => {
                say!(locale, "roster-at", line = *line, text = text, cause = fault.describe(locale))
            }
        }
    }
}

impl Describe for LineFault {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::RepeatedHeading => say!(locale, "roster-repeated-heading"),
            Self::ExtraCells => say!(locale, "roster-extra-cells"),
            Self::UnclosedQuote => say!(locale, "roster-unclosed-quote"),
            Self::LongName => say!(locale, "roster-long-name", most = LONGEST_NAME),
            Self::Garbled => say!(locale, "roster-garbled"),
            Self::MayBeSeveral => say!(locale, "roster-may-be-several"),
            Self::MayBeAdded => say!(locale, "roster-may-be-added"),
            Self::MayBeTitle => say!(locale, "roster-may-be-title"),
        }
    }
}
