//! The game: its status, the piles, the two players, the buttons and the graph.

use egui::{Label, Rect, Ui};

use super::{row, seats};
use crate::{
    app::{Action, BoardAction, Mode, Prompt, ViewAction},
    figure::{Face, Role},
    game::{Game, Player},
    lesson::BoardTab,
    play::{Seat, Strategy},
    solve::Table,
    text::{explain, say},
    ui::{
        Cx, plots,
        table::speed_label,
        theme::{CONTROL, FORMULA, LARGE, SMALL},
        widgets::{self, Cutter, Icon},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, table: &Table, mut area: Cutter) {
    let (game, from) = cx.desk.on_board();
    let big = area.0.height() > 440.0 && area.0.width() > 700.0;
    status(ui, cx, area.top(if big { 48.0 } else { 22.0 }), &game, big);
    if let Some(line) = rules_line(cx) {
        area.0.min.y -= 4.0;
        widgets::row(ui, area.top(15.0), |ui| cx.aside(ui, line));
    }
    if cx.app.shows_table() && cx.desk.round.demo.is_none() {
        if area.0.height() > 300.0 {
            graph(ui, cx, table, area.bottom((area.0.height() - 236.0).min(area.0.height() * 0.32)));
        } else if area.0.width() > 760.0 {
            graph(ui, cx, table, area.right(area.0.width() * 0.38));
        }
    }
    widgets::row(ui, area.bottom(if big { 36.0 } else { CONTROL }), |ui| {
        if big {
            ui.spacing_mut().button_padding = egui::vec2(16.0, 8.0);
        }
        buttons(ui, cx);
    });
    let trays = seats::trays(area.bottom(if big { 104.0 } else { 62.0 }));
    seats::show(ui, cx, trays, &game, from);
    row::show(ui, cx, area.0, &game, Some(trays));
}

/// The rules, or for a human in the second seat the bad news.
fn rules_line(cx: &Cx) -> Option<String> {
    let desk = cx.desk;
    let hopeless = matches!(
        desk.seats(),
        [Seat::Computer(Strategy::Perfect | Strategy::Parity | Strategy::ParityAgain), Seat::Human]
    );
    if hopeless && desk.solved.is_classic() {
        return Some(say!(cx.lang, "board-hopeless"));
    }
    cx.app.shows_table().then(|| say!(cx.lang, "board-rules"))
}

fn status(ui: &mut Ui, cx: &mut Cx, rect: Rect, game: &Game, big: bool) {
    let (desk, lang) = (cx.desk, cx.lang);
    let winner = Player::ahead_by(game.lead()).filter(|_| game.is_over());
    let (text, role) = match (&desk.round.demo, winner.map(|winner| explain::who(desk.seats(), winner))) {
        (Some(demo), _) => {
            let piles = demo.line.rewound(demo.counted_from).remaining().unwrap_or(desk.piles().whole());
            (say!(lang, "board-demo", piles = piles), Role::Ink)
        }
        (None, Some("you")) => (explain::status(lang, game, desk.seats()), Role::Good),
        (None, Some("computer")) => (explain::status(lang, game, desk.seats()), Role::Bad),
        (None, _) => (explain::status(lang, game, desk.seats()), Role::Ink),
    };
    let rest = widgets::from_right(ui, rect, |ui| {
        if let Some(deal) = desk.entry().deal {
            let level = lang.name("level", deal.level.name());
            cx.aside(
                ui,
                say!(
                    lang,
                    "board-deal",
                    level = level,
                    count = deal.count,
                    seed = deal.seed.to_string(),
                    aided = desk.round.aided
                ),
            );
        }
    });
    widgets::row(ui, rest, |ui| {
        ui.add(Label::new(cx.text(text, if big { FORMULA } else { LARGE }, Face::Bold, role)).truncate())
    });
}

fn buttons(ui: &mut Ui, cx: &mut Cx) {
    let (desk, lang) = (cx.desk, cx.lang);
    let (game, roomy) = (desk.game(), ui.available_width() > 700.0);
    if desk.round.demo.is_some() {
        cx.primary(ui, say!(lang, "board-back"), BoardAction::BackToGame);
        return;
    }
    if !roomy {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
    }
    if game.is_over() {
        if cx.app.mode != Mode::Lesson {
            cx.primary(ui, say!(lang, "board-next-game"), BoardAction::NewGame);
        }
        cx.button(ui, say!(lang, "board-review"), true, ViewAction::BoardTab(BoardTab::Review));
    } else if !desk.has_human() {
        let icon = if desk.round.reply_at.is_some() { Icon::Pause } else { Icon::Play };
        cx.icon_button(ui, icon, say!(lang, "board-autoplay"), true, BoardAction::PlayPause);
        cx.icon_button(ui, Icon::Forward, say!(lang, "board-step"), true, BoardAction::ComputerMove);
        let speed = widgets::dropdown(
            ui,
            say!(lang, "speed-moves"),
            cx.app.settings.move_speed,
            [0.5, 1.0, 2.0, 5.0, 50.0],
            |speed| speed_label(cx, speed),
        );
        cx.actions.extend(speed.map(|speed| BoardAction::Speed(speed).into()));
    } else if desk.computer_to_move().is_some() && desk.round.reply_at.is_none() {
        cx.primary(ui, say!(lang, "board-step"), BoardAction::ComputerMove);
    } else {
        cx.button(
            ui,
            say!(lang, "board-hint", stage = u32::from(desk.round.hint)),
            desk.round.hint < 3,
            BoardAction::Hint,
        );
    }
    if desk.has_human() {
        cx.button(ui, say!(lang, "command-undo"), desk.history.can_undo() && !game.moves().is_empty(), Action::Undo);
    }
    cx.button(ui, say!(lang, "board-restart"), !game.moves().is_empty(), BoardAction::Restart);
    if !game.is_over() && cx.app.mode != Mode::Lesson {
        cx.button(ui, say!(lang, "board-new-game"), true, BoardAction::NewGame);
    }
    if cx.app.mode != Mode::Lesson {
        cx.button(ui, say!(lang, "board-choose-deal"), true, ViewAction::Prompt(Prompt::Deal));
    }
    if desk.seats() != [Seat::Human; 2] && !game.is_over() {
        cx.toggle(ui, say!(lang, "board-why"), desk.round.why, BoardAction::Why)
            .on_hover_text(say!(lang, "board-why-about"));
    }
}

fn graph(ui: &mut Ui, cx: &mut Cx, table: &Table, rect: Rect) {
    let (desk, lang) = (cx.desk, cx.lang);
    let mut area = Cutter(rect);
    let over = desk.game().is_over();
    let outlook = (desk.round.outlook || over) && !cx.is_asking();
    let heading = area.top(16.0).expand2(egui::vec2(0.0, 3.0));
    let narrow = heading.width() < 440.0;
    let rest = widgets::from_right(ui, if narrow { area.bottom(18.0) } else { heading }, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let label = cx.text(say!(lang, "plot-outlook"), SMALL, Face::Regular, Role::Ink);
        if ui.add_enabled(!over, egui::Checkbox::new(&mut outlook.clone(), label)).clicked() {
            cx.send(BoardAction::ToggleOutlook);
        }
    });
    widgets::row(ui, if narrow { heading } else { rest }, |ui| cx.aside(ui, say!(lang, "plot-lead")));
    plots::game(ui, cx, area.0, table, desk.game(), outlook, &[]);
}
