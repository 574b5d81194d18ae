//! The board's rarer controls: who plays, deals and the graph's second line.

use egui::{Button, Checkbox, Ui, vec2};

use crate::{
    app::StoneGame,
    app::{BoardAction, Command, Prompt, ViewAction},
    figure::{Face, Role},
    game::Player,
    play::Seat,
    text::{About, Describe, Label, say},
    ui::kit::{ViewContext, theme::SMALL},
};

const SEAT_LIST_WIDTH: f32 = 520.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame) {
    let locale = cx.locale;
    seats(ui, cx, stones);
    ui.separator();
    cx.menu_item(ui, Button::new(say!(locale, "board-new-game")), Command::NewGame);
    cx.menu_item(ui, Button::new(say!(locale, "board-choose-deal")), ViewAction::Prompt(Prompt::Deal));
    cx.menu_item(ui, Button::new(say!(locale, "records-title")), ViewAction::Prompt(Prompt::Records));
    ui.separator();
    let mut is_shown = stones.board.game_view().shows_outlook;
    cx.menu_item(ui, Checkbox::new(&mut is_shown, say!(locale, "plot-outlook")), BoardAction::ToggleOutlook);
}

pub fn seats(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame) {
    let locale = cx.locale;
    for player in [Player::First, Player::Second] {
        ui.menu_button(say!(locale, "board-seat", player = player), |ui| seat_list(ui, cx, stones, player));
    }
    let swap = cx.menu_item(ui, Button::new(say!(locale, "board-swap")), BoardAction::SwapSeats);
    if let Err(why) = stones.seats().swapped().check(stones.piles().count()) {
        swap.on_disabled_hover_text(why.describe(locale));
    }
}

fn seat_list(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, player: Player) {
    let locale = cx.locale;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 1.0;
    for seat in Seat::iter() {
        let about = match seat.check(player, stones.piles().count()) {
            Ok(()) => seat.about(locale),
            Err(why) => why.describe(locale),
        };
        let button = Button::selectable(seat == stones.seats().of(player), seat.label(locale));
        let action = BoardAction::Seat(player, seat);
        if cx.compact {
            cx.menu_item(ui, button, action).on_hover_text(&about).on_disabled_hover_text(about);
        } else {
            let about = cx.text(about, SMALL, Face::Regular, Role::Muted);
            cx.menu_item(ui, button.right_text(about).min_size(vec2(SEAT_LIST_WIDTH, 0.0)), action);
        }
    }
}
