//! Why a table: the call tree, beside the cells that its calls are for and a chart of the work.

use egui::{Id, Rect, Sense, Ui};

use super::cells;
use crate::{
    app::StepAction,
    figure::{Grid, Role, tree::TreeScene},
    solve::{CallTree, Method},
    text::say,
    ui::{
        kit::{Cutter, Pointed, ViewContext, access, paint, region},
        plots,
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, cells: &mut cells::State, rect: Rect) {
    let tree = cx.stepper.call_tree();
    let mut area = Cutter::new(rect);
    let mut side = Cutter::new(area.right((rect.width() * 0.33).clamp(220.0, 360.0)));
    let top = side.rest.with_max_y(side.rest.top() + (side.rest.height() - 140.0).min(150.0));
    if tree.is_some() && Grid::fitted(cx.workspace.row().count(), cx.workspace.solved().widest_value, top).is_readable()
    {
        cells::show(ui, cx, cells, side.top(top.height()));
    }
    if !cx.is_asking() {
        plots::work(ui, cx, side.rest);
    }
    if let Some(tree) = tree {
        calls(ui, cx, tree, area);
    } else if cx.stepper.method() == Method::Table {
        cells::show(ui, cx, cells, area.rest);
    } else {
        let too_large = say!(cx.lang, "tree-too-large", most = CallTree::MAX_PILES);
        region::column(ui, area.rest, |ui| cx.paragraph(ui, too_large, Role::Ink));
    }
}

fn calls(ui: &mut Ui, cx: &mut ViewContext, tree: CallTree, mut area: Cutter) {
    let lang = cx.lang;
    let heading = area.top(14.0);
    let scene = TreeScene::new(tree, cx.stepper.step(), area.rest);
    let note = match scene.above.last() {
        Some(parent) => say!(lang, "tree-above", levels = scene.above.len(), parent = parent.interval),
        None => say!(lang, "tree-key", memo = cx.stepper.method() == Method::Memo),
    };
    region::row(ui, heading.expand(2.0), |ui| cx.aside(ui, note));
    paint::draw(ui, area.rest.expand(6.0), cx.palette, |figure| scene.draw(figure, cx.focus()));
    for node in &scene.nodes {
        let call = node.call;
        let response = ui.interact(node.rect, Id::unique(("call", call.index)), Sense::CLICK);
        access::name(&response, egui::Role::TreeItem, || {
            say!(lang, "tree-node", call = call.index + 1, piles = call.interval, repeats = call.repeats)
        });
        if response.hovered() {
            cx.point_at(Pointed::Cell(call.interval));
        }
        cx.on_click(response, StepAction::Select(Some(call.interval)));
    }
}
