use strum::{EnumIter, IntoStaticStr};

use super::Seats;
use crate::{
    game::{Game, Player, Turn},
    solve::{Cell, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Best,
    Costly,
    /// The mover was winning before it, and is not after it.
    ThrewWin,
}

/// A move, held against the table.
#[derive(Clone, Copy, Debug)]
pub struct GradedMove {
    /// How many moves came before it.
    pub index: usize,
    pub turn: Turn,
    pub cell: Cell,
    /// The mover's lead in stones already taken, before this move.
    pub lead: i64,
}

impl GradedMove {
    /// The margin that the move gave up.
    pub fn lost(self) -> i64 {
        self.cell.value() - self.cell.option(self.turn.end)
    }

    /// The mover's final margin if both sides play perfectly after this move.
    pub fn outlook(self) -> i64 {
        self.lead + self.cell.option(self.turn.end)
    }

    /// The pile that the move uncovered, if taking it is a best reply. Otherwise any harm is in the end that it left.
    pub fn exposed_pile(self, table: &Table) -> Option<i64> {
        // The last pile was in reach all along.
        let rest = self.turn.from.without(self.turn.end).filter(|rest| rest.length() > 1)?;
        let reply = table.cell(rest);
        reply.is_best(self.turn.end).then(|| reply.pile(self.turn.end))
    }

    pub fn grade(self) -> Grade {
        match (self.lost(), self.outlook()) {
            (0, _) => Grade::Best,
            (lost, outlook) if outlook <= 0 && outlook + lost > 0 => Grade::ThrewWin,
            _ => Grade::Costly,
        }
    }
}

/// Every move of `game`, graded.
pub fn grade_moves(table: &Table, game: &Game) -> Vec<GradedMove> {
    let mut graded = Vec::new();
    let mut lead = 0;
    for (index, turn) in game.turns().enumerate() {
        graded.push(GradedMove { index, turn, cell: table.cell(turn.from), lead: turn.player.view(lead) });
        lead += turn.player.view(turn.size);
    }
    graded
}

/// The move of a finished game that has the most to teach, or `None` if the learner made no mistake.
///
/// It is where someone who did not win last had the win, and otherwise, as in a game for one player, the first move that
/// lost anything. Where a human plays, the computer's moves do not count.
pub fn decisive_move(moves: &[GradedMove], seats: Seats) -> Option<GradedMove> {
    let winner = Player::ahead_by(moves.iter().map(|graded| graded.turn.player.view(graded.turn.size)).sum());
    let mut mistakes = moves.iter().filter(|graded| seats.is_learner(graded.turn.player) && graded.lost() > 0);
    let fatal =
        mistakes.clone().rfind(|graded| graded.grade() == Grade::ThrewWin && Some(graded.turn.player) != winner);
    fatal.or_else(|| mistakes.next()).copied()
}

/// The one move that mattered in the player's own part of a finished game: the decisive mistake, or with none, the
/// move that saved the most by passing over a larger end.
pub fn key_move(moves: &[GradedMove], seats: Seats, opening: usize) -> Option<GradedMove> {
    let resisted = |graded: &&GradedMove| graded.turn.size < graded.cell.pile(graded.turn.end.other());
    let saved = |graded: &&GradedMove| graded.cell.value() - graded.cell.option(graded.turn.end.other());
    let own =
        moves.iter().skip(opening).filter(|graded| seats.is_learner(graded.turn.player) && !graded.cell.is_base());
    let best_save = own.filter(resisted).max_by_key(saved).filter(|graded| saved(graded) > 0);
    decisive_move(moves, seats).or(best_save.copied())
}

/// A point of the game's graph, from the first player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub moves: usize,
    pub lead: i64,
    /// The final margin under perfect play from here.
    pub margin: i64,
}

/// The start, the present, and about `most` evenly spaced points between them.
pub fn outlooks(table: &Table, game: &Game, most: usize) -> Vec<Outlook> {
    let played = game.moves().len();
    let stride = played.div_ceil(most).max(1);
    let mut points = vec![Outlook { moves: 0, lead: 0, margin: table.margin() }];
    let mut lead = 0;
    for (moves, turn) in (1_usize..).zip(game.turns()) {
        lead += turn.player.view(turn.size);
        if moves.is_multiple_of(stride) || moves == played {
            let to_come = turn.player.other().view(table.cell(turn.from).input(turn.end));
            points.push(Outlook { moves, lead, margin: lead + to_come });
        }
    }
    points
}
