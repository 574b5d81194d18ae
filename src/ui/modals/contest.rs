//! Beginning a match between two people.

use egui::{Key, TextEdit, Ui};

use super::parts::{cancel, heading};
use crate::{
    app::DealAction,
    figure::Role,
    play::{Each, Person},
    text::{explain, say},
    ui::kit::ViewContext,
};

/// A name has to fit in its tray.
const LONGEST_NAME: usize = 10;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, form: &mut Option<Each<String>>) {
    let locale = cx.locale;
    let is_new = form.is_none();
    let names = form.get_or_insert_with(|| cx.app.settings().names.clone());
    let mut entered = false;
    heading(ui, say!(locale, "contest-heading"));
    cx.paragraph(ui, say!(locale, "contest-about"), Role::Muted);
    ui.horizontal(|ui| {
        for (person, name) in [(Person::Host, &mut names.host), (Person::Guest, &mut names.guest)] {
            let unnamed = explain::contest::unnamed(locale, person);
            let field = TextEdit::singleline(name).hint_text(&unnamed).char_limit(LONGEST_NAME).desired_width(180.0);
            let field = ui.add(field).accessible_name(unnamed);
            if is_new && person == Person::Host {
                field.request_focus();
            }
            entered |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        }
    });
    ui.horizontal(|ui| {
        let start = DealAction::StartContest(names.clone());
        if entered {
            cx.send(start.clone());
        }
        cx.primary(ui, say!(locale, "contest-start"), start);
        cancel(ui, cx);
    });
}
