use super::{Flaw, Strategy};
use crate::{game::Player, solve::Table};

/// A row that the learner is asked to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    GreedyLoses,
    SmallerEndBest,
    ParityFallsShort,
    FirstPlayerLoses,
}

impl Challenge {
    pub const ALL: [Self; 4] =
        [Self::GreedyLoses, Self::SmallerEndBest, Self::ParityFallsShort, Self::FirstPlayerLoses];

    /// Every challenge starts on this row, which meets none of them.
    pub const START: [i64; 4] = [4, 3, 2, 2];

    pub fn name(self) -> &'static str {
        match self {
            Self::GreedyLoses => "greedy-loses",
            Self::SmallerEndBest => "smaller-end",
            Self::ParityFallsShort => "parity-short",
            Self::FirstPlayerLoses => "first-loses",
        }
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
