use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{
    game::{End, Interval, Piles},
    play::{SeededRng, random_classic},
    solve::{Cell, Order, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Value(i64),
    /// The cell that taking this end leads to.
    Input(End, Interval),
    End(End),
}

impl Answer {
    /// On a tie, both ends are right.
    pub fn is_right(self, cell: Cell) -> bool {
        match self {
            Self::Value(value) => value == cell.value(),
            Self::Input(end, input) => cell.interval.without(end) == Some(input),
            Self::End(end) => cell.is_best(end),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    AddedLead,
    Minimum,
    Greedy,
    WrongPairing,
    Score,
    WrongSign,
}

impl Mistake {
    /// Every mistake that would lead to `answer`. Where several fit, there is no telling which it was.
    pub fn behind(piles: &Piles, cell: Cell, answer: Answer) -> Vec<Self> {
        if answer.is_right(cell) {
            return Vec::new();
        }
        let fitting: Vec<_> = Self::iter().filter(|mistake| mistake.fits(piles, cell, answer)).collect();
        // The worse end is always the minimum, so that is named only when nothing else explains it.
        if fitting.is_empty() && matches!(answer, Answer::End(_)) { vec![Self::Minimum] } else { fitting }
    }

    fn fits(self, piles: &Piles, cell: Cell, answer: Answer) -> bool {
        match (self, answer) {
            (Self::Score, Answer::Value(value)) => value == piles.scores(cell.interval, cell.value()).mover,
            (Self::WrongSign, Answer::Value(value)) => value == -cell.value(),
            (_, Answer::Value(value)) => End::BOTH.into_iter().any(|end| self.value_from(cell, end) == Some(value)),
            (Self::WrongPairing, Answer::Input(end, input)) => cell.interval.without(end.other()) == Some(input),
            (Self::Greedy, Answer::End(end)) => cell.pile(end) > cell.pile(end.other()),
            (Self::AddedLead, Answer::End(end)) => self.value_from(cell, end) > self.value_from(cell, end.other()),
            _ => false,
        }
    }

    /// The value that this mistake gives when it starts from `end`.
    fn value_from(self, cell: Cell, end: End) -> Option<i64> {
        match self {
            _ if cell.is_base() => None,
            Self::AddedLead => Some(cell.pile(end) + cell.input(end)),
            Self::Minimum => Some(cell.option(end)),
            Self::Greedy => Some(cell.pile(end)).filter(|&pile| pile >= cell.pile(end.other())),
            Self::WrongPairing => Some(cell.pile(end) - cell.input(end.other())),
            Self::Score | Self::WrongSign => None,
        }
    }

    /// The end that the learner was working from.
    pub fn end_behind(self, cell: Cell, answer: Answer) -> End {
        match answer {
            Answer::Input(end, _) | Answer::End(end) => end,
            Answer::Value(value) => End::maximising(|end| i64::from(self.value_from(cell, end) == Some(value))),
        }
    }

    /// A short row with as many cells as possible in which this mistake, and no other, gives its own wrong value.
    pub fn exposing_row(self, rng: &mut SeededRng) -> Piles {
        let mut best = random_classic(4, rng);
        let mut most = self.exposure(&best);
        for _ in 0..200 {
            let other = random_classic(4, rng);
            let exposure = self.exposure(&other);
            if exposure > most {
                best = other;
                most = exposure;
            }
        }
        best
    }

    pub(super) fn exposure(self, piles: &Piles) -> usize {
        let Ok(table) = Table::new(piles) else { return 0 };
        let cells = Order::ByLength.cells(piles.count()).skip(piles.count());
        let exposes = |&cell: &Cell| {
            let from_ends = End::BOTH.into_iter().filter_map(|end| self.value_from(cell, end));
            let mut values = from_ends.chain([-cell.value(), piles.scores(cell.interval, cell.value()).mover]);
            values.any(|value| Self::behind(piles, cell, Answer::Value(value)) == [self])
        };
        cells.map(|interval| table.cell(interval)).filter(exposes).count()
    }
}
