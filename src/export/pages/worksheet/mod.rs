//! Blank tables and questions for each puzzle, then the key. Nothing in it depends on colour.

mod answers;
mod questions;

use egui::{Rect, vec2};
use questions::Question;

use super::{best_game::BestGame, flow::Flow, solve, symbols};
use crate::{
    export::{
        ExportError, Page, Request,
        typeset::{Typesetter, in_own_direction},
    },
    figure::{
        Face, Grid, Role, fitting_size, formula,
        items::RowPicture,
        piles::Scale,
        table::{Headers, Line, widest_value},
    },
    files::Puzzle,
    problem::{Problem, Row},
    solve::{Order, Solution},
    text::{About, Label, Locale, Notation, explain, number, say},
};

const TEXT_SIZE: f32 = 11.0;
const GAP: f32 = 7.0;
const ROW_HEIGHT: f32 = 70.0;
/// The formula's line, with the gaps above and below it.
const FORMULA_HEIGHT: f32 = 32.0;
/// The stone game's table takes what its questions leave, within what a pencil needs.
const QUESTIONS_HEIGHT: f32 = 225.0;
const MIN_TABLE_HEIGHT: f32 = 240.0;
const TABLE_HEADER_HEIGHT: f32 = 24.0;
const LOWEST_CELL: f32 = 17.0;
const TALLEST_CELL: f32 = 56.0;
/// The key draws the best game at the largest of these scales that fits, or else leaves it out.
const BOARD_SCALES: std::ops::RangeInclusive<f32> = 0.55..=0.7;
const MAX_BOARD_HEIGHT: f32 = 200.0;

pub fn pages(request: &Request, typesetter: &Typesetter) -> Result<Vec<Page>, ExportError> {
    let locale = request.locale;
    // The same content fits on either paper, so a printer that has the other one cuts nothing off.
    let mut flow = Flow::paged(typesetter, request.paper.size(), vec2(505.0, 720.0), GAP);
    for is_key in [false, true] {
        for (index, puzzle) in request.puzzles.iter().enumerate() {
            request.progress.advance()?;
            let table = solve(&puzzle.row(), Order::ByLength)?;
            flow.new_page();
            flow.paragraph(&request.title, TEXT_SIZE, Face::Regular, Role::Muted);
            flow.paragraph(&heading(locale, index + 1, puzzle, is_key), 18.0, Face::Bold, Role::Ink);
            if !is_key {
                flow.paragraph(&puzzle.note, TEXT_SIZE, Face::Regular, Role::Ink);
                flow.paragraph(&rules(locale, table.row().problem()), TEXT_SIZE, Face::Regular, Role::Ink);
            }
            let questions = questions::of(locale, &table)?;
            match BestGame::of(&table, locale) {
                Some(game) => solo_figures(&mut flow, locale, &table, &game, &questions, is_key),
                None => stones_figures(&mut flow, locale, &table, is_key),
            }
            for (number, question) in (1..).zip(&questions) {
                question.draw(&mut flow, number, is_key);
            }
        }
    }
    Ok(flow.into_pages())
}

fn heading(locale: Locale, number: usize, puzzle: &Puzzle, is_key: bool) -> String {
    let heading =
        if is_key { say!(locale, "sheet-key", number = number) } else { say!(locale, "sheet-puzzle", number = number) };
    let title = match puzzle.row().problem() {
        _ if !puzzle.title.is_empty() => in_own_direction(&puzzle.title),
        Problem::Stones => return heading,
        problem => problem.label(locale),
    };
    say!(locale, "sheet-titled", heading = heading, title = title)
}

fn rules(locale: Locale, problem: Problem) -> String {
    if problem == Problem::Stones {
        return say!(locale, "sheet-rules");
    }
    locale.join([
        problem.about(locale),
        explain::definition(locale, problem),
        symbols(locale, problem),
        say!(locale, "sheet-fill"),
    ])
}

fn table_height(table: &Solution, cell: f32) -> f32 {
    TABLE_HEADER_HEIGHT + cell * table.shape().count as f32
}

fn stones_figures(flow: &mut Flow, locale: Locale, table: &Solution, is_key: bool) {
    let row = table.row();
    let tallest = table_height(table, TALLEST_CELL);
    flow.keep_together(ROW_HEIGHT + FORMULA_HEIGHT + MIN_TABLE_HEIGHT.min(tallest));
    if Scale::of(row).narrowest() * row.count() as f32 <= 1.5 * flow.width() {
        draw_row(flow, locale, row);
    } else {
        let area = flow.reserve(ROW_HEIGHT);
        let text = row.to_string();
        let size = fitting_size(text.len(), vec2(area.width() * 1.15, 14.0));
        flow.figure().label(area.center(), text, size, Face::Bold, Role::Ink);
    }
    draw_recurrence(flow, locale, row.problem());
    let area = flow.reserve((flow.room() - QUESTIONS_HEIGHT).max(MIN_TABLE_HEIGHT).min(tallest));
    draw_table(flow, area, table, is_key, &Line::new(), locale.notation);
}

/// The key has the best game in place of the row, and marks the cells that it is read from.
fn solo_figures(
    flow: &mut Flow,
    locale: Locale,
    table: &Solution,
    game: &BestGame,
    questions: &[Question],
    is_key: bool,
) {
    let lowest = table_height(table, LOWEST_CELL);
    let scale = (vec2(flow.width(), MAX_BOARD_HEIGHT) / game.size()).min_elem().min(*BOARD_SCALES.end());
    if is_key && BOARD_SCALES.contains(&scale) {
        flow.keep_together(game.size().y * scale + FORMULA_HEIGHT + lowest);
        let area = flow.reserve(game.size().y * scale);
        game.draw(flow.figure(), area, scale);
    } else {
        flow.keep_together(ROW_HEIGHT + FORMULA_HEIGHT + lowest);
        draw_row(flow, locale, table.row());
    }
    draw_recurrence(flow, locale, table.row().problem());
    if is_key {
        flow.paragraph(&say!(locale, "sheet-read-back"), TEXT_SIZE, Face::Regular, Role::Ink);
    }

    // Where the questions would squeeze the table, it keeps the page and they go on the next.
    let below: f32 = (1..).zip(questions).map(|(number, question)| GAP + question.height(flow, number, is_key)).sum();
    let height = if flow.room() - below >= lowest { flow.room() - below } else { flow.room() };
    let area = flow.reserve(height.min(table_height(table, TALLEST_CELL)));
    let trace = if is_key { table.read_back(table.answer_cell()) } else { Line::new() };
    draw_table(flow, area, table, is_key, &trace, locale.notation);
}

fn draw_row(flow: &mut Flow, locale: Locale, row: &Row) {
    let area = flow.reserve(ROW_HEIGHT);
    RowPicture::new(row, locale).draw(flow.figure(), area);
}

fn draw_recurrence(flow: &mut Flow, locale: Locale, problem: Problem) {
    let in_ink = formula::general(problem, locale).into_iter().map(|(text, _)| (text, Role::Ink));
    flow.formula(vec![in_ink.collect()], 13.0);
}

/// Plain boxes, which take a pencil and a photocopier better than the screen's tiles.
fn draw_table(flow: &mut Flow, area: Rect, table: &Solution, is_key: bool, trace: &Line, notation: Notation) {
    let count = table.shape().count;
    let grid = Grid::fitted(table.shape(), widest_value(table), area);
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
