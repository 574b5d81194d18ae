use crate::{
    game::{Game, Turn},
    solve::{Cell, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Costly,
    /// The mover was winning before it, and is not after it.
    ThrewWin,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Best, Self::Costly, Self::ThrewWin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Costly => "costly",
            Self::ThrewWin => "threw-win",
        }
    }
}

/// A move, held against the table.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub turn: Turn,
    pub cell: Cell,
    /// The mover's lead in stones already taken, before this move.
    pub lead: i64,
}

impl Judged {
    /// The margin that the move gave up.
    pub fn lost(self) -> i64 {
        self.cell.value() - self.cell.option(self.turn.end)
    }

    /// The mover's final margin if both sides play perfectly after this move.
    pub fn outlook(self) -> i64 {
        self.lead + self.cell.option(self.turn.end)
    }

    pub fn grade(self) -> Grade {
        match (self.lost(), self.outlook()) {
            (0, _) => Grade::Best,
            (lost, outlook) if outlook <= 0 && outlook + lost > 0 => Grade::ThrewWin,
            _ => Grade::Costly,
        }
    }
}

pub fn review(table: &Table, game: &Game) -> Vec<Judged> {
    let mut lead = 0;
    let judge = |turn: Turn| {
        let judged = Judged { turn, cell: table.cell(turn.from), lead: turn.player.view(lead) };
        lead += turn.player.view(turn.size);
        judged
    };
    game.turns().map(judge).collect()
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
