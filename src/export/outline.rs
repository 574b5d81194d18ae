//! The shapes other than text, as the paths that the PNG and the PDF both draw.

use egui::{Pos2, Rect};
use vello_cpu::kurbo::{self, BezPath, Point, Shape as _};

use crate::figure::{Role, Shape};

pub struct Outline {
    pub path: BezPath,
    pub fill: Option<Role>,
    /// A width and a colour.
    pub stroke: Option<(f32, Role)>,
}

impl Outline {
    /// `None` for text, and for a shape with nothing to draw.
    pub fn of(shape: &Shape) -> Option<Self> {
        Some(match shape {
            Shape::Rect { rect, radius, fill, stroke } => {
                Self { path: rounded(*rect, *radius), fill: *fill, stroke: *stroke }
            }
            Shape::Line { points, width, role } => {
                Self { path: through(points)?, fill: None, stroke: Some((*width, *role)) }
            }
            Shape::Polygon { points, role } => Self { path: through(points)?, fill: Some(*role), stroke: None },
            Shape::Text { .. } => return None,
        })
    }
}

fn point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn through(points: &[Pos2]) -> Option<BezPath> {
    let (&first, rest) = points.split_first()?;
    let mut path = BezPath::new();
    path.move_to(point(first));
    for &next in rest {
        path.line_to(point(next));
    }
    Some(path)
}

fn rounded(rect: Rect, radius: f32) -> BezPath {
    /// How far a corner may stray from a true circle, in points.
    const TOLERANCE: f64 = 0.1;
    let rect = kurbo::Rect::from_points(point(rect.min), point(rect.max));
    if radius > 0.0 { rect.to_rounded_rect(f64::from(radius)).to_path(TOLERANCE) } else { rect.to_path(TOLERANCE) }
}
