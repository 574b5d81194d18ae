//! The window. Each panel reads the state and returns actions; none changes the state itself.

mod board;
mod caption;
mod commands;
mod editor;
mod layout;
mod lesson;
mod menu;
mod notice;
mod paint;
mod plots;
mod prompts;
mod table;
mod theme;
mod widgets;

use egui::{Color32, Ui};

use crate::{
    app::{Action, App, Desk},
    figure::{Palette, Role},
    game::{End, Interval},
    text::Lang,
};

/// What the pointer is on. This is the link: every panel lights up its own side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pointed {
    Cell(Interval),
    /// An end on the board, and the cell that taking it leads to.
    End(End, Interval),
}

/// State that belongs to the drawing alone: scrolling, half-typed text, the pointer.
#[derive(Default)]
pub struct View {
    pointed: Option<Pointed>,
    /// Whether a widget with the keyboard has its own use for the arrow keys.
    arrows_taken: bool,
    fonts_for: Option<Lang>,
    editor: editor::State,
    table: table::State,
    forms: prompts::Forms,
}

/// What every panel is given.
struct Cx<'a> {
    app: &'a App,
    desk: &'a Desk,
    lang: Lang,
    palette: Palette,
    /// The window has room for one panel at a time.
    compact: bool,
    /// As of the last frame, so that panels drawn before the pointed one see it too.
    pointed: Option<Pointed>,
    view: &'a mut View,
    actions: Vec<Action>,
}

impl Cx<'_> {
    fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn colour(&self, role: Role) -> Color32 {
        self.palette.colour(role)
    }

    /// The cell being explained.
    fn focus(&self) -> Option<Interval> {
        match self.pointed {
            Some(Pointed::Cell(cell)) if cell.right() <= self.desk.piles().count() => Some(cell),
            _ => self.desk.focus(),
        }
    }

    /// A question is open in the lesson, so figures that would answer it are held back.
    fn is_asking(&self) -> bool {
        self.app.lesson.as_ref().is_some_and(|lesson| lesson.is_asking())
    }
}

pub fn show(ui: &mut Ui, app: &App, view: &mut View) -> Vec<Action> {
    if !theme::apply(ui.ctx(), app, view) {
        return Vec::new();
    }
    let size = ui.available_size();
    let mut cx = Cx {
        app,
        desk: &app.desk,
        lang: app.lang,
        palette: if ui.ctx().theme() == egui::Theme::Dark { Palette::Dark } else { Palette::Light },
        compact: size.x < 1080.0 || size.y < 620.0,
        pointed: view.pointed.take(),
        view,
        actions: Vec::new(),
    };
    commands::read_input(ui, &mut cx);
    layout::show(ui, &mut cx);
    notice::show_floating(ui, &mut cx);
    prompts::show(ui, &mut cx);
    if cx.view.pointed != cx.pointed {
        ui.ctx().request_repaint();
    }
    cx.actions
}
