//! A game: how it stands, hints, and its review.

use crate::{
    game::{End, Game, Player, Turn},
    play::{Grade, GradedMove, HintStage, Record, Seats, decisive_move, grade_moves},
    solve::Table,
    text::{Locale, say, signed},
};

pub fn status(locale: Locale, game: &Game, seats: Seats) -> String {
    match (game.mover(), Player::ahead_by(game.lead())) {
        (Some(mover), _) => say!(locale, "status-turn", who = seats.name_of(mover)),
        (None, Some(winner)) => say!(
            locale,
            "status-won",
            who = seats.name_of(winner),
            high = game.score(winner),
            low = game.score(winner.other())
        ),
        (None, None) => say!(locale, "status-draw", score = game.score(Player::First)),
    }
}

pub fn last_move(locale: Locale, turn: Turn, seats: Seats) -> String {
    let who = seats.name_of(turn.player);
    match turn.from.length() {
        1 => say!(locale, "move-made-last", who = who, pile = turn.size),
        _ => say!(locale, "move-made", who = who, end = turn.end, pile = turn.size),
    }
}

pub fn record(locale: Locale, record: Record) -> String {
    let mut parts = Vec::new();
    if record.games > 0 {
        parts.push(say!(locale, "play-record", wins = record.wins, games = record.games, streak = record.streak));
    }
    if record.aided_games > 0 {
        parts.push(say!(locale, "play-record-aided", wins = record.aided_wins, games = record.aided_games));
    }
    locale.join(parts)
}

pub fn hint_title(locale: Locale, stage: HintStage) -> String {
    let stage: u32 = match stage {
        HintStage::WhoIsWinning => 1,
        HintStage::WhereToLook => 2,
        HintStage::TheMove => 3,
    };
    say!(locale, "hint-title", stage = stage)
}

/// Every stage counts the stones already taken.
pub fn hint(locale: Locale, table: &Table, game: &Game, stage: HintStage) -> Option<String> {
    let cell = table.cell(game.remaining()?);
    let lead = game.mover()?.view(game.lead());
    let result = |end| signed(lead + cell.option(end));
    let best = cell.best();
    Some(match stage {
        HintStage::WhoIsWinning => {
            let outlook = lead + cell.value();
            say!(
                locale,
                "hint-outlook",
                standing = outlook.cmp(&0),
                by = outlook.abs(),
                lead = signed(lead),
                ahead = signed(cell.value())
            )
        }
        _ if cell.is_base() => say!(locale, "hint-last"),
        HintStage::WhereToLook if cell.interval.length() == 2 => say!(locale, "hint-last-two"),
        HintStage::WhereToLook => say!(
            locale,
            "hint-look",
            left = cell.pile(End::Left),
            right = cell.pile(End::Right),
            underleft = table.piles().at(cell.interval.left() + 1),
            underright = table.piles().at(cell.interval.right() - 1)
        ),
        HintStage::TheMove if cell.is_tie() => say!(locale, "hint-tie", result = result(best)),
        HintStage::TheMove => say!(
            locale,
            "hint-move",
            end = best,
            pile = cell.pile(best),
            reply = signed(cell.input(best)),
            result = result(best),
            worse = result(best.other())
        ),
    })
}

/// What a human has to learn from a finished game against the computer.
pub fn result(locale: Locale, table: &Table, game: &Game, seats: Seats) -> Option<String> {
    if !game.is_over() || !seats.has_human() || seats == Seats::TWO_HUMANS {
        return None;
    }
    let moves = grade_moves(table, game);
    let won = Player::ahead_by(game.lead()).is_some_and(|winner| seats.is_learner(winner));
    if let Some(fatal) = decisive_move(&moves, seats).filter(|decisive| !won && decisive.grade() == Grade::ThrewWin) {
        return Some(say!(locale, "result-thrown", number = fatal.index + 1, pile = fatal.turn.size));
    }
    let own = moves.iter().filter(|graded| seats.is_learner(graded.turn.player));
    let best = own.clone().filter(|graded| graded.grade() == Grade::Best).count();
    Some(say!(locale, "result-accuracy", best = best, moves = own.count()))
}

pub fn move_title(locale: Locale, graded: GradedMove) -> String {
    say!(locale, "review-title", number = graded.index + 1, grade = graded.grade(), lost = graded.lost())
}

pub fn judgement(locale: Locale, table: &Table, graded: GradedMove) -> String {
    let GradedMove { turn, cell, .. } = graded;
    if cell.is_base() {
        return say!(locale, "hint-last");
    }
    if cell.is_tie() {
        return say!(locale, "review-tie", result = signed(graded.outlook()));
    }
    if graded.grade() == Grade::Best {
        return say!(locale, "review-best", pile = turn.size, saved = cell.value() - cell.option(turn.end.other()));
    }
    let exposed = graded.exposed_pile(table);
    say!(
        locale,
        "review-worse",
        pile = turn.size,
        exposes = exposed.is_some(),
        uncovered = exposed.unwrap_or_default(),
        end = turn.end.other(),
        better = cell.pile(turn.end.other()),
        result = signed(graded.outlook()),
        best = signed(graded.outlook() + graded.lost())
    )
}
