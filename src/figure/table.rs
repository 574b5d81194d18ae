//! The triangle of cells, with the marks that tie it to the board.

use egui::{Pos2, Rect, Vec2, vec2};

use super::{DIGIT_WIDTH, Face, Figure, Grid, Role, digits, fitting_size};
use crate::{
    game::{End, Interval},
    solve::{Parity, Progress, Table},
    text::number,
};

pub struct TableScene<'a> {
    pub table: &'a Table,
    pub progress: Progress,
    /// The cell being explained, or asked about if it is not filled.
    pub focus: Option<Interval>,
    /// How far its arrows have grown, from 0 to 1.
    pub arrows: f32,
    /// Where both lines of play begin.
    pub start: Interval,
    /// The moves of the game on the board, if there is a board.
    pub game: Option<&'a [End]>,
    /// Another line of play.
    pub trace: &'a [End],
    /// A cell that this end leads to.
    pub preview: Option<(End, Interval)>,
    pub shows_parity: bool,
}

impl<'a> TableScene<'a> {
    pub fn new(table: &'a Table, progress: Progress) -> Self {
        Self {
            table,
            progress,
            focus: None,
            arrows: 1.0,
            start: table.piles().whole(),
            game: None,
            trace: &[],
            preview: None,
            shows_parity: false,
        }
    }

    /// The cells and everything on them. Cells at the edge overhang the grid's body.
    pub fn draw_cells(&self, figure: &mut Figure, grid: &Grid) {
        for interval in grid.readable_cells() {
            let (rect, radius) = tile(grid, interval);
            match (self.progress.shows(interval), self.input_role(interval)) {
                (true, role) => figure.fill(rect, radius, role.map_or(Role::Cell, Role::wash)),
                (false, Some(role)) => figure.fill(rect, radius, role.wash()),
                (false, None) => figure.outline(rect, radius, 1.0, Role::Rule),
            }
        }
        self.draw_path(figure, grid, self.trace, 0.34, Role::Trace);
        self.draw_path(
            figure,
            grid,
            self.game.unwrap_or_default(),
            0.24,
            if grid.is_readable() { Role::BoardWash } else { Role::Board },
        );
        self.draw_marks(figure, grid);
        for interval in grid.readable_cells() {
            self.draw_value(figure, grid, interval);
        }
        if grid.is_readable() {
            self.draw_arrows(figure, grid);
        }
    }

    /// The colour of a cell that the focused one reads, or that an end leads to.
    fn input_role(&self, interval: Interval) -> Option<Role> {
        if let Some((end, _)) = self.preview.filter(|&(_, cell)| cell == interval) {
            return Some(Role::of_end(end));
        }
        let focus = self.focus.filter(|&focus| self.progress.shows(focus))?;
        let end = End::BOTH.into_iter().find(|&end| focus.without(end) == Some(interval))?;
        Some(self.option_role(end))
    }

    fn option_role(&self, end: End) -> Role {
        if end == End::Left && !self.progress.order.is_sound() { Role::Bad } else { Role::of_end(end) }
    }

    fn draw_value(&self, figure: &mut Figure, grid: &Grid, interval: Interval) {
        let rect = grid.rect(interval);
        let size = grid.font_size();
        let role = self.input_role(interval);
        let focused = self.focus == Some(interval);
        if !grid.shows_whole(rect.center().x, grid.chars, size) {
            return;
        }
        if self.progress.shows(interval) {
            let face = if focused || role.is_some() { Face::Bold } else { Face::Regular };
            figure.label(rect.center(), number(self.table.value(interval)), size, face, role.unwrap_or(Role::Ink));
            // Flags every cell that read an unfilled one.
            if !self.progress.order.is_sound() && interval.length() > 1 {
                let corner = tile(grid, interval).0.right_top() + vec2(-2.0, 2.0);
                let side = grid.cell.y * 0.22;
                figure.polygon([corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)], Role::Bad);
            }
        } else if focused || role == Some(Role::Bad) {
            figure.label(rect.center(), "?", size, Face::Bold, role.unwrap_or(Role::Muted));
        }
    }

    fn draw_marks(&self, figure: &mut Figure, grid: &Grid) {
        let weight = (grid.cell.y * 0.05).clamp(2.0, 3.5);
        let board = self.game.and_then(|moves| self.start.walk(moves).nth(moves.len()));
        let preview = self.preview.map(|(end, cell)| (cell, Role::of_end(end)));
        let marks = [board.map(|cell| (cell, Role::Board)), preview, self.focus.map(|cell| (cell, Role::Ink))];
        for (interval, role) in marks.into_iter().flatten() {
            let (rect, radius) = tile(grid, interval);
            let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(10.0)));
            let inset = if role != Role::Board && board == Some(interval) { weight } else { 0.0 };
            figure.outline(rect.shrink(inset), radius, if role == Role::Board { weight + 1.0 } else { weight }, role);
        }
    }

    /// A highlighter's stroke under the numbers. Far out, it keeps only corners that are a few points apart.
    fn draw_path(&self, figure: &mut Figure, grid: &Grid, moves: &[End], share: f32, role: Role) {
        let width = (grid.cell.y * share).max(2.0);
        let near = grid.body().expand2(grid.cell);
        let stride = (3.0 / grid.cell.min_elem()).ceil() as usize;
        let centres = self.start.walk(moves).step_by(stride.max(1)).map(|cell| grid.rect(cell).center());
        let points: Vec<Pos2> = centres.filter(|&centre| near.contains(centre)).collect();
        if !grid.is_readable() {
            if points.len() > 1 {
                figure.line(points, width, role);
            }
            return;
        }
        for pair in points.windows(2) {
            figure.fill(Rect::from_two_pos(pair[0], pair[1]).expand(width / 2.0), width / 2.0, role);
        }
    }

    fn draw_arrows(&self, figure: &mut Figure, grid: &Grid) {
        let Some(focus) = self.focus.filter(|&focus| self.progress.shows(focus) && focus.length() > 1) else { return };
        let cell = self.table.cell(focus);
        let rect = grid.rect(focus);
        let text_width = DIGIT_WIDTH * grid.font_size() * grid.chars as f32;
        for end in End::BOTH {
            let (edge, along) = match end {
                End::Left => {
                    (rect.center_bottom(), vec2(0.0, -(grid.cell.y - grid.font_size() * 0.9).min(grid.cell.y * 0.5)))
                }
                End::Right => (
                    rect.left_center(),
                    vec2((grid.cell.x - text_width).clamp(10.0, grid.cell.y.max(20.0) * 0.55), 0.0),
                ),
            };
            let width = (grid.cell.y * 0.07).clamp(2.8, 6.0) * if cell.is_best(end) { 1.0 } else { 0.6 };
            figure.arrow(edge - along / 2.0, along * self.arrows.max(0.05), width, self.option_role(end));
        }
    }

    /// The values of `l` down the side, or of `r` along the top.
    pub fn draw_header(&self, figure: &mut Figure, grid: &Grid, end: End) {
        let room = match end {
            End::Left => vec2(grid.header.x, grid.cell.y),
            End::Right => vec2(grid.cell.x, grid.header.y),
        };
        let chars = digits(grid.count as i64);
        let size = if grid.is_readable() {
            fitting_size(chars, vec2(room.x, grid.header.y.min(room.y + 4.0) * 0.64))
        } else {
            13.0
        };
        let needed = Grid::along(end, vec2(size * DIGIT_WIDTH * chars as f32 + 14.0, size * 1.6));
        let rounds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
        let every = rounds
            .into_iter()
            .find(|&every| grid.is_readable() || every as f32 * Grid::along(end, grid.cell) >= needed)
            .unwrap_or(5000);
        let corner = grid.frame.min + grid.header / 2.0;
        let visible = grid.visible(end);
        for position in (visible.start().next_multiple_of(every)..=*visible.end()).step_by(every) {
            let mut on_diagonal = grid.rect_at(position, position).center();
            if !grid.is_readable() {
                on_diagonal = on_diagonal.min(grid.frame.max - Vec2::splat(needed * 0.4));
            }
            let centre = match end {
                End::Left => Pos2::new(corner.x, on_diagonal.y),
                End::Right => Pos2::new(on_diagonal.x, corner.y),
            };
            let focused = self.focus.is_some_and(|focus| focus.position(end) == position);
            let mut role = if focused && !self.shows_parity { Role::of_end(end) } else { Role::Muted };
            if self.shows_parity && grid.is_readable() {
                role = Role::of_parity(Parity::of(position));
                draw_parity_chip(figure, Rect::from_center_size(centre, room - Vec2::splat(4.0)), role);
            }
            if end == End::Left || grid.shows_whole(centre.x, digits(position as i64), size) {
                let face = if focused { Face::Bold } else { Face::Regular };
                figure.label(centre, position.to_string(), size, face, role);
            }
        }
    }

    pub fn draw_corner(figure: &mut Figure, grid: &Grid) {
        let corner = Rect::from_min_size(grid.frame.min, grid.header).shrink(2.0);
        let size = (grid.header.y * 0.6).round();
        figure.line([corner.lerp_inside([0.25, 0.1]), corner.lerp_inside([0.75, 0.9])], 1.0, Role::Rule);
        figure.label(corner.lerp_inside([0.2, 0.7]), "l", size, Face::Mono, Role::Left);
        figure.label(corner.lerp_inside([0.8, 0.3]), "r", size, Face::Mono, Role::Right);
    }

    /// Everything, for a grid that shows the whole table.
    pub fn draw(&self, figure: &mut Figure, grid: &Grid) {
        self.draw_cells(figure, grid);
        self.draw_header(figure, grid, End::Right);
        self.draw_header(figure, grid, End::Left);
        Self::draw_corner(figure, grid);
    }
}

fn draw_parity_chip(figure: &mut Figure, chip: Rect, role: Role) {
    figure.fill(chip, 4.0, role.wash());
    if role == Role::Even {
        figure.stripes(chip.with_min_y(chip.bottom() - 3.5).shrink2(vec2(2.0, 0.0)), role);
    }
}

fn tile(grid: &Grid, interval: Interval) -> (Rect, f32) {
    let gap = (grid.cell.y * 0.04).clamp(0.0, 3.0);
    (grid.rect(interval).shrink(gap), (grid.cell.y * 0.14).min(9.0))
}

/// The most characters in any cell. A long row is sampled, with one to spare.
pub fn widest_value(table: &Table) -> usize {
    let count = table.piles().count();
    let stride = count.div_ceil(100) | 1;
    let sampled = (1..=count)
        .step_by(stride)
        .flat_map(|left| (left..=count).step_by(stride).filter_map(move |right| Interval::new(left, right)));
    sampled.map(|interval| digits(table.value(interval))).max().unwrap_or(1).max(2) + usize::from(stride > 1)
}
