//! The problems. Each states its recurrence as [`Rules`], from which a cell's [`Derivation`] is worked out.
//!
//! The rules cover only the arithmetic. A new problem also needs a variant of [`Problem`], its sentences in the
//! catalogues, an example, its listings, and a brute force for the property tests. A new kind of item or move needs a
//! picture too, in `figure/items` or `figure/board`. The compiler does not find every place: search for comparisons
//! with [`Problem::Stones`], and for messages that choose by `$problem` and would fall back on their default.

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
