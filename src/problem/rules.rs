//! What a problem has to say about itself.

use std::ops::RangeInclusive;

use strum::{EnumIter, IntoStaticStr};

use super::{Candidate, Choice, Goal, Mistake, Row};
use crate::game::Interval;

/// Writes every cell of a row's table, in the order of [`TableShape::index_of`](super::TableShape::index_of).
///
/// Values are held as `f64`. Within the limits they stay below 2⁵³ and so are exact, and every processor has a
/// vector minimum for floats, which not all have for 64-bit integers.
pub type Fill = fn(&Row, &mut [f64]);

pub struct Rules {
    pub items: Items,
    /// What a number of the row may be.
    pub sizes: RangeInclusive<i64>,
    pub most_items: usize,
    pub moves: MoveKind,

    // The recurrence: a cell is the best, by `goal`, of one candidate for each choice.
    pub goal: Goal,
    pub choices: fn(&Row, Interval) -> Vec<Choice>,
    pub candidate: fn(&Row, Interval, Choice) -> Candidate,

    /// The same recurrence, fast. A property test holds the two equal.
    pub fill: Fill,
    /// What the wrong loop order leaves, where there is a fast way to that too.
    pub misordered_fill: Option<Fill>,

    /// Those that the quiz can name.
    pub mistakes: &'static [Mistake],
    /// Ways to play alone that look right and are not.
    pub tempting: &'static [Tactic],
}

/// What a row is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    Piles,
    /// The table is for the row written twice, so that every arc of the circle is an interval.
    PilesInCircle,
    /// Each lies between two of the row's numbers.
    Matrices,
    Balloons,
    Letters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// An end is taken or dropped, or two equal ends are kept.
    Ends,
    /// Two neighbours become one.
    Join,
    /// Any one item goes.
    Burst,
}

impl MoveKind {
    /// Whether a cell tries every place in its interval, and not just the two ends.
    pub fn has_split_point(self) -> bool {
        matches!(self, Self::Join | Self::Burst)
    }
}

/// A way to play a problem that has one player. Each takes the leftmost move on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tactic {
    Perfect,
    Greedy,
    LeftToRight,
    SmallestFirst,
    /// Perfect play that never closes the gap between a circle's last pile and its first.
    AsRow,
}
