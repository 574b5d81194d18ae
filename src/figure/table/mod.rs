//! The triangle of cells, with the marks that tie it to the board.

mod headers;
mod reads;
mod written;

use egui::{Pos2, Rect, Vec2, vec2};
pub use headers::Headers;
use reads::Reads;
pub use written::WrittenScene;

use super::{
    DIGIT_WIDTH, Face, Figure, Grid, Role,
    arrows::{self, Arrow},
    digits,
};
use crate::{
    game::{End, Interval},
    problem::Choice,
    solve::{Solution, Uncovered},
    text::{Notation, number},
};

/// The cells of a game, each with the choice that was made in it.
pub type Line = Vec<(Interval, Choice)>;

const NOTE_SIZE: f32 = 12.0;
const LEAST_NOTED_HEIGHT: f32 = 34.0;

pub struct TableScene<'a> {
    pub table: &'a Solution,
    pub uncovered: Uncovered<'a>,
    /// The cell being explained, or asked about if it is not filled.
    pub focus: Option<Interval>,
    /// The index of the focus's candidate that is being tried. The cell then holds the best so far.
    pub candidate: Option<usize>,
    /// How far its arrows have grown, from 0 to 1.
    pub arrows: f32,
    /// The game on the board, and the cells that it has got to.
    pub game: Line,
    pub on_board: Vec<Interval>,
    /// Another line of play.
    pub trace: Line,
    /// A few words under a cell's value, where there is room.
    pub notes: Vec<(Interval, String, Role)>,
    /// A cell that a move would lead to, and that move's colour.
    pub preview: Option<(Interval, Role)>,
    pub shows_parity: bool,
    /// The sides of the recurrence to light, if not simply both once the focus is filled.
    pub lit_sides: Option<&'a [End]>,
    /// Whether cells that have nothing to do with the focus are dim.
    pub dims_others: bool,
    /// Whether a cell goes once the one above it has taken its place in a rolling row.
    pub keeps_one_row: bool,
    pub notation: Notation,
}

/// The line of a stone game that starts on `start`.
pub fn line_of_ends(start: Interval, moves: &[End]) -> Line {
    start.walk(moves).zip(moves).map(|(cell, &end)| (cell, Choice::End(end))).collect()
}

impl<'a> TableScene<'a> {
    pub fn new(table: &'a Solution, uncovered: impl Into<Uncovered<'a>>, notation: Notation) -> Self {
        Self {
            table,
            uncovered: uncovered.into(),
            focus: None,
            candidate: None,
            arrows: 1.0,
            game: Line::new(),
            on_board: Vec::new(),
            trace: Line::new(),
            notes: Vec::new(),
            preview: None,
            shows_parity: false,
            lit_sides: None,
            dims_others: false,
            keeps_one_row: false,
            notation,
        }
    }

    /// Everything, for a grid that shows the whole table.
    pub fn draw(&self, figure: &mut Figure, grid: &Grid) {
        self.draw_cells(figure, grid);
        let headers = self.headers();
        headers.draw(figure, grid, End::Right);
        headers.draw(figure, grid, End::Left);
        headers.draw_corner(figure, grid);
    }

    pub fn headers(&self) -> Headers<'static> {
        Headers { focus: self.focus, shows_parity: self.shows_parity, ..Headers::of(self.notation) }
    }

    /// The cells and everything on them. Cells at the edge overhang the grid's body.
    pub fn draw_cells(&self, figure: &mut Figure, grid: &Grid) {
        let reads = Reads::of(self, grid);
        if !grid.is_readable() {
            draw_distant_line(figure, grid, &self.trace, Role::Trace);
            draw_distant_line(figure, grid, &self.game, Role::Board);
            return self.draw_marks(figure, grid, &reads);
        }
        let near = grid.body().expand2(grid.cell);
        let in_view = |line: &Line| -> Line {
            line.iter().copied().filter(|&(cell, _)| near.contains(grid.rect(cell).center())).collect()
        };
        let game = in_view(&self.game);
        let trace = in_view(&self.trace);
        let reached: Vec<_> = self
            .on_board
            .iter()
            .filter(|_| !self.game.is_empty())
            .filter(|&&cell| near.contains(grid.rect(cell).center()))
            .collect();
        for interval in grid.readable_cells() {
            let (rect, radius) = tile(grid, interval);
            let is_on = |line: &Line| line.iter().any(|&(cell, _)| cell == interval);
            match reads.role_of(interval) {
                Some(role) => figure.fill(rect, radius, role.wash()),
                None if is_on(&game) || reached.contains(&&interval) => figure.fill(rect, radius, Role::BoardWash),
                None if is_on(&trace) => figure.fill(rect, radius, Role::Trace),
                None if self.is_overwritten(interval) => figure.fill(rect, radius, Role::Band),
                None if self.uncovered.shows(interval) => figure.fill(rect, radius, Role::Cell),
                None => figure.outline(rect, radius, 1.0, Role::Rule),
            }
        }
        self.draw_marks(figure, grid, &reads);
        for interval in grid.readable_cells() {
            self.draw_value(figure, grid, interval, &reads);
        }

        let mut arrows: Vec<_> = self.arrows_along(&game, Role::Board).chain(reads.arrows).collect();
        // A move that already has an arrow needs no second one to say that it is on the other line too.
        for arrow in self.arrows_along(&trace, Role::Stone) {
            if !arrows.iter().any(|other| other.is_same_move(&arrow)) {
                arrows.push(arrow);
            }
        }
        let chars = |cell| if self.uncovered.shows(cell) { digits(self.table.value(cell)) } else { 1 };
        arrows::draw(figure, grid, &arrows, chars);
    }

    /// A split point has no arrows: what it reads is far off, and they would cross the numbers between.
    fn arrows_along(&self, line: &Line, role: Role) -> impl Iterator<Item = Arrow> {
        line.iter().filter(|(_, choice)| choice.split_point().is_none()).filter_map(move |&(from, choice)| {
            let to = self.table.row().candidate(from, choice).inputs().next()?.cell;
            Some(Arrow { from, to, role, weight: 0.8, grown: 1.0 })
        })
    }

    fn is_overwritten(&self, interval: Interval) -> bool {
        let above = Interval::new(interval.left() - 1, interval.right());
        self.keeps_one_row && above.is_some_and(|above| self.uncovered.shows(above))
    }

    fn draw_value(&self, figure: &mut Figure, grid: &Grid, interval: Interval, reads: &Reads) {
        let rect = grid.rect(interval);
        let note = self.note_on(grid, interval);
        // In a low cell the value makes way for its note.
        let is_raised = note.is_some() && grid.cell.y - grid.font_size() < 2.0 * (NOTE_SIZE + 3.0);
        let size = if is_raised { grid.font_size().min(16.0) } else { grid.font_size() };
        if let Some((text, role)) = note {
            figure.label(
                rect.center_bottom() - vec2(0.0, (grid.cell.y * 0.17).max(9.0)),
                text,
                NOTE_SIZE,
                Face::Bold,
                role,
            );
        }
        let role = reads.role_of(interval);
        let focused = self.focus == Some(interval);
        let is_filled = self.uncovered.shows(interval);
        let so_far = reads.best_so_far.filter(|_| focused);
        let text = match role {
            // What the focused cell read there, whatever the cell has come to hold since.
            Some(Role::Bad) => "0".into(),
            None if self.is_overwritten(interval) && !focused => return,
            _ if is_filled => number(so_far.unwrap_or_else(|| self.table.value(interval))),
            _ if focused => "?".into(),
            _ => return,
        };
        let Some(centre) = grid.place_whole(rect, extent(text.chars().count(), size)) else {
            return draw_ellipsis(figure, grid, interval, size);
        };
        let is_lit = focused || role.is_some();
        let is_dim = !is_filled || so_far.is_some() || (self.dims_others && !is_lit);
        let ink = role.filter(|&role| role != Role::Board).unwrap_or(if is_dim { Role::Muted } else { Role::Ink });
        let centre = if is_raised { centre - vec2(0.0, 6.5) } else { centre };
        figure.label(centre, text, size, if is_lit { Face::Bold } else { Face::Regular }, ink);

        if is_filled && self.table.reads_unfilled(interval) {
            draw_flag(figure, grid, interval);
        }
    }

    fn note_on(&self, grid: &Grid, cell: Interval) -> Option<(&str, Role)> {
        let (_, note, role) = self.notes.iter().find(|(noted, ..)| *noted == cell)?;
        let width: f32 = note.chars().map(|letter| if letter.is_ascii() { 0.58 } else { 1.0 } * NOTE_SIZE).sum();
        let fits = grid.cell.y >= LEAST_NOTED_HEIGHT && width <= grid.cell.x - 6.0;
        (fits && grid.body().expand(1.0).contains_rect(grid.rect(cell))).then_some((note, *role))
    }

    fn draw_marks(&self, figure: &mut Figure, grid: &Grid, reads: &Reads) {
        let weight = (grid.cell.y * 0.05).clamp(2.0, 3.5);
        let mut outline = |cell, inset, width, role| draw_outline(figure, grid, cell, inset, width, role);
        for &(cell, role) in reads.others.iter().filter(|_| grid.is_readable()) {
            outline(cell, 0.5, 1.0, role);
        }
        for &cell in self.on_board.iter().filter(|_| grid.is_readable() || self.on_board.len() == 1) {
            outline(cell, 0.0, weight + 1.0, Role::Board);
        }
        let far_inputs = reads.lit.iter().copied().filter(|_| reads.arrows.is_empty());
        for (cell, role) in far_inputs.chain(self.preview).chain(self.focus.map(|cell| (cell, Role::Ink))) {
            outline(cell, if self.on_board.contains(&cell) { weight } else { 0.0 }, weight, role);
        }
    }
}

/// It is never too small to see, even in a heat map.
fn draw_outline(figure: &mut Figure, grid: &Grid, cell: Interval, inset: f32, width: f32, role: Role) {
    let (rect, radius) = tile(grid, cell);
    if grid.shape().contains(cell) && grid.body().expand2(grid.cell).intersects(rect) {
        let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(10.0)));
        figure.outline(rect.shrink(inset), radius, width, role);
    }
}

/// For a number that is partly out of view. A blank would say that the cell is not filled.
fn draw_ellipsis(figure: &mut Figure, grid: &Grid, cell: Interval, size: f32) {
    if let Some(centre) = grid.place_whole(grid.rect(cell), extent(2, size)) {
        figure.label(centre, "…", size, Face::Regular, Role::Muted);
    }
}

/// In the corner of a cell that is wrong, so that its colour is not the only cue.
fn draw_flag(figure: &mut Figure, grid: &Grid, cell: Interval) {
    let corner = tile(grid, cell).0.right_top() + vec2(-2.0, 2.0);
    let side = grid.cell.y * 0.22;
    figure.polygon([corner, corner + vec2(0.0, side), corner - vec2(side, 0.0)], Role::Bad);
}

/// A game across a heat map: a path where it has one, with only the corners that are a few points apart, or else dots.
fn draw_distant_line(figure: &mut Figure, grid: &Grid, line: &Line, role: Role) {
    let near = grid.body().expand2(grid.cell);
    let width = (grid.cell.y * 0.3).max(2.0);
    let centre =
        |&(cell, _): &(Interval, Choice)| Some(grid.rect(cell).center()).filter(|&centre| near.contains(centre));
    if line.iter().any(|(_, choice)| choice.split_point().is_some()) {
        // The shortest would only thicken the diagonal.
        let long_enough = line.iter().filter(|(cell, _)| cell.length() as f32 * grid.cell.y > 6.0);
        for centre in long_enough.filter_map(centre) {
            figure.fill(Rect::from_center_size(centre, Vec2::splat(2.0 * width)), 0.0, role);
        }
        return;
    }
    let stride = (3.0 / grid.cell.min_elem()).ceil() as usize;
    let points: Vec<Pos2> = line.iter().step_by(stride.max(1)).filter_map(centre).collect();
    if points.len() > 1 {
        figure.line(points, width, role);
    }
}

/// The room that a number takes.
fn extent(chars: usize, size: f32) -> Vec2 {
    vec2(chars as f32 * DIGIT_WIDTH * size, size)
}

fn tile(grid: &Grid, interval: Interval) -> (Rect, f32) {
    let gap = (grid.cell.y * 0.04).clamp(0.0, 3.0);
    (grid.rect(interval).shrink(gap), (grid.cell.y * 0.14).min(9.0))
}

/// The most characters in any cell. A long row is sampled, with one to spare.
pub fn widest_value(table: &Solution) -> usize {
    let shape = table.shape();
    let stride = shape.count.div_ceil(100) | 1;
    let from = |left| (left..=shape.count).step_by(stride).filter_map(move |right| Interval::new(left, right));
    let sampled = (1..=shape.count).step_by(stride).flat_map(from).filter(|&cell| shape.contains(cell));
    sampled.map(|interval| digits(table.value(interval))).max().unwrap_or(1).max(2) + usize::from(stride > 1)
}
