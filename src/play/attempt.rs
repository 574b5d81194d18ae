//! How a game counts.

use super::{
    Dailies, Day, DealStatus, Dealt, Duel, GameResult, Grade, Play, RecordChange, Records, Score, Seat, Seats, Stars,
    grade_moves,
};
use crate::{
    game::{End, Game, Player},
    solve::Table,
};

/// A dealt game, as it stands at one moment.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub dealt: Dealt,
    pub play: Play,
}

impl Attempt {
    pub fn new(dealt: Dealt, play: &Play) -> Self {
        Self { dealt, play: play.duel().map_or_else(|| play.clone(), |duel| Play::Duel(with_forced_end(duel))) }
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.dealt == earlier.dealt && self.play.continues(&earlier.play)
    }

    fn has_begun(&self) -> bool {
        self.play.move_count() != self.dealt.opening()
    }

    fn has_usual_seats(&self) -> bool {
        self.play.duel().is_none_or(|duel| duel.seats == Seats::against_perfect(self.dealt.player()))
    }

    fn is_from_its_seat(&self) -> bool {
        self.play.duel().is_none_or(|duel| duel.seats.lone_human() == Some(self.dealt.player()))
    }

    /// The player's moves in a stone game, each with its grade.
    fn grades(&self) -> Vec<Grade> {
        let Some(duel) = self.play.duel() else { return Vec::new() };
        let Ok(table) = Table::new(duel.game.piles()) else { return Vec::new() };
        let own =
            grade_moves(&table, &duel.game).into_iter().filter(|graded| graded.turn.player == self.dealt.player());
        own.map(|graded| graded.grade()).collect()
    }

    /// The end of its level's streak, if the player has given the win away to an opponent who will not give it back.
    pub fn broken_streak(&self) -> Option<RecordChange> {
        let level = self.dealt.classic()?.level;
        (self.has_usual_seats() && self.grades().contains(&Grade::ThrewWin)).then_some(RecordChange::EndStreak(level))
    }

    /// From here on it is aided. If it was lost by then, help or a way out does not save the streak.
    fn spoil(&self, changes: &mut Vec<RecordChange>) {
        changes.extend(self.broken_streak());
        changes.push(RecordChange::Mark(self.dealt, DealStatus::Aided));
    }

    fn result(&self, aided: bool) -> GameResult {
        let grades = self.grades();
        let perfect_moves = grades.iter().filter(|&&grade| grade == Grade::Best).count() as u32;
        let stars = Score::of(&self.play).and_then(Score::stars).unwrap_or(Stars::Finished);
        GameResult { stars, aided, moves: grades.len() as u32, perfect_moves }
    }
}

/// A last pile that can only go to the computer is as good as taken, so leaving before it is loses no win.
fn with_forced_end(Duel { game, seats }: &Duel) -> Duel {
    let all_but_one = game.piles().count() - 1;
    let is_forced = game.moves().len() == all_but_one && seats.of(Player::on_turn(all_but_one)) != Seat::Human;
    // Which end the last pile is taken from makes no difference.
    let last = (is_forced || game.is_over()).then_some(End::Left);
    let moves = game.moves().iter().take(all_but_one).copied().chain(last);
    Duel { game: Game::new(game.piles().clone()).continued(moves), seats: *seats }
}

/// What one action does to the records, given the dealt game `before` and `after` it, and whether help is now in view.
///
/// It looks only at what changed and not at why, so no way of leaving or taking back a game can be forgotten.
pub fn judge(
    records: &Records,
    before: Option<&Attempt>,
    after: Option<&Attempt>,
    helped: bool,
    today: Day,
) -> Vec<RecordChange> {
    let mut changes = Vec::new();
    let played_on = before.zip(after).is_some_and(|(before, after)| after.continues(before));
    // Whoever leaves a game or takes a move back has seen where it led, and comes back knowing more.
    if let Some(left) = before.filter(|before| before.has_begun() && !played_on)
        && records.status(left.dealt).is_none()
    {
        left.spoil(&mut changes);
    }
    let Some(attempt) = after else { return changes };
    let is_over = attempt.play.is_over();
    let just_finished =
        played_on && is_over && before.is_some_and(|before| !before.play.is_over()) && attempt.is_from_its_seat();
    let other_seats = !attempt.has_usual_seats() && attempt.has_begun();
    match records.status(attempt.dealt) {
        Some(DealStatus::Counted | DealStatus::CountedAsAided) if !is_over => {
            changes.push(RecordChange::Mark(attempt.dealt, DealStatus::Replayed));
        }
        status @ (None | Some(DealStatus::Aided)) if just_finished => {
            changes.push(RecordChange::Count(attempt.dealt, attempt.result(status.is_some() || other_seats)));
        }
        None if !is_over && (helped || other_seats) => attempt.spoil(&mut changes),
        _ => {}
    }
    let on_time = attempt.dealt.day().filter(|&day| just_finished && Dailies::is_on_time(day, today));
    changes.extend(on_time.map(RecordChange::OnTime));
    changes
}
