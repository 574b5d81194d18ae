//! How a game counts.

use super::{Deal, DealStatus, GameResult, Grade, RecordChange, Records, Seat, Seats, grade_moves};
use crate::{
    game::{End, Game, Player},
    solve::Table,
};

/// A dealt game, as it stands at one moment.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub deal: Deal,
    pub game: Game,
    pub seats: Seats,
}

impl Attempt {
    /// A last pile that can only go to the computer is as good as taken, so leaving before it is loses no win.
    pub fn new(deal: Deal, game: &Game, seats: Seats) -> Self {
        let is_forced = game.moves().len() + 1 == game.piles().count() && seats.second != Seat::Human;
        let moves = game.moves().iter().take(game.piles().count() - 1).copied();
        // Which end the last pile is taken from makes no difference.
        let last = (is_forced || game.is_over()).then_some(End::Left);
        Self { deal, game: Game::new(game.piles().clone()).continued(moves.chain(last)), seats }
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.deal == earlier.deal && self.seats == earlier.seats && self.game.continues(&earlier.game)
    }

    fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    /// The first player's moves, each with its grade.
    fn grades(&self) -> Vec<Grade> {
        let Ok(table) = Table::new(self.game.piles()) else { return Vec::new() };
        let own = grade_moves(&table, &self.game).into_iter().filter(|graded| graded.turn.player == Player::First);
        own.map(|graded| graded.grade()).collect()
    }

    /// Whether the player has given the win away, to an opponent who will not give it back.
    pub fn is_thrown(&self) -> bool {
        self.seats == Seats::DEFAULT && self.grades().contains(&Grade::ThrewWin)
    }

    /// From here on it is aided. If it was lost by then, help or a way out does not save the streak.
    fn spoil(&self, changes: &mut Vec<RecordChange>) {
        if self.is_thrown() {
            changes.push(RecordChange::EndStreak(self.deal.level));
        }
        changes.push(RecordChange::Mark(self.deal, DealStatus::Aided));
    }

    fn result(&self, aided: bool) -> GameResult {
        let grades = self.grades();
        let perfect_moves = grades.iter().filter(|&&grade| grade == Grade::Best).count() as u32;
        GameResult { won: self.game.lead() > 0, aided, moves: grades.len() as u32, perfect_moves }
    }
}

/// What one action does to the records, given the dealt game `before` and `after` it, and whether help is now in view.
///
/// It looks only at what changed and not at why, so no way of leaving or taking back a game can be forgotten.
pub fn judge(records: &Records, before: Option<&Attempt>, after: Option<&Attempt>, helped: bool) -> Vec<RecordChange> {
    let mut changes = Vec::new();
    let played_on = before.zip(after).is_some_and(|(before, after)| after.continues(before));

    // Whoever leaves a game or takes a move back has seen replies, and comes back knowing more.
    if let Some(left) = before.filter(|before| before.has_begun() && !played_on)
        && records.status(left.deal).is_none()
    {
        left.spoil(&mut changes);
    }

    let Some(attempt) = after else { return changes };
    let status = records.status(attempt.deal);
    if status.is_some_and(DealStatus::is_counted) {
        if !attempt.game.is_over() && status != Some(DealStatus::Replayed) {
            changes.push(RecordChange::Mark(attempt.deal, DealStatus::Replayed));
        }
        return changes;
    }

    let other_seats = attempt.seats != Seats::DEFAULT && attempt.has_begun();
    let against_computer = attempt.seats.first == Seat::Human && attempt.seats.second != Seat::Human;
    let just_finished = played_on && attempt.game.is_over() && before.is_some_and(|before| !before.game.is_over());
    if just_finished && against_computer {
        changes.push(RecordChange::Count(attempt.deal, attempt.result(status.is_some() || other_seats)));
    } else if status.is_none() && !attempt.game.is_over() && (helped || other_seats) {
        attempt.spoil(&mut changes);
    }
    changes
}
