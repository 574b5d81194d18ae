//! The text on the canvas, which the tests in Chromium read and find their way by. None is kept until they ask.

use egui::{Context, FullOutput, Plugin, Shape};
use serde::Serialize;

#[derive(Default)]
struct Painted(Vec<Text>);

/// With its middle, in points.
#[derive(Serialize)]
struct Text {
    text: String,
    x: f32,
    y: f32,
}

impl Painted {
    fn note(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(parts) => parts.iter().for_each(|part| self.note(part)),
            Shape::Text(shape) => {
                let middle = shape.visual_bounding_rect().center();
                self.0.push(Text { text: shape.galley.text().into(), x: middle.x, y: middle.y });
            }
            _ => {}
        }
    }
}

impl Plugin for Painted {
    fn debug_name(&self) -> &'static str {
        "painted text"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.request_repaint();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.0.clear();
        output.shapes.iter().for_each(|clipped| self.note(&clipped.shape));
    }
}

/// Of the last frame, from the bottom up. The first call finds none.
pub fn text(ctx: &Context) -> String {
    serde_json::to_string(&ctx.plugin_or_default::<Painted>().lock().0).unwrap_or_default()
}
