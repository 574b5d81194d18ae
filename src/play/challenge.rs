use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Flaw, Strategy};
use crate::{
    game::{Piles, Player},
    solve::Table,
};

/// A row that the learner is asked to build. The names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Challenge {
    GreedyLoses,
    SmallerEndBest,
    ParityFallsShort,
    FirstPlayerLoses,
}

impl Challenge {
    /// Every challenge starts on this row, which meets none of them.
    pub fn starting_row() -> Piles {
        Piles::new([4, 3, 2, 2]).expect("within the limits")
    }

    pub fn is_met(self, table: &Table) -> bool {
        let piles = table.piles();
        match self {
            Self::GreedyLoses => Flaw::Loses.shows(Strategy::Greedy, table),
            Self::SmallerEndBest => {
                let cell = table.cell(piles.whole());
                let best = cell.best();
                !cell.is_tie() && cell.pile(best) < cell.pile(best.other())
            }
            Self::ParityFallsShort => {
                Strategy::Parity.check(Player::First, piles.count()).is_ok()
                    && Flaw::NotOptimal.shows(Strategy::Parity, table)
            }
            Self::FirstPlayerLoses => table.margin() < 0,
        }
    }
}
