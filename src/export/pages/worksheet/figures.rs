//! The row and the table, as they are printed.

use egui::{Rect, Vec2, vec2};

use crate::{
    export::pages::flow::Flow,
    figure::{
        Face, Grid, Role, fitting_size,
        items::RowPicture,
        piles::Scale,
        table::{Headers, Line, widest_value},
    },
    problem::{Problem, Row},
    solve::Solution,
    text::{Locale, Notation, number},
};

pub const ROW_HEIGHT: f32 = 70.0;
const HANDWRITTEN_CELL: Vec2 = vec2(56.0, 30.0);

/// Only the stone game has numbers too long for their piles, and those are written as a list.
pub fn draw_row(flow: &mut Flow, locale: Locale, row: &Row) {
    let area = flow.reserve(ROW_HEIGHT);
    if row.problem() != Problem::Stones || Scale::of(row).narrowest() * row.count() as f32 <= 1.5 * flow.width() {
        RowPicture::new(row, locale).draw(flow.figure(), area);
    } else {
        let text = row.to_string();
        let size = fitting_size(text.len(), vec2(area.width() * 1.15, 14.0));
        flow.figure().label(area.center(), text, size, Face::Bold, Role::Ink);
    }
}

/// Plain boxes, which take a pencil and a photocopier better than the screen's tiles.
pub fn draw_table(flow: &mut Flow, area: Rect, table: &Solution, is_key: bool, trace: &Line, notation: Notation) {
    let count = table.shape().count;
    let mut grid = Grid::fitted(table.shape(), widest_value(table), area);
    // Handwriting is larger than print, so a small cell takes all the room that there is.
    let room = (area.size() - grid.header) / count as f32;
    grid.cell = grid.cell.max(room.min(HANDWRITTEN_CELL));
    grid.frame = Rect::from_center_size(area.center(), grid.header + grid.cell * count as f32);
    let figure = flow.figure();
    for cell in grid.visible_cells() {
        let is_traced = trace.iter().any(|&(traced, _)| traced == cell);
        figure.outline(grid.rect(cell), 0.0, if is_traced { 2.0 } else { 0.6 }, Role::Ink);
        if is_key {
            figure.label(
                grid.rect(cell).center(),
                number(table.value(cell)),
                grid.font_size().min(16.0),
                if is_traced { Face::Bold } else { Face::Regular },
                Role::Ink,
            );
        }
    }
    let size = grid.cell.min_elem().min(18.0) * 0.62;
    for position in 1..=count {
        let centre = grid.rect_at(position, position).center();
        let corner = grid.frame.min + grid.header / 2.0;
        for at in [egui::pos2(centre.x, corner.y), egui::pos2(corner.x, centre.y)] {
            figure.label(at, notation.index(position).to_string(), size, Face::Bold, Role::Ink);
        }
    }
    Headers::of(notation).draw_corner(figure, &grid);
}
