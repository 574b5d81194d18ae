//! The beat's pictures, drawn from the live workspace.

use egui::{Rect, Ui, vec2};

use super::{canvas::Canvas, piles, table};
use crate::{
    app::Lesson,
    figure::{
        Face, Figure, Role, formula,
        stage::{self, Quantity, Token},
    },
    lesson::{Fact, Facts, Picture, Term},
    solve::Table,
    text::{About, Form, Listing, explain, say},
    ui::kit::ViewContext,
};

pub fn show(ui: &Ui, cx: &mut ViewContext, canvas: &Canvas, drag: &mut Option<piles::Drag>, lesson: &Lesson) {
    let scene = &lesson.beat().scene;
    let Some(solved) = &cx.workspace.solved().table else { return };
    let placed = canvas.plan.pictures(scene, cx.locale.notation);
    let table_area = placed.iter().find(|(picture, _)| *picture == Picture::Table).map(|&(_, area)| area);
    for (picture, area) in placed {
        match picture {
            Picture::Stones => {
                let across = table_area.map_or(area, |table| table::grid(cx, table).body()).x_range();
                piles::show_row(ui, cx, canvas, drag, lesson, Rect::from_x_y_ranges(across, area.y_range()));
            }
            Picture::Row => piles::show_row(ui, cx, canvas, drag, lesson, area),
            Picture::Board => piles::show_board(ui, cx, canvas, drag, lesson, area),
            Picture::Table => table::show(ui, cx, canvas, lesson, area),
            Picture::Tree => table::show_tree(ui, cx, canvas, lesson, area),
            _ => canvas.draw_read(ui, cx, area, |figure| draw(figure, cx, lesson, solved, picture, area)),
        }
    }
    strip(ui, cx, canvas, lesson);
}

/// The lit cell's arithmetic, or what odd means when the positions count from 0.
fn strip(ui: &Ui, cx: &ViewContext, canvas: &Canvas, lesson: &Lesson) {
    let scene = &lesson.beat().scene;
    let area = canvas.plan.strip();
    let notation = cx.locale.notation;
    if scene.worked == Some(true) {
        let filled = table::focus(cx, lesson).filter(|&cell| cx.stepper.progress().shows(cell));
        let forms = match filled.zip(cx.stepper.shown_table()) {
            Some((interval, table)) => formula::worked(table.cell(interval), notation),
            None => vec![formula::general(notation)],
        };
        canvas.draw_read(ui, cx, area, |figure| stage::draw_formula(figure, area, forms));
    } else if let Some(note) = explain::parity_note(cx.locale).filter(|_| scene.parity == Some(true)) {
        canvas.draw_read(ui, cx, area, |figure| figure.label(area.center(), note, 16.0, Face::Regular, Role::Muted));
    }
}

/// The pictures that cannot be touched.
fn draw(figure: &mut Figure, cx: &ViewContext, lesson: &Lesson, table: &Table, picture: Picture, area: Rect) {
    let locale = cx.locale;
    let scene = &lesson.beat().scene;
    let shown = scene.shown.unwrap_or(usize::MAX);
    let facts = Facts::new(table, scene.interval());
    let quantity = |fact| Quantity {
        label: explain::fact_label(locale, fact, &facts),
        value: (lesson.withheld() != Some(fact)).then(|| facts.get(fact)),
        role: role_of(fact),
    };
    match picture {
        Picture::Title => {
            figure.label(
                area.center() - vec2(0.0, 38.0),
                explain::headline(locale, lesson.screen()),
                52.0,
                Face::Bold,
                Role::Ink,
            );
            figure.label(
                area.center() + vec2(0.0, 16.0),
                say!(locale, "stage-subtitle"),
                22.0,
                Face::Regular,
                Role::Muted,
            );
        }
        Picture::Code => {
            stage::draw_listing(figure, area, &Listing::pseudocode(locale, Form::Table, cx.stepper.fill().order))
        }
        Picture::RollingRow => stage::draw_rolling_row(figure, area, table, cx.stepper.fill(), locale),
        Picture::Equation => {
            let token = |term: &Term| match term {
                Term::Fact(fact) => Token::Quantity(quantity(*fact)),
                Term::Symbol { is } => Token::Symbol(is.clone()),
            };
            stage::draw_equation(figure, area, &scene.terms.iter().flatten().map(token).collect::<Vec<_>>(), shown);
        }
        Picture::Bars => {
            let largest = scene.facts().map(|fact| facts.get(fact)).max().unwrap_or(1);
            stage::draw_bars(figure, area, &scene.facts().map(quantity).collect::<Vec<_>>(), shown, largest, locale);
        }
        Picture::Recurrence => stage::draw_recurrence(figure, area, shown, locale),
        Picture::Recipe => {
            stage::draw_recipe(figure, area, shown, Some(shown - 1), locale, |step| {
                explain::recipe_example(locale, step)
            });
        }
        Picture::RecipeQuestions => stage::draw_recipe(figure, area, shown, None, locale, |step| step.about(locale)),
        Picture::Row | Picture::Stones | Picture::Board | Picture::Table | Picture::Tree => {}
    }
}

fn role_of(fact: Fact) -> Role {
    match fact {
        Fact::LeftPile | Fact::Below | Fact::LeftOption => Role::Left,
        Fact::RightPile | Fact::Beside | Fact::RightOption => Role::Right,
        Fact::FirstScore => Role::First,
        Fact::SecondScore => Role::Second,
        Fact::OddSum => Role::Odd,
        Fact::EvenSum => Role::Even,
        Fact::LongCalls => Role::Bad,
        Fact::LongMemoCalls | Fact::ParityMargin | Fact::GreedyMargin => Role::Costly,
        Fact::LongCells | Fact::BestMargin => Role::Good,
        _ => Role::Ink,
    }
}
