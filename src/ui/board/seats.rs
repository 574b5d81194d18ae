//! The two players: who each is, the score, and the piles that each has taken.

use egui::{Id, Rect, Sense, Ui, vec2};

use crate::{
    app::BoardAction,
    figure::{DIGIT_WIDTH, Face, Figure, Role, digits, fitting_size},
    game::{Game, Player, Turn},
    play::Seat,
    solve::Colour,
    text::{Describe, explain, number, say},
    ui::{
        Cx, paint,
        theme::CONTROL,
        widgets::{self, Cutter, announce},
    },
};

pub fn trays(rect: Rect) -> [Rect; 2] {
    let mut area = Cutter(rect);
    [area.left(rect.width() / 2.0 - 6.0), area.0]
}

/// Moves before `from` count for nobody.
pub fn show(ui: &mut Ui, cx: &mut Cx, trays: [Rect; 2], game: &Game, from: usize) {
    let lang = cx.lang;
    for (side, tray) in Player::BOTH.into_iter().zip(trays) {
        // In a cell played out, the left tray is whoever moves first there.
        let player = Player::on_turn(from + side as usize);
        let taken: Vec<Turn> = game.turns().skip(from).filter(|turn| turn.player == player).collect();
        let score: i64 = taken.iter().map(|turn| turn.size).sum();
        let mut inner = Cutter(tray.shrink2(vec2(8.0, 6.0)));
        let top = inner.top((tray.height() * 0.42).max(CONTROL));
        paint::draw(ui, tray.expand(2.0), cx.palette, |figure| {
            figure.fill(tray, 9.0, Role::Band);
            if game.mover() == Some(player) {
                figure.outline(tray, 9.0, 2.0, Role::Board);
            }
        });
        let in_cell = cx.desk.round.demo.is_some() && cx.desk.round.reviewed.is_none();
        let used = widgets::row(ui, top, |ui| {
            if in_cell {
                _ = ui.label(say!(lang, "board-side", side = side))
            } else {
                chooser(ui, cx, player)
            }
            ui.cursor().left()
        });
        let response = ui.interact(top.with_min_x(used), Id::unique(("score", side)), Sense::hover());
        announce(&response, egui::Role::Status, || {
            say!(lang, "board-score", who = explain::who(cx.desk.seats(), player), score = score)
        });
        paint::draw(ui, tray, cx.palette, |figure| {
            let size = fitting_size(
                digits(score).max(cx.desk.solved.widest_value),
                vec2((top.right() - used).min(top.width() - 100.0), top.height()),
            );
            figure.text(top.right_center(), egui::Align::Max, number(score), size, Face::Bold, Role::Ink);
            draw_chips(figure, inner.0, &taken, cx.desk.parity);
        });
    }
}

/// The newest piles that fit, in the order that they were taken.
fn draw_chips(figure: &mut Figure, lane: Rect, taken: &[Turn], parity: bool) {
    let height = lane.height().min(32.0);
    let size = fitting_size(1, vec2(100.0, height * 0.74));
    let width = |turn: &Turn| (digits(turn.size) as f32 * size * DIGIT_WIDTH + 10.0).max(height * 1.2);
    let mut room = lane.width() - 14.0;
    let fitting = taken.iter().rev().take_while(|turn| {
        room -= width(turn) + 3.0;
        room >= 0.0
    });
    let skipped = taken.len() - fitting.count();
    let mut left = lane.left();
    if skipped > 0 {
        figure.label(lane.left_center() + vec2(6.0, 0.0), "…", size, Face::Regular, Role::Muted);
        left += 16.0;
    }
    for turn in &taken[skipped..] {
        let chip = Rect::from_min_size(egui::pos2(left, lane.center().y - height / 2.0), vec2(width(turn), height));
        let colour = Role::of_colour(Colour::of(turn.position()));
        if parity && colour == Role::Even {
            figure.fill(chip, height / 2.0, colour.wash());
            figure.outline(chip.shrink(1.0), height / 2.0, 1.5, colour);
            figure.label(chip.center(), number(turn.size), size, Face::Bold, colour);
        } else {
            figure.fill(chip, height / 2.0, if parity { colour } else { Role::Stone });
            figure.label(chip.center(), number(turn.size), size, Face::Bold, Role::Paper);
        }
        left = chip.right() + 3.0;
    }
}

fn chooser(ui: &mut Ui, cx: &mut Cx, player: Player) {
    let (seats, lang) = (cx.desk.seats(), cx.lang);
    let current = seats[player as usize];
    let shown = match current {
        Seat::Human => say!(lang, "seat-human-as", who = explain::who(seats, player)),
        Seat::Computer(strategy) => lang.name("seat", strategy.name()),
    };
    let list = egui::ComboBox::from_id_salt(player).selected_text(shown).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        for seat in Seat::all() {
            let available = seat.check(player, cx.desk.piles().count());
            let about =
                available.map_or_else(|why| why.describe(lang), |()| say!(lang, format!("seat-{}-about", seat.name())));
            let about = cx.text(about, 13.0, Face::Regular, Role::Muted);
            let button = egui::Button::selectable(seat == current, lang.name("seat", seat.name()))
                .right_text(about)
                .min_size(vec2(520.0, 0.0));
            cx.sending(ui.add_enabled(available.is_ok(), button), BoardAction::Seat(player, seat));
        }
        ui.separator();
        cx.button(ui, say!(lang, "board-swap"), true, BoardAction::SwapSeats);
    });
    let name = say!(lang, "board-seat", player = player);
    list.response.accessible_name(name.clone()).on_hover_text(name);
}
