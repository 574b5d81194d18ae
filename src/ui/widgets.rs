//! The small parts that the panels are made of.

use egui::{
    Align, Button, EventFilter, Label, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::{
    Cx, paint,
    theme::{BODY, CONTROL, SMALL, font},
};
use crate::{
    app::Action,
    figure::{Face, Figure, Role, Span},
};

/// Lays out `contents` inside `rect`, and never lets them push anything else aside.
pub fn within<R>(ui: &mut Ui, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect.expand(3.0));
    contents(&mut child)
}

pub fn row<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect, Layout::left_to_right(Align::Center), contents)
}

pub fn column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect, Layout::top_down(Align::Min), contents)
}

pub fn scrolling(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui)) {
    column(ui, rect, |ui| egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents));
}

/// Fills `rect` from the right, and returns the part that is left over.
pub fn from_right(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
    within(ui, rect, Layout::right_to_left(Align::Center), |ui| {
        contents(ui);
        rect.with_max_x(ui.available_rect_before_wrap().right().max(rect.left()))
    })
}

/// Slices strips off a rectangle, with a gap after each.
pub struct Cutter(pub Rect);

impl Cutter {
    const GAP: f32 = 6.0;

    pub fn top(&mut self, height: f32) -> Rect {
        let strip = self.0.with_max_y((self.0.top() + height).min(self.0.bottom()));
        self.0.min.y = (strip.bottom() + Self::GAP).min(self.0.bottom());
        strip
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let strip = self.0.with_min_y((self.0.bottom() - height).max(self.0.top()));
        self.0.max.y = (strip.top() - Self::GAP).max(self.0.top());
        strip
    }

    pub fn left(&mut self, width: f32) -> Rect {
        let strip = self.0.with_max_x((self.0.left() + width).min(self.0.right()));
        self.0.min.x = (strip.right() + 2.0 * Self::GAP).min(self.0.right());
        strip
    }

    pub fn right(&mut self, width: f32) -> Rect {
        let strip = self.0.with_min_x((self.0.right() - width).max(self.0.left()));
        self.0.max.x = (strip.left() - 2.0 * Self::GAP).max(self.0.left());
        strip
    }
}

/// Gives painted text a name for screen readers.
pub fn announce(response: &Response, role: egui::Role, label: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label()));
}

#[derive(Clone, Copy)]
pub enum Icon {
    Start,
    PassBack,
    Back,
    Play,
    Pause,
    Forward,
    PassForward,
    End,
    Plus,
    Minus,
    Frame,
    Close,
}

impl Icon {
    /// Painted, because no text font has them all at one weight.
    pub fn draw(self, figure: &mut Figure, rect: Rect, role: Role) {
        let flip = if matches!(self, Self::Start | Self::PassBack | Self::Back) { -1.0 } else { 1.0 };
        let at = |(x, y): (f32, f32)| rect.center() + vec2(x * flip, y);
        let strokes: &[&[(f32, f32)]] = match self {
            Self::Back | Self::Forward => &[&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]],
            Self::PassBack | Self::PassForward => {
                &[&[(-5.5, -5.0), (-0.5, 0.0), (-5.5, 5.0)], &[(0.5, -5.0), (5.5, 0.0), (0.5, 5.0)]]
            }
            Self::Start | Self::End => &[&[(-4.5, -5.0), (0.5, 0.0), (-4.5, 5.0)], &[(4.5, -5.5), (4.5, 5.5)]],
            Self::Pause => &[&[(-3.0, -5.5), (-3.0, 5.5)], &[(3.0, -5.5), (3.0, 5.5)]],
            Self::Plus => &[&[(-5.5, 0.0), (5.5, 0.0)], &[(0.0, -5.5), (0.0, 5.5)]],
            Self::Minus => &[&[(-5.5, 0.0), (5.5, 0.0)]],
            Self::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(-4.0, 4.0), (4.0, -4.0)]],
            Self::Frame => &[&[(0.5, -5.0), (5.0, -5.0), (5.0, -0.5)], &[(-0.5, 5.0), (-5.0, 5.0), (-5.0, 0.5)]],
            Self::Play => return figure.polygon([(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)].map(at), role),
        };
        strokes.iter().for_each(|stroke| figure.line(stroke.iter().copied().map(at).collect::<Vec<_>>(), 1.9, role));
    }
}

impl Cx<'_> {
    pub fn text(&self, text: impl Into<String>, size: f32, face: Face, role: Role) -> RichText {
        RichText::new(text).font(font(size, face)).color(self.colour(role))
    }

    pub fn paragraph(&self, ui: &mut Ui, text: String, role: Role) {
        ui.add(Label::new(self.text(text, BODY, Face::Regular, role)).wrap());
    }

    pub fn aside(&self, ui: &mut Ui, text: String) -> Response {
        ui.add(Label::new(self.text(text, SMALL, Face::Regular, Role::Muted)).truncate())
    }

    /// Shows `spans` wrapped in `rect`, at `size` or as much smaller as it takes.
    pub fn fitted(&self, ui: &mut Ui, rect: Rect, spans: &[Span], size: f32, face: Face) {
        let laid_out = |size: f32| {
            let mut job = paint::job(spans, size, face, self.palette);
            job.wrap.max_width = rect.width();
            ui.painter().layout_job(job)
        };
        let sizes = (0..).map(|step| size - step as f32).take_while(|&size| size > 12.0);
        let galley =
            sizes.map(laid_out).find(|galley| galley.size().y <= rect.height() + 2.0).unwrap_or_else(|| laid_out(12.0));
        column(ui, rect, |ui| ui.label(galley));
    }

    pub fn button(&mut self, ui: &mut Ui, label: String, enabled: bool, action: impl Into<Action>) -> Response {
        self.sending(ui.add_enabled(enabled, Button::new(label)), action)
    }

    /// The one thing that the user most likely wants next.
    pub fn primary(&mut self, ui: &mut Ui, label: String, action: impl Into<Action>) -> Response {
        let response =
            ui.add(Button::new(self.text(label, BODY, Face::Bold, Role::Paper)).fill(self.colour(Role::Ink)));
        self.focus_ring(ui, &response);
        self.sending(response, action)
    }

    pub fn toggle(&mut self, ui: &mut Ui, label: String, on: bool, action: impl Into<Action>) -> Response {
        self.sending(ui.add(Button::new(label).selected(on)), action)
    }

    pub fn sending(&mut self, response: Response, action: impl Into<Action>) -> Response {
        if response.clicked() {
            self.send(action);
        }
        response
    }

    pub fn icon(&self, ui: &mut Ui, icon: Icon, label: String, enabled: bool) -> Response {
        let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(CONTROL + 2.0, CONTROL)));
        let role = if enabled { Role::Ink } else { Role::Rule };
        paint::draw(ui, response.rect, self.palette, |figure| icon.draw(figure, response.rect, role));
        response.accessible_name(label.clone()).on_hover_text(label)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, icon: Icon, label: String, enabled: bool, action: impl Into<Action>) {
        let response = self.icon(ui, icon, label, enabled);
        self.sending(response, action);
    }

    pub fn focus_ring(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            let ring = response.rect.expand(1.5);
            paint::draw(ui, ring.expand(2.0), self.palette, |figure| figure.outline(ring, 7.0, 1.5, Role::Ink));
        }
    }

    /// Keeps the arrow keys from stepping the table while this widget has the keyboard.
    pub fn takes_arrows(&mut self, response: &Response) {
        self.view.arrows_taken |= response.has_focus();
    }

    /// The same for a painted widget, which must also stop egui from moving the focus on an arrow.
    pub fn holds_arrows(&mut self, ui: &Ui, response: &Response) {
        self.takes_arrows(response);
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    }

    /// One choice among a few, all in view. Returns a newly chosen one.
    pub fn choice<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        look: Look,
        current: T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let options: Vec<_> = options
            .into_iter()
            .map(|(value, label)| {
                (value, ui.painter().layout_no_wrap(label, font(BODY, Face::Bold), egui::Color32::PLACEHOLDER))
            })
            .collect();
        let padding = if look == Look::Tabs { 14.0 } else { 22.0 };
        let width = options.iter().map(|(_, galley)| galley.size().x + padding).sum();
        let (rect, whole) = ui.allocate_exact_size(vec2(width, CONTROL), Sense::hover());
        if look == Look::Switch {
            ui.painter().rect_filled(rect, 7.0, self.colour(Role::ControlHover));
        }
        let (mut left, mut chosen) = (rect.left(), None);
        for (index, (value, galley)) in options.into_iter().enumerate() {
            let slot = Rect::from_min_size(egui::pos2(left, rect.top()), vec2(galley.size().x + padding, CONTROL));
            let response = ui.interact(slot, whole.id.with(index), Sense::click());
            let selected = value == current;
            response.widget_info(|| WidgetInfo::selected(egui::Role::RadioButton, true, selected, galley.text()));
            let (mark, ink) = match look {
                Look::Switch => (slot, Role::Paper),
                Look::Tabs => (slot.with_min_y(slot.bottom() - 2.5).shrink2(Vec2::X * 5.0), Role::Ink),
            };
            if selected {
                ui.painter().rect_filled(mark, 7.0, self.colour(Role::Ink));
            }
            let ink = if selected {
                ink
            } else if response.hovered() {
                Role::Ink
            } else {
                Role::Muted
            };
            ui.painter().galley(slot.center() - galley.size() / 2.0, galley, self.colour(ink));
            self.focus_ring(ui, &response);
            chosen = chosen.or(response.clicked().then_some(value));
            left = slot.right();
        }
        chosen
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Switch,
    Tabs,
}

/// A drop-down list. Returns a newly chosen option.
pub fn dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    current: T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    let list = |ui: &mut Ui| {
        options.into_iter().filter(|&option| ui.selectable_label(option == current, label(option)).clicked()).last()
    };
    let shown = egui::ComboBox::from_id_salt(&name).selected_text(label(current)).show_ui(ui, list);
    shown.response.accessible_name(name.clone()).on_hover_text(name);
    shown.inner.flatten()
}
