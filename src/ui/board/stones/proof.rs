//! The parity argument on this row, and the ways to play it.

use egui::Ui;

use super::{flight::Flight, row, trays};
use crate::{
    app::BoardAction,
    app::StoneGame,
    figure::{Face, Role},
    lesson::{Drill, DrillGame, DrillStage, Example},
    solve::Parity,
    text::{Describe, explain, say},
    ui::kit::{
        Cutter, ViewContext,
        access::{self, Live},
        region,
        theme::{CONTROL, LARGE},
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, flight: &Flight, mut area: Cutter) {
    let solved = stones.solved;
    let drill = stones.board.drill();
    region::row(ui, area.bottom(CONTROL), |ui| buttons(ui, cx, stones, drill));

    let text = match drill {
        Some(drill) => explain::drill(cx.locale, drill),
        None => explain::proof(cx.locale, solved.sums, solved.piles.count(), solved.is_classic()).join("\n"),
    };
    let room = area.rest.size();
    let words = match drill {
        _ if room.x > 760.0 => area.right(room.x * 0.46),
        Some(_) => area.bottom((room.y * 0.25).max(56.0)),
        None => area.bottom(room.y * 0.55),
    };
    access::announce(&cx.fitted(ui, words, &text, LARGE, Face::Regular, Role::Ink), Live::Polite);

    let position = stones.position();
    let has_room_for_trays = area.rest.height() > if drill.is_some() { 150.0 } else { 200.0 };
    let trays = has_room_for_trays.then(|| trays::show(ui, cx, stones, area.bottom(trays::HEIGHT), &position));
    row::show(ui, cx, stones, flight, area.rest, &position, trays);
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, open: Option<&DrillGame>) {
    let locale = cx.locale;
    ui.spacing_mut().button_padding.x = 6.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    if open.is_some_and(|open| open.game.is_over() || open.stage() == DrillStage::NoChoice) {
        let collect_on = |example| BoardAction::Drill(Drill::Collect(Parity::Even), Some(example));
        cx.button(ui, say!(locale, "proof-again"), BoardAction::Back);
        cx.button(ui, say!(locale, "proof-try-odd-count"), collect_on(Example::odd_count()));
        cx.button(ui, say!(locale, "proof-try-equal-sums"), collect_on(Example::equal_sums()));
        return;
    }
    cx.aside(ui, say!(locale, "proof-play"));
    for drill in [Drill::Collect(Parity::Odd), Drill::Collect(Parity::Even), Drill::Steal] {
        let label = match drill {
            Drill::Collect(parity) => say!(locale, "proof-collect", parity = parity),
            Drill::Steal => say!(locale, "proof-steal"),
        };
        let button =
            cx.toggle(ui, label, open.is_some_and(|open| open.drill == drill), BoardAction::Drill(drill, None));
        if let Err(why) = drill.check(stones.piles().count()) {
            button.on_disabled_hover_text(why.describe(locale));
        }
    }
}
