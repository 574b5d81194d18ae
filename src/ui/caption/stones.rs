//! Captions for the stone game's board.

use super::{Caption, is_about_board};
use crate::{
    app::{Activity, BoardView, Help, StoneGame, Strategies},
    figure::Role,
    play::GradedMove,
    solve::Table,
    text::{About, Label, explain, say},
    ui::kit::ViewContext,
};

pub fn of_help(cx: &ViewContext, stones: StoneGame) -> Option<Caption> {
    let locale = cx.locale;
    let table = stones.solved.table.as_ref()?;
    Some(match stones.board.game_view().help? {
        Help::Hint(stage) => Caption::titled(
            explain::hint_title(locale, stage),
            Role::Ink,
            explain::hint(locale, table, &stones.own.game, stage)?,
        ),
        Help::Why => {
            let (turn, strategy) = stones.own.seats.last_computer_move(&stones.own.game)?;
            Caption::titled(strategy.label(locale), Role::Ink, explain::reason(locale, strategy, table, turn))
        }
    })
}

pub fn of_review(cx: &ViewContext, stones: StoneGame) -> Option<Caption> {
    let review = stones.board.review()?;
    let table = stones.solved.table.as_ref()?;
    let graded = Some(review.chosen()).filter(|graded| Some(graded.turn.from) == cx.stepper.selected())?;
    let title = explain::move_title(cx.locale, graded);
    Some(Caption::titled(title, Role::of_grade(graded.grade()), explain::judgement(cx.locale, table, graded)))
}

/// `None` where the table has the say.
pub fn standing(cx: &ViewContext, stones: StoneGame) -> Option<Caption> {
    let locale = cx.locale;
    let Some(table) = &stones.solved.table else {
        let verdict = explain::verdict(locale, stones.piles(), stones.solved.margin);
        return Some(Caption::titled(verdict, Role::Ink, say!(locale, "table-too-large")));
    };
    match stones.board.view() {
        BoardView::Strategies(strategies) => Some(of_strategies(cx, strategies, table)),
        view if !cx.app.shows_table() || (matches!(view, BoardView::Game(_)) && is_about_board(cx)) => {
            let opening = cx.workspace.document().set().entry().opening();
            let key_move = cx.app.shows_game_alone().then(|| stones.key_move(opening)).flatten();
            let result = key_move
                .map(|graded| match stones.seats().lone_human() {
                    Some(_) => explain::play::key_move(locale, graded),
                    None => explain::contest::key_move(locale, mover_of(cx, stones, graded), graded),
                })
                .or_else(|| explain::result(locale, table, &stones.position().game, stones.seats()));
            let takes_over =
                (opening > 0 && cx.workspace.is_at_opening()).then(|| say!(locale, "play-takes-over", moves = opening));
            let rules = || locale.join(takes_over.into_iter().chain([say!(locale, "board-rules-long")]));
            Some(Caption::under_formula(cx, result.unwrap_or_else(rules)))
        }
        _ => None,
    }
}

fn of_strategies(cx: &ViewContext, strategies: &Strategies, table: &Table) -> Caption {
    let locale = cx.locale;
    let compared = strategies.compared;
    let sentence = match strategies.activity {
        Activity::Challenge(challenge, _) => {
            let met = challenge.is_met(table);
            let title = say!(locale, "challenge-title", name = challenge.label(locale), met = met);
            let role = if met { Role::Good } else { Role::Ink };
            return Caption::titled(title, role, explain::challenge(locale, challenge, table));
        }
        Activity::Searched { strategy, flaw, ref outcome } if strategy == compared => {
            explain::search_outcome(locale, strategy, flaw, outcome)
        }
        _ => locale.join([compared.about(locale), say!(locale, "strategies-path")]),
    };
    Caption::titled(compared.label(locale), Role::Ink, sentence)
}

fn mover_of(cx: &ViewContext, stones: StoneGame, graded: GradedMove) -> String {
    let player = graded.turn.player;
    match cx.workspace.document().set().entry().contest() {
        Some(contest) => explain::contest::name(cx.locale, &cx.app.settings().names, contest.seated_as(player)),
        None => say!(cx.locale, "board-tag", who = stones.seats().name_of(player)),
    }
}
