//! The recurrence, built term by term, and one cell worked out by it.

use egui::{Align, Rect};
use strum::{EnumIter, IntoEnumIterator};

use super::{LEAST_TEXT, MONO_WIDTH};
use crate::{
    figure::{DIGIT_WIDTH, Face, Figure, Role, Shape, Span},
    game::End,
    text::{Locale, say},
};

/// Of a formula's other characters, on average and with some to spare, against the font size.
const SYMBOL_WIDTH: f32 = 0.44;
/// With room for the "or" that stands there until the max comes.
const COMMA: &str = ", ";

/// In the order that they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, EnumIter)]
enum Part {
    Cell,
    LeftPile,
    LeftInput,
    RightPile,
    RightInput,
    Max,
}

/// The first `shown` parts. The newest is lit.
pub fn draw(figure: &mut Figure, area: Rect, shown: usize, locale: Locale) {
    let notation = locale.notation;
    let newest = Part::iter().take(shown).next_back().unwrap_or(Part::Cell);
    let input = |end| format!("− {}", notation.any_input(end));
    // Each piece of text, with the part that brings it in.
    let pieces = [
        (Part::Cell, format!("{} =", notation.any_cell()), Role::Ink),
        (Part::Max, "max(".into(), Role::Ink),
        (Part::LeftPile, notation.any_pile(End::Left), Role::Left),
        (Part::LeftInput, input(End::Left), Role::Left),
        (Part::Max, COMMA.into(), Role::Ink),
        (Part::RightPile, notation.any_pile(End::Right), Role::Right),
        (Part::RightInput, input(End::Right), Role::Right),
        (Part::Max, ")".into(), Role::Ink),
    ];
    // In a face of one width, each piece's place is known before its neighbours are there.
    let columns = |text: &str| text.chars().count() as f32 + 0.6;
    let total: f32 = pieces.iter().map(|(_, text, _)| columns(text)).sum();
    let size = (area.width() / (total * MONO_WIDTH)).floor().min(28.0);
    let mut left = area.center().x - total * MONO_WIDTH * size / 2.0;
    for (part, text, role) in pieces {
        let place = Rect::from_center_size(area.center(), egui::Vec2::splat(size * 1.7));
        let place = place.with_min_x(left).with_max_x(left + columns(&text) * MONO_WIDTH * size);
        if part == newest {
            figure.fill(place, 7.0, Role::BoardWash);
        }
        if part <= newest {
            figure.label(place.center(), text, size, Face::Mono, role);
        } else if text == COMMA && newest >= Part::RightPile {
            figure.label(place.center(), say!(locale, "stage-or"), (size * 0.8).round(), Face::Regular, Role::Muted);
        }
        left = place.right();
    }
}

/// The first of `forms` that is still large.
pub fn draw_formula(figure: &mut Figure, area: Rect, forms: Vec<Vec<Span>>) {
    let size_of = |form: &[Span]| {
        let width = |letter: char| if letter.is_ascii_digit() { DIGIT_WIDTH } else { SYMBOL_WIDTH };
        let ems: f32 = form.iter().flat_map(|(text, _)| text.chars()).map(width).sum();
        (area.width() / ems).floor().min(22.0)
    };
    let mut forms = forms.into_iter().peekable();
    while let Some(spans) = forms.next() {
        let size = size_of(&spans);
        if size >= 1.4 * LEAST_TEXT || forms.peek().is_none() {
            return figure.shapes.push(Shape::Text {
                at: area.center(),
                align: Align::Center,
                spans,
                size,
                face: Face::Bold,
            });
        }
    }
}
