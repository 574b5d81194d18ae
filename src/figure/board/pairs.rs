//! Letters that pair up. A bracket joins each pair that is kept, inside the bracket of the pair before.

use egui::{Rect, pos2, vec2};

use super::{BoardPicture, Targets};
use crate::{
    figure::{
        Face, Figure, Role,
        items::{Tone, letter},
        piles::{draw_band, foot_of, slots},
    },
    game::Interval,
    play::{Move, Step},
    text::say,
};

const WIDEST_SLOT: f32 = 84.0;

/// The positions that get a slot: all of them, or in a long row those near the two ends that matter, with a gap.
fn positions(board: &BoardPicture, capacity: usize) -> Vec<Option<usize>> {
    let count = board.game.row().count();
    let last = board.game.steps().last().map(|step| step.cell);
    let lit = board.lit.filter(|_| !board.is_playable).map(|step| step.cell);
    let middle = lit.or(board.game.letters_left()).or(last).unwrap_or(board.game.row().whole());
    if middle.length() <= capacity {
        let first = middle.left().saturating_sub((capacity - middle.length()) / 2).clamp(1, count + 1 - capacity);
        return (first..first + capacity).map(Some).collect();
    }
    let each = (capacity - 1) / 2;
    let lefts = (middle.left()..middle.left() + each).map(Some);
    lefts.chain([None]).chain((middle.right() + 1 - each..=middle.right()).map(Some)).collect()
}

/// The letters that a step took off the row.
fn taken_by(step: Step) -> impl Iterator<Item = usize> {
    step.cell.ends().filter(move |&end| step.made != Move::Drop(end.other())).map(move |end| step.cell.position(end))
}

pub fn draw(board: &BoardPicture, figure: &mut Figure, area: Rect) -> Targets {
    let game = board.game;
    let positions = positions(board, board.capacity(area));
    let width = (area.width() / positions.len() as f32).min(WIDEST_SLOT);
    let offers = area.with_max_y(area.top() + if board.is_playable { board.pill_height() + 4.0 } else { 0.0 });
    let height = (width * 1.15 + 20.0).min(area.bottom() - offers.bottom() - board.pill_height());
    let items = area.with_min_y(offers.bottom()).with_max_y(offers.bottom() + height);
    let slot_at = slots(items, positions.len(), WIDEST_SLOT);
    let slot = |position: usize| positions.iter().position(|&shown| shown == Some(position)).map(slot_at);
    let span = |cell: Interval| {
        let inside = positions.iter().flatten().filter(|&&position| cell.contains(position));
        inside.filter_map(|&position| slot(position)).reduce(Rect::union)
    };

    let reviewed = board.lit.filter(|_| !board.is_playable).map(|lit| (lit.cell, Role::Selection));
    for (cell, role) in board.focus.map(|cell| (cell, Role::Selection)).into_iter().chain(reviewed) {
        if let Some(span) = span(cell) {
            draw_band(figure, span, span, role);
        }
    }

    // Letters are read back in the order that they are played.
    let steps = &game.steps()[..board.uncovered.map_or(game.steps().len(), <[_]>::len)];
    let mut targets = Targets::default();
    let pictures = board.items();
    for (index, position) in positions.iter().enumerate() {
        let place = slot_at(index);
        let Some(position) = *position else {
            figure.label(place.center(), "…", board.text_size + 7.0, Face::Bold, Role::Muted);
            continue;
        };
        let taken = steps.iter().copied().find(|&step| taken_by(step).any(|taken| taken == position));
        let left = game.letters_left().filter(|_| board.is_playable);
        let end = left.and_then(|left| left.ends().find(|&end| left.position(end) == position));
        let is_costly = taken.is_some_and(|step| board.costly.contains(&step.made));
        let tone = if taken.is_some() { Tone::Aside } else { end.map_or(Tone::Plain, Tone::Side) };
        let (ink, fill) = match taken.map(|step| step.made) {
            _ if is_costly => (Role::Bad, Some(Role::BadWash)),
            Some(Move::Keep) => (Role::Costly, Some(Role::BoardWash)),
            Some(_) => (Role::Rule, None),
            None => (tone.ink(), letter::tile_of(tone)),
        };
        let foot = foot_of(place);
        letter::draw(figure, place.with_max_y(foot.top()), &game.row().entry(position), ink, fill);
        tone.pile(position, 0).draw_position(figure, foot, pictures.scale, board.locale);
        targets.steps.extend(taken.map(|step| (step, place)));
    }

    let below = area.with_min_y(items.bottom());
    let deepest = (below.height() - board.pill_height() / 2.0 - 2.0).min(width * positions.len() as f32 * 0.22);
    // Returns the middle of the bracket's foot.
    let bracket = |figure: &mut Figure, cell: Interval, weight, role| {
        let ends = slot(cell.left())?.center_bottom()..=slot(cell.right())?.center_bottom();
        let share = (ends.end().x - ends.start().x) / (width * (positions.len() - 1).max(1) as f32);
        let drop = vec2(0.0, egui::lerp((board.pill_height() / 2.0 + 2.0).min(deepest)..=deepest, share));
        figure.line([*ends.start(), *ends.start() + drop, *ends.end() + drop, *ends.end()], weight, role);
        Some(ends.start().lerp(*ends.end(), 0.5) + drop)
    };
    for &step in steps.iter().filter(|step| step.made == Move::Keep) {
        if let Some(foot) = bracket(figure, step.cell, 2.2, Role::Costly).filter(|_| step.cell.length() == 1) {
            figure.disc(foot, 3.5, Role::Costly);
        }
    }
    for step in board.offers() {
        if let Move::Drop(end) = step.made {
            let Some(place) = slot(step.cell.position(end)) else { continue };
            let label = say!(board.locale, "board-drop");
            let label = if board.pill_around(area.min, &label).width() <= width { label } else { "×".into() };
            board.draw_offer(figure, step, pos2(place.center().x, offers.center().y - 1.0), label, width);
            targets.moves.push((step, place.with_min_y(offers.top())));
        } else if let Some(foot) = bracket(figure, step.cell, 1.6, Role::Rule) {
            let label = say!(board.locale, "board-keep", count = step.cost.value());
            let foot = pos2(foot.x.max(area.left() + 50.0).min(area.right() - 50.0), foot.y);
            targets.moves.push((step, board.pill_around(foot, &label).expand(5.0)));
            board.draw_offer(figure, step, foot, label, area.width());
        }
    }

    targets
}
