//! The table and the call tree, and which cell is lit in every picture.

use egui::{Rangef, Rect};

use super::{Sketch, Slide, Spot};
use crate::{
    figure::{
        Face, Grid, Pointed, Role,
        stage::LEAST_TEXT,
        table::{Line, TableScene, WrittenScene, line_of_ends, widest_value},
        tree::TreeScene,
    },
    game::{End, Interval},
    lesson::{Picture, cells_to_read},
    recurrence::Worked,
    solve::{Moment, Progress, Uncovered},
    text::{Listing, Live, Mark, say},
};

const TREE_NOTE_HEIGHT: f32 = 16.0;

impl Slide<'_> {
    pub(super) fn fill(&self) -> Progress {
        self.scene().fill_on(self.row(), self.own_table.as_ref().map_or(self.row().shape(), |table| table.shape))
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        let tree = self.tree.as_ref()?;
        let call = self.scene().call_on(self.row())?.min(tree.call_count() - 1);
        Some(Moment { tree, call, returns_held: if self.is_off_script() { 0 } else { self.scene().returns_held } })
    }

    pub(super) fn uncovered(&self) -> Uncovered<'_> {
        self.moment().map_or(Uncovered::Filled(self.fill()), Uncovered::Returned)
    }

    /// The script's own cell.
    pub(super) fn selected(&self) -> Option<Interval> {
        self.scene().cell_on(self.row())
    }

    /// The interval that is lit in every picture.
    pub(super) fn focus(&self) -> Option<Interval> {
        if let Some(table) = &self.own_table {
            return table.items_of(table.cell_at(self.own_focus()?));
        }
        if let Some(Pointed::Cell(cell)) = self.pointed {
            return Some(cell);
        }
        if self.scene().has(Picture::Board) && !self.scene().worked {
            // The game is the subject, and a cell only while the board is at it.
            return self
                .selected()
                .filter(|&cell| self.play.duel().and_then(|duel| duel.game.remaining()) == Some(cell));
        }
        let read_last = self.cells_read().last().map(|&(cell, _)| cell);
        let told = self.moment().filter(|_| self.cue.beat().question().is_none());
        self.selected().or(read_last).or(told.map(|moment| moment.active().interval)).or(self.fill().current())
    }

    /// The index of the candidate that is being tried on the lit cell.
    pub(super) fn candidate(&self) -> Option<usize> {
        let cell = self.focus().filter(|&cell| Some(cell) == self.selected() && self.own_table.is_none())?;
        Some(self.scene().candidate()?.min(self.row().choices(cell).len() - 1))
    }

    /// The cells of the answer that have been read back. On another row than the script's, that is all of them.
    pub(super) fn cells_read(&self) -> Line {
        let read = self.scene().read;
        let mut cells = if read > 0 { cells_to_read(&self.truth) } else { Line::new() };
        if self.row() == self.cue.beat().row() {
            cells.truncate(read);
        }
        cells
    }

    /// Counted from 1: those that the script names, or that give the lit cell its value, or else the loops.
    pub(super) fn lit_lines(&self, listing: &Listing) -> Vec<usize> {
        if !self.scene().lit_lines.is_empty() {
            return self.scene().lit_lines.clone();
        }
        let cell = self.focus().filter(|&cell| self.uncovered().shows(cell)).map(|cell| self.shown.derive(cell));
        let live =
            cell.as_ref().map(|cell| Live { listing, cell, opened: self.candidate(), count: self.row().count() });
        let lights = |mark| live.as_ref().map_or(mark == Mark::Loop, |live| live.lights(mark));
        (1..).zip(&listing.lines).filter(|(_, line)| lights(line.mark)).map(|(number, _)| number).collect()
    }

    fn grid(&self, area: Rect) -> Grid {
        let fitted = match &self.own_table {
            Some(table) => Grid::fitted(table.shape, table.widest, area),
            None => Grid::fitted(self.row().shape(), widest_value(&self.truth), area),
        };
        Grid { number_share: 0.52, ..fitted }
    }

    /// Of a table in `area`. A teacher's own may have more columns than there are items.
    pub(super) fn columns_of_items(&self, area: Rect) -> Rangef {
        let grid = self.grid(area);
        let before = self.own_table.as_ref().map_or(0, |table| table.recurrence.first() - table.lowest);
        let left = grid.body().left() + before as f32 * grid.cell.x;
        Rangef::new(left, left + self.row().shape().count as f32 * grid.cell.x)
    }

    pub(super) fn draw_table(&self, sketch: &mut Sketch, area: Rect) {
        let script = self.scene();
        let notation = self.locale.notation;
        let grid = self.grid(area);
        let game = self.play.duel().filter(|_| script.has(Picture::Board)).map(|duel| &duel.game);
        // A call that the memo answers reads no other cell.
        let is_looked_up = self.moment().is_some_and(|moment| moment.active().repeats);
        let lit_moves = script.lit_moves.clone().or(is_looked_up.then(Vec::new)).filter(|_| self.pointed.is_none());
        let focus = self.focus();
        let scene = TableScene {
            focus,
            candidate: self.candidate(),
            trace: self.cells_read(),
            lit_sides: lit_moves.as_deref(),
            keeps_one_row: script.has(Picture::RollingRow),
            // A question may be about any cell of a circle's table.
            dims_others: focus.is_some() && !(self.cue.is_asking() && self.row().is_circle()),
            game: game.iter().flat_map(|game| line_of_ends(game.piles().whole(), game.moves())).collect(),
            on_board: game.iter().filter_map(|game| game.remaining()).collect(),
            preview: match self.pointed {
                Some(Pointed::End(end, next)) => Some((next, Role::of_end(end))),
                Some(Pointed::Cell(_) | Pointed::Move(_) | Pointed::Written(_)) | None => None,
            },
            ..TableScene::new(&self.shown, self.uncovered(), notation)
        };
        scene.draw(&mut sketch.figure, &grid);
        for cell in grid.visible_cells() {
            let value = self.uncovered().shows(cell).then(|| self.shown.value(cell));
            sketch.spots.push((Spot::Cell(cell, notation.cell(cell), value), grid.rect(cell)));
        }
    }

    pub(super) fn draw_tree(&self, sketch: &mut Sketch, area: Rect) {
        let Some(moment) = self.moment() else { return };
        let laid_out = |area| TreeScene::new(moment, widest_value(&self.truth), area);
        let mut scene = laid_out(area);
        if !scene.above.is_empty() {
            let (note, rest) = area.split_top_bottom_at_y(area.top() + TREE_NOTE_HEIGHT);
            scene = laid_out(rest);
            if let Some(parent) = scene.above.last() {
                let text = say!(self.locale, "stage-tree-above", parent = parent.interval, levels = scene.above.len());
                sketch.still(note, |figure| figure.label(note.center(), text, LEAST_TEXT, Face::Regular, Role::Muted));
            }
        }
        scene.draw(&mut sketch.figure, &self.truth, self.focus(), self.locale.notation);
        sketch.spots.extend(scene.nodes.iter().map(|node| (Spot::Call(node.call), node.rect)));
    }

    /// In the grid of the teacher's own table.
    fn own_focus(&self) -> Option<Interval> {
        let pointed = if let Some(Pointed::Cell(cell)) = self.pointed { Some(cell) } else { None };
        let fill = self.fill();
        pointed.or(self.scene().cell).filter(|&cell| fill.shape.contains(cell)).or(fill.current())
    }

    pub(super) fn own_turn(&self) -> Option<usize> {
        self.scene().candidate().filter(|_| self.own_focus() == self.scene().cell)
    }

    /// That cell's name and its working, once it is filled.
    pub(super) fn own_worked(&self) -> Option<(String, Worked)> {
        let table = self.own_table.as_ref()?;
        let cell = table.cell_at(self.own_focus().filter(|&cell| self.fill().shows(cell))?);
        Some((table.recurrence.name_of(cell), table.worked(cell, self.own_turn())?))
    }

    pub(super) fn draw_own_table(&self, sketch: &mut Sketch, area: Rect) {
        let Some(table) = &self.own_table else { return };
        let grid = self.grid(area);
        let worked = self.own_worked().map(|(_, worked)| worked);
        let fill = self.fill();
        let scene = WrittenScene {
            table,
            fill,
            focus: self.own_focus(),
            worked: worked.as_ref(),
            arrows: 1.0,
            marked: Vec::new(),
        };
        scene.draw_cells(&mut sketch.figure, &grid);
        End::BOTH.into_iter().for_each(|end| scene.headers().draw(&mut sketch.figure, &grid, end));
        scene.headers().draw_corner(&mut sketch.figure, &grid);
        for at in grid.visible_cells() {
            let cell = table.cell_at(at);
            let value = table.value(cell).filter(|_| fill.shows(at)).and_then(|value| value.number());
            sketch.spots.push((Spot::Cell(at, table.recurrence.name_of(cell), value), grid.rect(at)));
        }
    }
}
