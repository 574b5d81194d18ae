//! The triangle itself. Only the cells in view are built, labelled or painted.

use egui::{Color32, ColorImage, Id, Key, Rect, Response, Sense, TextureOptions, Ui, pos2};

use super::legend;
use crate::{
    app::{BoardAction, QuizAction, StepAction},
    figure::{Grid, Heat, Role, Sample, table::TableScene},
    game::Interval,
    lesson::{Answer, BoardTab, Question, TableTab},
    solve::Table,
    text::{cell_name, say},
    ui::{Cx, Pointed, paint, widgets::announce},
};

const ARROW_SECONDS: f64 = 0.2;

pub fn show(ui: &mut Ui, cx: &mut Cx, mut frame: Rect) {
    let desk = cx.desk;
    let Some(table) = desk.shown_table() else { return };
    let (count, chars) =
        (table.piles().count(), desk.solved.widest_value + usize::from(!desk.progress().order.is_sound()));
    let is_large = !Grid::fitted(count, chars, frame).is_readable();
    let tools = is_large.then(|| frame.with_min_y(frame.bottom() - 26.0));
    frame.max.y -= if is_large { 31.0 } else { 0.0 };

    let response = ui.interact(frame, Id::unique("table"), Sense::click_and_drag());
    announce(&response, egui::Role::Grid, || say!(cx.lang, "table-label"));
    let (game, from) = desk.on_board();
    let viewport = &mut cx.view.table.viewport;
    let grid = viewport.grid(count, chars, frame);
    viewport.follow(&grid, [desk.focus(), game.remaining().filter(|_| !game.moves().is_empty())]);
    viewport.pan_and_zoom(ui, &response, &grid);
    let grid = viewport.grid(count, chars, frame);
    point(ui, cx, &response, &grid, table);
    keys(ui, cx, &response);

    let extreme = (!grid.is_readable()).then(|| paint_heat(ui, cx, &grid, table));

    let rival = (desk.board_tab == BoardTab::Strategies).then(|| desk.solved.rival(desk.study.compared)).flatten();
    let trace = match (&desk.round.demo, rival) {
        _ if desk.table_tab != TableTab::Fill => &[][..],
        (Some(demo), _) => &demo.line.moves()[from..],
        (None, Some(rival)) => rival.moves(),
        (None, None) if desk.known_margin().is_some() => &desk.solved.perfect,
        (None, None) => &[],
    };
    let scene = TableScene {
        focus: cx.focus(),
        arrows: arrows_grown(ui, cx),
        start: game.rewound(from).remaining().unwrap_or(table.piles().whole()),
        game: (desk.table_tab == TableTab::Fill && desk.board_tab != BoardTab::Strategies)
            .then(|| &game.moves()[from..]),
        trace,
        preview: if let Some(Pointed::End(end, cell)) = cx.pointed {
            Some((end, cell)).filter(|_| cell.right() <= count)
        } else {
            None
        },
        parity: desk.parity,
        ..TableScene::new(table, desk.progress())
    };
    let (body, whole) = (grid.body(), grid.frame);
    let bleed = if grid.offset == egui::Vec2::ZERO && !is_large { 3.0 } else { 1.0 };
    paint::draw(ui, body.expand(bleed), cx.palette, |figure| scene.draw_cells(figure, &grid));
    paint::draw(ui, whole.with_min_x(body.left()), cx.palette, |figure| scene.draw_header(figure, &grid, 0));
    paint::draw(ui, whole.with_min_y(body.top()), cx.palette, |figure| scene.draw_header(figure, &grid, 1));
    paint::draw(ui, whole, cx.palette, |figure| TableScene::draw_corner(figure, &grid));
    cx.focus_ring(ui, &response);
    match tools {
        Some(tools) => legend::zoom_bar(ui, cx, tools, &grid, frame, extreme),
        None if grid.offset == egui::Vec2::ZERO && desk.table_tab == TableTab::Fill => {
            legend::marks(ui, cx, &grid, frame, &scene)
        }
        None => {}
    }
}

fn arrows_grown(ui: &Ui, cx: &mut Cx) -> f32 {
    let (now, focus) = (ui.input(|input| input.time), cx.focus());
    let arrows = &mut cx.view.table.arrows;
    if arrows.map(|(cell, _)| cell) != focus {
        *arrows = focus.map(|cell| (cell, now));
    }
    let grown = arrows.map_or(1.0, |(_, since)| (now - since) / ARROW_SECONDS);
    if grown < 1.0 {
        ui.ctx().request_repaint();
    }
    egui::emath::easing::cubic_out(grown.min(1.0) as f32)
}

/// Returns the lead with the strongest colour, and whether cells were left out.
fn paint_heat(ui: &Ui, cx: &mut Cx, grid: &Grid, table: &Table) -> (i64, bool) {
    let (heat, palette) = (Heat::new(grid, table, cx.desk.progress()), cx.palette);
    let uploaded = cx
        .view
        .table
        .heat
        .take()
        .filter(|(old, colours, _)| old.samples == heat.samples && old.size == heat.size && *colours == palette);
    let texture = uploaded.map_or_else(
        || {
            let shades: Vec<_> = (-32..=32_i8).map(|level| palette.heat(f32::from(level) / 32.0)).collect();
            let unfilled = palette.colour(Role::Band);
            let colour = |sample: &Sample| match *sample {
                Sample::Outside => Color32::TRANSPARENT,
                Sample::Unfilled => unfilled,
                Sample::Level(level) => shades[(level * 32.0 + 32.5) as usize],
            };
            ui.ctx().load_texture(
                "heat",
                ColorImage::new(heat.size, heat.samples.iter().map(colour).collect()),
                TextureOptions::NEAREST,
            )
        },
        |(_, _, texture)| texture,
    );
    ui.painter_at(grid.body()).image(
        texture.id(),
        heat.rect,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
    let scale = (heat.extreme, heat.thinned);
    cx.view.table.heat = Some((heat, palette, texture));
    scale
}

fn point(ui: &Ui, cx: &mut Cx, table_response: &Response, grid: &Grid, table: &Table) {
    let (lang, progress) = (cx.lang, cx.desk.progress());
    let pointer =
        ui.ctx().pointer_hover_pos().filter(|_| table_response.contains_pointer() && !table_response.dragged());
    let under_pointer = pointer.and_then(|pointer| grid.cell_at(pointer));
    // A pointer left lying on the table must not hold the explanation while the keys step on.
    let moved = ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_))));
    let keyed = !cx.actions.is_empty() || ui.input(|input| !input.keys_down.is_empty());
    if moved || (!keyed && cx.desk.next_step_at.is_none() && matches!(cx.pointed, Some(Pointed::Cell(_)))) {
        cx.view.pointed = under_pointer.map(Pointed::Cell).or(cx.view.pointed);
    }
    let mut clicked = table_response.clicked_by(egui::PointerButton::Primary).then_some(under_pointer);
    for cell in grid.readable_cells() {
        let response = ui.interact(grid.rect(cell).intersect(grid.body()), Id::unique(("cell", cell)), Sense::CLICK);
        announce(&response, egui::Role::GridCell, || match progress.shows(cell) {
            true => say!(lang, "table-cell", cell = cell_name(cell), value = table.value(cell)),
            false => say!(lang, "table-cell-unfilled", cell = cell_name(cell)),
        });
        if response.double_clicked() {
            cx.send(BoardAction::PlayOut(cell));
        } else if response.clicked() {
            clicked = Some(Some(cell));
        }
    }
    if let Some(cell) = clicked {
        choose(cx, cell);
    }
}

fn choose(cx: &mut Cx, cell: Option<Interval>) {
    let quiz = &cx.desk.quiz;
    match cell {
        Some(cell) if cx.desk.in_quiz() && quiz.question == Question::Inputs => {
            cx.send(QuizAction::Answer(Answer::Input(quiz.asking, cell)))
        }
        _ => cx.send(StepAction::Select(cell.filter(|_| cell != cx.desk.selected))),
    }
}

/// With the keyboard on the table, the arrows move the selection and Enter plays it out.
fn keys(ui: &Ui, cx: &mut Cx, response: &Response) {
    if !response.has_focus() {
        return;
    }
    cx.holds_arrows(ui, response);
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let axis = |less, more| isize::from(pressed(more)) - isize::from(pressed(less));
    let (down, across) = (axis(Key::ArrowUp, Key::ArrowDown), axis(Key::ArrowLeft, Key::ArrowRight));
    let from = cx.desk.focus().unwrap_or(Interval::starting_at(1, 1));
    let to = Interval::new(from.left().saturating_add_signed(down), from.right().saturating_add_signed(across));
    if (down, across) != (0, 0) {
        cx.send(StepAction::Select(to.filter(|to| to.right() <= cx.desk.piles().count()).or(Some(from))));
    } else if pressed(Key::Enter) {
        cx.send(BoardAction::PlayOut(from));
    }
}
