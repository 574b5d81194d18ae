//! Drawing and pointing in the stage's units.

use egui::{Id, Rect, Response, Sense, Ui};

use crate::{
    figure::{Figure, stage::Plan},
    lesson::Cue,
    ui::kit::{ViewContext, access, paint},
};

pub struct Canvas {
    pub plan: Plan,
}

impl Canvas {
    pub fn new(window: Rect, cue: Cue) -> Self {
        Self { plan: Plan::new(window, cue.has_choices()) }
    }

    /// A font size in points. It is whole, because egui rasterises each size afresh.
    pub fn points(&self, units: f32) -> f32 {
        (units * self.plan.scale).ceil()
    }

    pub fn draw(&self, ui: &Ui, cx: &ViewContext, build: impl FnOnce(&mut Figure)) {
        let mut figure = Figure::default();
        build(&mut figure);
        self.paint(ui, cx, figure);
    }

    pub fn paint(&self, ui: &Ui, cx: &ViewContext, figure: Figure) {
        let shapes = figure.shapes.into_iter().map(|shape| shape.placed(self.plan.origin, self.plan.scale));
        paint::figure(ui.painter(), Figure { shapes: shapes.collect() }, cx.palette);
    }

    /// Draws a figure that is all there to be read, and gives screen readers its text.
    pub fn draw_labelled(&self, ui: &Ui, cx: &ViewContext, area: Rect, build: impl FnOnce(&mut Figure)) {
        let mut figure = Figure::default();
        build(&mut figure);
        let texts: Vec<_> = figure.texts().collect();
        self.paint(ui, cx, figure);
        let response = self.interact(ui, area, (area.left() as i32, area.top() as i32), Sense::hover());
        access::name(&response, egui::Role::Figure, || texts.join(" "));
    }

    pub fn interact(
        &self,
        ui: &Ui,
        rect: Rect,
        name: impl std::hash::Hash + std::fmt::Debug,
        sense: Sense,
    ) -> Response {
        ui.interact(self.plan.in_window(rect), Id::unique(("stage", name)), sense)
    }
}
