//! The game: its status, the piles, the two players, the buttons and the graph.

use egui::{Ui, vec2};

use super::{flight::Flight, row, trays};
use crate::{
    app::StoneGame,
    app::{BoardAction, BoardView, Command, Help, Position, SettingsAction},
    figure::{Face, Role},
    game::Player,
    play::PlayerName,
    solve::Table,
    text::{Label, explain, say},
    ui::{
        board::play,
        kit::{
            Cutter, Icon, ViewContext,
            access::{self, Live},
            dropdown, region, speed_label,
            theme::{BODY, CONTROL, FORMULA, LARGE},
        },
        plots,
    },
};

const MOVES_PER_SECOND: [f64; 5] = [0.5, 1.0, 2.0, 5.0, 50.0];

/// What the piles, the trays and the buttons need. The graph gets only what is left.
const GAME_HEIGHT: f32 = 240.0;

fn is_playing_out(stones: StoneGame) -> bool {
    matches!(stones.board.view(), BoardView::PlayOut(_))
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, flight: &Flight, table: &Table, mut area: Cutter) {
    let position = stones.position();
    let is_big = play::is_big(&area);
    if !play::has_banner(cx) {
        status(ui, cx, stones, &mut area, &position, if is_big { FORMULA } else { LARGE });
        play::aside(ui, cx, &mut area);
    }
    if stones.seats().are_hopeless_on_classic_rows() && stones.solved.is_classic() {
        cx.aside_above(ui, &mut area, &say!(cx.locale, "board-hopeless"));
    }
    if cx.app.shows_table() && !is_playing_out(stones) {
        rules_or_graph(ui, cx, stones, table, &mut area);
    }
    play::buttons_row(ui, &mut area, is_big, |ui| {
        if is_playing_out(stones) {
            cx.primary(ui, say!(cx.locale, "board-back"), BoardAction::Back);
        } else {
            buttons(ui, cx, stones);
        }
    });
    let trays = trays::show(ui, cx, stones, area.bottom(if is_big { 104.0 } else { trays::HEIGHT }), &position);
    let has_come_to_rest = cx.app.shows_game_alone() && flight.progress(ui).is_none();
    match has_come_to_rest.then(|| stones.key_move(cx.workspace.document().set().entry().opening())).flatten() {
        Some(key_move) => row::show_key_move(ui, cx, stones, area.rest, key_move),
        None => row::show(ui, cx, stones, flight, area.rest, &position, Some(trays)),
    }
}

/// The rules keep the graph's place until it has something to show, so that the first move shifts nothing.
fn rules_or_graph(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame, table: &Table, area: &mut Cutter) {
    let room = area.rest.size();
    let rules = say!(cx.locale, "board-rules");
    let game = &stones.own.game;
    let shows_outlook = stones.board.game_view().shows_outlook || game.is_over();
    let spare = room.y - GAME_HEIGHT;
    let rect = if spare >= plots::LEAST_HEIGHT + CONTROL {
        area.bottom(spare.min(room.y * 0.32))
    } else if room.x > 760.0 {
        area.right(room.x * 0.38)
    } else if cx.shows_one_panel() {
        // The caption has the rules.
        return;
    } else {
        return cx.aside_above(ui, area, &rules);
    };
    if game.moves().is_empty() && !shows_outlook {
        cx.fitted(ui, rect.shrink2(vec2(0.0, 8.0)), &rules, BODY, Face::Regular, Role::Muted);
        return;
    }
    let mut chart = Cutter::new(rect);
    let heading = if shows_outlook { say!(cx.locale, "review-graph") } else { say!(cx.locale, "plot-lead") };
    cx.aside_above(ui, &mut chart, &heading);
    plots::game(ui, cx, stones, chart.rest, table, shows_outlook, None);
}

fn status(ui: &mut Ui, cx: &ViewContext, stones: StoneGame, area: &mut Cutter, position: &Position, size: f32) {
    let locale = cx.locale;
    let game = &position.game;
    let seats = stones.seats();
    let winner = Player::ahead_by(game.lead()).filter(|_| game.is_over() && !is_playing_out(stones));
    let role = match winner.map(|winner| seats.name_of(winner)) {
        Some(PlayerName::You) => Role::Good,
        Some(PlayerName::Computer) => Role::Bad,
        Some(PlayerName::First | PlayerName::Second) | None => Role::Ink,
    };
    let text = match is_playing_out(stones) {
        true => say!(locale, "board-demo", piles = position.start()),
        false => explain::status(locale, game, seats),
    };
    access::announce(&cx.fitted(ui, area.top(size * 1.25), &text, size, Face::Bold, role), Live::Polite);
}

/// What takes the game on is on the left, and what takes it back on the right, where each keeps its place.
fn buttons(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame) {
    let locale = cx.locale;
    let help = stones.board.game_view().help;
    let game = &stones.own.game;
    let has_human = stones.seats().has_human();
    region::from_right(ui, ui.max_rect(), |ui| {
        cx.button_if_allowed(ui, say!(locale, "board-restart"), Command::Restart);
        if has_human && !cx.workspace.is_at_opening() {
            cx.button_if_allowed(ui, Command::Undo.label(locale), Command::Undo);
        }
    });
    if game.is_over() {
        return play::ending_buttons(ui, cx);
    }
    play::another_game_button(ui, cx);
    if has_human {
        cx.button(ui, say!(locale, "board-hint", again = matches!(help, Some(Help::Hint(_)))), Command::Hint);
    } else {
        match_controls(ui, cx, stones);
    }
    if cx.allows(BoardAction::Why) && (cx.app.shows_table() || !cx.workspace.is_at_opening()) {
        cx.toggle(ui, say!(locale, "board-why"), help == Some(Help::Why), BoardAction::Why)
            .on_hover_text(say!(locale, "board-why-about"));
    }
}

/// For a match between two computers.
fn match_controls(ui: &mut Ui, cx: &mut ViewContext, stones: StoneGame) {
    let locale = cx.locale;
    let icon = if stones.board.game_view().autoplay { Icon::Pause } else { Icon::Play };
    cx.icon_button(ui, icon, say!(locale, "board-autoplay"), BoardAction::PlayPause);
    cx.icon_button(ui, Icon::Forward, say!(locale, "board-step"), BoardAction::ComputerMove);
    let current = cx.app.settings().move_speed;
    if let Some(speed) =
        dropdown(ui, say!(locale, "speed-moves"), current, MOVES_PER_SECOND, |speed| speed_label(locale, speed))
    {
        cx.send(SettingsAction::MovesPerSecond(speed));
    }
}
