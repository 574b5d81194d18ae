//! The reasons behind cells, moves and mistakes, in the learner's own numbers.

use super::{Lang, cell_name, operand, say, signed};
use crate::{
    game::{End, Game, Interval, Piles, Player},
    lesson::{Answer, Mistake},
    play::{Grade, Judged, Seat, Strategy, look_ahead},
    solve::{Cell, Colour, Promise, Sums, Table},
};

/// Why a cell has its value: above all, why the input is subtracted.
pub fn cell(lang: Lang, cell: Cell) -> String {
    let end = cell.best();
    match cell.interval.without(end) {
        None => say!(lang, "cell-base", pile = cell.pile(end)),
        Some(_) if cell.is_tie() => say!(lang, "cell-tie", value = cell.value()),
        Some(rest) => say!(
            lang,
            "cell-choice",
            end = end,
            pile = cell.pile(end),
            rest = rest,
            standing = cell.input(end).cmp(&0),
            by = cell.input(end).abs()
        ),
    }
}

/// The same for the wrong loop order, where `truth` is what the unfilled input should have held.
pub fn misread_cell(lang: Lang, misread: Cell, truth: Cell) -> String {
    match misread.interval.without(End::Left) {
        Some(unfilled) => say!(lang, "cell-misread", unfilled = cell_name(unfilled), truth = truth.input(End::Left)),
        None => cell(lang, misread),
    }
}

pub fn verdict(lang: Lang, piles: &Piles, margin: i64) -> String {
    let [first, second] = piles.split(piles.whole(), margin);
    say!(lang, "verdict", standing = margin.cmp(&0), first = first, second = second)
}

pub fn colour_sums(lang: Lang, sums: Sums) -> String {
    lang.join(Colour::BOTH.map(|colour| say!(lang, "sheet-sum", colour = colour, sum = sums.of(colour))))
}

/// Whether the parity argument holds on this row, and why.
pub fn promise(lang: Lang, sums: Sums, classic: bool) -> String {
    let heavier = sums.heavier();
    match sums.promise() {
        Promise::Win => lang.join([
            say!(lang, "proof-win", colour = heavier, heavy = sums.of(heavier), light = sums.of(heavier.other())),
            if classic { say!(lang, "proof-return-true") } else { say!(lang, "proof-still-holds") },
        ]),
        Promise::Draw => say!(lang, "proof-draw", sum = sums.odd),
        Promise::Nothing => say!(lang, "proof-odd-count"),
    }
}

/// The whole argument, a step to a line.
pub fn proof(lang: Lang, sums: Sums, count: usize, classic: bool) -> Vec<String> {
    let conclusion = promise(lang, sums, classic);
    if sums.promise() == Promise::Nothing {
        return vec![conclusion];
    }
    vec![say!(lang, "proof-ends-differ", last = count as i64), say!(lang, "proof-other-colour"), conclusion]
}

/// "You", "Computer", or the seat where that would not tell the two apart.
pub fn who(seats: [Seat; 2], player: Player) -> &'static str {
    match [player, player.other()].map(|player| seats[player as usize] == Seat::Human) {
        [true, false] => "you",
        [false, true] => "computer",
        _ if player == Player::First => "first",
        _ => "second",
    }
}

pub fn status(lang: Lang, game: &Game, seats: [Seat; 2]) -> String {
    let score = |player| game.score(player);
    match (game.mover(), Player::ahead_by(game.lead())) {
        (Some(mover), _) => say!(lang, "status-turn", who = who(seats, mover)),
        (None, Some(winner)) => {
            say!(lang, "status-won", who = who(seats, winner), high = score(winner), low = score(winner.other()))
        }
        (None, None) => say!(lang, "status-draw", score = score(Player::First)),
    }
}

/// Stage 1 says who is winning, 2 what to look at and 3 the move. All count the stones already taken.
pub fn hint(lang: Lang, table: &Table, game: &Game, stage: u8) -> Option<String> {
    let cell = table.cell(game.remaining()?);
    let lead = game.mover()?.view(game.lead());
    let result = |end| signed(lead + cell.option(end));
    let best = cell.best();
    Some(match (stage, End::BOTH.map(|end| cell.interval.without(end))) {
        (1, _) => {
            let outlook = lead + cell.value();
            say!(
                lang,
                "hint-outlook",
                standing = outlook.cmp(&0),
                by = outlook.abs(),
                lead = signed(lead),
                ahead = signed(cell.value())
            )
        }
        (_, [None, _] | [_, None]) => say!(lang, "hint-last"),
        (2, [Some(after_left), Some(after_right)]) => say!(
            lang,
            "hint-look",
            left = cell.pile(End::Left),
            right = cell.pile(End::Right),
            underleft = table.piles().at(after_left.left()),
            underright = table.piles().at(after_right.right())
        ),
        _ if cell.is_tie() => say!(lang, "hint-tie", result = result(best)),
        _ => say!(
            lang,
            "hint-move",
            end = best,
            pile = cell.pile(best),
            reply = signed(cell.input(best)),
            result = result(best),
            worse = result(best.other())
        ),
    })
}

/// Why `strategy` took `end`.
pub fn reason(lang: Lang, strategy: Strategy, table: &Table, from: Interval, end: End) -> String {
    let (cell, piles) = (table.cell(from), table.piles());
    let colour = Colour::of(from.position(end));
    let looked = |moves: usize| {
        let [this, that] = [end, end.other()].map(|end| signed(look_ahead(piles, from, end, moves)));
        say!(lang, "reason-ahead", moves = moves, this = this, that = that)
    };
    let weighed = |key: &str, sums: Sums| {
        say!(lang, key, colour = colour, this = sums.of(colour), that = sums.of(colour.other()))
    };
    let why = match strategy {
        _ if cell.is_base() => say!(lang, "hint-last"),
        Strategy::Perfect => {
            say!(lang, "reason-perfect", this = signed(cell.option(end)), that = signed(cell.option(end.other())))
        }
        Strategy::Greedy => say!(lang, "reason-greedy", that = cell.pile(end.other())),
        Strategy::Ahead2 => looked(2),
        Strategy::Ahead4 => looked(4),
        Strategy::Parity => weighed("reason-parity", Sums::new(piles)),
        Strategy::ParityAgain => weighed("reason-parity-again", Sums::within(piles, from)),
        Strategy::Random => say!(lang, "reason-random"),
    };
    lang.join([say!(lang, "reason-took", end = end, pile = cell.pile(end)), why])
}

pub fn judgement(lang: Lang, table: &Table, judged: Judged) -> String {
    let Judged { turn, cell, .. } = judged;
    match (judged.grade(), turn.from.without(turn.end)) {
        (_, None) => say!(lang, "hint-last"),
        (Grade::Best, _) if cell.is_tie() => say!(lang, "review-tie", result = signed(judged.outlook())),
        (Grade::Best, _) => {
            say!(lang, "review-best", pile = turn.size, saved = cell.value() - cell.option(turn.end.other()))
        }
        (_, Some(rest)) => say!(
            lang,
            "review-worse",
            pile = turn.size,
            uncovered = table.cell(rest).pile(turn.end),
            // Otherwise the harm is in the pile that it left behind.
            exposes = table.cell(rest).is_best(turn.end),
            end = turn.end.other(),
            better = cell.pile(turn.end.other()),
            result = signed(judged.outlook()),
            best = signed(judged.outlook() + judged.lost())
        ),
    }
}

/// One mistake, shown with this cell's numbers.
pub fn mistake(lang: Lang, mistake: Mistake, cell: Cell, answer: Answer) -> String {
    let end = mistake.end_behind(cell, answer);
    let inner = |end| cell.interval.without(end).map(cell_name).unwrap_or_default();
    say!(
        lang,
        format!("mistake-{}-shown", mistake.name()),
        end = end,
        pile = cell.pile(end),
        inner = inner(end),
        input = operand(cell.input(end)),
        other = inner(end.other()),
        sum = cell.pile(end) + cell.input(end),
        option = cell.option(end),
        answer = if let Answer::Value(value) = answer { value } else { cell.pile(end) },
        piles = cell.interval
    )
}
