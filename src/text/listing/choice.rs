//! What the user chooses about a listing. The variant names are a stored format.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::text::{Label, Locale, family, say};

/// The programming language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    #[default]
    Pseudo,
    Java,
    Python,
    Cpp,
}

/// How the code works the recurrence out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Recursion,
    Memo,
    /// The only one that follows the chosen loop order.
    #[default]
    Table,
    /// One row of the table, overwritten as the left end descends.
    RollingRow,
}

/// The problem that a real listing answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LeetCode {
    #[default]
    StoneGame,
    /// A draw counts as a win.
    PredictTheWinner,
}

family!(Label::label for Form, "form-{}");
family!(Label::label for LeetCode, "leetcode-{}");

impl LeetCode {
    fn number(self) -> &'static str {
        match self {
            Self::StoneGame => "877",
            Self::PredictTheWinner => "486",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListingChoice {
    pub code: Code,
    pub form: Form,
    /// Pseudocode ignores it, and returns the margin.
    pub problem: LeetCode,
}

impl Label for ListingChoice {
    fn label(self, locale: Locale) -> String {
        let code = self.code.label(locale);
        let form = self.form.label(locale);
        match self.code {
            Code::Pseudo => say!(locale, "listing-shown", code = code, form = form),
            _ => say!(locale, "listing-shown-for", code = code, form = form, problem = self.problem.number()),
        }
    }
}
