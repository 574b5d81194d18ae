//! What each move of a game gave away. The result, the review and the strategies all go by this one rule.

use super::{Solo, Step};
use crate::solve::Solution;

/// Each move is judged by solving what it leaves, so a longer row is judged only as far as its wrong turn.
const MOST_ITEMS_JUDGED_WHOLE: usize = 100;

/// A move loses as much as it worsens the best result that is still in reach. So the losses of a finished game add up
/// to its distance from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many moves came before it.
    pub index: usize,
    pub played: Step,
    /// A move that would have lost nothing, if this one lost something.
    pub better: Option<Step>,
    /// The best result in reach before it.
    pub before: i64,
    pub after: i64,
}

impl Verdict {
    pub fn lost(self) -> i64 {
        (self.after - self.before).abs()
    }
}

/// The move at which par was lost: the first that lost anything.
pub fn wrong_turn(verdicts: &[Verdict]) -> Option<Verdict> {
    verdicts.iter().copied().find(|verdict| verdict.lost() > 0)
}

impl Solo {
    /// On each move, in order.
    pub fn verdicts(&self, solution: &Solution) -> Vec<Verdict> {
        self.judged(solution, if self.row.count() <= MOST_ITEMS_JUDGED_WHOLE { usize::MAX } else { 1 })
    }

    /// The same as [`wrong_turn`] finds among all the verdicts, without the work of judging the moves after it.
    pub fn wrong_turn(&self, solution: &Solution) -> Option<Verdict> {
        wrong_turn(&self.judged(solution, 1))
    }

    /// The verdicts on the moves that kept par in reach, and on at most `most` of those that follow.
    fn judged(&self, solution: &Solution, most: usize) -> Vec<Verdict> {
        let par = solution.answer();
        let sound = self.moves_within_par(solution);
        let blameless = |(index, &played)| Verdict { index, played, better: None, before: par, after: par };
        let mut verdicts: Vec<_> = self.steps[..sound].iter().enumerate().map(blameless).collect();

        let mut game = self.rewound(sound);
        let mut advice = game.advice(solution);
        for (index, &played) in self.steps.iter().enumerate().skip(sound).take(most) {
            let Some(best) = advice else { break };
            game.play(played.made);
            advice = game.advice(solution);
            let after = advice.map_or(game.score(), |advice| advice.result);
            let better = (after != best.result).then_some(best.next);
            verdicts.push(Verdict { index, played, better, before: best.result, after });
        }
        verdicts
    }

    /// How many moves were made with par still in reach. What is out of reach stays so, which allows a binary search.
    fn moves_within_par(&self, solution: &Solution) -> usize {
        let keeps_par = |&moves: &usize| {
            let game = self.rewound(moves);
            game.advice(solution).map_or(game.score(), |advice| advice.result) == solution.answer()
        };
        if keeps_par(&self.steps.len()) {
            return self.steps.len();
        }
        (1..=self.steps.len()).collect::<Vec<_>>().partition_point(keeps_par)
    }
}
