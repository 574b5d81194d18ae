//! Where the panels go, at each size and in each mode.

use egui::{CentralPanel, Frame, Margin, Rect, Ui};

use super::{
    Cx, board, caption, editor, lesson, menu, notice, table,
    theme::{CONTROL, SMALL},
    widgets::{self, Cutter, Icon, Look},
};
use crate::{
    app::{Mode, ViewAction},
    figure::{Face, Role},
    lesson::Panel,
    text::say,
};

fn card(cx: &Cx) -> Frame {
    let padding = if cx.compact { Margin::symmetric(10, 6) } else { Margin::symmetric(12, 8) };
    Frame::new().fill(cx.colour(Role::Paper)).corner_radius(10).inner_margin(padding).outer_margin(3)
}

/// Gives `contents` the whole panel, so that the panel's size never depends on them.
fn fill(ui: &mut Ui, cx: &mut Cx, contents: fn(&mut Ui, &mut Cx, Rect)) {
    let rect = ui.available_rect_before_wrap();
    widgets::column(ui, rect, |ui| contents(ui, cx, rect));
    ui.advance_cursor_after_rect(rect);
}

fn side(ui: &mut Ui, cx: &mut Cx, panel: egui::Panel, contents: fn(&mut Ui, &mut Cx, Rect)) {
    panel.frame(card(cx)).show_separator_line(false).show(ui, |ui| fill(ui, cx, contents));
}

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    let window = ui.max_rect();
    ui.painter().rect_filled(window, 0.0, cx.colour(Role::Window));
    widgets::column(ui, window.shrink(3.0), |ui| {
        let bar = egui::Panel::top("menu").exact_size(CONTROL + 8.0).show_separator_line(false);
        bar.frame(Frame::new().inner_margin(Margin::symmetric(4, 3))).show(ui, |ui| fill(ui, cx, menu::show));
        notice::show_standing(ui, cx);
        panels(ui, cx, window.size());
    });
}

fn panels(ui: &mut Ui, cx: &mut Cx, window: egui::Vec2) {
    let (app, compact) = (cx.app, cx.compact);
    let strip = egui::Panel::bottom("strip");
    match app.mode {
        Mode::Lesson => side(ui, cx, strip.exact_size((window.y * 0.255).clamp(150.0, 230.0)), lesson::show),
        _ if !app.shows_table() => side(ui, cx, strip.exact_size(if compact { 58.0 } else { 74.0 }), caption::show),
        _ => side(ui, cx, strip.exact_size(if compact { 84.0 } else { 110.0 }), caption::show),
    }
    // A dragged size is remembered for this size of window, and a new size starts from the proportions.
    let sizing = (app.mode as u8, (window.x / 64.0) as u32, (window.y / 64.0) as u32);
    let main = match only_panel(cx) {
        Some(panel) => panel,
        None => {
            if app.mode != Mode::Play {
                let height = window.y * if app.mode == Mode::Lesson { 0.19 } else { 0.215 };
                let piles = egui::Panel::top(("piles", sizing)).resizable(true).default_size(height);
                side(ui, cx, piles.size_range(120.0..=window.y * 0.36), editor::show);
            }
            let board =
                egui::Panel::right(("board", sizing)).resizable(true).default_size((window.x * 0.39).max(480.0));
            side(ui, cx, board.size_range(470.0..=window.x - 590.0), board::show);
            Panel::Table
        }
    };
    let contents = [editor::show, table::show, board::show][main as usize];
    CentralPanel::no_frame().frame(card(cx)).show(ui, |ui| fill(ui, cx, contents));
}

fn only_panel(cx: &Cx) -> Option<Panel> {
    if cx.app.shows_table() { (cx.compact || cx.app.maximised).then_some(cx.app.front) } else { Some(Panel::Board) }
}

/// Cuts off a panel's top row and shows its name there, or the three panels as tabs. Returns the rest of the row.
pub fn header(ui: &mut Ui, cx: &mut Cx, area: &mut Cutter, panel: Panel) -> Rect {
    let lang = cx.lang;
    let name = |panel: Panel| lang.name("panel", ["piles", "table", "board"][panel as usize]);
    let mut rect = area.top(CONTROL);
    if !cx.app.shows_table() {
        return rect;
    }
    if !cx.compact {
        let label = if cx.app.maximised {
            say!(lang, "panel-restore")
        } else {
            say!(lang, "panel-maximise", panel = name(panel))
        };
        rect = widgets::from_right(ui, rect, |ui| {
            cx.icon_button(ui, Icon::Frame, label, true, ViewAction::Maximise(panel))
        });
    }
    widgets::row(ui, rect, |ui| {
        if only_panel(cx).is_none() {
            ui.label(cx.text(name(panel).to_uppercase(), SMALL, Face::Bold, Role::Muted).extra_letter_spacing(0.8));
        } else if let Some(front) = cx.choice(
            ui,
            Look::Switch,
            panel,
            [Panel::Piles, Panel::Table, Panel::Board].map(|panel| (panel, name(panel))),
        ) {
            cx.send(ViewAction::Front(front));
        }
        rect.with_min_x(ui.min_rect().right() + 10.0)
    })
}
