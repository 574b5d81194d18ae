//! The row, and the row with a game on it.

use egui::{Align, Rect, pos2, vec2};

use super::{LEAST_TEXT, ems};
use crate::{
    figure::{
        Face, Figure, Role, digits, fitting_size,
        piles::{Pile, Presence, Scale, draw_band, draw_taker, slots},
    },
    game::{End, Game, Interval, Piles, Player},
    play::Seats,
    text::{Locale, number, say},
};

/// Of the pill under a pile, which names its end or who took it.
const TAG_HEIGHT: f32 = 22.0;
const TAG_SIZE: f32 = 14.0;
/// Slots up to this wide fill their area, so that they line up with a figure of as many columns below.
pub(super) const FILLING_WIDTH: f32 = 110.0;
const SCORES_HEIGHT: f32 = 40.0;

pub struct RowScene<'a> {
    pub piles: &'a Piles,
    pub interval: Option<Interval>,
    /// If there are any, these piles are lit and the rest are dim, whatever the interval.
    pub lit: &'a [usize],
    pub shows_parity: bool,
    pub shows_positions: bool,
    /// Whether the interval's ends are tagged with their variables.
    pub names_ends: bool,
    pub locale: Locale,
}

impl RowScene<'_> {
    /// Each pile's place, by its position.
    pub fn slots(&self, area: Rect) -> impl Fn(usize) -> Rect + use<> {
        let width = (area.width() / self.piles.count() as f32).min((area.height() * 0.7).max(FILLING_WIDTH));
        // Narrow piles would be lost at the foot of a tall space.
        let area = Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(width * 3.2).max(64.0)));
        let slot = slots(area, self.piles.count(), width);
        move |position| slot(position - 1)
    }

    /// The part of `area` that the piles stand in.
    pub fn above_tags(&self, area: Rect) -> Rect {
        area.with_max_y(area.bottom() - if self.names_ends { TAG_HEIGHT + 2.0 } else { 0.0 })
    }

    pub fn draw(&self, figure: &mut Figure, area: Rect) {
        self.draw_in_game(figure, self.above_tags(area), None);
    }

    fn draw_in_game(&self, figure: &mut Figure, area: Rect, game: Option<&Game>) {
        let slot = self.slots(area);
        if let Some(interval) = self.interval.filter(|_| self.lit.is_empty()) {
            draw_band(figure, slot(interval.left()), slot(interval.right()), Role::Band);
        }
        for run in self.lit.chunk_by(|&before, &after| before + 1 == after) {
            draw_band(figure, slot(run[0]), slot(run[run.len() - 1]), Role::BoardWash);
        }
        let scale = Scale::of(&self.piles.into());
        for position in 1..=self.piles.count() {
            let mut pile = Pile::new(self.piles, position, self.interval, self.shows_parity);
            if self.lit.contains(&position) {
                pile.presence = Presence::Present;
            } else if !self.lit.is_empty() {
                pile.presence = Presence::Aside;
            }
            // On a board only a taken pile is pale, or it could not be told from one that is still there.
            if let Some(game) = game.filter(|_| !self.lit.contains(&position)) {
                let turn = game.turns().find(|turn| turn.position() == position);
                pile.presence = turn.map_or(Presence::Present, |turn| Presence::Taken(turn.player));
            }
            if self.shows_positions {
                pile.draw(figure, slot(position), scale, self.locale);
            } else {
                pile.draw_stack(figure, slot(position), slot(position).bottom() - 5.0, scale);
            }
        }
        let Some(interval) = self.interval.filter(|interval| self.names_ends && interval.length() > 1) else { return };
        for end in End::BOTH {
            let tag = tag_under(slot(interval.position(end)), 30.0);
            figure.fill(tag, 6.0, Role::of_end(end).wash());
            figure.label(tag.center(), self.locale.notation.variable(end), 18.0, Face::Mono, Role::of_end(end));
        }
    }
}

fn tag_under(slot: Rect, width: f32) -> Rect {
    Rect::from_center_size(slot.center_bottom() + vec2(0.0, 2.0 + TAG_HEIGHT / 2.0), vec2(width, TAG_HEIGHT))
}

pub struct BoardScene<'a> {
    pub row: RowScene<'a>,
    pub game: &'a Game,
    pub seats: Seats,
}

impl BoardScene<'_> {
    pub fn row_area(area: Rect) -> Rect {
        area.with_max_y(area.bottom() - SCORES_HEIGHT - TAG_HEIGHT - 10.0)
    }

    pub fn draw(&self, figure: &mut Figure, area: Rect) {
        let row = Self::row_area(area);
        self.row.draw_in_game(figure, row, Some(self.game));
        let slot = self.row.slots(row);
        let name = |player| say!(self.row.locale, "board-tag", who = self.seats.name_of(player));
        let width = |name: &str| ems(name) * TAG_SIZE * 1.1 + 14.0;
        let names_fit = Player::BOTH.iter().all(|&player| width(&name(player)) < slot(1).width());
        for turn in self.game.turns() {
            let name: String = name(turn.player).chars().take(if names_fit { usize::MAX } else { 1 }).collect();
            draw_taker(
                figure,
                tag_under(slot(turn.position()), width(&name)),
                turn.player,
                Role::of_taker(turn.player, self.row.shows_parity),
                name,
                TAG_SIZE,
            );
        }

        let width = (area.width() / 2.0 - 4.0).min(230.0);
        let plate =
            |left| Rect::from_min_size(pos2(left, area.bottom() - SCORES_HEIGHT), vec2(width, SCORES_HEIGHT - 2.0));
        self.draw_score(figure, plate(area.center().x - 3.0 - width), Player::First);
        self.draw_score(figure, plate(area.center().x + 3.0), Player::Second);
    }

    fn draw_score(&self, figure: &mut Figure, plate: Rect, player: Player) {
        let role = Role::of_taker(player, self.row.shows_parity);
        figure.fill(plate, 9.0, role.wash());
        if self.game.mover() == Some(player) {
            figure.outline(plate, 9.0, 2.5, Role::Board);
        }
        let inside = plate.shrink2(vec2(8.0, 0.0));
        let name = say!(self.row.locale, "stage-player", who = self.seats.name_of(player));
        let name_size = (plate.width() / 11.0).floor().clamp(LEAST_TEXT, 18.0);
        let room = vec2(inside.width() - (ems(&name) + 0.3) * name_size, 24.0);
        figure.text(inside.left_center(), Align::Min, name, name_size, Face::Bold, role);
        let score = self.game.score(player);
        let size = fitting_size(digits(score), room);
        figure.text(inside.right_center(), Align::Max, number(score), size, Face::Bold, role);
    }
}
