//! The problems. Each is one file that states its recurrence as [`Rules`], and one line in [`Problem::rules`].
//!
//! The table, the formula, the quiz, the call tree and the exports see only the [`Derivation`]s that come of those.

mod balloons;
mod chain;
mod derivation;
mod merge;
mod mistake;
mod palindrome;
mod ring;
mod row;
mod rules;
mod shape;
pub mod stones;

pub use derivation::{Candidate, Choice, Cost, Derivation, Goal, Input};
pub use mistake::{Mistake, Slip};
pub use row::{Row, RowError};
pub use rules::{Items, MoveKind, Rules, Tactic};
use serde::{Deserialize, Serialize};
pub use shape::TableShape;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// The names are those of files and of the command line.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    #[default]
    Stones,
    Merge,
    Ring,
    Chain,
    Balloons,
    Palindrome,
}

impl Problem {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Stones => &stones::RULES,
            Self::Merge => &merge::RULES,
            Self::Ring => &ring::RULES,
            Self::Chain => &chain::RULES,
            Self::Balloons => &balloons::RULES,
            Self::Palindrome => &palindrome::RULES,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::iter().find(|problem| problem.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
