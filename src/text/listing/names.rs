//! What a listing calls things, and where it counts from.

use super::{Code, LeetCode, ListingChoice};
use crate::{game::End, solve::Order, text::Notation};

pub struct Names {
    pub notation: Notation,
    /// The array of piles.
    pub row: &'static str,
    /// The variable of a loop over lengths.
    pub length: &'static str,
    choice: ListingChoice,
    order: Order,
}

impl Names {
    /// Pseudocode follows the user's notation. Real code always counts from 0.
    pub fn new(users: Notation, choice: ListingChoice, order: Order) -> Self {
        let notation = if choice.code == Code::Pseudo { users } else { Notation::FromZero };
        let row = match (choice.code, choice.problem) {
            (Code::Pseudo, _) => "p",
            (_, LeetCode::StoneGame) => "piles",
            (_, LeetCode::PredictTheWinner) => "nums",
        };
        // In Python, `len` is taken.
        let length = if choice.code == Code::Python { "length" } else { "len" };
        Self { notation, row, length, choice, order }
    }

    /// `text`, with each `{blank}` filled in.
    pub fn fill(&self, text: &str) -> String {
        let from_one = self.notation == Notation::FromOne;
        let draw_wins = self.choice.problem == LeetCode::PredictTheWinner;
        let blanks = [
            ("{f}", self.notation.table()),
            ("{l}", self.notation.variable(End::Left)),
            ("{r}", self.notation.variable(End::Right)),
            ("{p}", self.row),
            ("{first}", if from_one { "1" } else { "0" }),
            ("{last}", if from_one { "n" } else { "n-1" }),
            ("{last-start}", if from_one { "n-len+1" } else { "n-len" }),
            ("{method}", if draw_wins { "predictTheWinner" } else { "stoneGame" }),
            ("{wins}", if draw_wins { ">= 0" } else { "> 0" }),
            ("{max}", if self.choice.code == Code::Java { "Math.max" } else { "max" }),
            ("{order}", self.order.into()),
        ];
        let mut text = text.to_owned();
        for (blank, filling) in blanks {
            if text.contains(blank) {
                text = text.replace(blank, filling);
            }
        }
        text
    }
}
