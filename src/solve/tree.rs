//! The calls that a recursive solver makes. They are counted by formula and walked on demand,
//! because forty piles make a million million of them.

use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::{Order, Progress, cell_count};
use crate::game::{End, Interval};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Recursion,
    Memo,
    Table,
}

impl Method {
    /// Calls made, or cells filled, on at most [`CallTree::MAX_PILES`] piles.
    pub fn work(self, count: usize) -> u64 {
        match self {
            Self::Recursion => (1 << count) - 1,
            Self::Memo => (count * (count - 1) + 1) as u64,
            Self::Table => cell_count(count) as u64,
        }
    }
}

/// One call. The left option is always tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub interval: Interval,
    /// How many calls come before it.
    pub index: u64,
    /// An earlier call had this interval: that is so once a left move follows a right one.
    pub repeats: bool,
    after_right: bool,
}

/// What a call does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    /// Meets its interval for the first time, and calls itself twice.
    New,
    BaseCase,
    /// Works out again what an earlier call found.
    Repeated,
    /// Finds its answer in the memo.
    Remembered,
}

#[derive(Clone, Copy, Debug)]
pub struct CallTree {
    whole: Interval,
    memo: bool,
}

impl CallTree {
    /// Keeps every count of calls exact, as an integer and as a slider's float.
    pub const MAX_PILES: usize = 50;

    pub fn new(whole: Interval, method: Method) -> Option<Self> {
        (whole.length() <= Self::MAX_PILES).then_some(Self { whole, memo: method != Method::Recursion })
    }

    pub fn root(self) -> Call {
        Call { interval: self.whole, index: 0, repeats: false, after_right: false }
    }

    pub fn kind(self, call: Call) -> CallKind {
        match call.repeats {
            true if self.memo => CallKind::Remembered,
            true => CallKind::Repeated,
            false if call.interval.length() == 1 => CallKind::BaseCase,
            false => CallKind::New,
        }
    }

    pub fn children(self, call: Call) -> Option<[Call; 2]> {
        if self.memo && call.repeats {
            return None;
        }
        let left = Call {
            interval: call.interval.without(End::Left)?,
            index: call.index + 1,
            repeats: call.after_right,
            after_right: call.after_right,
        };
        let right = Call {
            interval: call.interval.without(End::Right)?,
            index: left.index + self.size(left),
            repeats: call.repeats,
            after_right: true,
        };
        Some([left, right])
    }

    /// The calls in the subtree of `call`, itself included.
    pub fn size(self, call: Call) -> u64 {
        let length = call.interval.length();
        match (self.memo, call.repeats, call.after_right) {
            (false, ..) => Method::Recursion.work(length),
            (true, true, _) => 1,
            (true, false, true) => 2 * length as u64 - 1,
            (true, false, false) => Method::Memo.work(length),
        }
    }

    /// The calls from the root down to the one at `index`.
    pub fn stack(self, index: u64) -> Vec<Call> {
        let descend = |&call: &Call| {
            let [left, right] = self.children(call).filter(|_| call.index < index)?;
            Some(if index < right.index { left } else { right })
        };
        std::iter::successors(Some(self.root()), descend).collect()
    }

    /// How many calls up to and including the one at `index` repeat an interval.
    pub fn repeats_until(self, index: u64) -> u64 {
        let stack = self.stack(index);
        let first_visits_below = |call: Call| match (call.repeats, call.after_right) {
            (true, _) => 0,
            (false, true) => call.interval.length(),
            (false, false) => cell_count(call.interval.length()),
        };
        let finished = stack.iter().filter_map(|&call| self.children(call)).filter(|[_, right]| right.index <= index);
        let first_visits = stack.iter().filter(|call| !call.repeats).count()
            + finished.map(|[left, _]| first_visits_below(left)).sum::<usize>();
        index + 1 - first_visits as u64
    }
}

/// A point in the run: a call has just been made, and some of those that it completes have returned.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub tree: CallTree,
    /// The index of the last call made.
    pub call: u64,
    /// How many returns that are now due are still to come.
    pub returns_held: usize,
}

impl Moment {
    /// The calls that end with the last one, from the outermost in.
    fn ending(self) -> Vec<Call> {
        let ends_here = |call: &Call| call.index + self.tree.size(*call) == self.call + 1;
        self.tree.stack(self.call).into_iter().filter(ends_here).collect()
    }

    /// How many callers return one after another once the last call has.
    pub fn callers_returning(self) -> usize {
        self.ending().len().saturating_sub(1)
    }

    pub fn has_returned(self, call: Call) -> bool {
        let is_held = || self.ending().iter().take(self.returns_held).any(|held| held.index == call.index);
        call.index + self.tree.size(call) <= self.call + 1 && !is_held()
    }

    /// The call that has just returned, or else the one just made.
    pub fn active(self) -> Call {
        let made = self.tree.stack(self.call).pop().unwrap_or(self.tree.root());
        self.ending().get(self.returns_held).copied().unwrap_or(made)
    }

    /// The cells whose values have been returned. They come in the same order as with the left end descending.
    pub fn known(self) -> Progress {
        let first_visits = (self.call + 1 - self.tree.repeats_until(self.call)) as usize;
        let stack = self.tree.stack(self.call);
        let waiting = stack.into_iter().filter(|&call| !call.repeats && !self.has_returned(call)).count();
        Progress { order: Order::LeftDescending, count: self.tree.whole.length(), filled: first_visits - waiting }
    }
}
