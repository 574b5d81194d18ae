//! The three charts: a game move by move, the two parities' sums, and the cost of each method.

mod axes;
mod game;
mod parity;
mod work;

pub use game::show as game;
pub use parity::show as parity;
pub use work::show as work;
