//! Blank tables and questions for each puzzle, then the key. Nothing in it depends on colour.

use egui::{Rect, vec2};

use super::flow::Flow;
use crate::{
    export::{
        ExportError, Page, Request, encoding,
        typeset::{Typesetter, in_own_direction},
    },
    figure::{
        Face, Grid, Role, fitting_size, formula,
        items::RowPicture,
        piles::Scale,
        table::{TableScene, widest_value},
    },
    game::Player,
    play::Strategy,
    solve::{ParitySums, Table},
    text::{Locale, Notation, explain, number, say},
};

const TEXT_SIZE: f32 = 11.0;
const GAP: f32 = 7.0;
const ROW_HEIGHT: f32 = 70.0;
/// The formula's line, with the gaps above and below it.
const FORMULA_HEIGHT: f32 = 32.0;
/// The table takes what the questions leave, within what a pencil needs.
const QUESTIONS_HEIGHT: f32 = 225.0;
const MIN_TABLE_HEIGHT: f32 = 240.0;
const ANSWER_HEIGHT: f32 = 16.0;

pub fn pages(request: &Request, typesetter: &Typesetter) -> Result<Vec<Page>, ExportError> {
    let locale = request.locale;
    // The same content fits on either paper, so a printer that has the other one cuts nothing off.
    let mut flow = Flow::paged(typesetter, request.paper.size(), vec2(505.0, 720.0), GAP);
    for is_key in [false, true] {
        for (index, puzzle) in request.puzzles.iter().enumerate() {
            request.progress.advance()?;
            let table = Table::new(&puzzle.row().as_stones().ok_or(ExportError::NeedsPdf)?).map_err(encoding)?;
            flow.new_page();
            flow.paragraph(&request.title, TEXT_SIZE, Face::Regular, Role::Muted);
            let heading = if is_key {
                say!(locale, "sheet-key", number = index + 1)
            } else {
                say!(locale, "sheet-puzzle", number = index + 1)
            };
            let heading = if puzzle.title.is_empty() {
                heading
            } else {
                say!(locale, "sheet-titled", heading = heading, title = in_own_direction(&puzzle.title))
            };
            flow.paragraph(&heading, 18.0, Face::Bold, Role::Ink);
            if !is_key {
                flow.paragraph(&puzzle.note, TEXT_SIZE, Face::Regular, Role::Ink);
                flow.paragraph(&say!(locale, "sheet-rules"), TEXT_SIZE, Face::Regular, Role::Ink);
            }
            puzzle_page(&mut flow, locale, &table, is_key);
        }
    }
    Ok(flow.into_pages())
}

fn puzzle_page(flow: &mut Flow, locale: Locale, table: &Table, is_key: bool) {
    let piles = table.piles();
    let count = table.piles().count();
    let tallest_table = 24.0 + 56.0 * count as f32;
    flow.keep_together(ROW_HEIGHT + FORMULA_HEIGHT + MIN_TABLE_HEIGHT.min(tallest_table));
    let row = flow.reserve(ROW_HEIGHT);
    if Scale::of(&piles.into()).narrowest() * count as f32 <= 1.5 * row.width() {
        RowPicture::new(&piles.into(), locale).draw(flow.figure(), row);
    } else {
        let text = piles.to_string();
        flow.figure().label(
            row.center(),
            &text,
            fitting_size(text.len(), vec2(row.width() * 1.15, 14.0)),
            Face::Bold,
            Role::Ink,
        );
    }
    let mut general = formula::general(table.solution().row().problem(), locale);
    for (_, role) in &mut general {
        *role = Role::Ink;
    }
    flow.formula(vec![general], 13.0);

    let area = flow.reserve((flow.room() - QUESTIONS_HEIGHT).max(MIN_TABLE_HEIGHT).min(tallest_table));
    draw_table(flow, area, table, is_key, locale.notation);
    for (number, (question, answer)) in (1..).zip(questions(locale, table)) {
        let question = format!("{number}. {question}");
        let answer_height = if is_key { flow.paragraph_height(&answer, TEXT_SIZE, Face::Bold) } else { ANSWER_HEIGHT };
        flow.keep_together(flow.paragraph_height(&question, TEXT_SIZE, Face::Regular) + GAP + answer_height);
        flow.paragraph(&question, TEXT_SIZE, Face::Regular, Role::Ink);
        if is_key {
            flow.paragraph(&answer, TEXT_SIZE, Face::Bold, Role::Ink);
        } else {
            let space = flow.reserve(ANSWER_HEIGHT);
            flow.figure().line([space.left_bottom(), space.right_bottom()], 0.5, Role::Muted);
        }
    }
}

/// Plain boxes, which take a pencil and a photocopier better than the screen's tiles.
fn draw_table(flow: &mut Flow, area: Rect, table: &Table, is_key: bool, notation: Notation) {
    let count = table.piles().count();
    let grid = Grid::fitted(table.solution().shape(), widest_value(table.solution()), area);
    let figure = flow.figure();
    for cell in grid.visible_cells() {
        figure.outline(grid.rect(cell), 0.0, 0.6, Role::Ink);
        if is_key {
            figure.label(
                grid.rect(cell).center(),
                number(table.value(cell)),
                grid.font_size().min(16.0),
                Face::Regular,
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
    TableScene::draw_corner(figure, &grid, notation);
}

fn questions(locale: Locale, table: &Table) -> [(String, String); 4] {
    let piles = table.piles();
    let corner = table.cell(piles.whole());
    let sums = ParitySums::new(piles);
    let greedy = Strategy::Greedy.against_perfect(table);

    [
        (say!(locale, "sheet-ask-winner"), explain::verdict(locale, piles, table.margin())),
        (say!(locale, "sheet-ask-opening"), explain::best_opening(locale, corner)),
        (
            say!(locale, "sheet-ask-greedy"),
            say!(locale, "sheet-greedy", first = greedy.score(Player::First), second = greedy.score(Player::Second)),
        ),
        (
            locale.join([say!(locale, "sheet-ask-parity")].into_iter().chain(explain::parity_note(locale))),
            locale.join([explain::parity_sums(locale, sums), explain::guarantee(locale, sums, piles.is_classic())]),
        ),
    ]
}
