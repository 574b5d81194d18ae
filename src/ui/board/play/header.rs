//! The top row in Play, and its menu.

use egui::{Button, Checkbox, Rect, Ui};
use strum::IntoEnumIterator;

use crate::{
    app::{DealAction, ModeName, Prompt, SettingsAction, ViewAction},
    figure::{Face, Role},
    play::{Dealt, Level},
    text::{explain, say},
    ui::kit::{Look, ViewContext, region, theme::BODY},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let (locale, app) = (cx.locale, cx.app);
    let entry = cx.workspace.document().set().entry();
    let rest = region::from_right(ui, rect, |ui| {
        let streak = app.records().dailies().streak(app.today());
        if entry.contest().is_some() {
            return;
        }
        if app.is_daily_waiting() {
            cx.button(ui, say!(locale, "play-today"), DealAction::Open(Dealt::daily(app.today())));
        } else if streak > 0 {
            cx.button(ui, say!(locale, "play-streak", days = streak), ViewAction::Prompt(Prompt::Calendar));
        }
    });

    region::row(ui, rest, |ui| match (entry.dealt(), entry.contest().zip(entry.puzzle.play.duel())) {
        (Some(Dealt::Classic(deal)), _) => {
            if let Some(level) = cx.choice(ui, Look::Switch, Some(deal.level), Level::iter())
                && level != deal.level
            {
                cx.send(DealAction::AtLevel(level));
            }
            ui.add_space(6.0);
            cx.aside_if_room(ui, explain::record(locale, app.records().at(deal.level)));
        }
        (Some(dealt), _) => title(ui, cx, explain::play::name(locale, app.records(), dealt, app.today()), dealt.code()),
        (None, Some((contest, duel))) => {
            let score = explain::contest::score(locale, &app.settings().names, contest, &duel.game);
            title(ui, cx, explain::contest::title(locale, contest), score);
        }
        (None, None) => {}
    });
}

fn title(ui: &mut Ui, cx: &ViewContext, name: String, aside: String) {
    ui.label(cx.text(name, BODY, Face::Bold, Role::Ink));
    ui.add_space(6.0);
    cx.aside_if_room(ui, aside);
}

pub fn menu(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    let settings = cx.app.settings();
    let prompt = ViewAction::Prompt;
    cx.menu_item(ui, Button::new(say!(locale, "play-riddle")), DealAction::NextRiddle);
    cx.menu_item(ui, Button::new(say!(locale, "play-classic")), DealAction::AtLevel(settings.level));
    cx.menu_item(ui, Button::new(say!(locale, "play-contest")), prompt(Prompt::Contest));
    cx.menu_item(ui, Button::new(say!(locale, "play-calendar")), prompt(Prompt::Calendar));
    let mut keeps_problem = settings.keeps_problem;
    let keep = Checkbox::new(&mut keeps_problem, say!(locale, "play-keep-problem"));
    cx.menu_item(ui, keep, SettingsAction::ToggleKeepingProblem);
    ui.separator();
    cx.menu_item(ui, Button::new(say!(locale, "play-copy-code")), DealAction::CopyCode);
    cx.menu_item(ui, Button::new(say!(locale, "board-choose-deal")), prompt(Prompt::Deal));
    cx.menu_item(ui, Button::new(say!(locale, "records-title")), prompt(Prompt::Records));
    cx.menu_item(ui, Button::new(say!(locale, "play-show-table")), ViewAction::Mode(ModeName::Explore));
}
