//! Perfect play: the table and the orders that fill it, parity, the margin alone and the call tree.

mod cell;
mod diagonal;
mod margin;
mod order;
mod parity;
mod storage;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tree;

pub(crate) use cell::Cell;
pub(crate) use diagonal::perfect_game;
pub use margin::margin;
pub(crate) use order::{Order, Progress, cell_count};
pub(crate) use parity::{Colour, Promise, Sums};
pub use table::{Table, TooManyPiles};
pub(crate) use tree::{Call, CallTree, Method};
