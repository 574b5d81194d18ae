//! Applying a problem's recurrence: its table, the loop orders and the call tree. And the stone game's short cuts.

mod margin;
mod order;
mod parity;
mod progress;
mod solution;
mod storage;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
mod work;

pub use margin::margin;
pub(crate) use order::Order;
pub(crate) use parity::{Guarantee, Parity, ParitySums};
pub(crate) use progress::{Progress, Uncovered};
pub(crate) use solution::Solution;
pub use table::{Table, TooManyPiles};
pub(crate) use tree::{Call, CallKind, CallTree, Method, Moment};

pub(crate) use crate::problem::stones::Cell;
