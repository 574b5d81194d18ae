//! One use of a recurrence, with its numbers filled in.

use crate::game::{End, Interval};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Least,
    Most,
}

impl Goal {
    pub fn prefers(self, value: i64, other: i64) -> bool {
        match self {
            Self::Least => value < other,
            Self::Most => value > other,
        }
    }

    /// The first of the items with the best value.
    pub fn best_of<T>(self, items: impl IntoIterator<Item = T>, value: impl Fn(&T) -> i64) -> Option<T> {
        items.into_iter().min_by_key(|item| if self == Self::Least { value(item) } else { -value(item) })
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }

    /// As in a formula.
    pub fn function(self) -> &'static str {
        match self {
            Self::Least => "min",
            Self::Most => "max",
        }
    }
}

/// One way to deal with an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A base case, with nothing to choose.
    Single,
    /// This end goes.
    End(End),
    BothEnds,
    /// The gap after this position is closed last.
    Split(usize),
    /// The item at this position goes last.
    Last(usize),
    /// A circle is opened into the row that starts at this position.
    Open(usize),
}

impl Choice {
    /// The recurrence's `k`.
    pub fn split_point(self) -> Option<usize> {
        match self {
            Self::Split(k) | Self::Last(k) => Some(k),
            Self::Single | Self::End(_) | Self::BothEnds | Self::Open(_) => None,
        }
    }
}

/// What a choice itself pays or earns, apart from the cells that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Nothing,
    /// One number of the row, as it stands.
    Item {
        position: usize,
        size: i64,
    },
    Amount(i64),
    Product([i64; 3]),
}

impl Cost {
    pub fn value(self) -> i64 {
        match self {
            Self::Nothing => 0,
            Self::Item { size: amount, .. } | Self::Amount(amount) => amount,
            Self::Product(factors) => factors.iter().product(),
        }
    }
}

/// A cell that a candidate reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub cell: Interval,
    pub value: i64,
    /// The side of the recurrence that reads it, which gives it its colour.
    pub side: End,
    pub is_subtracted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub choice: Choice,
    pub cost: Cost,
    left: Option<Input>,
    right: Option<Input>,
}

impl Candidate {
    pub fn new(choice: Choice, cost: Cost) -> Self {
        Self { choice, cost, left: None, right: None }
    }

    /// Adds a cell. An empty interval is worth 0, and is not read.
    pub fn plus(self, side: End, cell: Option<Interval>) -> Self {
        self.with(side, cell.map(|cell| Input { cell, value: 0, side, is_subtracted: false }))
    }

    pub fn minus(self, side: End, cell: Option<Interval>) -> Self {
        self.with(side, cell.map(|cell| Input { cell, value: 0, side, is_subtracted: true }))
    }

    fn with(self, side: End, input: Option<Input>) -> Self {
        match side {
            End::Left => Self { left: input, ..self },
            End::Right => Self { right: input, ..self },
        }
    }

    /// With its inputs' values, given a way `f` to read cells. Until then they are 0.
    pub fn read(mut self, f: impl Fn(Interval) -> i64) -> Self {
        self.read_in_place(f);
        self
    }

    pub(super) fn read_in_place(&mut self, f: impl Fn(Interval) -> i64) {
        for input in [&mut self.left, &mut self.right].into_iter().flatten() {
            input.value = f(input.cell);
        }
    }

    pub fn input(self, side: End) -> Option<Input> {
        match side {
            End::Left => self.left,
            End::Right => self.right,
        }
    }

    pub fn inputs(self) -> impl Iterator<Item = Input> {
        self.left.into_iter().chain(self.right)
    }

    pub fn value(self) -> i64 {
        let term = |input: Input| if input.is_subtracted { -input.value } else { input.value };
        self.cost.value() + self.inputs().map(term).sum::<i64>()
    }
}

/// How a cell gets its value. It has at least one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derivation {
    pub cell: Interval,
    pub goal: Goal,
    pub candidates: Vec<Candidate>,
    best_index: usize,
}

impl Derivation {
    pub fn new(cell: Interval, goal: Goal, candidates: Vec<Candidate>) -> Self {
        let best_index = goal.best_of(0..candidates.len(), |&index| candidates[index].value()).unwrap_or(0);
        Self { cell, goal, candidates, best_index }
    }

    /// The first on a tie.
    pub fn best(&self) -> Candidate {
        self.candidates[self.best_index]
    }

    pub fn best_index(&self) -> usize {
        self.best_index
    }

    /// The worst candidate, which is what the opposite goal would keep.
    pub fn worst(&self) -> Candidate {
        Self::new(self.cell, self.goal.opposite(), self.candidates.clone()).best()
    }

    /// The best so far, once the candidate at `index` has been tried.
    pub fn best_until(&self, index: usize) -> Candidate {
        if index >= self.best_index {
            return self.best();
        }
        let tried = self.candidates.iter().take(index + 1);
        *self.goal.best_of(tried, |candidate| candidate.value()).unwrap_or(&self.candidates[0])
    }

    pub fn value(&self) -> i64 {
        self.best().value()
    }

    pub fn candidate(&self, choice: Choice) -> Option<Candidate> {
        self.candidates.iter().copied().find(|candidate| candidate.choice == choice)
    }

    pub fn is_best(&self, choice: Choice) -> bool {
        self.candidate(choice).is_some_and(|candidate| candidate.value() == self.value())
    }

    /// Every choice that gives the cell's value.
    pub fn best_choices(&self) -> Vec<Choice> {
        let value = self.value();
        self.candidates.iter().filter(|candidate| candidate.value() == value).map(|best| best.choice).collect()
    }

    pub fn is_base(&self) -> bool {
        self.cell.length() == 1
    }

    pub fn has_split_point(&self) -> bool {
        self.candidates[0].choice.split_point().is_some()
    }

    /// In the order that a recursion would call them.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        self.candidates.iter().flat_map(|candidate| candidate.inputs())
    }
}
