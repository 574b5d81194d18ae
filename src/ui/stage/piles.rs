//! The stage's piles, which can be dragged to another size, and on a board taken.

use egui::{CursorIcon, Rect, Response, Sense, Ui};

use super::{
    canvas::Canvas,
    drag::{self, Drag},
    table,
};
use crate::{
    app::{Command, Lesson, StoneGame},
    figure::stage::{BoardScene, RowScene},
    game::Player,
    lesson::Picture,
    text::{PileAt, say},
    ui::kit::{Pointed, ViewContext, access},
};

fn row_scene<'a>(cx: &ViewContext<'a>, stones: StoneGame<'a>, lesson: &Lesson) -> RowScene<'a> {
    // The pointer's cell takes the light from the script's piles.
    let follows_script = !lesson.is_off_script() && !matches!(cx.pointed(), Some(Pointed::Cell(_)));
    let scene = &lesson.beat().scene;
    RowScene {
        piles: stones.piles(),
        interval: table::focus(cx, lesson),
        lit: if follows_script { &scene.lit } else { &[] },
        shows_parity: cx.workspace.shows_parity(),
        shows_positions: !scene.has(Picture::Stones),
        names_ends: scene.named_ends,
        locale: cx.locale,
    }
}

pub fn show_row(
    ui: &Ui,
    cx: &mut ViewContext,
    stones: StoneGame,
    canvas: &Canvas,
    drag: &mut Option<Drag>,
    lesson: &Lesson,
    area: Rect,
) {
    let scene = row_scene(cx, stones, lesson);
    canvas.draw(ui, cx, |figure| scene.draw(figure, area));
    let slot = scene.slots(scene.above_tags(area));
    for position in 1..=scene.piles.count() {
        pile(ui, cx, stones, canvas, drag, position, slot(position)).on_hover_cursor(CursorIcon::ResizeVertical);
    }
}

pub fn show_board(
    ui: &Ui,
    cx: &mut ViewContext,
    stones: StoneGame,
    canvas: &Canvas,
    drag: &mut Option<Drag>,
    lesson: &Lesson,
    area: Rect,
) {
    let game = stones.position().game;
    let seats = stones.seats();
    let scene = BoardScene { row: row_scene(cx, stones, lesson), game: &game, seats };
    canvas.draw(ui, cx, |figure| scene.draw(figure, area));
    let scores = canvas.interact(ui, area, "scores", Sense::hover());
    access::name(&scores, egui::Role::Status, || {
        let score = |player| say!(cx.locale, "board-score", who = seats.name_of(player), score = game.score(player));
        Player::BOTH.map(score).join("\n")
    });

    let slot = scene.row.slots(BoardScene::row_area(area));
    let remaining = game.remaining().filter(|_| stones.is_humans_turn());
    for position in 1..=game.piles().count() {
        let response = pile(ui, cx, stones, canvas, drag, position, slot(position));
        let Some((left, end)) =
            remaining.and_then(|left| Some((left, left.ends().find(|&end| left.position(end) == position)?)))
        else {
            response.on_hover_cursor(CursorIcon::ResizeVertical);
            continue;
        };
        access::name(&response, egui::Role::Button, || {
            say!(cx.locale, "board-take", end = end, size = game.piles().at(position))
        });
        if let Some(next) = left.without(end).filter(|_| response.hovered() && cx.pointer_is_in_use(ui)) {
            cx.point_at(Pointed::End(end, next));
        }
        cx.on_click(response.on_hover_cursor(CursorIcon::PointingHand), Command::take(end));
    }
}

fn pile(
    ui: &Ui,
    cx: &mut ViewContext,
    stones: StoneGame,
    canvas: &Canvas,
    drag: &mut Option<Drag>,
    position: usize,
    slot: Rect,
) -> Response {
    let size = stones.piles().at(position);
    let response = canvas.interact(ui, slot, ("pile", position), Sense::CLICK | Sense::DRAG);
    access::name(&response, egui::Role::Image, || {
        say!(cx.locale, "editor-pile", position = PileAt(position), size = size)
    });
    drag::resize(cx, canvas, drag, &response, position);
    response
}
