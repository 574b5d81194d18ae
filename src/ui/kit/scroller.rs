//! Scrolling a long row an item at a time.

use std::ops::RangeInclusive;

use egui::Ui;

use super::{
    context::ViewContext,
    region::{self, Cutter},
};

#[derive(Default)]
pub struct Scroller {
    /// How many items are off to the left.
    scrolled: f32,
    /// The items last brought into view, and how many there was room for then.
    followed: Option<(RangeInclusive<usize>, usize)>,
}

impl Scroller {
    /// Brings these positions into view when they or the room have just changed, and else leaves the user's scrolling alone.
    pub fn follow(&mut self, positions: RangeInclusive<usize>, shown: usize) {
        let wanted = Some((positions.clone(), shown));
        if wanted != self.followed {
            self.scrolled =
                self.scrolled.max(*positions.end() as f32 - shown as f32).min(*positions.start() as f32 - 1.0);
            self.followed = wanted;
        }
    }

    /// Returns how many items are off to the left. If any are `hidden`, a bar is cut from the foot of `area`.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext, area: &mut Cutter, hidden: usize, name: String) -> usize {
        if hidden > 0 && area.rest.is_positive() {
            if ui.rect_contains_pointer(area.rest) {
                self.scrolled -= ui.input(|input| input.smooth_scroll_delta().x + input.smooth_scroll_delta().y) / 20.0;
            }
            let bar = area.bottom(12.0);
            area.rest.max.y += 4.0;
            let response = region::column(ui, bar, |ui| {
                ui.spacing_mut().slider_width = bar.width();
                ui.spacing_mut().interact_size.y = bar.height();
                ui.style_mut().text_styles.insert(egui::TextStyle::Body, egui::FontId::proportional(10.0));
                ui.add(
                    egui::Slider::new(&mut self.scrolled, 0.0..=hidden as f32).show_value(false).trailing_fill(false),
                )
            });
            cx.takes_arrows(&response.accessible_name(name));
        }
        self.scrolled = self.scrolled.clamp(0.0, hidden as f32);
        self.scrolled as usize
    }
}
