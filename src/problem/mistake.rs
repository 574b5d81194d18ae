//! The mistakes that learners make, each as the right derivation with one thing changed.

use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::{Candidate, Choice, Cost, Derivation, Row};
use crate::game::{End, Interval};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    // In the stone game.
    AddedLead,
    Minimum,
    Greedy,
    WrongPairing,
    Score,
    WrongSign,

    ForgotCost,
    /// Counted the last move, and not the cells before it.
    ForgotParts,
    /// Tried only the first split, or only the last.
    OuterSplitOnly,
    /// Read `f[k][r]` for `f[k+1][r]`.
    SharedItem,
    /// The most for the least, or the least for the most.
    WrongGoal,
    StartedAtZero,
    SizeAsBase,
    /// A balloon's own neighbours in place of the interval's.
    OwnNeighbours,
    OneForPair,
    PairedUnequal,
}

/// A value that a mistake gives, and the true candidate that the learner was working from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub value: i64,
    pub from: Candidate,
}

impl Mistake {
    /// What this mistake can make of one cell, when `f` gives the true values of the others.
    pub fn slips(self, row: &Row, right: &Derivation, f: impl Fn(Interval) -> i64) -> Vec<Slip> {
        let cell = right.cell;
        let candidates = &right.candidates;
        let as_it_is = |from: Candidate| Slip { value: from.value(), from };
        let only = |value| vec![Slip { value, from: right.best() }];
        let each = |value: &dyn Fn(Candidate) -> Option<i64>| -> Vec<Slip> {
            candidates.iter().filter_map(|&from| Some(Slip { value: value(from)?, from })).collect()
        };
        let best = |value: &dyn Fn(Candidate) -> Option<i64>| -> Vec<Slip> {
            right.goal.best_of(each(value), |slip| slip.value).into_iter().collect()
        };
        let inputs = |candidate: Candidate| candidate.value() - candidate.cost.value();

        match self {
            Self::Score => only((row.sum(cell) + right.value()) / 2),
            Self::WrongSign => only(-right.value()),
            Self::SizeAsBase if right.is_base() => only(row.at(cell.left())),
            _ if right.is_base() => Vec::new(),

            Self::AddedLead => each(&|candidate| Some(candidate.cost.value() - inputs(candidate))),
            Self::Minimum => each(&|candidate| Some(candidate.value())),
            Self::Greedy => best(&|candidate| Some(candidate.cost.value())),
            Self::WrongPairing => {
                let others = candidates.iter().rev();
                let pair = |(&from, &other): (&Candidate, _)| Slip { value: from.cost.value() + inputs(other), from };
                candidates.iter().zip(others).map(pair).collect()
            }

            Self::ForgotCost => best(&|candidate| Some(inputs(candidate))),
            Self::ForgotParts => best(&|candidate| Some(candidate.cost.value())),
            Self::OuterSplitOnly => vec![as_it_is(candidates[0]), as_it_is(candidates[candidates.len() - 1])],
            Self::SharedItem => best(&|candidate| {
                // At k = l it would read the cell itself, which anyone would see to be wrong.
                let from_k =
                    Interval::new(candidate.choice.split_point()?, cell.right()).filter(|&from_k| from_k != cell)?;
                Some(candidate.plus(End::Right, Some(from_k)).read(&f).value())
            }),
            Self::WrongGoal => vec![as_it_is(right.worst())],
            Self::StartedAtZero => only(0),
            Self::SizeAsBase => {
                let read = |input: Interval| if input.length() == 1 { row.at(input.left()) } else { f(input) };
                best(&|candidate| Some(candidate.read(read).value()))
            }
            Self::OwnNeighbours => best(&|candidate| {
                let k = candidate.choice.split_point()?;
                Some(inputs(candidate) + row.candidate(Interval::starting_at(k, 1), Choice::Last(k)).cost.value())
            }),
            Self::OneForPair => each(&|candidate| (candidate.cost != Cost::Nothing).then(|| inputs(candidate) + 1)),
            Self::PairedUnequal => only(row.candidate(cell, Choice::BothEnds).read(f).value()),
        }
    }
}
