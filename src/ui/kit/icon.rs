//! The icons. They are painted, because no text font has them all at one weight.

use egui::{Rect, Vec2, vec2};

use crate::figure::{Figure, Role};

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
    More,
    Up,
    Down,
    Close,
}

impl Icon {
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
            Self::Up => &[&[(-4.0, 1.5), (0.0, -2.5), (4.0, 1.5)]],
            Self::Down => &[&[(-4.0, -1.5), (0.0, 2.5), (4.0, -1.5)]],
            Self::Minus => &[&[(-5.5, 0.0), (5.5, 0.0)]],
            Self::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(-4.0, 4.0), (4.0, -4.0)]],
            Self::More => {
                for x in [-6.0, 0.0, 6.0] {
                    figure.fill(Rect::from_center_size(at((x, 0.0)), Vec2::splat(3.4)), 1.7, role);
                }
                return;
            }
            Self::Play => return figure.polygon([(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)].map(at), role),
        };
        for stroke in strokes {
            figure.line(stroke.iter().copied().map(at).collect::<Vec<_>>(), 1.9, role);
        }
    }
}
