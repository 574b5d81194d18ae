//! Merging piles that stand in a circle.
//!
//! One gap is never closed, and opening the circle there gives a row. The row written twice holds all n such rows,
//! so its table is that of `merge`, and the answer is the least cell of length n.

use super::{Items, Rules, Tactic, merge};

pub const RULES: Rules =
    Rules { items: Items::PilesInCircle, most_items: 500, tempting: &[Tactic::Greedy, Tactic::AsRow], ..merge::RULES };
