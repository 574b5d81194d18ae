//! Choosing the file, and saying what it is to be checked on.

use egui::{DragValue, Grid, Label, ScrollArea, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::{body, result::reason};
use crate::{
    app::{Asked, ChosenProgram, FileAction, FileRequest, ProgramAction, ProgramKind, ProgramRefusal, ViewAction},
    check::{Question, program::Form},
    figure::{Face, Role},
    problem::{Items, Problem},
    solve::Solution,
    text::{
        explain::{program, verdict},
        grouped, say,
    },
    ui::{
        kit::{
            ViewContext,
            access::{self, Live},
            dropdown,
            theme::{BODY, SMALL, font},
        },
        modals::parts::{answers, heading},
    },
};

/// Room for any judge's test of these problems. A field with much more in it would slow every frame.
const LONGEST_TEST: usize = 100_000;

/// With what it holds, once that is known.
type File<'a> = (&'a ChosenProgram, Option<&'a Result<ProgramKind, ProgramRefusal>>);

pub fn show(ui: &mut Ui, cx: &mut ViewContext, file: Option<File>) {
    let locale = cx.locale;
    let choose = FileAction::ChoosePath(FileRequest::Program);
    heading(ui, say!(locale, "program-title"));
    let Some((chosen, kind)) = file else {
        cx.paragraph(ui, say!(locale, "program-about"), Role::Ink);
        cx.paragraph(ui, say!(locale, "program-rights"), Role::Costly);
        return answers(ui, |ui| {
            let choose = cx.primary(ui, say!(locale, "program-choose"), choose);
            cx.button(ui, say!(locale, "prompt-close"), ViewAction::Escape);
            choose
        });
    };
    body(ui, 200.0, |ui| {
        ui.horizontal(|ui| {
            cx.button(ui, say!(locale, "program-choose-other"), choose);
            let name = Label::new(cx.text(chosen.name(), BODY, Face::Bold, Role::Ink)).truncate();
            ui.add(name).on_hover_text(chosen.path().to_string_lossy());
        });
        match kind {
            Some(Ok(kind)) => settings(ui, cx, *kind),
            Some(Err(refusal)) => {
                access::announce(&cx.paragraph(ui, reason(locale, chosen, refusal), Role::Bad), Live::Polite);
            }
            None => {}
        }
    });
    cx.paragraph(ui, say!(locale, "program-rights"), Role::Costly);
    // Run is not given the keyboard, since the Enter that chose the file may still be down.
    ui.horizontal(|ui| {
        cx.primary(ui, say!(locale, "program-run"), ProgramAction::Run);
        cx.button(ui, say!(locale, "prompt-close"), ViewAction::Escape);
    });
}

fn settings(ui: &mut Ui, cx: &mut ViewContext, kind: ProgramKind) {
    let locale = cx.locale;
    let asked = cx.app.program().asked;
    if kind.form == Form::Whole {
        let is_text = asked.problem.rules().items == Items::Letters;
        let about = say!(locale, "program-whole-about", language = kind.language.name(), text = is_text);
        cx.paragraph(ui, about, Role::Ink);
        let changed = Grid::new("asked").spacing([16.0, 6.0]).show(ui, |ui| judges_terms(ui, cx, asked)).inner;
        if changed != asked {
            cx.send(ProgramAction::Ask(changed));
        }
    } else {
        cx.paragraph(ui, program::reading(locale, kind.language, kind.form, &asked.reference(kind.form)), Role::Ink);
    }
    test_field(ui, cx);
}

/// Returns them as the user has left them.
fn judges_terms(ui: &mut Ui, cx: &ViewContext, mut asked: Asked) -> Asked {
    let locale = cx.locale;
    let questions = Problem::iter().flat_map(|problem| {
        let is_asked = move |question: &Question| problem == Problem::Stones || *question == Question::default();
        Question::iter().filter(is_asked).map(move |question| (problem, question))
    });
    let name = say!(locale, "program-solves");
    ui.label(&name);
    let label = |(problem, question)| verdict::question(locale, problem, question);
    match dropdown(ui, name, (asked.problem, asked.question), questions, label) {
        Some((problem, question)) if problem == asked.problem => asked.question = question,
        Some((problem, question)) => asked = Asked { problem, question, ..Asked::default() },
        None => {}
    }
    ui.end_row();

    let rules = asked.problem.rules();
    let bounds = asked.reference(Form::Whole).bounds;
    let mut limit = |name: String, mut value: i64, most: i64| {
        let label = ui.label(name);
        let field = DragValue::new(&mut value)
            .range(1..=most)
            .custom_formatter(|value, _| grouped(value as u64))
            .custom_parser(|typed| typed.replace([',', ' '], "").parse().ok());
        let is_changed = ui.add(field).labelled_by(label.id).changed();
        ui.end_row();
        is_changed.then_some(value)
    };
    let most_items = rules.most_items.min(Solution::MAX_ITEMS) as i64;
    if let Some(most) = limit(say!(locale, "program-most-items"), *bounds.counts.end() as i64, most_items) {
        asked.most_items = Some(most as usize);
    }
    if rules.items != Items::Letters {
        asked.largest =
            limit(say!(locale, "program-largest"), *bounds.sizes.end(), *rules.sizes.end()).or(asked.largest);
    }
    asked
}

fn test_field(ui: &mut Ui, cx: &mut ViewContext) {
    let label = ui.label(say!(cx.locale, "program-test"));
    ui.add_space(-6.0);
    let mut test = cx.app.program().test.clone();
    let field = TextEdit::multiline(&mut test)
        .font(font(SMALL, Face::Mono))
        .hint_text(say!(cx.locale, "program-test-hint"))
        .char_limit(LONGEST_TEST)
        .desired_rows(2)
        .desired_width(f32::INFINITY);
    let area = ScrollArea::vertical().id_salt("test").max_height(80.0).min_scrolled_height(80.0);
    if area.show(ui, |ui| ui.add(field).labelled_by(label.id)).inner.changed() {
        cx.send(ProgramAction::Test(test));
    }
}
