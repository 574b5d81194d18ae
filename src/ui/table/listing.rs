//! The code beside the table, with the live values of its variables.

use egui::{Color32, Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{FileAction, SettingsAction},
    figure::{Face, Role, Span},
    game::End,
    solve::{Cell, Order},
    text::{Code, Form, Label, LeetCode, Line, Listing, ListingChoice, Mark, number, say},
    ui::kit::{
        Cutter, ViewContext, paint, region,
        theme::{BODY, CONTROL, LARGE, SMALL, font},
    },
};

/// In less room than this, the table has it all.
const LEAST_ROOM: Vec2 = vec2(440.0, 130.0);
/// From this width on, the code is set larger.
const WIDE_PANEL: f32 = 900.0;
const LINE_GAP: f32 = 1.0;
const SCROLL_BAR: f32 = 16.0;
/// The padding and the arrow of the menu's button.
const MENU_FRAME: f32 = 40.0;

#[derive(Default)]
pub struct State {
    /// The listing, and the kind of line in it, that was last scrolled into view.
    scrolled: Option<(ListingChoice, Order, Mark)>,
}

/// Takes its column from the right of `area`.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, area: &mut Cutter) {
    let room = area.rest.size();
    if cx.workspace.stones().is_none() || room.x < LEAST_ROOM.x || room.y < LEAST_ROOM.y {
        return;
    }
    let choice = cx.app.settings().listing_choice();
    let order = cx.stepper.fill().order;
    let listing = Listing::new(cx.locale, choice, order);
    let sizes = Sizes::fitting(ui, cx, &listing, room);
    let menu_width = text_width(ui, choice.label(cx.locale), BODY, Face::Regular) + MENU_FRAME;
    let mut column = Cutter::new(area.right(sizes.width.max(menu_width).min(room.x / 2.0)));
    region::row(ui, column.top(CONTROL), |ui| menu(ui, cx, choice));

    let made_the_table = listing.could_fill(order);
    let shown = cx.focus().filter(|&cell| made_the_table && cx.stepper.uncovered().shows(cell));
    let cell = shown.zip(cx.stepper.shown_table()).map(|(interval, table)| Cell::from(&table.derive(interval)));
    let subject = if cell.is_some_and(Cell::is_base) { Mark::Base } else { Mark::Store };
    let is_new = state.scrolled.replace((choice, order, subject)) != Some((choice, order, subject));

    let bar_height = if sizes.width > column.rest.width() { SCROLL_BAR } else { 0.0 };
    let lines = column.top((sizes.code_height + bar_height).min(column.rest.height() - sizes.values_height));
    region::column(ui, lines, |ui| {
        egui::ScrollArea::both().id_salt("listing").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = LINE_GAP;
            for line in &listing.lines {
                let rect = code_line(ui, cx, line, sizes.font, cell, lines.right() - SCROLL_BAR);
                if is_new && line.mark == subject {
                    // With the options above it, and the answer below.
                    ui.scroll_to_rect(rect.with_max_x(rect.left()).expand2(Vec2::Y * 3.3 * rect.height()), None);
                }
            }
        });
    });
    if let Some(cell) = cell {
        // The values must not read as more code.
        ui.painter().hline(lines.x_range(), lines.bottom() + 4.0, egui::Stroke::new(1.0, cx.colour(Role::Rule)));
        let job = paint::job(&values(&listing, cell, sizes.stacks_options), sizes.font, Face::Mono, cx.palette);
        region::column(ui, column.rest, |ui| ui.add(egui::Label::new(job).extend()));
    } else if !made_the_table {
        let note = cx.text(say!(cx.locale, "listing-other-order"), SMALL, Face::Regular, Role::Muted);
        region::column(ui, column.rest, |ui| ui.add(egui::Label::new(note).wrap()));
    }
}

/// What the column needs. None of it depends on the cell, so that stepping never moves the table.
struct Sizes {
    font: f32,
    width: f32,
    code_height: f32,
    values_height: f32,
    /// `a` and `b` are too long to share a line.
    stacks_options: bool,
}

impl Sizes {
    /// The largest type at which all of the code is in view, or else the smallest.
    fn fitting(ui: &Ui, cx: &ViewContext, listing: &Listing, room: Vec2) -> Self {
        let fonts: &[f32] = if room.x > WIDE_PANEL { &[LARGE, BODY] } else { &[BODY] };
        let fits = |sizes: &Self| {
            sizes.width <= room.x / 2.0 && CONTROL + sizes.code_height + sizes.values_height <= room.y - SCROLL_BAR
        };
        let fitting = fonts.iter().map(|&size| Self::at(ui, cx, listing, size)).find(fits);
        fitting.unwrap_or_else(|| Self::at(ui, cx, listing, SMALL))
    }

    fn at(ui: &Ui, cx: &ViewContext, listing: &Listing, size: f32) -> Self {
        let laid_out = |text| ui.painter().layout_no_wrap(text, font(size, Face::Mono), Color32::PLACEHOLDER).size();
        let lines: Vec<_> = listing.lines.iter().map(|line| laid_out(line.text.clone())).collect();
        let row = cx.workspace.row();
        let largest = listing.variables(row.whole()).into_iter().map(|(name, _)| (name, row.count()));
        let variables = laid_out(assignments(largest));
        let width = lines.iter().map(|line| line.x).fold(variables.x, f32::max);
        // An option that is not kept can have a sign and a digit more than any cell.
        let digits = "0".repeat(cx.workspace.solved().widest_value + 2);
        let stacks_options = laid_out(format!("a = {digits}  b = {digits}")).x > width.min(LEAST_ROOM.x / 2.0);
        let value_lines = if stacks_options { 3.0 } else { 2.0 };
        Self {
            font: size,
            width: width + SCROLL_BAR,
            code_height: lines.iter().map(|line| line.y + LINE_GAP).sum::<f32>() + 2.0,
            values_height: value_lines * variables.y + 8.0,
            stacks_options,
        }
    }
}

fn text_width(ui: &Ui, text: String, size: f32, face: Face) -> f32 {
    ui.painter().layout_no_wrap(text, font(size, face), Color32::PLACEHOLDER).size().x
}

/// One control for everything about the code.
fn menu(ui: &mut Ui, cx: &mut ViewContext, choice: ListingChoice) {
    let name = say!(cx.locale, "listing-menu");
    let button = egui::ComboBox::from_id_salt("listing-menu").selected_text(choice.label(cx.locale)).truncate();
    let menu = button.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        cx.button(ui, say!(cx.locale, "listing-copy"), FileAction::CopyCode);
        options::<Form>(ui, cx, choice.form, SettingsAction::CodeForm);
        options::<Code>(ui, cx, choice.code, SettingsAction::Code);
        if choice.code != Code::Pseudo {
            options::<LeetCode>(ui, cx, choice.problem, SettingsAction::CodeProblem);
        }
    });
    menu.response.accessible_name(name.clone()).on_hover_text(name);
}

fn options<T>(ui: &mut Ui, cx: &mut ViewContext, current: T, choose: fn(T) -> SettingsAction)
where
    T: Label + PartialEq + IntoEnumIterator,
{
    ui.separator();
    for option in T::iter() {
        cx.control(ui, egui::RadioButton::new(option == current, option.label(cx.locale)), choose(option));
    }
}

/// A line that gave `cell` its value is lit, as far as `right`.
fn code_line(ui: &mut Ui, cx: &ViewContext, line: &Line, size: f32, cell: Option<Cell>, right: f32) -> Rect {
    let role = match line.mark {
        Mark::Option(end) => Role::of_end(end),
        Mark::Comment => Role::Muted,
        Mark::Plain | Mark::Loop | Mark::Base | Mark::Store | Mark::Return => Role::Ink,
    };
    let behind = ui.painter().add(egui::Shape::Noop);
    let rect = ui.add(egui::Label::new(cx.text(&line.text, size, Face::Mono, role)).extend()).rect;
    if cell.is_some_and(|cell| line.mark.is_lit_by(cell, cx.workspace.row().count())) {
        let band = rect.with_max_x(rect.right().max(right));
        ui.painter().set(behind, egui::Shape::rect_filled(band, 3.0, cx.colour(role.wash())));
    }
    rect
}

fn assignments(variables: impl IntoIterator<Item = (&'static str, usize)>) -> String {
    let each: Vec<_> = variables.into_iter().map(|(name, value)| format!("{name} = {value}")).collect();
    each.join("  ")
}

fn values(listing: &Listing, cell: Cell, stacks_options: bool) -> Vec<Span> {
    let mut spans = vec![(assignments(listing.variables(cell.interval)) + "\n", Role::Ink)];
    if cell.is_base() {
        spans.push((format!("{} = {}", listing.base_pile(), number(cell.value())), Role::Ink));
    } else {
        let between = if stacks_options { "\n" } else { "  " };
        spans.push((format!("a = {}{between}", number(cell.option(End::Left))), Role::Left));
        spans.push((format!("b = {}", number(cell.option(End::Right))), Role::Right));
    }
    spans
}
