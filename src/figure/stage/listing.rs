//! The pseudocode, with the lines that are being spoken of lit.

use egui::{Align, Rect, vec2};

use super::MONO_WIDTH;
use crate::{
    figure::{Face, Figure, Role},
    text::Listing,
};

const LINE_HEIGHT: f32 = 1.5;

/// A teacher's own lines are broken at a space before this many characters.
const MOST_COLUMNS: usize = 36;

/// `lit` counts lines from 1.
pub fn draw(figure: &mut Figure, area: Rect, listing: &Listing, lit: &[usize]) {
    let lines = listing.lines.iter().zip(1..).map(|(line, number)| CodeLine {
        text: line.text.clone(),
        role: line.mark.side().map_or(Role::Ink, Role::of_end),
        is_lit: lit.contains(&number),
    });
    draw_lines(figure, area, lines.collect());
}

pub fn draw_own(figure: &mut Figure, area: Rect, recurrence: &str, lit: Option<usize>) {
    let mut lines: Vec<CodeLine> = Vec::new();
    for (line, number) in recurrence.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let begun = |text| CodeLine { text, role: Role::Ink, is_lit: lit == Some(number) };
        let mut current = String::new();
        for word in line.split_whitespace() {
            if !current.trim().is_empty() && current.chars().count() + word.chars().count() > MOST_COLUMNS {
                lines.push(begun(std::mem::replace(&mut current, "    ".into())));
            }
            current += word;
            current.push(' ');
        }
        lines.push(begun(current));
    }
    draw_lines(figure, area, lines);
}

struct CodeLine {
    text: String,
    role: Role,
    is_lit: bool,
}

fn draw_lines(figure: &mut Figure, area: Rect, lines: Vec<CodeLine>) {
    let columns = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f32 + 2.0;
    let em = vec2(columns * MONO_WIDTH, lines.len() as f32 * LINE_HEIGHT);
    let size = (area.size() / em).min_elem().floor().clamp(1.0, 22.0);
    let block = Rect::from_center_size(area.center(), em * size);
    for (index, line) in lines.into_iter().enumerate() {
        let top = block.top() + index as f32 * LINE_HEIGHT * size;
        let place = block.with_min_y(top).with_max_y(top + LINE_HEIGHT * size);
        if line.is_lit {
            figure.fill(place.shrink2(vec2(0.0, 0.5)), 4.0, Role::BoardWash);
        }
        figure.text(
            place.left_center() + vec2(MONO_WIDTH * size, 0.0),
            Align::Min,
            line.text,
            size,
            Face::Mono,
            line.role,
        );
    }
}
