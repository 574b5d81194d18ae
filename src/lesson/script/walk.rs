//! Turns a longer change into beats of one move, one cell, one candidate, one call or one return each.

use super::{Picture, Scene, Words};
use crate::{
    game::Game,
    play::{Duel, Play},
    solve::{CallTree, Moment},
};

/// The beats from `from` to `to`, the last of which is `to`.
pub fn steps(from: &Scene, to: &Scene) -> Vec<(Scene, Words)> {
    // A cell counts as filled from its first candidate on, since it then holds the best so far.
    if to.tried > 0 {
        let tried_so_far = if from.cell == to.cell { from.tried } else { 0 };
        return (tried_so_far + 1..=to.tried).map(|tried| (Scene { tried, ..to.clone() }, Words::Candidate)).collect();
    }
    let mut steps = Vec::new();
    for played in from.play.move_count() + 1..=to.play.move_count() {
        steps.push((Scene { play: rewound(&to.play, played), ..to.clone() }, Words::Move));
    }
    for read in from.read + 1..=to.read {
        steps.push((Scene { read, ..to.clone() }, Words::ReadBack));
    }
    for filled in from.fill + 1..=to.fill {
        let words = if to.has(Picture::RollingRow) { Words::Overwrite } else { Words::Cell };
        steps.push((Scene { fill: filled, ..to.clone() }, words));
    }
    let Some(tree) = CallTree::new(&to.play.row(), to.method) else { return steps };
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

fn rewound(play: &Play, moves: usize) -> Play {
    match play {
        Play::Duel(Duel { game, seats }) => Play::Duel(Duel {
            game: Game::with_moves(game.piles().clone(), game.moves()[..moves].into()),
            seats: *seats,
        }),
        Play::Solo(solo) => Play::Solo(solo.rewound(moves)),
    }
}
