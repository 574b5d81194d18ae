//! The parity proof, and its drills.

use super::status;
use crate::{
    lesson::{DrillGame, DrillStage},
    solve::{Guarantee, Parity, ParitySums},
    text::{Lang, say},
};

pub fn parity_sums(lang: Lang, sums: ParitySums) -> String {
    lang.join(Parity::BOTH.map(|parity| say!(lang, "sheet-sum", parity = parity, sum = sums.of(parity))))
}

/// Whether the parity argument holds on this row, and why.
pub fn guarantee(lang: Lang, sums: ParitySums, classic: bool) -> String {
    let heavier = sums.heavier();
    match sums.guarantee() {
        Guarantee::Win => lang.join([
            say!(lang, "proof-win", parity = heavier, heavy = sums.of(heavier), light = sums.of(heavier.other())),
            if classic { say!(lang, "proof-return-true") } else { say!(lang, "proof-still-holds") },
        ]),
        Guarantee::Draw => say!(lang, "proof-draw", sum = sums.odd),
        Guarantee::Nothing => say!(lang, "proof-odd-count"),
    }
}

/// The whole argument, a step to a line.
pub fn proof(lang: Lang, sums: ParitySums, count: usize, classic: bool) -> Vec<String> {
    let conclusion = guarantee(lang, sums, classic);
    if sums.guarantee() == Guarantee::Nothing {
        return vec![conclusion];
    }
    vec![say!(lang, "proof-ends-differ", last = count as i64), say!(lang, "proof-other-colour"), conclusion]
}

/// How a drill stands, and then what to do or what it showed.
pub fn drill(lang: Lang, drill: &DrillGame) -> String {
    let standing = match drill.game.remaining() {
        Some(remaining) => {
            let left = Parity::of(remaining.left());
            let right = Parity::of(remaining.right());
            say!(lang, "drill-ends", left = left, right = right, same = left == right)
        }
        None => status(lang, &drill.game, drill.seats()),
    };
    let parity = drill.parity();
    let sums = drill.sums();
    let point = match drill.stage() {
        DrillStage::Collecting => say!(lang, "drill-collect", parity = parity),
        DrillStage::AwaitingReply => say!(lang, "drill-reply", parity = parity),
        DrillStage::Collected => {
            say!(lang, "drill-collected", parity = parity, standing = sums.of(parity).cmp(&sums.of(parity.other())))
        }
        DrillStage::Strayed => say!(lang, "drill-strayed", parity = parity),
        DrillStage::NoChoice if drill.game.is_over() => say!(lang, "proof-odd-count"),
        DrillStage::NoChoice => say!(lang, "drill-no-choice"),
        DrillStage::Stealing => say!(lang, "drill-steal", parity = parity),
        DrillStage::NothingStolen => say!(lang, "drill-steal-done", parity = parity),
    };
    lang.join([standing, point])
}
