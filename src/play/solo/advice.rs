//! The best that can still be made of a game.

use super::{Move, Solo, Step, best_moves};
use crate::{
    problem::{Items, MoveKind, Row},
    solve::Solution,
};

/// The best way to finish a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The final score, with what has been paid or earned so far.
    pub result: i64,
    pub next: Step,
    pub last: Move,
}

/// The first move of a game after which the best result was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    /// How many moves came before it.
    pub index: usize,
    pub played: Step,
    pub better: Step,
    /// The best that could still be had after it.
    pub result: i64,
}

impl Solo {
    /// `None` if there is none, or if the row is so long that to look for it would hold up a frame.
    pub fn wrong_turn(&self, solution: &Solution) -> Option<WrongTurn> {
        const MOST_ITEMS: usize = 30;
        if self.row.count() > MOST_ITEMS {
            return None;
        }
        let best_after = |index: usize| {
            let game = self.rewound(index + 1);
            game.advice(solution).map_or(game.score(), |advice| advice.result)
        };
        // What is out of reach stays so.
        let indices: Vec<_> = (0..self.steps.len()).collect();
        let index = indices.partition_point(|&index| best_after(index) == solution.answer());
        let played = *self.steps.get(index)?;
        Some(WrongTurn { index, played, better: self.rewound(index).advice(solution)?.next, result: best_after(index) })
    }

    /// `None` when the game is over.
    pub fn advice(&self, solution: &Solution) -> Option<Advice> {
        let moves = match self.row.rules().moves {
            MoveKind::Ends => best_moves(solution, self.letters_left()?),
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
}
