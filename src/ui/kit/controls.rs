//! Text and buttons. A button is enabled exactly when the app allows its action.

use std::sync::Arc;

use egui::{Button, Galley, Rect, Response, RichText, Ui};

use super::{
    context::ViewContext,
    icon::Icon,
    paint,
    region::{self, Cutter},
    theme::{BODY, ICON_BUTTON, SMALL, font},
    wrap,
};
use crate::{
    app::Action,
    figure::{Face, Role},
    text::{Locale, grouped, say},
};

const SMALLEST_FITTED: f32 = 12.0;

/// Those of the last frame.
type WrappedTexts = egui::cache::FramePublisher<egui::Id, String>;

pub fn speed_label(locale: Locale, per_second: f64) -> String {
    say!(locale, "speed", speed = if per_second < 1.0 { per_second.to_string() } else { grouped(per_second as u64) })
}

impl ViewContext<'_> {
    /// A screen reader gets the text without the line ends that were put into it.
    pub fn read_as(&self, label: Response, text: &str) -> Response {
        label.ctx.accesskit_node_builder(label.id, |node| node.set_value(text));
        label
    }

    pub fn text(&self, text: impl Into<String>, size: f32, face: Face, role: Role) -> RichText {
        RichText::new(text).font(font(size, face)).color(self.colour(role))
    }

    pub fn paragraph(&self, ui: &mut Ui, text: String, role: Role) -> Response {
        let galley = self.wrapped(ui, &text, ui.available_width(), BODY, Face::Regular, role);
        self.read_as(ui.label(galley), &text)
    }

    pub fn aside(&self, ui: &mut Ui, text: String) -> Response {
        ui.label(self.text(text, SMALL, Face::Regular, Role::Muted))
    }

    /// For words in a row that can be done without. They are left out rather than cut.
    pub fn aside_if_room(&self, ui: &mut Ui, text: String) {
        if self.width_of(ui, &text, SMALL, Face::Regular) <= ui.available_width() {
            self.aside(ui, text);
        }
    }

    /// An aside on as many lines as it needs, cut from the top of `area`.
    pub fn aside_above(&self, ui: &mut Ui, area: &mut Cutter, text: &str) {
        let galley = self.wrapped(ui, text, area.rest.width(), SMALL, Face::Regular, Role::Muted);
        self.read_as(region::column(ui, area.top(galley.size().y), |ui| ui.label(galley)), text);
    }

    pub fn width_of(&self, ui: &Ui, text: &str, size: f32, face: Face) -> f32 {
        let font = font(size, face);
        ui.fonts_mut(|fonts| text.chars().map(|c| fonts.glyph_width(&font, c)).sum())
    }

    /// The width of a plain button with this label, and of the gap after it.
    pub fn button_width(&self, ui: &Ui, label: &str) -> f32 {
        self.width_of(ui, label, BODY, Face::Regular)
            + 2.0 * ui.spacing().button_padding.x
            + ui.spacing().item_spacing.x
    }

    /// Shows `text` wrapped in `rect`, at `size` or as much smaller as it takes. What is too long even so scrolls.
    pub fn fitted(&self, ui: &mut Ui, rect: Rect, text: &str, size: f32, face: Face, role: Role) -> Response {
        let smaller = (1..).map(|step| size - step as f32).take_while(|&size| size >= SMALLEST_FITTED);
        let mut galleys =
            [size].into_iter().chain(smaller).map(|size| self.wrapped(ui, text, rect.width(), size, face, role));
        let label = match galleys.find(|galley| galley.size().y <= rect.height() + 2.0) {
            Some(galley) => region::column(ui, rect, |ui| ui.label(galley)),
            None => region::scrolling(ui, rect, text, |ui| {
                ui.label(self.wrapped(ui, text, ui.available_width(), SMALLEST_FITTED, face, role))
            }),
        };
        self.read_as(label, text)
    }

    /// `text` laid out in lines of at most `width`.
    pub fn wrapped(&self, ui: &Ui, text: &str, width: f32, size: f32, face: Face, role: Role) -> Arc<Galley> {
        // Measuring the words again in every frame would be a tenth of its cost.
        let key = egui::Id::unique((text, width.to_bits(), font(size, face), ui.pixels_per_point().to_bits()));
        let known = ui.memory_mut(|memory| memory.caches.cache::<WrappedTexts>().get(&key).cloned());
        let lines =
            known.unwrap_or_else(|| wrap::wrapped(text, width - 2.0, |word| self.width_of(ui, word, size, face)));
        ui.memory_mut(|memory| memory.caches.cache::<WrappedTexts>().set(key, lines.clone()));
        ui.painter().layout(lines, font(size, face), self.colour(role), width)
    }

    /// Any kind of button.
    pub fn control(&mut self, ui: &mut Ui, widget: impl egui::Widget, action: impl Into<Action>) -> Response {
        let action = action.into();
        let response = ui.add_enabled(self.app.allows(&action), widget);
        self.on_click(response, action)
    }

    pub fn on_click(&mut self, response: Response, action: impl Into<Action>) -> Response {
        if response.clicked() {
            self.send(action);
        }
        response
    }

    pub fn button(&mut self, ui: &mut Ui, label: String, action: impl Into<Action>) -> Response {
        self.control(ui, Button::new(label), action)
    }

    /// For an action that is often of no use, and would then only crowd its row.
    pub fn button_if_allowed(&mut self, ui: &mut Ui, label: String, action: impl Into<Action>) {
        let action = action.into();
        if self.app.allows(&action) {
            self.button(ui, label, action);
        }
    }

    /// An entry in a panel's menu, which stays open for its fields and so has to be told to close.
    pub fn menu_item(&mut self, ui: &mut Ui, widget: impl egui::Widget, action: impl Into<Action>) -> Response {
        let response = self.control(ui, widget, action);
        if response.clicked() {
            ui.close();
        }
        response
    }

    /// The one thing that the user most likely wants next.
    pub fn primary(&mut self, ui: &mut Ui, label: String, action: impl Into<Action>) -> Response {
        let button = Button::new(self.text(label, BODY, Face::Bold, Role::Paper)).fill(self.colour(Role::Ink));
        let response = self.control(ui, button, action);
        self.focus_ring(ui, &response);
        response
    }

    pub fn toggle(&mut self, ui: &mut Ui, label: String, on: bool, action: impl Into<Action>) -> Response {
        self.control(ui, Button::new(label).selected(on), action)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, icon: Icon, label: String, action: impl Into<Action>) {
        let action = action.into();
        let response = self.icon(ui, icon, label, self.app.allows(&action));
        self.on_click(response, action);
    }

    /// A button for something that the app has no say in, such as the table's zoom.
    pub fn icon(&self, ui: &mut Ui, icon: Icon, label: String, enabled: bool) -> Response {
        let response = ui.add_enabled(enabled, Button::new("").min_size(ICON_BUTTON));
        let role = if enabled { Role::Ink } else { Role::Rule };
        paint::draw(ui, response.rect, self.palette, |figure| icon.draw(figure, response.rect, role));
        response.accessible_name(label.clone()).on_hover_text(label)
    }

    pub fn focus_ring(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            let ring = response.rect.expand(1.5);
            paint::draw(ui, ring.expand(2.0), self.palette, |figure| figure.outline(ring, 7.0, 1.5, Role::Ink));
        }
    }
}
