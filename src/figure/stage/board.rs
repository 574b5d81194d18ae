//! The row, and the row with a game on it.

use egui::{Align, Rect, pos2, vec2};

use super::LEAST_TEXT;
use crate::{
    figure::{
        Face, Figure, Role, digits, fitting_size,
        piles::{Pile, Presence, Scale, draw_band, draw_taker, slots},
    },
    game::{Game, Interval, Piles, Player},
    play::Seats,
    text::{Locale, number, say},
};

const TAKER_HEIGHT: f32 = 20.0;
const SCORES_HEIGHT: f32 = 40.0;

pub struct RowScene<'a> {
    pub piles: &'a Piles,
    pub interval: Option<Interval>,
    /// If there are any, these piles are lit and the rest are dim, whatever the interval.
    pub lit: &'a [usize],
    pub shows_parity: bool,
    pub locale: Locale,
}

impl RowScene<'_> {
    /// Each pile's place, by its position.
    pub fn slots(&self, area: Rect) -> impl Fn(usize) -> Rect + use<> {
        let width = (area.width() / self.piles.count() as f32)
            .min(area.height() * 0.7)
            .max(40.0_f32.min(area.width() / self.piles.count() as f32));
        // Narrow piles would be lost at the foot of a tall space.
        let area = Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(width * 3.2).max(64.0)));
        let slot = slots(area, self.piles.count(), width);
        move |position| slot(position - 1)
    }

    pub fn draw(&self, figure: &mut Figure, area: Rect) {
        self.draw_taken(figure, area, |_| None);
    }

    fn draw_taken(&self, figure: &mut Figure, area: Rect, taker: impl Fn(usize) -> Option<Player>) {
        let slot = self.slots(area);
        if let Some(interval) = self.interval.filter(|_| self.lit.is_empty()) {
            draw_band(figure, slot(interval.left()), slot(interval.right()), Role::Band);
        }
        let scale = Scale::of(self.piles);
        for position in 1..=self.piles.count() {
            let mut pile = Pile::new(self.piles, position, self.interval, self.shows_parity);
            if self.lit.contains(&position) {
                draw_band(figure, slot(position), slot(position), Role::BoardWash);
                pile.presence = Presence::Present;
            } else if !self.lit.is_empty() {
                pile.presence = Presence::Aside;
            }
            if let Some(player) = taker(position) {
                pile.presence = Presence::Taken(player);
            }
            pile.draw(figure, slot(position), scale, self.locale);
        }
    }
}

pub struct BoardScene<'a> {
    pub row: RowScene<'a>,
    pub game: &'a Game,
    pub seats: Seats,
}

impl BoardScene<'_> {
    pub fn row_area(area: Rect) -> Rect {
        area.with_max_y(area.bottom() - SCORES_HEIGHT - TAKER_HEIGHT - 8.0)
    }

    pub fn draw(&self, figure: &mut Figure, area: Rect) {
        let row = Self::row_area(area);
        let taker = |position| self.game.turns().find(|turn| turn.position() == position).map(|turn| turn.player);
        self.row.draw_taken(figure, row, taker);
        let slot = self.row.slots(row);
        for turn in self.game.turns() {
            let slot = slot(turn.position());
            let size = vec2((slot.width() - 2.0).min(44.0), TAKER_HEIGHT);
            let pill = Rect::from_center_size(slot.center_bottom() + vec2(0.0, 1.0 + TAKER_HEIGHT / 2.0), size);
            let name = say!(self.row.locale, "stage-taker", who = self.seats.name_of(turn.player));
            draw_taker(figure, pill, turn.player, name, LEAST_TEXT);
        }

        let width = (area.width() / 2.0 - 4.0).min(230.0);
        let plate =
            |left| Rect::from_min_size(pos2(left, area.bottom() - SCORES_HEIGHT), vec2(width, SCORES_HEIGHT - 2.0));
        self.draw_score(figure, plate(area.center().x - 3.0 - width), Player::First);
        self.draw_score(figure, plate(area.center().x + 3.0), Player::Second);
    }

    fn draw_score(&self, figure: &mut Figure, plate: Rect, player: Player) {
        let role = Role::of_player(player);
        figure.fill(plate, 9.0, role.wash());
        if self.game.mover() == Some(player) {
            figure.outline(plate, 9.0, 2.5, Role::Board);
        }
        let inside = plate.shrink2(vec2(8.0, 0.0));
        let name = say!(self.row.locale, "board-player", who = self.seats.name_of(player));
        let name_size = if plate.width() > 190.0 { 17.0 } else { LEAST_TEXT };
        figure.text(inside.left_center(), Align::Min, name, name_size, Face::Bold, role);
        let score = self.game.score(player);
        let size = fitting_size(digits(score), vec2(inside.width() - 7.2 * name_size, 24.0));
        figure.text(inside.right_center(), Align::Max, number(score), size, Face::Bold, role);
    }
}
