//! A game held against the table: where it lost something, and the best that can still be made of it.

use super::{Move, Solo, Step, best_moves};
use crate::{
    game::Interval,
    problem::{Items, MoveKind, Row},
    solve::Solution,
};

/// What one move gave away. Over a finished game they add up to its distance from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// By its choice, had all that it reads been played perfectly.
    pub in_cell: i64,
    /// By the gap of a circle that it left open for good.
    pub by_opening: i64,
}

impl Loss {
    pub fn of(solution: &Solution, step: Step) -> Self {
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

/// The best way to finish a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The final score, with what has been paid or earned so far.
    pub result: i64,
    pub next: Step,
    pub last: Move,
}

impl Solo {
    /// `None` when the game is over.
    pub fn advice(&self, solution: &Solution) -> Option<Advice> {
        let moves = match self.row.rules().moves {
            MoveKind::Pair | MoveKind::Take => best_moves(solution, self.letters_left()?),
            MoveKind::Join | MoveKind::Burst => self.best_on_what_is_left()?,
        };
        let result = self.clone().continued(moves.iter().copied()).score();
        Some(Advice { result, next: self.step_for(*moves.first()?)?, last: *moves.last()? })
    }

    /// Groups that are already made may be in no best game, so what is left is solved as a row of its own.
    /// Its gaps or balloons are this game's options, in order.
    fn best_on_what_is_left(&self) -> Option<Vec<Move>> {
        let options = self.options();
        let places = options.iter().filter_map(|step| step.choice.split_point()).map(|k| self.row.wrapped(k));
        let count = self.row.count();
        let pile_at = |position| self.row.sum(self.part_at(position));
        let numbers: Vec<_> = match self.row.rules().items {
            _ if options.is_empty() => return None,
            Items::Piles => places.chain([count]).map(pile_at).collect(),
            Items::PilesInCircle => places.map(pile_at).collect(),
            Items::Matrices => [0].into_iter().chain(places).chain([count]).map(|k| self.row.numbers()[k]).collect(),
            Items::Balloons | Items::Letters => places.map(|position| self.row.at(position)).collect(),
        };
        let left = Solution::new(&Row::unchecked(self.row.problem(), numbers.into()))?;
        let in_this_game = |made| match made {
            Move::Join(number) | Move::Burst(number) => options[number - 1].made,
            Move::Drop(_) | Move::Keep => made,
        };
        Some(best_moves(&left, left.answer_cell()).into_iter().map(in_this_game).collect())
    }

    /// The index of the first move that lost the most, if any lost anything.
    pub fn costliest_step(&self, solution: &Solution) -> Option<usize> {
        let losses = self.steps.iter().map(|&step| Loss::of(solution, step).total()).enumerate();
        losses.filter(|&(_, lost)| lost > 0).min_by_key(|&(_, lost)| -lost).map(|(index, _)| index)
    }

    /// The index of the first move that had a part in the loss at the step at `index`. A group's last join can only
    /// be changed by making its parts again.
    pub fn start_of(&self, index: usize) -> usize {
        let group = self.steps[index].cell;

        let is_part = |step: &Step| step.cell.length() <= group.length() && self.row.holds(group, step.cell.left());
        self.steps.iter().position(is_part).unwrap_or(index)
    }

    /// The cells that the board now stands at.
    pub fn cells_on_board(&self) -> Vec<Interval> {
        match self.row.rules().moves {
            MoveKind::Pair | MoveKind::Take => self.letters_left().into_iter().collect(),
            MoveKind::Join | MoveKind::Burst => self.groups().map(|step| step.cell).collect(),
        }
    }
}
