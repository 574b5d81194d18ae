//! Choosing a deal by its level, count and seed.

use egui::{DragValue, Grid, Key, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::parts::{cancel, heading};
use crate::{
    app::DealAction,
    figure::Role,
    files::excerpt,
    play::{Deal, Dealt, Level},
    text::{About, Describe, Locale, say},
    ui::kit::{
        Look, ViewContext,
        access::{self, Live},
    },
};

pub struct Form {
    level: Level,
    count: usize,
    seed: String,
    wants_focus: bool,
}

impl Form {
    fn new(cx: &ViewContext) -> Self {
        let settings = cx.app.settings();
        let current = cx.workspace.document().set().entry().dealt().and_then(Dealt::classic);
        Self {
            level: current.map_or(settings.level, |deal| deal.level),
            count: current.map_or(settings.deal_count, |deal| deal.count),
            seed: String::new(),
            wants_focus: true,
        }
    }

    fn action(&self, locale: Locale) -> Result<DealAction, String> {
        let Self { level, count, .. } = *self;
        if let Some(code) = Dealt::code_in(&self.seed) {
            let dealt = Dealt::of_code(code).ok_or_else(|| say!(locale, "deal-bad-code", code = excerpt(code, 40)))?;
            dealt.classic().map_or(Ok(()), Deal::check).map_err(|error| error.describe(locale))?;
            return Ok(DealAction::Open(dealt));
        }
        let seed = match self.seed.trim() {
            "" => None,
            typed => Some(typed.parse().map_err(|_| say!(locale, "deal-bad-seed"))?),
        };
        Deal { level, count, seed: 0 }.check().map_err(|error| error.describe(locale))?;
        Ok(DealAction::Chosen { level, count, seed })
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, form: &mut Option<Form>) {
    let locale = cx.locale;
    let form = form.get_or_insert_with(|| Form::new(cx));
    let mut entered = false;
    heading(ui, say!(locale, "deal-title"));
    Grid::new("deal").spacing([16.0, 10.0]).show(ui, |ui| {
        ui.label(say!(locale, "deal-level"));
        form.level = cx.choice(ui, Look::Switch, Some(form.level), Level::iter()).unwrap_or(form.level);
        ui.end_row();

        let label = ui.label(say!(locale, "deal-count"));
        ui.add(DragValue::new(&mut form.count).range(2..=999).speed(0.2)).labelled_by(label.id);
        ui.end_row();

        let label = ui.label(say!(locale, "deal-seed"));
        let field = TextEdit::singleline(&mut form.seed).hint_text(say!(locale, "deal-any-seed")).char_limit(200);
        let field = ui.add(field).labelled_by(label.id);
        // A box is first laid out unseen, when nothing in it can take the keyboard.
        if !ui.is_sizing_pass() && ui.is_enabled() && std::mem::take(&mut form.wants_focus) {
            field.request_focus();
        }
        entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.end_row();
    });
    cx.paragraph(ui, form.level.about(locale), Role::Muted);
    let action = form.action(locale);
    if let Err(why) = &action {
        access::announce(&cx.paragraph(ui, why.clone(), Role::Bad), Live::Polite);
    }
    ui.horizontal(|ui| {
        if let Ok(action) = action {
            cx.primary(ui, say!(locale, "deal-go"), action.clone());
            if entered {
                cx.send(action);
            }
        }
        cancel(ui, cx);
    });
}
