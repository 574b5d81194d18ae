//! Sharing out a panel's rectangle.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

/// Lays out `contents` inside `rect`, and never lets them push anything else aside.
fn within<R>(ui: &mut Ui, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui) -> R) -> R {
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

pub fn scrolling<R>(ui: &mut Ui, rect: Rect, name: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    column(ui, rect, |ui| {
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
    })
}

/// Fills `rect` from the right, and returns the part that is left over.
pub fn from_right(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
    within(ui, rect, Layout::right_to_left(Align::Center), |ui| {
        contents(ui);
        rect.with_max_x(ui.available_rect_before_wrap().right().max(rect.left()))
    })
}

/// Slices strips off a rectangle, with a gap after each.
pub struct Cutter {
    pub rest: Rect,
}

impl Cutter {
    pub const GAP: f32 = 6.0;

    pub fn new(rect: Rect) -> Self {
        Self { rest: rect }
    }

    pub fn top(&mut self, height: f32) -> Rect {
        let strip = self.rest.with_max_y((self.rest.top() + height).min(self.rest.bottom()));
        self.rest.min.y = (strip.bottom() + Self::GAP).min(self.rest.bottom());
        strip
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let strip = self.rest.with_min_y((self.rest.bottom() - height).max(self.rest.top()));
        self.rest.max.y = (strip.top() - Self::GAP).max(self.rest.top());
        strip
    }

    pub fn left(&mut self, width: f32) -> Rect {
        let strip = self.rest.with_max_x((self.rest.left() + width).min(self.rest.right()));
        self.rest.min.x = (strip.right() + 2.0 * Self::GAP).min(self.rest.right());
        strip
    }

    pub fn right(&mut self, width: f32) -> Rect {
        let strip = self.rest.with_min_x((self.rest.right() - width).max(self.rest.left()));
        self.rest.max.x = (strip.left() - 2.0 * Self::GAP).max(self.rest.left());
        strip
    }
}
