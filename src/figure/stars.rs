//! A game's stars, and the way that they appear.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, emath::easing, pos2};

use super::{Figure, Role};
use crate::play::Stars;

const POINTS: usize = 5;
/// The radius between two points, as a share of theirs.
const WAIST: f32 = 0.48;
const RAYS: usize = 10;
/// The share of the animation from one star to the next, and that each takes to grow.
const STAGGER: f32 = 0.16;
const GROWING: f32 = 0.3;

/// `progress` runs from 0 to 1, and at 1 nothing moves.
pub fn draw(figure: &mut Figure, rect: Rect, earned: Option<Stars>, progress: f32) {
    let pitch = rect.width() / Stars::MOST as f32;
    let radius = 0.44 * pitch.min(rect.height());
    // A game that was only finished must not look like a win.
    let role = if earned == Some(Stars::Finished) { Role::Muted } else { Role::Board };
    for index in 0..Stars::MOST {
        let centre = pos2(rect.left() + (index as f32 + 0.5) * pitch, rect.center().y);
        outline(figure, centre, radius, Role::Rule);
        let age = progress - index as f32 * STAGGER;
        if index < earned.map_or(0, Stars::count) && age > 0.0 {
            fill(figure, centre, radius * easing::back_out((age / GROWING).min(1.0)), role);
        }
        if earned == Some(Stars::Par) && index + 1 == Stars::MOST {
            let start = index as f32 * STAGGER + GROWING / 2.0;
            rays(figure, centre, radius, (progress - start) / (1.0 - start));
        }
    }
}

/// Points and the corners between them, in turn.
fn corner(centre: Pos2, radius: f32, index: usize) -> Pos2 {
    let reach = if index.is_multiple_of(2) { radius } else { radius * WAIST };
    centre + reach * Vec2::angled(TAU * (index as f32 / (2 * POINTS) as f32 - 0.25))
}

fn outline(figure: &mut Figure, centre: Pos2, radius: f32, role: Role) {
    // It starts between two points, where the join shows least.
    let corners: Vec<_> = (1..=2 * POINTS + 1).map(|index| corner(centre, radius, index)).collect();
    figure.line(corners, (radius / 9.0).max(1.0), role);
}

/// Out of convex pieces.
fn fill(figure: &mut Figure, centre: Pos2, radius: f32, role: Role) {
    let at = |index| corner(centre, radius, index);
    for point in (1..=POINTS).map(|point| 2 * point) {
        figure.polygon([centre, at(point - 1), at(point), at(point + 1)], role);
    }
    figure.polygon((0..POINTS).map(|point| at(2 * point + 1)).collect::<Vec<_>>(), role);
    outline(figure, centre, radius, role);
}

fn rays(figure: &mut Figure, centre: Pos2, radius: f32, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let outer = radius * (1.1 + 0.7 * easing::cubic_out(progress));
    let inner = radius * (1.1 + 0.7 * progress * progress);
    for ray in 0..RAYS {
        let direction = Vec2::angled(TAU * ray as f32 / RAYS as f32);
        figure.line([centre + inner * direction, centre + outer * direction], 2.0, Role::Board);
    }
}
