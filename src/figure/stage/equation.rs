//! Numbers in a line, each with what it is written under it.

use egui::{Rect, pos2, vec2};

use super::{LEAST_TEXT, ems};
use crate::{
    figure::{Face, Figure, Role, fitting_size},
    text::{explain, line_breaks},
};

/// A fact as it is drawn.
pub struct Quantity {
    pub label: String,
    /// `None` while the class is still to be asked for it.
    pub value: Option<i64>,
    pub role: Role,
}

impl Quantity {
    pub(super) fn text(&self) -> String {
        self.value.map_or("?".into(), explain::grouped_number)
    }
}

pub enum Token {
    Quantity(Quantity),
    Symbol(String),
}

/// The first `shown` tokens, in the places that they will have when all are there.
pub fn draw(figure: &mut Figure, area: Rect, tokens: &[Token], shown: usize) {
    let width_of = |token: &Token| match token {
        Token::Quantity(_) => 100.0,
        Token::Symbol(symbol) => 18.0 + 19.0 * symbol.chars().count().max(1) as f32,
    };
    let wanted: f32 = tokens.iter().map(width_of).sum();
    let scale = (area.width() / wanted).min(area.height() / 112.0).min(1.4);
    let middle = area.center().y - 18.0 * scale;
    let mut left = area.center().x - wanted * scale / 2.0;
    for token in tokens.iter().take(shown) {
        let place = Rect::from_min_size(pos2(left, middle - 34.0 * scale), vec2(width_of(token), 68.0) * scale);
        match token {
            Token::Quantity(quantity) => draw_quantity(figure, place, quantity),
            Token::Symbol(symbol) if symbol.is_empty() => {}
            Token::Symbol(symbol) => {
                figure.label(place.center(), symbol, (32.0 * scale).round(), Face::Bold, Role::Ink)
            }
        }
        left = place.right();
    }
}

fn draw_quantity(figure: &mut Figure, place: Rect, quantity: &Quantity) {
    match quantity.value {
        Some(_) => figure.fill(place, 10.0, quantity.role.wash()),
        None => figure.outline(place, 10.0, 2.0, quantity.role),
    }
    let text = quantity.text();
    let size = fitting_size(text.chars().count(), place.size() * vec2(0.85, 0.66));
    figure.label(place.center(), text, size, Face::Bold, quantity.role);

    let size = (place.width() / 6.0).clamp(LEAST_TEXT, 18.0).round();
    for (index, line) in two_lines(&quantity.label, place.width() * 1.2 / size).into_iter().enumerate() {
        let at = place.center_bottom() + vec2(0.0, 4.0 + size * (0.7 + 1.35 * index as f32));
        figure.label(at, line, size, Face::Regular, Role::Muted);
    }
}

/// A label wider than `room` ems is broken as near to its middle as it can be.
fn two_lines(label: &str, room: f32) -> Vec<&str> {
    let longer_half = |&at: &usize| (10.0 * ems(&label[..at]).max(ems(&label[at..]))) as u32;
    match line_breaks(label).min_by_key(longer_half).filter(|&at| at < label.len() && ems(label) > room) {
        Some(at) => vec![label[..at].trim_end(), &label[at..]],
        None => vec![label],
    }
}
