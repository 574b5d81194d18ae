//! Why a table: the call tree, beside the cells that its calls are for and a chart of the work.

use egui::{Id, Rect, Sense, Ui};

use super::cells;
use crate::{
    app::StepAction,
    figure::{Grid, Role, tree::TreeScene},
    solve::{CallTree, Method, Moment},
    text::say,
    ui::{
        kit::{Cutter, Pointed, ViewContext, access, paint, region},
        plots,
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, cells: &mut cells::State, rect: Rect) {
    let tree = cx.stepper.moment();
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
        let too_large = say!(cx.locale, "tree-too-large", most = CallTree::MAX_PILES);
        region::column(ui, area.rest, |ui| cx.paragraph(ui, too_large, Role::Ink));
    }
}

fn calls(ui: &mut Ui, cx: &mut ViewContext, moment: Moment, mut area: Cutter) {
    let locale = cx.locale;
    let Some(table) = &cx.workspace.solved().table else { return };
    let heading = area.top(14.0);
    let scene = TreeScene::new(moment, cx.workspace.solved().widest_value, area.rest);
    let note = match scene.above.last() {
        Some(parent) => say!(locale, "tree-above", levels = scene.above.len(), parent = parent.interval),
        None => say!(locale, "tree-key", memo = cx.stepper.method() == Method::Memo),
    };
    region::row(ui, heading.expand(2.0), |ui| cx.aside(ui, note));
    paint::draw(ui, area.rest.expand(6.0), cx.palette, |figure| scene.draw(figure, table, cx.focus(), locale.notation));
    for node in &scene.nodes {
        let call = node.call;
        let response = ui.interact(node.rect, Id::unique(("call", call.index)), Sense::CLICK);
        access::name(&response, egui::Role::TreeItem, || {
            let node = say!(locale, "tree-node", call = call.index + 1, piles = call.interval, repeats = call.repeats);
            match moment.has_returned(call) {
                true => say!(locale, "tree-node-returned", node = node, value = table.value(call.interval)),
                false => node,
            }
        });
        if response.hovered() {
            cx.point_at(Pointed::Cell(call.interval));
        }
        cx.on_click(response, StepAction::Select(Some(call.interval)));
    }
}
