//! The parity proof, and its drills.

use super::status;
use crate::{
    lesson::{DrillGame, DrillStage},
    solve::{Guarantee, Parity, ParitySums},
    text::{Locale, Notation, PileAt, say},
};

pub fn parity_sums(locale: Locale, sums: ParitySums) -> String {
    locale.join(Parity::BOTH.map(|parity| say!(locale, "sheet-sum", parity = parity, sum = sums.of(parity))))
}

/// Counted from 0, the odd piles have even indices, which needs saying.
pub fn parity_note(locale: Locale) -> Option<String> {
    (locale.notation == Notation::FromZero).then(|| say!(locale, "parity-from-zero"))
}

/// Whether the parity argument holds on this row, and why.
pub fn guarantee(locale: Locale, sums: ParitySums, classic: bool) -> String {
    let moral = || if classic { say!(locale, "proof-return-true") } else { say!(locale, "proof-still-holds") };
    locale.join([parity_outcome(locale, sums)].into_iter().chain((sums.guarantee() == Guarantee::Win).then(moral)))
}

/// What keeping to one colour gives, with nothing said of LeetCode's rows.
pub fn parity_outcome(locale: Locale, sums: ParitySums) -> String {
    let heavier = sums.heavier();
    match sums.guarantee() {
        Guarantee::Win => {
            say!(locale, "proof-win", parity = heavier, heavy = sums.of(heavier), light = sums.of(heavier.other()))
        }
        Guarantee::Draw => say!(locale, "proof-draw", sum = sums.odd),
        Guarantee::Nothing => say!(locale, "proof-odd-count"),
    }
}

/// The whole argument, a step to a line.
pub fn proof(locale: Locale, sums: ParitySums, count: usize, classic: bool) -> Vec<String> {
    let conclusion = guarantee(locale, sums, classic);
    let mut steps = Vec::from_iter(parity_note(locale));
    if sums.guarantee() != Guarantee::Nothing {
        steps.push(say!(locale, "proof-ends-differ", last = PileAt(count)));
        steps.push(say!(locale, "proof-other-colour"));
    }
    steps.push(conclusion);
    steps
}

/// How a drill stands, and then what to do or what it showed.
pub fn drill(locale: Locale, drill: &DrillGame) -> String {
    let standing = match drill.game.remaining() {
        Some(remaining) => {
            let left = Parity::of(remaining.left());
            let right = Parity::of(remaining.right());
            say!(locale, "drill-ends", left = left, right = right, same = left == right)
        }
        None => status(locale, &drill.game, drill.seats()),
    };
    let parity = drill.parity();
    let sums = drill.sums();
    let point = match drill.stage() {
        DrillStage::Collecting => say!(locale, "drill-collect", parity = parity),
        DrillStage::AwaitingReply => say!(locale, "drill-reply", parity = parity),
        DrillStage::Collected => {
            say!(locale, "drill-collected", parity = parity, standing = sums.of(parity).cmp(&sums.of(parity.other())))
        }
        DrillStage::Strayed => say!(locale, "drill-strayed", parity = parity),
        DrillStage::NoChoice if drill.game.is_over() => say!(locale, "proof-odd-count"),
        DrillStage::NoChoice => say!(locale, "drill-no-choice"),
        DrillStage::Stealing => say!(locale, "drill-steal", parity = parity),
        DrillStage::NothingStolen => say!(locale, "drill-steal-done", parity = parity),
    };
    locale.join([standing, point])
}
