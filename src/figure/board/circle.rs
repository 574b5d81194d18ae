//! Piles that join in a circle. A finished game is shown as a row instead, opened at the gap that was never closed.

use std::f32::consts::{PI, TAU};

use egui::{Pos2, Rect, Vec2, vec2};

use super::{BoardPicture, Targets, joins};
use crate::{
    figure::{DIGIT_WIDTH, Face, Figure, Role, digits, fitting_size, items::Tone},
    game::Interval,
    text::explain,
};

/// From this size on a pile is drawn as stones, and below it as a disc.
const LEAST_PILE: f32 = 54.0;
const LARGEST_PILE: f32 = 136.0;
/// Of the sign between two piles, with its margins.
const SIGN_ROOM: f32 = 24.0;

struct Circle {
    centre: Pos2,
    radii: Vec2,
    count: usize,
    /// Of the square that a pile stands in.
    pile: f32,
}

impl Circle {
    fn new(count: usize, area: Rect) -> Self {
        // Each pile takes what is left of the chord to its neighbour, and the circle what the piles leave.
        let chord = 2.0 * (PI / count.max(3) as f32).sin();
        let side = area.size().min_elem() - 4.0;
        let pile = ((chord * side / 2.0 - SIGN_ROOM * 1.4) / (1.0 + chord / 2.0)).min(LARGEST_PILE).min(side * 0.36);
        let margin = if pile < LEAST_PILE { 16.0 } else { 0.0 };
        let down = (side - pile) / 2.0 - margin;
        let across = ((area.width() - pile) / 2.0 - 2.0 * margin - 8.0).min(down * 1.6);
        Self { centre: area.center(), radii: vec2(across, down), count, pile }
    }

    /// Position 1 is at the top, and they run clockwise.
    fn direction(&self, position: f32) -> Vec2 {
        Vec2::angled(TAU * ((position - 1.0) / self.count as f32 - 0.25))
    }

    fn at(&self, position: f32) -> Pos2 {
        self.centre + self.direction(position) * self.radii
    }

    fn draw_arc(&self, figure: &mut Figure, from: f32, to: f32, width: f32, role: Role) {
        let points = (0..=64).map(|step| self.at(egui::lerp(from..=to, step as f32 / 64.0)));
        figure.line(points.collect::<Vec<_>>(), width, role);
    }
}

pub fn fits(board: &BoardPicture, area: Rect) -> bool {
    let row = board.game.row();
    let needed = || digits(row.sum(Interval::starting_at(1, row.count()))) as f32 * board.text_size * DIGIT_WIDTH + 8.0;
    row.is_circle() && !board.game.is_over() && Circle::new(row.count(), area).pile >= needed().max(24.0)
}

pub fn draw(board: &BoardPicture, figure: &mut Figure, area: Rect) -> Targets {
    let game = board.game;
    let circle = Circle::new(game.row().count(), area);
    let cover = |figure: &mut Figure, cell: Interval, width, role| {
        circle.draw_arc(figure, cell.left() as f32 - 0.36, cell.right() as f32 + 0.36, width, role);
    };
    circle.draw_arc(figure, 0.0, circle.count as f32, 1.5, Role::Rule);
    if let Some(focus) = board.focus {
        cover(figure, focus, 22.0, Role::Selection);
    }
    for group in game.groups() {
        cover(figure, group.cell, 9.0, Role::Board);
    }

    let mut targets = Targets::default();
    let scale = joins::scale_of(game);
    let starts = (1..=circle.count).filter(|&position| game.part_at(position).left() == position);
    for part in starts.map(|position| game.part_at(position)) {
        let middle = (part.left() + part.right()) as f32 / 2.0;
        let slot = Rect::from_center_size(circle.at(middle), Vec2::splat(circle.pile));
        let tone = joins::tone_at(board, part.left());
        let is_in_focus = board.focus.is_some_and(|cell| game.row().holds(cell, part.left()));
        let ground = match tone {
            Tone::Side(end) => Role::of_end(end).wash(),
            _ if is_in_focus => Role::Selection,
            _ => Role::Band,
        };
        if circle.pile >= LEAST_PILE {
            figure.fill(slot, 12.0, ground);
            joins::draw_part(board, figure, part, slot.shrink2(vec2(4.0, 1.0)), scale);
        } else {
            let size = game.row().sum(part);
            figure.disc(slot.center(), circle.pile / 2.0, Role::Stone);
            figure.disc(slot.center(), circle.pile / 2.0 - 2.0, ground);
            let font = fitting_size(digits(size), slot.size() * vec2(0.8, 0.5)).max(board.text_size);
            figure.label(slot.center(), size.to_string(), font, Face::Bold, tone.ink());
            let outside =
                slot.center() + circle.direction(middle) * (vec2(22.0, 10.0) + Vec2::splat(circle.pile / 2.0));
            figure.label(
                outside,
                explain::solo::group_name(board.locale, game.row(), part),
                board.text_size,
                Face::Regular,
                Role::Muted,
            );
        }
        targets.steps.extend(game.group_at(part.left()).map(|group| (group, slot)));
    }

    let offers = board.offers();
    for &step in &offers {
        let gap = circle.at(step.choice.split_point().unwrap_or_default() as f32 + 0.5);
        if board.judgement_of(step).is_some() {
            board.draw_price(figure, step, gap, circle.pile);
        } else {
            joins::draw_sign(board, figure, step, gap);
        }
        targets.moves.push((step, Rect::from_center_size(gap, Vec2::splat(SIGN_ROOM + 8.0))));
    }
    // There is no room for every price, so the middle has that of the join in hand.
    let in_hand =
        offers.iter().find(|&&step| board.is_lit(step)).or(offers.iter().find(|step| board.marked == Some(step.made)));
    if let Some(&step) = in_hand.filter(|_| 2.0 * circle.radii.y - circle.pile > board.pill_height() + 4.0) {
        let width = 2.0 * circle.radii.x - circle.pile - 8.0;
        board.draw_price(figure, step, circle.centre, width);
    }
    targets
}
