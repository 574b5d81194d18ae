//! The recipe's steps, each with something to say of it.

use egui::{Align, Rect, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::{
    figure::{Face, Figure, Role},
    lesson::RecipeStep,
    text::{Label, Locale},
};

/// The first `shown` steps. The one at `lit`, if any, is what the sentence is about.
pub fn draw(
    figure: &mut Figure,
    area: Rect,
    shown: usize,
    lit: Option<usize>,
    locale: Locale,
    remark: impl Fn(RecipeStep) -> String,
) {
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(720.0), area.height()));
    let pitch = area.height() / RecipeStep::iter().len() as f32;
    let size = (area.width() / 33.0).floor();
    for (index, step) in RecipeStep::iter().enumerate().take(shown) {
        let line = Rect::from_min_size(area.min + vec2(0.0, pitch * index as f32), vec2(area.width(), pitch - 3.0));
        let is_dim = lit.is_some_and(|lit| lit != index);
        let ink = if is_dim { Role::Muted } else { Role::Ink };
        figure.fill(line, 8.0, if lit == Some(index) { Role::BoardWash } else { Role::Band });
        let badge = Rect::from_center_size(line.left_center() + vec2(22.0, 0.0), Vec2::splat(27.0));
        figure.fill(badge, 13.5, ink);
        figure.label(badge.center(), (index + 1).to_string(), 16.0, Face::Bold, Role::Paper);
        figure.text(line.left_center() + vec2(46.0, 0.0), Align::Min, step.label(locale), size, Face::Bold, ink);
        figure.text(
            line.left_center() + vec2(56.0 + 8.2 * size, 0.0),
            Align::Min,
            remark(step),
            size,
            Face::Regular,
            ink,
        );
    }
}
