//! Turns a longer change into beats of one move, one cell, one call or one return each.

use super::{Picture, Scene, Words};
use crate::{
    game::Piles,
    solve::{CallTree, Moment},
};

/// The beats from `from` to `to`, the last of which is `to`.
pub fn steps(from: &Scene, to: &Scene, piles: &Piles) -> Vec<(Scene, Words)> {
    let mut steps = Vec::new();
    let moves = to.moves.as_deref().unwrap_or_default();
    for played in from.moves.as_deref().map_or(0, str::len) + 1..=moves.len() {
        steps.push((Scene { moves: Some(moves[..played].into()), ..to.clone() }, Words::Move));
    }
    for filled in from.fill.unwrap_or(0) + 1..=to.fill.unwrap_or(0) {
        let words = if to.has(Picture::RollingRow) { Words::Overwrite } else { Words::Cell };
        steps.push((Scene { fill: Some(filled), ..to.clone() }, words));
    }
    let Some(tree) = CallTree::new(piles.whole(), to.method.unwrap_or_default()) else { return steps };
    for call in from.calls.unwrap_or(0)..to.calls.unwrap_or(0) {
        let callers = Moment { tree, call, returns_held: 0 }.callers_returning();
        for returns_held in (0..=callers).rev() {
            let words = if returns_held == callers { Words::Call } else { Words::Return };
            steps.push((Scene { calls: Some(call + 1), returns_held, ..to.clone() }, words));
        }
    }
    steps
}
