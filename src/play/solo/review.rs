//! A game held against the table: on which groups it lost something, and by which moves.

use super::{Move, Solo, Step};
use crate::{problem::Choice, solve::Solution};

/// What one move gave away. Over a finished game they add up to its distance from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// By its choice, had all that it reads been played perfectly.
    pub in_cell: i64,
    /// By the gap of a circle that it left open for good.
    pub by_opening: i64,
}

impl Loss {
    fn of(solution: &Solution, step: Step) -> Self {
        let best = solution.value(step.cell);
        let closes_circle = solution.row().is_circle() && step.cell.length() == solution.row().count();
        Self {
            in_cell: (best - solution.candidate(step.cell, step.choice).value()).abs(),
            by_opening: if closes_circle { best - solution.answer() } else { 0 },
        }
    }

    pub fn total(self) -> i64 {
        self.in_cell + self.by_opening
    }
}

/// What a review has to say of one move. Indices are those of the game's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub loss: Loss,
    /// A group's last move is often forced. This is the earlier one that took away its last best choice.
    pub spoilt_by: Option<usize>,
    /// The later move whose best choice this one took away.
    pub spoils: Option<usize>,
}

impl Verdict {
    pub fn is_blameless(self) -> bool {
        self.loss.total() == 0 && self.spoils.is_none()
    }
}

/// The index of the first move that lost the most, if any lost anything.
pub fn costliest(verdicts: &[Verdict]) -> Option<usize> {
    let losses = verdicts.iter().map(|verdict| verdict.loss.total()).enumerate();
    losses.filter(|&(_, lost)| lost > 0).min_by_key(|&(_, lost)| -lost).map(|(index, _)| index)
}

impl Solo {
    pub fn verdicts(&self, solution: &Solution) -> Vec<Verdict> {
        let mut verdicts: Vec<Verdict> = Vec::new();
        for (index, &step) in self.steps.iter().enumerate() {
            let loss = Loss::of(solution, step);
            let has_spoiler = loss.total() > 0 && step.choice.split_point().is_some();
            let spoilt_by = has_spoiler.then(|| self.spoiler_of(solution, index, loss)).flatten();
            if let Some(earlier) = spoilt_by {
                verdicts[earlier].spoils = Some(index);
            }
            verdicts.push(Verdict { loss, spoilt_by, spoils: None });
        }
        verdicts
    }

    fn spoiler_of(&self, solution: &Solution, index: usize, loss: Loss) -> Option<usize> {
        let cell = if loss.by_opening > 0 { self.row.whole() } else { self.steps[index].cell };
        let to_be_left = |choice| match choice {
            Choice::Open(first) => Some(Move::Join(self.row.wrapped(first + self.row.count() - 1))),
            _ => Move::making(&self.row, choice),
        };
        let best: Vec<_> = solution.derive(cell).best_choices().into_iter().filter_map(to_be_left).collect();
        // With none, it was this move itself that closed the last gap at which to open a circle.
        let last = self.steps[..=index].iter().rposition(|earlier| best.contains(&earlier.made));
        last.filter(|&earlier| earlier < index)
    }

    /// The index of the first move that had a part in the loss at the step at `index`. A group's last join can only
    /// be changed by making its parts again.
    pub fn start_of(&self, index: usize) -> usize {
        let group = self.steps[index].cell;

        let is_part = |step: &Step| step.cell.length() <= group.length() && self.row.holds(group, step.cell.left());
        self.steps.iter().position(is_part).unwrap_or(index)
    }
}
