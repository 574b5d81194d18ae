//! Where things go on the stage. The places hold for a whole screen, so the eye need not search.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    lesson::{Picture, Scene},
    text::Notation,
};

/// The smallest text, which is 1/36 of the stage's height.
pub const LEAST_TEXT: f32 = 13.0;
const HEIGHT: f32 = 36.0 * LEAST_TEXT;
/// From 4:3 to 16:9. A window of another shape gets margins.
const WIDTHS: std::ops::RangeInclusive<f32> = HEIGHT * 4.0 / 3.0..=HEIGHT * 16.0 / 9.0;
/// At those two widths.
const MARGINS: std::ops::RangeInclusive<f32> = 16.0..=24.0;
const HEADLINE_TOP: f32 = 12.0;
const HEADLINE_HEIGHT: f32 = 36.0;
const FOOT_HEIGHT: f32 = 26.0;
/// Three lines.
const SENTENCE_HEIGHT: f32 = 76.0;
/// With its choices and the reply.
const QUESTION_HEIGHT: f32 = 123.0;
const GAP: f32 = 18.0;
const STRIP_HEIGHT: f32 = 36.0;

/// One line under the pictures.
pub enum Strip {
    Formula,
    /// What odd means when the positions count from 0.
    ParityNote,
}

impl Strip {
    pub fn of(scene: &Scene, notation: Notation) -> Option<Self> {
        if scene.worked {
            return Some(Self::Formula);
        }
        (scene.parity && notation == Notation::FromZero).then_some(Self::ParityNote)
    }
}

pub struct Plan {
    /// Where the stage's corner is in the window, and how many points one of its units is.
    pub origin: Pos2,
    pub scale: f32,
    pub headline: Rect,
    pub figures: Rect,
    pub words: Rect,
    pub foot: Rect,
}

impl Plan {
    /// A screen that offers choices gives some of the figures' room to them.
    pub fn new(window: Rect, has_choices: bool) -> Self {
        let scale = (window.height() / HEIGHT).min(window.width() / WIDTHS.start()).max(0.01);
        let width = (window.width() / scale).min(*WIDTHS.end());
        let margin = egui::remap(width, WIDTHS, MARGINS);
        let band = |top, bottom| Rect::from_min_max(pos2(margin, top), pos2(width - margin, bottom));
        let headline = band(HEADLINE_TOP, HEADLINE_TOP + HEADLINE_HEIGHT);
        let foot = band(HEIGHT - FOOT_HEIGHT, HEIGHT);
        let words = band(foot.top() - if has_choices { QUESTION_HEIGHT } else { SENTENCE_HEIGHT }, foot.top());
        Self {
            origin: window.center() - vec2(width, HEIGHT) * scale / 2.0,
            scale,
            headline,
            figures: band(headline.bottom() + 7.0, words.top() - 12.0),
            words,
            foot,
        }
    }

    pub fn in_window(&self, rect: Rect) -> Rect {
        Rect::from_min_size(self.origin + rect.min.to_vec2() * self.scale, rect.size() * self.scale)
    }

    pub fn strip(&self) -> Rect {
        self.figures.with_min_y(self.figures.bottom() - STRIP_HEIGHT)
    }

    pub fn pictures(&self, scene: &Scene, notation: Notation) -> Vec<(Picture, Rect)> {
        let has_strip = Strip::of(scene, notation).is_some();
        let area = if has_strip { self.figures.with_max_y(self.strip().top() - 2.0) } else { self.figures };
        let width_of = |column: &[Picture]| column.iter().map(|&picture| share(picture).x).fold(0.0, f32::max);
        let columns = &scene.columns;
        let across = (area.width() - GAP * (columns.len() - 1) as f32)
            / columns.iter().map(|column| width_of(column)).sum::<f32>();
        let mut placed = Vec::new();
        let mut corner = area.min;
        for column in columns {
            let width = across * width_of(column);
            let down = area.height() / column.iter().map(|&picture| share(picture).y).sum::<f32>();
            for &picture in column {
                let height = down * share(picture).y;
                placed.push((picture, Rect::from_min_size(corner, vec2(width, height))));
                corner.y += height;
            }
            corner = pos2(corner.x + width + GAP, area.top());
        }
        placed
    }
}

/// How much of the width and of the height a picture wants, against those beside and under it.
fn share(picture: Picture) -> Vec2 {
    match picture {
        Picture::Row => vec2(0.9, 1.0),
        Picture::Stones => vec2(0.9, 0.7),
        Picture::Board | Picture::BestGame => vec2(1.1, 1.0),
        Picture::Table => vec2(1.0, 1.9),
        Picture::Tree => vec2(2.0, 1.0),
        Picture::Equation => vec2(1.3, 0.75),
        Picture::Recurrence => vec2(1.0, 0.45),
        Picture::Title => vec2(1.0, 0.6),
        Picture::Code | Picture::RollingRow => vec2(1.2, 1.0),
        Picture::Bars | Picture::Shapes | Picture::Recipe | Picture::RecipeQuestions => vec2(1.0, 1.0),
    }
}
