//! The game: its status, the piles, the two players, the buttons and the graph.

use egui::{Checkbox, Rect, Ui, vec2};

use super::{flight::Flight, row, trays};
use crate::{
    app::{BoardAction, BoardView, Command, Help, Position, Prompt, SettingsAction, ViewAction},
    figure::{Face, Role},
    game::Player,
    lesson::BoardTab,
    play::PlayerName,
    solve::Table,
    text::{Label, explain, say},
    ui::{
        kit::{
            Cutter, Icon, ViewContext,
            access::{self, Live},
            dropdown, region, speed_label,
            theme::{CONTROL, FORMULA, LARGE, SMALL},
        },
        plots,
    },
};

const MOVES_PER_SECOND: [f64; 5] = [0.5, 1.0, 2.0, 5.0, 50.0];

fn is_playing_out(cx: &ViewContext) -> bool {
    matches!(cx.workspace.board().view(), BoardView::PlayOut(_))
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, flight: &Flight, table: &Table, mut area: Cutter) {
    let position = cx.workspace.position();
    let is_big = area.rest.height() > 440.0 && area.rest.width() > 700.0;
    status(ui, cx, area.top(if is_big { 48.0 } else { 22.0 }), &position, if is_big { FORMULA } else { LARGE });
    if let Some(line) = rules_line(cx) {
        area.rest.min.y -= 4.0;
        region::row(ui, area.top(15.0), |ui| cx.aside(ui, line));
    }
    if cx.app.shows_table() && !is_playing_out(cx) {
        let room = area.rest.size();
        if room.y > 300.0 {
            graph(ui, cx, table, area.bottom((room.y - 236.0).min(room.y * 0.32)));
        } else if room.x > 760.0 {
            graph(ui, cx, table, area.right(room.x * 0.38));
        }
    }
    region::row(ui, area.bottom(if is_big { 36.0 } else { CONTROL }), |ui| {
        if is_big {
            ui.spacing_mut().button_padding = vec2(16.0, 8.0);
        }
        if is_playing_out(cx) {
            cx.primary(ui, say!(cx.locale, "board-back"), BoardAction::Back);
        } else {
            buttons(ui, cx);
        }
    });
    let trays = trays::show(ui, cx, area.bottom(if is_big { 104.0 } else { trays::HEIGHT }), &position);
    row::show(ui, cx, flight, area.rest, &position, Some(trays));
}

/// The rules, or for a human in the second seat the bad news.
fn rules_line(cx: &ViewContext) -> Option<String> {
    if cx.workspace.seats().are_hopeless_on_classic_rows() && cx.workspace.solved().is_classic() {
        return Some(say!(cx.locale, "board-hopeless"));
    }
    cx.app.shows_table().then(|| say!(cx.locale, "board-rules"))
}

fn status(ui: &mut Ui, cx: &ViewContext, rect: Rect, position: &Position, size: f32) {
    let locale = cx.locale;
    let game = &position.game;
    let seats = cx.workspace.seats();
    let rest = region::from_right(ui, rect, |ui| {
        if let Some(deal) = cx.workspace.document().set().entry().deal() {
            cx.aside(ui, explain::deal(locale, deal, cx.app.records().status(deal)));
        }
    });
    let winner = Player::ahead_by(game.lead()).filter(|_| game.is_over() && !is_playing_out(cx));
    let role = match winner.map(|winner| seats.name_of(winner)) {
        Some(PlayerName::You) => Role::Good,
        Some(PlayerName::Computer) => Role::Bad,
        Some(PlayerName::First | PlayerName::Second) | None => Role::Ink,
    };
    let text = match is_playing_out(cx) {
        true => say!(locale, "board-demo", piles = position.start()),
        false => explain::status(locale, game, seats),
    };
    let label = region::row(ui, rest, |ui| ui.add(egui::Label::new(cx.text(text, size, Face::Bold, role)).truncate()));
    access::announce(&label, Live::Polite);
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let help = cx.workspace.board().game_view().help;
    let is_over = cx.workspace.puzzle().game.is_over();
    let has_human = cx.workspace.seats().has_human();
    let can_deal = cx.allows(Command::NewGame);
    if ui.available_width() <= 700.0 {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
    }
    if is_over {
        if can_deal {
            cx.primary(ui, say!(locale, "board-next-game"), Command::NewGame);
        }
        cx.button(ui, say!(locale, "board-review"), BoardAction::Tab(BoardTab::Review));
    } else if has_human {
        cx.button(ui, say!(locale, "board-hint", again = matches!(help, Some(Help::Hint(_)))), Command::Hint);
    } else {
        match_controls(ui, cx);
    }
    if has_human {
        cx.button(ui, Command::Undo.label(locale), Command::Undo);
    }
    cx.button(ui, say!(locale, "board-restart"), Command::Restart);
    if can_deal && !is_over {
        cx.button(ui, say!(locale, "board-new-game"), Command::NewGame);
    }
    if can_deal {
        cx.button(ui, say!(locale, "board-choose-deal"), ViewAction::Prompt(Prompt::Deal));
    }
    if cx.allows(BoardAction::Why) {
        cx.toggle(ui, say!(locale, "board-why"), help == Some(Help::Why), BoardAction::Why)
            .on_hover_text(say!(locale, "board-why-about"));
    }
}

/// For a match between two computers.
fn match_controls(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let icon = if cx.workspace.board().game_view().autoplay { Icon::Pause } else { Icon::Play };
    cx.icon_button(ui, icon, say!(locale, "board-autoplay"), BoardAction::PlayPause);
    cx.icon_button(ui, Icon::Forward, say!(locale, "board-step"), BoardAction::ComputerMove);
    let current = cx.app.settings().move_speed;
    if let Some(speed) =
        dropdown(ui, say!(locale, "speed-moves"), current, MOVES_PER_SECOND, |speed| speed_label(locale, speed))
    {
        cx.send(SettingsAction::MovesPerSecond(speed));
    }
}

fn graph(ui: &mut Ui, cx: &mut ViewContext, table: &Table, rect: Rect) {
    let locale = cx.locale;
    let mut area = Cutter::new(rect);
    let is_over = cx.workspace.puzzle().game.is_over();
    let shows_outlook = (cx.workspace.board().game_view().shows_outlook || is_over) && !cx.is_asking();
    let heading = area.top(16.0).expand2(vec2(0.0, 3.0));
    let is_narrow = heading.width() < 440.0;
    let rest = region::from_right(ui, if is_narrow { area.bottom(18.0) } else { heading }, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let label = cx.text(say!(locale, "plot-outlook"), SMALL, Face::Regular, Role::Ink);
        let mut checked = shows_outlook;
        cx.control(ui, Checkbox::new(&mut checked, label), BoardAction::ToggleOutlook);
    });
    region::row(ui, if is_narrow { heading } else { rest }, |ui| cx.aside(ui, say!(locale, "plot-lead")));
    plots::game(ui, cx, area.rest, table, shows_outlook, None);
}
