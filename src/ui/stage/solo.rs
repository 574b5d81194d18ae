//! The row and the board of a game for one player. Numbers in the row can be dragged, and moves on the board made.

use egui::{CursorIcon, Rect, Sense, Ui};

use super::{
    canvas::Canvas,
    drag::{self, Drag},
    table,
};
use crate::{
    app::{BoardAction, Lesson, SoloGame},
    figure::{
        Face, Role, Span,
        board::{BoardPicture, Targets},
        items::RowPicture,
        stage::ItemsScene,
    },
    lesson::{Picture, Words},
    play::Solo,
    problem::{MoveKind, Tactic},
    text::{PileAt, explain, row_excerpt, say},
    ui::kit::{Pointed, ViewContext, access},
};

const SCORE_HEIGHT: f32 = 30.0;
const SCORE_WIDTH: f32 = 190.0;
const SCORE_SIZE: f32 = 20.0;
const BOARD_TEXT: f32 = 17.0;

pub fn show_row(ui: &Ui, cx: &mut ViewContext, canvas: &Canvas, drag: &mut Option<Drag>, lesson: &Lesson, area: Rect) {
    let script = &lesson.beat().scene;
    let row = cx.workspace.row();
    let focus = table::focus(cx, lesson);
    // Beside a table, the cut is the one whose cells are lit there.
    let is_worked_out = |cell| script.has(Picture::Table) && cx.stepper.uncovered().shows(cell);
    let cut = focus.zip(cx.stepper.shown_table()).and_then(|(cell, table)| match table::candidate(cx, lesson) {
        Some(index) => Some(table.derive(cell).candidates[index].choice),
        None => is_worked_out(cell).then(|| table.derive(cell).best().choice),
    });
    let scene = ItemsScene {
        picture: RowPicture { focus, cut, ..RowPicture::new(row, cx.locale) },
        lit: if lesson.is_off_script() || cx.pointed().is_some() { &[] } else { &script.lit },
        names_ends: script.named_ends,
    };
    canvas.draw(ui, cx, |figure| scene.draw(figure, area));
    let slot = scene.slots(area);
    for position in 1..=row.shape().count {
        // A matrix is dragged by its number of columns.
        let entry = row.wrapped(position) + row.entry_count() - row.count();
        let sense = if row.is_text() { Sense::hover() } else { Sense::CLICK | Sense::DRAG };
        let response = canvas.interact(ui, slot(position), ("pile", position), sense);
        access::name(&response, egui::Role::Image, || {
            say!(
                cx.locale,
                "editor-item",
                problem = row.problem(),
                position = PileAt(entry),
                index = entry - 1,
                size = row.entry(entry)
            )
        });
        if !row.is_text() {
            drag::resize(cx, canvas, drag, &response.on_hover_cursor(CursorIcon::ResizeVertical), entry);
        }
    }
}

pub fn show_board(ui: &Ui, cx: &mut ViewContext, solo: SoloGame, canvas: &Canvas, lesson: &Lesson, area: Rect) {
    let game = solo.own;
    let beat = lesson.beat();
    let is_in_hand = beat.scene.is_played_live() || lesson.is_off_script();
    let is_told = matches!(beat.words, Words::Move) && !is_in_hand;
    let picture = BoardPicture {
        is_playable: solo.is_playable(),
        marked: solo.marked().filter(|_| is_in_hand && !game.row().is_text()).map(|step| step.made),
        lit: match cx.pointed() {
            Some(Pointed::Move(step)) => Some(step),
            _ => game
                .steps()
                .last()
                .copied()
                .filter(|_| is_told && game.is_over() && game.row().rules().moves == MoveKind::Join),
        },
        ..BoardPicture::new(game, cx.locale)
    };
    let score = explain::grouped_number(game.score());
    let score = say!(cx.locale, "stage-score", problem = game.row().problem(), score = score);
    for (step, rect) in draw(ui, cx, canvas, picture, (score, Role::Ink), area).moves {
        let response = canvas.interact(ui, rect, ("move", step.made), Sense::CLICK);
        access::name(&response, egui::Role::Button, || explain::solo::move_name(cx.locale, game.row(), step));
        if response.hovered() && cx.pointer_is_in_use(ui) {
            cx.point_at(Pointed::Move(step));
        }
        cx.on_click(response.on_hover_cursor(CursorIcon::PointingHand), BoardAction::Play(step.made));
    }
}

pub fn show_best_game(ui: &Ui, cx: &ViewContext, solo: SoloGame, canvas: &Canvas, lesson: &Lesson, area: Rect) {
    let game = solo.solved.played_by(Tactic::Perfect);
    let read = table::cells_read(cx, lesson);
    // Once the script has gone back to a cell of its own choosing, the game is shown whole.
    let focus = table::focus(cx, lesson).filter(|&cell| !read.is_empty() && Some(cell) != cx.stepper.selected());
    let focus = focus.map(|cell| game.row().wrapped_cell(cell));
    let picture = BoardPicture {
        lit: game.steps().iter().copied().find(|step| Some(step.cell) == focus),
        uncovered: (!read.is_empty()).then_some(&read),
        ..BoardPicture::new(game, cx.locale)
    };
    let score = say!(cx.locale, "stage-best", score = explain::grouped_number(game.score()));
    draw(ui, cx, canvas, picture, (score, Role::Good), area);
}

/// A board under its score.
fn draw(ui: &Ui, cx: &ViewContext, canvas: &Canvas, picture: BoardPicture, score: Span, area: Rect) -> Targets {
    let (score, role) = score;
    let (head, board) = places(picture.game, area);
    canvas.draw_labelled(ui, cx, head, |figure| figure.label(head.center(), score, SCORE_SIZE, Face::Bold, role));
    let mut picture = BoardPicture { text_size: BOARD_TEXT, ..picture };
    // The stage has no scroll bar, so a row that is too wide follows the move in hand.
    let in_hand = picture.lit.filter(|_| !picture.is_playable).map(|step| step.made).or(picture.marked);
    picture.scrolled = in_hand.map_or(0, |made| picture.offset_of(made).saturating_sub(1)).min(picture.hidden(board));
    let mut targets = Targets::default();
    canvas.draw(ui, cx, |figure| targets = picture.draw(figure, board));
    let response = canvas.interact(ui, area, ("board", area.left() as i32), Sense::hover());
    access::name(&response, egui::Role::Figure, || {
        say!(cx.locale, "solo-board", row = row_excerpt(picture.game.row()))
    });
    targets
}

/// Of the score, and of the board.
fn places(game: &Solo, area: Rect) -> (Rect, Rect) {
    let (head, board) = area.split_top_bottom_at_y(area.top() + SCORE_HEIGHT);
    let is_circle = game.row().is_circle();
    if is_circle && !game.is_over() {
        // A circle leaves its corners free.
        return (head.with_max_x(head.left() + SCORE_WIDTH), area);
    }
    if !is_circle && game.row().rules().moves == MoveKind::Join && game.steps().is_empty() && !game.is_over() {
        // The upper half is kept for the tree of the joins. While that is empty it can lie off the stage.
        return (head, board.with_min_y(board.top() - 0.7 * board.height()));
    }
    (head, board)
}
