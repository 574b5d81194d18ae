//! The piles on the board. They keep their first positions as the row shrinks.

use egui::{CursorIcon, Id, Rect, Sense, Ui, vec2};

use crate::{
    app::BoardAction,
    figure::{
        Face, Figure, Role,
        piles::{Pile, Presence, draw_band, slots},
    },
    game::{End, Game, Interval},
    lesson::Question,
    solve::Colour,
    text::say,
    ui::{Cx, Pointed, paint, widgets::announce},
};

const FLIGHT_SECONDS: f32 = 0.35;

/// Which piles get a slot: all of them, or in a long row the two ends of what is left.
struct Places {
    slots: Vec<(usize, Rect)>,
    /// The piles between the two ends that have none, and where to say so.
    gap: Option<(usize, Rect)>,
}

impl Places {
    fn new(cx: &Cx, rect: Rect, remaining: Option<Interval>) -> Self {
        let (count, scale) = (cx.desk.piles().count(), cx.desk.solved.scale);
        let capacity = ((rect.width() / scale.narrowest()) as usize).max(3);
        let widest = (rect.height() * 0.8).max(scale.narrowest() * 1.3);
        let remaining = remaining.unwrap_or(Interval::starting_at(count.div_ceil(2), 1));
        if remaining.length() <= capacity {
            let shown = capacity.min(count);
            let first = remaining.left().saturating_sub((shown - remaining.length()) / 2).clamp(1, count + 1 - shown);
            let slot = slots(rect, shown, widest);
            return Self { slots: (0..shown).map(|index| (first + index, slot(index))).collect(), gap: None };
        }
        let gap = if scale.narrowest() < 60.0 && capacity > 3 { 2 } else { 1 };
        let each = (capacity - gap) / 2;
        let slot = slots(rect, 2 * each + gap, widest);
        let lefts = (0..each).map(|index| (remaining.left() + index, slot(index)));
        let rights = (0..each).map(|index| (remaining.right() + 1 - each + index, slot(each + gap + index)));
        Self {
            slots: lefts.chain(rights).collect(),
            gap: Some((remaining.length() - 2 * each, slot(each).union(slot(each + gap - 1)))),
        }
    }

    fn slot(&self, position: usize) -> Option<Rect> {
        self.slots.iter().find(|(at, _)| *at == position).map(|&(_, slot)| slot)
    }
}

pub fn show_quiz(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let quiz = &cx.desk.quiz;
    draw(
        ui,
        cx,
        rect,
        quiz.target().or(Some(cx.desk.piles().whole())),
        quiz.question == Question::End && quiz.target().is_some(),
    );
}

/// `trays` are where each player's stones fly to.
pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect, game: &Game, trays: Option<[Rect; 2]>) {
    let playable = cx.desk.round.demo.is_none() && cx.desk.has_human() && cx.desk.computer_to_move().is_none();
    let places = draw(ui, cx, rect, game.remaining(), playable);

    let played = game.moves().len() as f32;
    let behind = played - ui.ctx().animate_value_with_time(Id::unique("moves played"), played, FLIGHT_SECONDS);
    if let (true, Some(trays), Some(turn)) = (behind > 0.0 && behind <= 1.0, trays, game.turns().last()) {
        let nearest = if turn.end == End::Left { places.slots.first() } else { places.slots.last() };
        let from = places.slot(turn.position()).or(nearest.map(|&(_, slot)| slot)).unwrap_or(rect);
        let to = Rect::from_center_size(trays[turn.player as usize].center(), vec2(40.0, 56.0));
        let slot = from.lerp_towards(&to, egui::emath::easing::cubic_in_out(1.0 - behind));
        let pile = Pile::new(game.piles(), turn.position(), None, cx.desk.parity);
        let layer = egui::LayerId::new(egui::Order::Foreground, Id::unique("flight"));
        let mut figure = Figure::default();
        pile.draw(&mut figure, slot, cx.desk.solved.scale, cx.lang);
        paint::figure(&ui.ctx().layer_painter(layer), figure, cx.palette);
    }
}

fn draw(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, remaining: Option<Interval>, playable: bool) -> Places {
    let (desk, lang) = (cx.desk, cx.lang);
    let piles = desk.piles();
    let keys_height = if rect.height() > 200.0 { 26.0 } else { 19.0 };
    rect.max.y -= keys_height;
    let places = Places::new(cx, rect, remaining);
    let ends =
        remaining.into_iter().flat_map(|cell| End::BOTH.into_iter().take(cell.length()).map(move |end| (cell, end)));

    let mut hovered = None;
    for (cell, end) in ends.clone().filter(|_| playable) {
        let Some(slot) = places.slot(cell.position(end)) else { continue };
        let response =
            ui.interact(slot.with_max_y(slot.bottom() + keys_height), Id::unique(("end", end)), Sense::click());
        announce(&response, egui::Role::Button, || {
            say!(lang, "board-take", end = end, size = piles.at(cell.position(end)))
        });
        if response.hovered() || response.has_focus() {
            hovered = Some((end, slot));
            cx.view.pointed = cell.without(end).filter(|_| !desk.in_quiz()).map(|next| Pointed::End(end, next));
        }
        cx.sending(response.on_hover_cursor(CursorIcon::PointingHand), BoardAction::Take(end));
    }
    for &(position, slot) in
        places.slots.iter().filter(|(position, _)| remaining.is_some_and(|cell| cell.contains(*position)))
    {
        let response = ui.interact(slot, Id::unique(("board pile", position)), Sense::hover());
        announce(&response, egui::Role::Image, || {
            say!(lang, "board-pile", position = position, size = piles.at(position))
        });
    }

    paint::draw(ui, rect.expand2(vec2(4.0, keys_height + 2.0)), cx.palette, |figure| {
        if let Some(Pointed::Cell(cell)) = cx.pointed {
            let mut inside =
                places.slots.iter().filter(|(position, _)| cell.contains(*position)).map(|&(_, slot)| slot);
            if let Some(first) = inside.next() {
                draw_band(figure, first, inside.next_back().unwrap_or(first), Role::Band);
            }
        }
        if let Some((end, slot)) = hovered {
            draw_band(figure, slot, slot, Role::of_end(end).wash());
        }
        for &(position, slot) in &places.slots {
            let mut pile = Pile::new(piles, position, remaining, desk.parity);
            if remaining.is_none() || (pile.presence == Presence::Aside && !desk.in_quiz()) {
                pile.presence = Presence::Taken;
            }
            pile.draw(figure, slot, desk.solved.scale, lang);
        }
        if let Some((hidden, slot)) = places.gap {
            figure.label(slot.center(), "…", 20.0, Face::Bold, Role::Muted);
            figure.label(
                slot.center() + vec2(0.0, 22.0),
                say!(lang, "board-more", count = hidden),
                12.0,
                Face::Regular,
                Role::Muted,
            );
        }
        for (cell, end) in ends {
            let Some(slot) = places.slot(cell.position(end)) else { continue };
            let colour = Colour::of(cell.position(end));
            let key = ["A", "D"][end as usize];
            // A narrow slot has no room for the colour's name beside its position.
            let (text, role) = match (desk.parity && slot.width() < 50.0, playable) {
                (true, _) => (lang.name("colour", colour.name()), Role::of_colour(colour)),
                (false, true) => (key.to_owned(), Role::of_end(end)),
                (false, false) => continue,
            };
            let size = vec2(if text == key { keys_height + 4.0 } else { 36.0 }, keys_height - 2.0);
            let cap = Rect::from_center_size(slot.center_bottom() + vec2(0.0, keys_height / 2.0 + 1.0), size);
            figure.fill(cap, 5.0, role.wash());
            figure.label(cap.center(), text, (keys_height * 0.66).round(), Face::Bold, role);
        }
    });
    places
}
