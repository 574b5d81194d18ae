//! The triangle of cells, with the marks that tie it to the board.

use egui::{Pos2, Rect, Vec2, vec2};

use super::{
    DIGIT_WIDTH, Face, Figure, Grid, Role,
    arrows::{self, Arrow},
    digits, fitting_size,
};
use crate::{
    game::{End, Interval},
    solve::{Parity, Progress, Table},
    text::{Notation, number},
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
    /// The focused cell's moves to light, if not simply both once it is filled.
    pub lit_moves: Option<&'a [End]>,
    /// Whether cells that have nothing to do with the focus are dim.
    pub dims_others: bool,
    /// Whether a cell goes once the one above it has taken its place in a rolling row.
    pub keeps_one_row: bool,
    pub notation: Notation,
}

impl<'a> TableScene<'a> {
    pub fn new(table: &'a Table, progress: Progress, notation: Notation) -> Self {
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
            lit_moves: None,
            dims_others: false,
            keeps_one_row: false,
            notation,
        }
    }

    /// The cells and everything on them. Cells at the edge overhang the grid's body.
    pub fn draw_cells(&self, figure: &mut Figure, grid: &Grid) {
        let on_game = self.cells_in_view(grid, self.game.unwrap_or_default());
        let on_trace = self.cells_in_view(grid, self.trace);
        for interval in grid.readable_cells() {
            let (rect, radius) = tile(grid, interval);
            let is_on = |path: &[(Interval, Option<End>)]| path.iter().any(|&(cell, _)| cell == interval);
            match self.input_role(interval) {
                Some(role) => figure.fill(rect, radius, role.wash()),
                None if is_on(&on_game) => figure.fill(rect, radius, Role::BoardWash),
                None if is_on(&on_trace) => figure.fill(rect, radius, Role::Trace),
                None if self.is_overwritten(interval) => figure.fill(rect, radius, Role::Band),
                None if self.progress.shows(interval) => figure.fill(rect, radius, Role::Cell),
                None => figure.outline(rect, radius, 1.0, Role::Rule),
            }
        }
        if !grid.is_readable() {
            self.draw_distant_path(figure, grid, self.trace, Role::Trace);
            self.draw_distant_path(figure, grid, self.game.unwrap_or_default(), Role::Board);
        }
        self.draw_marks(figure, grid);
        if grid.is_readable() {
            for interval in grid.readable_cells() {
                self.draw_value(figure, grid, interval);
            }
            let mut arrows: Vec<_> = path_arrows(&on_game, Role::Board).chain(self.focus_arrows()).collect();
            // A move that already has an arrow needs no second one to say that it is on the other line too.
            for arrow in path_arrows(&on_trace, Role::Stone) {
                if !arrows.iter().any(|other| other.is_same_move(&arrow)) {
                    arrows.push(arrow);
                }
            }
            let chars = |cell| if self.progress.shows(cell) { digits(self.table.value(cell)) } else { 1 };
            arrows::draw(figure, grid, &arrows, chars);
        }
    }

    /// The cells that a line of play goes through, each with the move made there. It has none before its first move.
    fn cells_in_view(&self, grid: &Grid, moves: &[End]) -> Vec<(Interval, Option<End>)> {
        if moves.is_empty() || !grid.is_readable() {
            return Vec::new();
        }
        let near = grid.body().expand2(grid.cell);
        let cells = self.start.walk(moves).enumerate().map(|(turn, cell)| (cell, moves.get(turn).copied()));
        cells.filter(|&(cell, _)| near.contains(grid.rect(cell).center())).collect()
    }

    fn is_overwritten(&self, interval: Interval) -> bool {
        let above = Interval::new(interval.left() - 1, interval.right());
        self.keeps_one_row && above.is_some_and(|above| self.progress.shows(above))
    }

    fn lit_moves(&self) -> &[End] {
        let is_filled = self.focus.is_some_and(|focus| self.progress.shows(focus));
        self.lit_moves.unwrap_or(if is_filled { &End::BOTH } else { &[] })
    }

    /// From the focused cell to the two that it reads. Once it is filled, the better move's is the thicker.
    fn focus_arrows(&self) -> impl Iterator<Item = Arrow> {
        let moves = self.focus.into_iter().flat_map(|from| self.lit_moves().iter().map(move |&end| (from, end)));
        moves.map(|(from, end)| {
            let is_worse = self.progress.shows(from) && !self.table.cell(from).is_best(end);
            Arrow {
                from,
                end,
                role: self.option_role(end),
                weight: if is_worse { 0.55 } else { 1.0 },
                grown: self.arrows,
            }
        })
    }

    /// The colour of a cell that the focused one reads, or that an end leads to.
    fn input_role(&self, interval: Interval) -> Option<Role> {
        if let Some((end, _)) = self.preview.filter(|&(_, cell)| cell == interval) {
            return Some(Role::of_end(end));
        }
        let focus = self.focus?;
        let end = self.lit_moves().iter().find(|&&end| focus.without(end) == Some(interval))?;
        Some(self.option_role(*end))
    }

    fn option_role(&self, end: End) -> Role {
        if end == End::Left && !self.progress.order.is_sound() { Role::Bad } else { Role::of_end(end) }
    }

    fn draw_value(&self, figure: &mut Figure, grid: &Grid, interval: Interval) {
        let rect = grid.rect(interval);
        let size = grid.font_size();
        let role = self.input_role(interval);
        let focused = self.focus == Some(interval);
        let is_filled = self.progress.shows(interval);
        let text = match role {
            // What the focused cell read there, whatever the cell has come to hold since.
            Some(Role::Bad) => "0".into(),
            None if self.is_overwritten(interval) && !focused => return,
            _ if is_filled => number(self.table.value(interval)),
            _ if focused => "?".into(),
            _ => return,
        };
        let Some(centre) = grid.place_whole(rect, extent(text.chars().count(), size)) else {
            // A blank would say that the cell is not filled.
            if let Some(centre) = grid.place_whole(rect, extent(2, size)) {
                figure.label(centre, "…", size, Face::Regular, Role::Muted);
            }
            return;
        };
        let is_lit = focused || role.is_some();
        let is_dim = !is_filled || (self.dims_others && !is_lit);
        let ink = role.unwrap_or(if is_dim { Role::Muted } else { Role::Ink });
        figure.label(centre, text, size, if is_lit { Face::Bold } else { Face::Regular }, ink);
        // Flags every cell that read an unfilled one.
        if is_filled && !self.progress.order.is_sound() && interval.length() > 1 {
            let corner = tile(grid, interval).0.right_top() + vec2(-2.0, 2.0);
            let side = grid.cell.y * 0.22;
            figure.polygon([corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)], Role::Bad);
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

    /// A line across a heat map. It keeps only corners that are a few points apart.
    fn draw_distant_path(&self, figure: &mut Figure, grid: &Grid, moves: &[End], role: Role) {
        let near = grid.body().expand2(grid.cell);
        let stride = (3.0 / grid.cell.min_elem()).ceil() as usize;
        let centres = self.start.walk(moves).step_by(stride.max(1)).map(|cell| grid.rect(cell).center());
        let points: Vec<Pos2> = centres.filter(|&centre| near.contains(centre)).collect();
        if points.len() > 1 {
            figure.line(points, (grid.cell.y * 0.3).max(2.0), role);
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
            let half = Grid::along(end, extent(digits(position as i64), size)) / 2.0;
            let from_start = Grid::along(end, centre - grid.body().min);
            if (half - 1.0..=Grid::along(end, grid.body().size()) - half + 1.0).contains(&from_start) {
                let face = if focused { Face::Bold } else { Face::Regular };
                figure.label(centre, self.notation.index(position).to_string(), size, face, role);
            }
        }
    }

    pub fn draw_corner(figure: &mut Figure, grid: &Grid, notation: Notation) {
        let corner = Rect::from_min_size(grid.frame.min, grid.header).shrink(2.0);
        let size = (grid.header.y * 0.6).round();
        figure.line([corner.lerp_inside([0.25, 0.1]), corner.lerp_inside([0.75, 0.9])], 1.0, Role::Rule);
        figure.label(corner.lerp_inside([0.2, 0.7]), notation.variable(End::Left), size, Face::Mono, Role::Left);
        figure.label(corner.lerp_inside([0.8, 0.3]), notation.variable(End::Right), size, Face::Mono, Role::Right);
    }

    /// Everything, for a grid that shows the whole table.
    pub fn draw(&self, figure: &mut Figure, grid: &Grid) {
        self.draw_cells(figure, grid);
        self.draw_header(figure, grid, End::Right);
        self.draw_header(figure, grid, End::Left);
        Self::draw_corner(figure, grid, self.notation);
    }
}

/// The room that a number takes.
fn extent(chars: usize, size: f32) -> Vec2 {
    vec2(chars as f32 * DIGIT_WIDTH * size, size)
}

fn path_arrows(path: &[(Interval, Option<End>)], role: Role) -> impl Iterator<Item = Arrow> {
    path.iter().filter_map(move |&(from, end)| Some(Arrow { from, end: end?, role, weight: 0.8, grown: 1.0 }))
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
