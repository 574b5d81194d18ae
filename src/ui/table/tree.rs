//! Why a table: the call tree, beside the cells that its calls are for and a chart of the work.

use egui::{Id, Rect, Sense, Ui};

use super::cells;
use crate::{
    app::StepAction,
    figure::{Grid, Role, tree::TreeScene},
    solve::{CallTree, Method},
    text::say,
    ui::{
        Cx, Pointed, paint, plots,
        widgets::{self, Cutter, announce},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (desk, lang) = (cx.desk, cx.lang);
    let mut area = Cutter(rect);
    let mut side = Cutter(area.right((rect.width() * 0.33).clamp(220.0, 360.0)));
    let top = side.0.with_max_y(side.0.top() + (side.0.height() - 140.0).min(150.0));
    if desk.call_tree().is_some() && Grid::fitted(desk.piles().count(), desk.solved.widest_value, top).is_readable() {
        cells::show(ui, cx, side.top(top.height()));
    }
    if !cx.is_asking() {
        plots::work(ui, cx, side.0);
    }
    match desk.call_tree() {
        Some(tree) => calls(ui, cx, tree, area),
        None if desk.method == Method::Table => cells::show(ui, cx, area.0),
        None => widgets::column(ui, area.0, |ui| {
            cx.paragraph(ui, say!(lang, "tree-too-large", most = CallTree::MAX_PILES), Role::Ink)
        }),
    }
}

fn calls(ui: &mut Ui, cx: &mut Cx, tree: CallTree, mut area: Cutter) {
    let lang = cx.lang;
    let heading = area.top(14.0);
    let scene = TreeScene::new(tree, cx.desk.call, area.0);
    let note = match scene.above.last() {
        Some(parent) => say!(lang, "tree-above", levels = scene.above.len(), parent = parent.interval),
        None => say!(lang, "tree-key", memo = cx.desk.method == Method::Memo),
    };
    widgets::row(ui, heading.expand(2.0), |ui| cx.aside(ui, note));
    paint::draw(ui, area.0.expand(6.0), cx.palette, |figure| scene.draw(figure, cx.focus()));
    for node in &scene.nodes {
        let call = node.call;
        let response = ui.interact(node.rect, Id::unique(("call", call.index)), Sense::CLICK);
        announce(&response, egui::Role::TreeItem, || {
            say!(lang, "tree-node", call = call.index + 1, piles = call.interval, repeats = call.repeats)
        });
        if response.hovered() {
            cx.view.pointed = Some(Pointed::Cell(call.interval));
        }
        cx.sending(response, StepAction::Select(Some(call.interval)));
    }
}
