use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{game::Interval, problem::TableShape};

/// The order in which two nested loops visit the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    ByLength,
    LeftDescending,
    /// Column by column, with the left end descending.
    RightAscending,
    /// The wrong one: it reads `f[l+1][r]` before filling it.
    LeftAscending,
}

impl Order {
    /// Whether it fills the inputs of a cell before the cell.
    pub fn is_sound(self) -> bool {
        self != Self::LeftAscending
    }

    fn passes(self, shape: TableShape) -> usize {
        if self == Self::ByLength { shape.longest } else { shape.count }
    }

    /// The cells filled by the first `passes` turns of the outer loop.
    pub(super) fn cells_in(self, shape: TableShape, passes: usize) -> usize {
        let of_first = |count| TableShape { count, ..shape }.cell_count();
        match self {
            Self::ByLength => TableShape { longest: passes, ..shape }.cell_count(),
            Self::LeftDescending | Self::RightAscending => of_first(passes),
            Self::LeftAscending => shape.cell_count() - of_first(shape.count - passes),
        }
    }

    /// The turn of the outer loop that fills the cell at `index`, counted from 0.
    pub(super) fn pass_of(self, shape: TableShape, index: usize) -> usize {
        let mut passes = 0..self.passes(shape);
        while passes.len() > 1 {
            let middle = passes.start.midpoint(passes.end);
            passes = if self.cells_in(shape, middle) <= index { middle..passes.end } else { passes.start..middle };
        }
        passes.start
    }

    /// How many cells are filled before `interval`.
    pub fn index_of(self, shape: TableShape, interval: Interval) -> usize {
        let left = interval.left();
        let length = interval.length();
        match self {
            Self::ByLength => shape.index_of(interval),
            Self::LeftDescending => self.cells_in(shape, shape.count - left) + length - 1,
            Self::RightAscending => self.cells_in(shape, interval.right() - 1) + length - 1,
            Self::LeftAscending => self.cells_in(shape, left - 1) + length - 1,
        }
    }

    /// The cells, in the order that the loops fill them.
    pub fn cells(self, shape: TableShape) -> impl Iterator<Item = Interval> {
        (0..self.passes(shape)).flat_map(move |pass| {
            let in_pass = self.cells_in(shape, pass + 1) - self.cells_in(shape, pass);
            (0..in_pass).map(move |within| self.cell_of_pass(shape, pass, within))
        })
    }

    fn cell_of_pass(self, shape: TableShape, pass: usize, within: usize) -> Interval {
        match self {
            Self::ByLength => Interval::starting_at(within + 1, pass + 1),
            Self::LeftDescending => Interval::starting_at(shape.count - pass, within + 1),
            Self::RightAscending => Interval::starting_at(pass + 1 - within, within + 1),
            Self::LeftAscending => Interval::starting_at(pass + 1, within + 1),
        }
    }

    pub fn interval_at(self, shape: TableShape, index: usize) -> Option<Interval> {
        (index < shape.cell_count()).then(|| {
            let pass = self.pass_of(shape, index);
            self.cell_of_pass(shape, pass, index - self.cells_in(shape, pass))
        })
    }
}
