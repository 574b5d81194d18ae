//! Turns a longer change into beats of one move, one cell, one call or one return each.

use super::{Picture, Scene, Words};
use crate::{
    game::Piles,
    solve::{CallTree, Moment},
};

/// The beats from `from` to `to`, the last of which is `to`.
pub fn steps(from: &Scene, to: &Scene, piles: &Piles) -> Vec<(Scene, Words)> {
    let mut steps = Vec::new();
    for played in from.moves.len() + 1..=to.moves.len() {
        steps.push((Scene { moves: to.moves[..played].into(), ..to.clone() }, Words::Move));
    }
    for filled in from.fill + 1..=to.fill {
        let words = if to.has(Picture::RollingRow) { Words::Overwrite } else { Words::Cell };
        steps.push((Scene { fill: filled, ..to.clone() }, words));
    }
    let Some(tree) = CallTree::new(&piles.into(), to.method) else { return steps };
    let calls_made = |scene: &Scene| scene.last_call.map_or(0, |call| call + 1);
    for call in calls_made(from)..calls_made(to) {
        let callers = Moment { tree: &tree, call, returns_held: 0 }.callers_returning();
        for returns_held in (0..=callers).rev() {
            let words = if returns_held == callers { Words::Call } else { Words::Return };
            steps.push((Scene { last_call: Some(call), returns_held, ..to.clone() }, words));
        }
    }
    steps
}
