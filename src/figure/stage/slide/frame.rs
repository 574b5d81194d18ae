//! What stands around the pictures: the headline, and how far the lesson has got.

use egui::{Align, Rect, pos2, vec2};

use super::Slide;
use crate::{
    figure::{
        Face, Figure, Role,
        stage::{LEAST_TEXT, Plan, ems},
    },
    lesson::Picture,
    text::{explain, say},
};

const HEADLINE_SIZE: f32 = 26.0;
const TAG: egui::Vec2 = vec2(80.0, 24.0);

/// `size`, or as much less as a teacher's longer words take.
fn fitted(text: &str, size: f32, width: f32) -> f32 {
    (width / ems(text)).floor().min(size)
}

impl Slide<'_> {
    /// With its tag. A title is its own headline.
    pub fn headline(&self) -> Option<(String, Option<String>)> {
        let tag = match self.is_off_script() {
            true => Some(say!(self.locale, "stage-what-if")),
            false => self.cue.has_new_row().then(|| say!(self.locale, "stage-new-row")),
        };
        (!self.scene().has(Picture::Title)).then(|| (explain::headline(self.locale, self.cue), tag))
    }

    pub fn draw_headline(&self, figure: &mut Figure, plan: &Plan) {
        let Some((text, tag)) = self.headline() else { return };
        let area = plan.headline;
        let size = fitted(&text, HEADLINE_SIZE, area.width() - TAG.x);
        figure.text(area.left_center(), Align::Min, text, size, Face::Bold, Role::Ink);
        if let Some(tag) = tag {
            let pill = Rect::from_center_size(area.right_center() - vec2(TAG.x / 2.0, 0.0), TAG);
            figure.fill(pill, 12.0, Role::BoardWash);
            figure.label(pill.center(), tag, LEAST_TEXT + 1.0, Face::Bold, Role::Ink);
        }
    }

    pub(super) fn draw_title(&self, figure: &mut Figure, area: Rect) {
        for (text, drop, size, face, role) in [
            (explain::headline(self.locale, self.cue), -38.0, 52.0, Face::Bold, Role::Ink),
            (explain::subtitle(self.locale, self.cue), 16.0, 22.0, Face::Regular, Role::Muted),
        ] {
            figure.label(area.center() + vec2(0.0, drop), &text, fitted(&text, size, area.width()), face, role);
        }
    }

    /// "12 / 44".
    pub fn draw_place(&self, figure: &mut Figure, plan: &Plan) {
        let screens = &self.cue.outline().screens;
        let screen = self.cue.beat().screen - screens.start + 1;
        let place = say!(self.locale, "stage-place", screen = screen, screens = screens.len());
        figure.text(plan.foot.right_center(), Align::Max, place, LEAST_TEXT, Face::Regular, Role::Muted);
    }

    pub fn draw_progress(&self, figure: &mut Figure, plan: &Plan) {
        let track = Rect::from_center_size(plan.track().center(), vec2(plan.track().width(), 3.0));
        let reached = pos2(track.lerp_inside([self.cue.progress(), 0.0]).x, track.bottom());
        figure.fill(track, 1.5, Role::Cell);
        figure.fill(Rect::from_min_max(track.min, reached), 1.5, Role::Stone);
    }
}
