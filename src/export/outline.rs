//! The shapes other than text, as the paths that the PNG and the PDF both draw.

use egui::{Pos2, Rect};
use tiny_skia::{Path, PathBuilder};

use crate::figure::{Role, Shape};

pub struct Outline {
    pub path: Path,
    pub fill: Option<Role>,
    /// A width and a colour.
    pub stroke: Option<(f32, Role)>,
}

impl Outline {
    /// `None` for text, and for a shape with nothing to draw.
    pub fn of(shape: &Shape) -> Option<Self> {
        Some(match shape {
            Shape::Rect { rect, radius, fill, stroke } => {
                Self { path: rounded(*rect, *radius)?, fill: *fill, stroke: *stroke }
            }
            Shape::Line { points, width, role } => {
                Self { path: through(points)?, fill: None, stroke: Some((*width, *role)) }
            }
            Shape::Polygon { points, role } => Self { path: through(points)?, fill: Some(*role), stroke: None },
            Shape::Text { .. } => return None,
        })
    }
}

fn through(points: &[Pos2]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    /// How far along its tangents a cubic's handles go to make a quarter circle.
    const HANDLE: f32 = 0.552;
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let mut path = PathBuilder::new();
    path.move_to(rect.left(), rect.center().y);
    for (index, corner) in corners.into_iter().enumerate() {
        let towards = |neighbour: Pos2| corner + (neighbour - corner).normalized() * radius;
        let from = towards(corners[(index + 3) % 4]);
        let to = towards(corners[(index + 1) % 4]);
        path.line_to(from.x, from.y);
        if radius > 0.0 {
            let first = from.lerp(corner, HANDLE);
            let second = to.lerp(corner, HANDLE);
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
    }
    path.close();
    path.finish()
}
