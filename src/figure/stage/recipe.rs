//! The recipe's steps, each with something to say of it.

use egui::{Align, Rect, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::{
    figure::{Face, Figure, Role},
    lesson::RecipeStep,
    text::{Label, Locale},
};

/// Where a step's name begins, and how many ems it has before the remark.
const NAME_INDENT: f32 = 46.0;
const NAME_EMS: f32 = 8.7;

/// The first `shown` steps with the last of them lit, or else all alike.
pub fn draw(
    figure: &mut Figure,
    area: Rect,
    shown: Option<usize>,
    locale: Locale,
    remark: impl Fn(RecipeStep) -> String,
) {
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(720.0), area.height()));
    let pitch = area.height() / RecipeStep::iter().len() as f32;
    let size = (area.width() / 33.0).floor();
    for (index, step) in RecipeStep::iter().enumerate().take(shown.unwrap_or(usize::MAX)) {
        let line = Rect::from_min_size(area.min + vec2(0.0, pitch * index as f32), vec2(area.width(), pitch - 3.0));
        let is_lit = shown == Some(index + 1);
        let ink = if shown.is_some() && !is_lit { Role::Muted } else { Role::Ink };
        figure.fill(line, 8.0, if is_lit { Role::BoardWash } else { Role::Band });
        let badge = Rect::from_center_size(line.left_center() + vec2(22.0, 0.0), Vec2::splat(27.0));
        figure.fill(badge, 13.5, ink);
        figure.label(badge.center(), (index + 1).to_string(), 16.0, Face::Bold, Role::Paper);
        figure.text(line.left_center() + vec2(NAME_INDENT, 0.0), Align::Min, step.label(locale), size, Face::Bold, ink);
        figure.text(
            line.left_center() + vec2(NAME_INDENT + NAME_EMS * size, 0.0),
            Align::Min,
            remark(step),
            size,
            Face::Regular,
            ink,
        );
    }
}
