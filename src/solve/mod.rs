//! Perfect play. Start with `recurrence.rs`: the table, the loop orders and the call tree are ways to apply it.

mod fast;
mod margin;
mod order;
mod parity;
mod recurrence;
mod storage;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tree;

pub(crate) use fast::perfect_game;
pub use margin::margin;
pub(crate) use order::{Order, Progress, cell_count};
pub(crate) use parity::{Guarantee, Parity, ParitySums};
pub(crate) use recurrence::Cell;
pub use table::{Table, TooManyPiles};
pub(crate) use tree::{Call, CallKind, CallTree, Method, Moment};
