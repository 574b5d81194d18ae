//! The two players: who each is, the score, and the piles that each has taken.

use egui::{Id, Rect, Sense, Ui, vec2};

use crate::{
    app::{BoardAction, BoardView, Position},
    figure::{DIGIT_WIDTH, Face, Figure, Role, digits, fitting_size},
    game::{Player, Turn},
    play::Seat,
    solve::Parity,
    text::{About, Describe, Label, number, say},
    ui::kit::{
        Cutter, ViewContext, access, paint, region,
        theme::{CONTROL, SMALL},
    },
};

pub const HEIGHT: f32 = 62.0;

#[derive(Clone, Copy)]
pub struct Trays {
    left: Rect,
    right: Rect,
}

impl Trays {
    /// The left tray is for whoever makes the first move that counts.
    pub fn of(self, player: Player, position: &Position) -> Rect {
        if player == position.first_mover() { self.left } else { self.right }
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect, position: &Position) -> Trays {
    let mut area = Cutter::new(rect);
    let trays = Trays { left: area.left(rect.width() / 2.0 - 6.0), right: area.rest };
    for player in [position.first_mover(), position.first_mover().other()] {
        tray(ui, cx, trays.of(player, position), position, player);
    }
    trays
}

fn tray(ui: &mut Ui, cx: &mut ViewContext, rect: Rect, position: &Position, player: Player) {
    let taken: Vec<Turn> = position.counted_turns().filter(|turn| turn.player == player).collect();
    let score: i64 = taken.iter().map(|turn| turn.size).sum();
    let mut inner = Cutter::new(rect.shrink2(vec2(8.0, 6.0)));
    let top = inner.top((rect.height() * 0.42).max(CONTROL));
    paint::draw(ui, rect.expand(2.0), cx.palette, |figure| {
        figure.fill(rect, 9.0, Role::Band);
        if position.game.mover() == Some(player) {
            figure.outline(rect, 9.0, 2.0, Role::Board);
        }
    });

    let locale = cx.locale;
    let who = cx.workspace.seats().name_of(player);
    let side = say!(locale, "board-side", mover = player == position.first_mover());
    let view = cx.workspace.board().view();
    let name_end = region::row(ui, top, |ui| {
        match view {
            BoardView::PlayOut(_) => ui.label(&side),
            BoardView::Drill(_) => ui.label(say!(locale, "board-player", who = who)),
            _ => seat_chooser(ui, cx, player),
        };
        ui.cursor().left()
    });
    let response = ui.interact(top.with_min_x(name_end), Id::unique(("score", player)), Sense::hover());
    access::name(&response, egui::Role::Status, || match view {
        BoardView::PlayOut(_) => say!(locale, "board-side-score", side = &side, score = score),
        _ => say!(locale, "board-score", who = who, score = score),
    });
    paint::draw(ui, rect, cx.palette, |figure| {
        let room = vec2((top.right() - name_end).min(top.width() - 100.0), top.height());
        let size = fitting_size(digits(score).max(cx.workspace.solved().widest_value), room);
        figure.text(top.right_center(), egui::Align::Max, number(score), size, Face::Bold, Role::Ink);
        draw_chips(figure, inner.rest, &taken, cx.workspace.shows_parity());
    });
}

/// The newest piles that fit, in the order that they were taken.
fn draw_chips(figure: &mut Figure, lane: Rect, taken: &[Turn], shows_parity: bool) {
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
        let role = if shows_parity { Role::of_parity(Parity::of(turn.position())) } else { Role::Stone };
        // Even chips are hollow, so that colour is not the only cue.
        if role == Role::Even {
            figure.fill(chip, height / 2.0, role.wash());
            figure.outline(chip.shrink(1.0), height / 2.0, 1.5, role);
            figure.label(chip.center(), number(turn.size), size, Face::Bold, role);
        } else {
            figure.fill(chip, height / 2.0, role);
            figure.label(chip.center(), number(turn.size), size, Face::Bold, Role::Paper);
        }
        left = chip.right() + 3.0;
    }
}

fn seat_chooser(ui: &mut Ui, cx: &mut ViewContext, player: Player) -> egui::Response {
    let locale = cx.locale;
    let seats = cx.workspace.seats();
    let shown = match seats.of(player) {
        Seat::Human => say!(locale, "board-player", who = seats.name_of(player)),
        Seat::Computer(strategy) => strategy.label(locale),
    };
    let list = egui::ComboBox::from_id_salt(player).selected_text(shown).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        for seat in Seat::iter() {
            let about = match seat.check(player, cx.workspace.row().count()) {
                Ok(()) => seat.about(locale),
                Err(why) => why.describe(locale),
            };
            let button = egui::Button::selectable(seat == seats.of(player), seat.label(locale))
                .right_text(cx.text(about, SMALL, Face::Regular, Role::Muted))
                .min_size(vec2(520.0, 0.0));
            cx.control(ui, button, BoardAction::Seat(player, seat));
        }
        ui.separator();
        let swap = cx.button(ui, say!(locale, "board-swap"), BoardAction::SwapSeats);
        if let Err(why) = seats.swapped().check(cx.workspace.row().count()) {
            swap.on_disabled_hover_text(why.describe(locale));
        }
    });
    let name = say!(locale, "board-seat", player = player);
    list.response.accessible_name(name.clone()).on_hover_text(name)
}
