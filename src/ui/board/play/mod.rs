//! What Play puts around the board, whatever the problem: the game's name, its par and stars, and the ways on.

mod banner;
mod header;

pub use banner::{Celebration, has_banner, show as banner};
use egui::{Ui, vec2};
pub use header::{menu, show as header};

use crate::{
    app::{BoardAction, Command, DealAction},
    lesson::BoardTab,
    text::{explain, say},
    ui::kit::{Cutter, ViewContext, region, theme::CONTROL},
};

const WIDE: f32 = 700.0;

/// For a dealt game that has no banner.
pub fn aside(ui: &mut Ui, cx: &ViewContext, area: &mut Cutter) {
    let (locale, app) = (cx.locale, cx.app);
    let entry = cx.workspace.document().set().entry();
    let Some(dealt) = entry.dealt() else { return };
    let name = explain::play::name(locale, app.records(), dealt, app.today());
    let par = cx.workspace.score().map(|score| explain::play::par(locale, entry.problem(), score));
    let counting = explain::play::counting(locale, app.records(), dealt, &entry.puzzle.play, app.today());
    area.rest.min.y -= 4.0;
    cx.aside_above(
        ui,
        area,
        &say!(locale, "play-aside", name = name, rest = locale.join(par.into_iter().chain([counting]))),
    );
}

/// The row of buttons under a game, which are larger on a board that has the window to itself.
pub fn buttons_row(ui: &mut Ui, area: &mut Cutter, is_big: bool, add: impl FnOnce(&mut Ui)) {
    region::row(ui, area.bottom(if is_big { 36.0 } else { CONTROL }), |ui| {
        if is_big {
            ui.spacing_mut().button_padding = vec2(16.0, 8.0);
        } else if ui.available_width() <= WIDE {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        add(ui);
    });
}

pub fn is_big(area: &Cutter) -> bool {
    area.rest.height() > 440.0 && area.rest.width() > WIDE
}

/// While a game goes on.
pub fn another_game_button(ui: &mut Ui, cx: &mut ViewContext) {
    if !cx.app.shows_table() {
        cx.button_if_allowed(ui, say!(cx.locale, "play-another"), Command::NewGame);
        cx.button_if_allowed(ui, say!(cx.locale, "play-copy-result"), DealAction::CopyResult);
    }
}

pub fn ending_buttons(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let next = match cx.workspace.document().set().entry().contest() {
        Some(contest) => say!(locale, "contest-next", second = contest.first_game().is_some()),
        None if cx.app.shows_table() => say!(locale, "board-next-game"),
        None => say!(locale, "play-another"),
    };
    if cx.allows(Command::NewGame) {
        cx.primary(ui, next, Command::NewGame);
    }
    cx.button_if_allowed(ui, say!(locale, "board-review"), BoardAction::Tab(BoardTab::Review));
    if !cx.app.shows_table() {
        cx.button_if_allowed(ui, say!(locale, "play-copy-result"), DealAction::CopyResult);
    }
}
