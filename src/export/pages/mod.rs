//! Lays out each kind of export.

mod flow;
mod worksheet;

use std::sync::atomic::Ordering::Relaxed;

use egui::{Align, Rect, pos2, vec2};
use flow::Flow;

use super::{
    ExportError, ExportKind, Page, Request, encoding,
    typeset::{Typesetter, in_own_direction, printable, shorten},
};
use crate::{
    figure::{
        DIGIT_WIDTH, Face, Figure, Grid, Role, formula,
        items::RowPicture,
        piles::Scale,
        table::{TableScene, widest_value},
    },
    files::Puzzle,
    game::Piles,
    solve::{Guarantee, Order, Parity, ParitySums, Progress, Solution},
    text::{explain, number, say, signed},
};

/// A picture has one page, so a very long note is cut short.
const MAX_NOTE_LENGTH: usize = 2_000;
const MAX_NOTE_LINES: usize = 60;
const MAX_TITLE_LENGTH: usize = 400;

pub fn build(request: &Request, typesetter: &Typesetter) -> Result<Vec<Page>, ExportError> {
    let puzzle = &request.puzzles[request.chosen];
    let table = Solution::new(&puzzle.row()).ok_or_else(|| encoding(puzzle.row().count()))?;
    let steps = match request.kind {
        ExportKind::Table | ExportKind::Parity => 2,
        ExportKind::Slides => table.shape().cell_count(),
        ExportKind::Worksheet => 4 * request.puzzles.len(),
    };
    request.progress.total.store(steps, Relaxed);
    Ok(match request.kind {
        ExportKind::Table => vec![table_picture(request, typesetter, puzzle, &table)?],
        ExportKind::Parity => {
            let piles = puzzle.row().as_stones().ok_or(ExportError::NeedsPdf)?;
            vec![parity_picture(request, typesetter, puzzle, &piles, table.answer())]
        }
        ExportKind::Slides => (1..=steps).map(|step| slide(request, typesetter, puzzle, &table, step)).collect(),
        ExportKind::Worksheet => worksheet::pages(request, typesetter)?,
    })
}

fn title_of(request: &Request, puzzle: &Puzzle) -> String {
    let title = [&puzzle.title, &request.title].into_iter().find(|title| !title.is_empty());
    title.map_or_else(
        || say!(request.locale, "export-default-title"),
        |title| shorten(printable(title).trim(), MAX_TITLE_LENGTH, 1),
    )
}

fn picture<'a>(request: &Request, typesetter: &'a Typesetter<'a>, puzzle: &Puzzle, content: f32) -> Flow<'a> {
    let row = Scale::of(&puzzle.row()).narrowest() * puzzle.row().shape().count as f32;
    let mut flow = Flow::endless(typesetter, content.max(row).max(880.0), 40.0);
    flow.paragraph(&title_of(request, puzzle), 30.0, Face::Bold, Role::Ink);
    flow.paragraph(&shorten(&puzzle.note, MAX_NOTE_LENGTH, MAX_NOTE_LINES), 17.0, Face::Regular, Role::Muted);
    flow
}

fn table_picture(
    request: &Request,
    typesetter: &Typesetter,
    puzzle: &Puzzle,
    table: &Solution,
) -> Result<Page, ExportError> {
    let locale = request.locale;
    let shape = table.shape();
    let count = shape.count;
    let shown = Solution::filled_in(request.order, table.row()).ok_or_else(|| encoding(count))?;
    let progress = Progress { order: request.order, shape, filled: request.step.unwrap_or(shape.cell_count()) };
    let focus = progress.current().filter(|_| request.step.is_some());
    let chars = widest_value(&shown);
    let cell = (340.0 / count as f32).clamp(26.0, 85.0);
    let size = vec2(cell * Grid::aspect(chars).max(1.5), cell) * count as f32 + vec2(60.0, 30.0);

    let mut flow = picture(request, typesetter, puzzle, size.x);
    let row = flow.reserve(120.0);
    RowPicture { focus, ..RowPicture::new(table.row(), locale) }.draw(flow.figure(), row);
    let grid = Grid::fitted(shape, chars, flow.reserve(size.y));
    let finished = progress.is_full() && request.order.is_sound();
    let line = if finished { table.read_back(table.answer_cell()) } else { Vec::new() };
    TableScene { focus, trace: line, ..TableScene::new(&shown, progress, locale.notation) }.draw(flow.figure(), &grid);

    flow.formula(
        focus.map_or_else(
            || vec![formula::general(table.row().problem(), locale)],
            |focus| formula::worked(&shown.derive(focus), locale.notation),
        ),
        26.0,
    );
    let sentence = focus.map(|focus| explain::cell_in_table(locale, &shown, table, focus)).unwrap_or_default();
    let verdict = finished.then(|| explain::answer(locale, table));
    flow.paragraph(&locale.join([sentence].into_iter().chain(verdict)), 19.0, Face::Regular, Role::Ink);
    Ok(flow.into_picture())
}

fn parity_picture(request: &Request, typesetter: &Typesetter, puzzle: &Puzzle, piles: &Piles, margin: i64) -> Page {
    let locale = request.locale;
    let sums = ParitySums::new(piles);
    let mut flow = picture(request, typesetter, puzzle, 0.0);
    let row = flow.reserve(170.0);
    RowPicture { shows_parity: true, ..RowPicture::new(&piles.into(), locale) }.draw(flow.figure(), row);

    let least = sums.odd.min(sums.even).min(0) as f32;
    let most = sums.odd.max(sums.even).max(1) as f32;
    for parity in Parity::BOTH {
        let lane = flow.reserve(30.0);
        let role = Role::of_parity(parity);
        let label = say!(locale, "parity-sum", parity = parity, sum = number(sums.of(parity)));
        let start = lane.left() + 170.0 + 19.0 * DIGIT_WIDTH * (most - least).log10();
        let x = |value: f32| egui::remap(value, least..=most, start..=lane.left() + 860.0);
        let bar = Rect::from_two_pos(pos2(x(0.0), lane.top()), pos2(x(sums.of(parity) as f32), lane.bottom()))
            .expand2(vec2(0.5, 0.0));
        flow.figure().text(lane.left_center(), Align::Min, label, 19.0, Face::Bold, role);
        flow.figure().fill(bar, 4.0, role);
        if parity == Parity::Even {
            flow.figure().stripes(bar, Role::Paper);
        }
    }
    for step in explain::proof(locale, sums, piles.count(), piles.is_classic()) {
        flow.paragraph(&step, 19.0, Face::Regular, Role::Ink);
    }
    if sums.guarantee() != Guarantee::Nothing {
        let margins = say!(
            locale,
            "parity-margins",
            parity = signed(sums.margin()),
            cell = locale.notation.cell(piles.whole()),
            margin = signed(margin)
        );
        flow.paragraph(&margins, 19.0, Face::Bold, Role::Ink);
    }
    flow.into_picture()
}

fn slide(request: &Request, typesetter: &Typesetter, puzzle: &Puzzle, table: &Solution, step: usize) -> Page {
    let locale = request.locale;
    let shape = table.shape();
    let progress = Progress { order: Order::ByLength, shape, filled: step };
    let focus = progress.current().unwrap_or(table.answer_cell());
    // A longer row gets a larger page of the same shape, so that its cells keep their size.
    let chars = widest_value(table);
    let needed = shape.count as f32 * 20.0 * vec2(Grid::aspect(chars), 1.0) + vec2(60.0, 30.0);
    let scale = (needed / vec2(880.0, 270.0)).max_elem().max(1.0);

    let mut flow = Flow::paged(typesetter, vec2(960.0, 540.0) * scale, vec2(880.0, 500.0) * scale, 6.0 * scale);
    let heading = flow.reserve(34.0 * scale);
    draw_slide_title(flow.figure(), typesetter, &title_of(request, puzzle), heading, scale);
    flow.figure().text(
        heading.right_center(),
        Align::Max,
        format!("{step} / {}", progress.total()),
        15.0 * scale,
        Face::Regular,
        Role::Muted,
    );
    let row = flow.reserve(76.0 * scale);
    RowPicture { focus: Some(focus), ..RowPicture::new(table.row(), locale) }.draw(flow.figure(), row);
    let grid = Grid::fitted(shape, chars, flow.reserve(270.0 * scale));
    TableScene { focus: Some(focus), ..TableScene::new(table, progress, locale.notation) }.draw(flow.figure(), &grid);
    flow.formula(formula::worked(&table.derive(focus), locale.notation), 24.0 * scale);
    let verdict = progress.is_full().then(|| explain::answer(locale, table));
    flow.paragraph(
        &locale.join([explain::cell(locale, table.row(), &table.derive(focus))].into_iter().chain(verdict)),
        15.0 * scale,
        Face::Regular,
        Role::Ink,
    );
    flow.into_pages().swap_remove(0)
}

/// A long title shrinks while it can still be read, and is then cut short. It leaves room for the slide's number.
fn draw_slide_title(figure: &mut Figure, typesetter: &Typesetter, title: &str, heading: Rect, scale: f32) {
    let room = 0.88 * heading.width();
    let title = typesetter.elide(title, Face::Bold, room / (15.0 * scale));
    let size = (room / typesetter.width(&title, Face::Bold)).min(24.0 * scale);
    figure.text(heading.left_center(), Align::Min, in_own_direction(&title), size, Face::Bold, Role::Ink);
}
