//! The matrix chain: bracket a product so that it takes the fewest multiplications.
//!
//! ```text
//! f[l][r] = min(f[l][k] + f[k+1][r] + d[l−1]·d[k]·d[r])        l ≤ k < r
//! ```
//!
//! Matrix i has `d[i−1]` rows and `d[i]` columns, so the last product is of a `d[l−1]×d[k]` by a `d[k]×d[r]`.

use super::{Candidate, Choice, Cost, Goal, Items, Mistake, MoveKind, Row, Rules, Tactic, merge};
use crate::game::{End, Interval};

pub const RULES: Rules = Rules {
    items: Items::Matrices,
    sizes: 1..=10_000,
    most_items: 1_000,
    moves: MoveKind::Join,
    goal: Goal::Least,
    choices: merge::every_gap,
    candidate,
    fill: |row, cells| fill(row.numbers(), Goal::Least, 1, cells),
    misordered_fill: None,
    mistakes: &[
        Mistake::ForgotCost,
        Mistake::ForgotParts,
        Mistake::OuterSplitOnly,
        Mistake::SharedItem,
        Mistake::WrongGoal,
        Mistake::StartedAtZero,
    ],
    tempting: &[Tactic::Greedy, Tactic::LeftToRight],
};

fn candidate(row: &Row, cell: Interval, choice: Choice) -> Candidate {
    let Choice::Split(k) = choice else { return Candidate::new(choice, Cost::Nothing) };
    let d = row.numbers();
    Candidate::new(choice, Cost::Product([d[cell.left() - 1], d[k], d[cell.right()]]))
        .plus(End::Left, Interval::new(cell.left(), k))
        .plus(End::Right, Interval::new(k + 1, cell.right()))
}

/// Writes the cells for `shortest` matrices or more.
///
/// The textbook's inner loop runs down a column. This one adds a finished cell to the whole of a finished row, and
/// keeps the least in its own row. Both are contiguous, so it vectorises.
pub fn fill(dimensions: &[i64], goal: Goal, shortest: usize, cells: &mut [f64]) {
    let d: Vec<f64> = dimensions.iter().map(|&size| size as f64).collect();
    // The most is the least with every cost negated.
    let sign = if goal == Goal::Least { 1.0 } else { -1.0 };
    // `rows[i][j − i − 1]` is for the matrices between the dimensions i and j.
    let mut rows: Vec<Vec<f64>> = vec![Vec::new(); d.len()];
    for i in (0..d.len() - 1).rev() {
        let mut row = vec![f64::INFINITY; d.len() - 1 - i];
        row[0] = 0.0;
        for k in i + 1..d.len() - 1 {
            let (finished, rest) = row.split_at_mut(k - i);
            let left_part = finished[k - i - 1];
            let outer = sign * d[i] * d[k];
            for ((least, right_part), last) in rest.iter_mut().zip(&rows[k]).zip(&d[k + 1..]) {
                let candidate = left_part + right_part + outer * last;
                *least = if candidate < *least { candidate } else { *least };
            }
        }
        rows[i] = row;
    }
    let matrices = d.len() - 1;

    let by_length = (shortest - 1..matrices).flat_map(|span| rows[..matrices - span].iter().map(move |row| row[span]));
    for (cell, value) in cells.iter_mut().zip(by_length) {
        *cell = sign * value;
    }
}
