//! The beat's pictures, drawn from the live workspace.

use egui::{Rect, Ui, vec2};

use super::{canvas::Canvas, drag::Drag, piles, solo, table};
use crate::{
    app::Lesson,
    figure::{
        Face, Figure, Role, formula,
        stage::{self, Quantity, Strip, Token},
    },
    lesson::{Fact, Facts, Picture, Term},
    solve::Solution,
    text::{About, Form, Listing, Locale, explain, say},
    ui::kit::ViewContext,
};

pub fn show(ui: &Ui, cx: &mut ViewContext, canvas: &Canvas, drag: &mut Option<Drag>, lesson: &Lesson) {
    let scene = &lesson.beat().scene;
    let Some(solved) = cx.workspace.solved().solution() else { return };
    let problem = solved.row().problem();
    let stones = cx.workspace.stones();
    let solo = cx.workspace.solo();
    let locale = cx.locale;
    let fill = cx.stepper.fill();
    let shown = scene.shown.unwrap_or(usize::MAX);
    let placed = canvas.plan.pictures(scene, locale.notation);
    let table_area = placed.iter().find(|(picture, _)| *picture == Picture::Table).map(|&(_, area)| area);
    for (picture, area) in placed {
        let still = |build: &dyn Fn(&mut Figure)| canvas.draw_labelled(ui, cx, area, build);
        match picture {
            Picture::Row | Picture::Stones => {
                let columns =
                    table_area.filter(|_| picture == Picture::Stones).map(|table| table::grid(cx, table).body());
                let area = Rect::from_x_y_ranges(columns.unwrap_or(area).x_range(), area.y_range());
                match stones {
                    Some(stones) => piles::show_row(ui, cx, stones, canvas, drag, lesson, area),
                    None => solo::show_row(ui, cx, canvas, drag, lesson, area),
                }
            }
            Picture::Board | Picture::BestGame => match (stones, solo) {
                (Some(stones), _) => piles::show_board(ui, cx, stones, canvas, drag, lesson, area),
                (_, Some(solo)) if picture == Picture::Board => solo::show_board(ui, cx, solo, canvas, lesson, area),
                (_, Some(solo)) => solo::show_best_game(ui, cx, solo, canvas, lesson, area),
                (None, None) => {}
            },
            Picture::Table => table::show(ui, cx, canvas, lesson, area),
            Picture::Tree => table::show_tree(ui, cx, canvas, lesson, area),
            Picture::Title => still(&|figure| title(figure, area, lesson, locale)),
            Picture::Code => {
                let listing = Listing::pseudocode(locale, problem, Form::Table, fill.order);
                still(&|figure| stage::draw_listing(figure, area, &listing, &scene.lit_lines));
            }
            Picture::RollingRow => {
                if let Some(table) = stones.and_then(|stones| stones.solved.table.as_ref()) {
                    still(&|figure| stage::draw_rolling_row(figure, area, table, fill, locale));
                }
            }
            Picture::Shapes => still(&|figure| stage::draw_shapes(figure, area, shown, locale)),
            Picture::Equation => {
                still(&|figure| equation(figure, area, &Quantities::new(lesson, solved, locale), shown))
            }
            Picture::Bars => still(&|figure| bars(figure, area, &Quantities::new(lesson, solved, locale), shown)),
            Picture::Recurrence => still(&|figure| stage::draw_recurrence(figure, area, problem, shown, locale)),
            Picture::Recipe => still(&|figure| {
                stage::draw_recipe(figure, area, scene.shown, locale, |step| {
                    explain::recipe_example(locale, step, problem)
                });
            }),
            Picture::RecipeQuestions => {
                still(&|figure| stage::draw_recipe(figure, area, None, locale, |step| step.about(locale)));
            }
        }
    }
    strip(ui, cx, canvas, lesson);
}

fn strip(ui: &Ui, cx: &ViewContext, canvas: &Canvas, lesson: &Lesson) {
    let area = canvas.plan.strip();
    let notation = cx.locale.notation;
    match Strip::of(&lesson.beat().scene, notation) {
        Some(Strip::Formula) => {
            let filled = table::focus(cx, lesson).filter(|&cell| cx.stepper.uncovered().shows(cell));
            let forms = match filled.zip(cx.stepper.shown_table()) {
                Some((interval, table)) => {
                    let cell = table.derive(interval);
                    match table::candidate(cx, lesson) {
                        Some(index) => formula::candidate(cell.candidates[index], cx.locale),
                        None => formula::worked(&cell, notation),
                    }
                }
                None => vec![formula::general(cx.workspace.row().problem(), cx.locale)],
            };
            canvas.draw_labelled(ui, cx, area, |figure| stage::draw_formula(figure, area, forms));
        }
        Some(Strip::ParityNote) => canvas.draw_labelled(ui, cx, area, |figure| {
            figure.label(area.center(), say!(cx.locale, "parity-from-zero"), 16.0, Face::Regular, Role::Muted);
        }),
        None => {}
    }
}

fn title(figure: &mut Figure, area: Rect, lesson: &Lesson, locale: Locale) {
    let name = explain::headline(locale, lesson.screen());
    figure.label(area.center() - vec2(0.0, 38.0), name, 52.0, Face::Bold, Role::Ink);
    figure.label(
        area.center() + vec2(0.0, 16.0),
        explain::subtitle(locale, lesson.outline()),
        22.0,
        Face::Regular,
        Role::Muted,
    );
}

/// The facts of the row that is on the stage, which in a what-if is not the script's.
struct Quantities<'a> {
    lesson: &'a Lesson,
    facts: Facts,
    locale: Locale,
}

impl<'a> Quantities<'a> {
    fn new(lesson: &'a Lesson, solution: &Solution, locale: Locale) -> Self {
        let facts = Facts::new(solution, lesson.workspace().stepper().selected(), lesson.beat().scene.candidate());
        Self { lesson, facts, locale }
    }

    fn of(&self, fact: Fact) -> Quantity {
        Quantity {
            label: explain::fact_label(self.locale, fact, &self.facts),
            value: self.facts.get(fact).filter(|_| self.lesson.withheld() != Some(fact)),
            role: role_of(fact),
        }
    }
}

fn equation(figure: &mut Figure, area: Rect, quantities: &Quantities, shown: usize) {
    let token = |term: &Term| match term {
        Term::Fact(fact) => Token::Quantity(quantities.of(*fact)),
        Term::Symbol { is } => Token::Symbol(is.clone()),
    };
    let tokens: Vec<_> = quantities.lesson.beat().scene.terms.iter().map(token).collect();
    stage::draw_equation(figure, area, &tokens, shown);
}

fn bars(figure: &mut Figure, area: Rect, quantities: &Quantities, shown: usize) {
    let scene = &quantities.lesson.beat().scene;
    let largest = scene.facts().filter_map(|fact| quantities.facts.get(fact)).max().unwrap_or(1);
    let bars: Vec<_> = scene.facts().map(|fact| quantities.of(fact)).collect();
    stage::draw_bars(figure, area, &bars, shown, largest, quantities.locale);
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
        Fact::LongMemoCalls | Fact::ParityMargin | Fact::GreedyMargin | Fact::Huffman | Fact::LongCandidates => {
            Role::Costly
        }
        Fact::LongCells | Fact::BestMargin | Fact::Answer => Role::Good,
        _ => Role::Ink,
    }
}
