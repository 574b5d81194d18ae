//! The cells that the focused one reads, and how each is lit.

use super::TableScene;
use crate::{
    figure::{Grid, Role, arrows::Arrow},
    game::{End, Interval},
    problem::{Candidate, Input},
};

#[derive(Default)]
pub struct Reads {
    /// Both ends' cells, or those of the one split point that is being tried or is the best.
    pub lit: Vec<(Interval, Role)>,
    /// Those in view that the other split points read: the rest of the focus's row and column.
    pub others: Vec<(Interval, Role)>,
    pub arrows: Vec<Arrow>,
    /// While some candidates are still to be tried.
    pub best_so_far: Option<i64>,
    preview: Option<(Interval, Role)>,
}

impl Reads {
    pub fn of(scene: &TableScene, grid: &Grid) -> Self {
        let mut reads = Self { preview: scene.preview, ..Self::default() };
        let Some(from) = scene.focus.filter(|&cell| grid.shape().contains(cell)) else { return reads };
        let is_filled = scene.uncovered.shows(from);
        let sides = scene.lit_sides.unwrap_or(if is_filled { &End::BOTH } else { &[] });
        let cell = scene.table.explain(from);
        let best = cell.best();
        let tried = scene.candidate.and_then(|index| cell.candidates.get(index).copied());
        let role_of = |input: Input| match scene.table.was_unfilled(input.cell, from) {
            true => Role::Bad,
            false => Role::of_end(input.side),
        };
        let read_by = |candidate: Candidate| candidate.inputs().filter(|input| sides.contains(&input.side));
        if cell.has_split_point() {
            let lit = tried.unwrap_or(best);
            reads.lit = read_by(lit).map(|input| (input.cell, role_of(input))).collect();
            let [lefts, rights] = End::BOTH.map(|end| grid.visible(end));
            let is_in_view = |input: &Input| lefts.contains(&input.cell.left()) && rights.contains(&input.cell.right());
            let others =
                cell.candidates.iter().filter(|other| other.choice != lit.choice).flat_map(|&other| read_by(other));
            reads.others = others.filter(is_in_view).map(|input| (input.cell, role_of(input))).collect();
        } else {
            for &candidate in cell.candidates.iter().filter(|&&candidate| tried.is_none_or(|tried| tried == candidate))
            {
                // Once the cell is filled, the better move's is the thicker.
                let is_worse = is_filled && tried.is_none() && candidate.value() != best.value();
                let weight = if is_worse { 0.55 } else { 1.0 };
                for input in read_by(candidate) {
                    let role = role_of(input);
                    reads.lit.push((input.cell, role));
                    reads.arrows.push(Arrow { from, to: input.cell, role, weight, grown: scene.arrows });
                }
            }
        }
        // A circle's answer is chosen from all the cells as long as the circle.
        let row = scene.table.row();
        if row.is_circle() && scene.uncovered.is_finished() && tried.is_none() && from == scene.table.answer_cell() {
            reads.others = scene.table.derive(row.whole()).inputs().map(|input| (input.cell, Role::Ink)).collect();
        }
        let unfinished = scene.candidate.filter(|index| index + 1 < cell.candidates.len());
        reads.best_so_far = unfinished.map(|index| cell.best_until(index).value());
        reads
    }

    /// The colour of a cell that is read, or that a move leads to.
    pub fn role_of(&self, interval: Interval) -> Option<Role> {
        self.preview.iter().chain(&self.lit).find(|(cell, _)| *cell == interval).map(|&(_, role)| role)
    }
}
