//! The parity argument on this row, and the ways to play it.

use egui::Ui;

use super::{row, seats};
use crate::{
    app::{BoardAction, ViewAction},
    figure::{Face, Role},
    game::{Game, Player},
    lesson::{BoardTab, Drill, Example},
    solve::{Colour, Promise},
    text::{explain, say},
    ui::{
        Cx,
        theme::{CONTROL, LARGE},
        widgets::{self, Cutter},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, mut area: Cutter) {
    let (desk, lang) = (cx.desk, cx.lang);
    let (game, solved) = (desk.game(), &desk.solved);
    widgets::row(ui, area.bottom(CONTROL), |ui| buttons(ui, cx));
    let text = match desk.round.drill {
        Some(drill) => drill_status(cx, drill, game),
        None => explain::proof(lang, solved.sums, solved.piles.count(), solved.is_classic()).join("\n"),
    };
    let words = match (area.0.width() > 760.0, desk.round.drill) {
        (true, _) => area.right(area.0.width() * 0.46),
        (false, Some(_)) => area.bottom((area.0.height() * 0.25).max(56.0)),
        (false, None) => area.bottom(area.0.height() * 0.55),
    };
    cx.fitted(ui, words, &[(text, Role::Ink)], LARGE, Face::Regular);
    let trays = (area.0.height() > 150.0 && (desk.round.drill.is_some() || area.0.height() > 200.0))
        .then(|| seats::trays(area.bottom(62.0)));
    trays.into_iter().for_each(|trays| seats::show(ui, cx, trays, game, 0));
    row::show(ui, cx, area.0, game, trays);
}

fn buttons(ui: &mut Ui, cx: &mut Cx) {
    let (desk, lang) = (cx.desk, cx.lang);
    let collect = |example| BoardAction::Drill(Drill::Collect(Colour::Even), Example::named(example));
    ui.spacing_mut().button_padding.x = 7.0;
    if desk.round.drill.is_some() && (desk.game().is_over() || desk.solved.sums.promise() == Promise::Nothing) {
        cx.button(ui, say!(lang, "proof-again"), true, ViewAction::BoardTab(BoardTab::Proof));
        cx.button(ui, say!(lang, "proof-try-odd-count"), true, collect("odd-count"));
        cx.button(ui, say!(lang, "proof-try-equal-sums"), true, collect("draw"));
        return;
    }
    cx.aside(ui, say!(lang, "proof-play"));
    for drill in [Drill::Collect(Colour::Odd), Drill::Collect(Colour::Even), Drill::Steal] {
        let label = if let Drill::Collect(colour) = drill {
            say!(lang, "proof-collect", colour = colour)
        } else {
            say!(lang, "proof-steal")
        };
        cx.toggle(ui, label, desk.round.drill == Some(drill), BoardAction::Drill(drill, None));
    }
}

fn drill_status(cx: &Cx, drill: Drill, game: &Game) -> String {
    let (lang, sums) = (cx.lang, cx.desk.solved.sums);
    let (me, colour) = match drill {
        Drill::Collect(colour) => (Player::First, colour),
        Drill::Steal => (Player::Second, sums.heavier()),
    };
    let strayed = game.turns().any(|turn| turn.player == me && Colour::of(turn.position()) != colour);
    let result = || explain::status(lang, game, cx.desk.seats());
    let Some(remaining) = game.remaining() else {
        let moral = match (drill, sums.promise()) {
            (Drill::Steal, _) => say!(lang, "drill-steal-done", colour = colour),
            (_, Promise::Nothing) => say!(lang, "proof-odd-count"),
            _ if strayed => say!(lang, "drill-strayed", colour = colour),
            _ => {
                say!(lang, "drill-collected", colour = colour, standing = sums.of(colour).cmp(&sums.of(colour.other())))
            }
        };
        return lang.join([result(), moral]);
    };
    let [left, right] = [remaining.left(), remaining.right()].map(Colour::of);
    let ends = say!(lang, "drill-ends", left = left, right = right, same = left == right);
    let task = match (drill, sums.promise()) {
        (Drill::Steal, _) => say!(lang, "drill-steal", colour = colour),
        (_, Promise::Nothing) => say!(lang, "drill-no-choice"),
        _ if strayed => say!(lang, "drill-strayed", colour = colour),
        _ if game.mover() == Some(me) => say!(lang, "drill-collect", colour = colour),
        _ => say!(lang, "drill-reply", colour = colour),
    };
    lang.join([ends, task])
}
