//! The three charts: a game move by move, the two parities' sums, and the cost of each method.

mod axes;
mod game;
mod parity;
mod work;

pub use game::show as game;
pub use parity::show as parity;
pub use work::show as work;

/// A chart with less room than this says nothing, and is left out.
pub const LEAST_HEIGHT: f32 = 64.0;
