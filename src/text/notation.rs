//! The two ways to write positions and cells. Inside the program, and in files, positions always count from 1.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::game::{End, Interval};

/// The names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// `f[l][r]`, as in a textbook.
    #[default]
    FromOne,
    /// `dp[i][j]`, as in a student's code.
    FromZero,
}

impl Notation {
    pub fn table(self) -> &'static str {
        match self {
            Self::FromOne => "f",
            Self::FromZero => "dp",
        }
    }

    /// The variable that holds this end's position.
    pub fn variable(self, end: End) -> &'static str {
        match (self, end) {
            (Self::FromOne, End::Left) => "l",
            (Self::FromOne, End::Right) => "r",
            (Self::FromZero, End::Left) => "i",
            (Self::FromZero, End::Right) => "j",
        }
    }

    /// What the user calls the pile at `position`.
    pub fn index(self, position: usize) -> usize {
        match self {
            Self::FromOne => position,
            Self::FromZero => position - 1,
        }
    }

    pub fn cell(self, interval: Interval) -> String {
        format!("{}[{}][{}]", self.table(), self.index(interval.left()), self.index(interval.right()))
    }

    pub fn piles(self, interval: Interval) -> String {
        format!("{}..{}", self.index(interval.left()), self.index(interval.right()))
    }

    /// `A2`, or `A2..4` for a product.
    pub fn matrices(self, product: Interval) -> String {
        if product.length() == 1 {
            format!("A{}", self.index(product.left()))
        } else {
            format!("A{}", self.piles(product))
        }
    }

    /// `f[l][r]`.
    pub fn any_cell(self) -> String {
        format!("{}[{}][{}]", self.table(), self.variable(End::Left), self.variable(End::Right))
    }

    /// `p[l]` or `p[r]`.
    pub fn any_pile(self, end: End) -> String {
        format!("p[{}]", self.variable(end))
    }

    /// `f[l+1][r]` or `f[l][r−1]`.
    pub fn any_input(self, end: End) -> String {
        let left = self.variable(End::Left);
        let right = self.variable(End::Right);
        match end {
            End::Left => format!("{}[{left}+1][{right}]", self.table()),
            End::Right => format!("{}[{left}][{right}−1]", self.table()),
        }
    }

    /// The Fluent terms through which a message speaks of cells in general: `{ -cell }`, `{ -l }` and so on.
    pub(super) fn terms(self) -> String {
        let answer = match self {
            Self::FromOne => "f[1][n]",
            Self::FromZero => "dp[0][n−1]",
        };
        let terms = [
            ("f", self.table().to_owned()),
            ("l", self.variable(End::Left).to_owned()),
            ("r", self.variable(End::Right).to_owned()),
            ("cell", self.any_cell()),
            ("below", self.any_input(End::Left)),
            ("beside", self.any_input(End::Right)),
            ("answer", answer.to_owned()),
            ("start", self.index(1).to_string()),
        ];
        terms.map(|(name, value)| format!("-{name} = {value}\n")).concat()
    }
}
