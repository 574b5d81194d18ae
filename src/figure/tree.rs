//! The part of the call tree around the current call.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::{DIGIT_WIDTH, Face, Figure, Role, digits, fitting_size};
use crate::{
    game::{End, Interval},
    solve::{Call, CallKind, Moment, Table},
    text::{Notation, number},
};

const MOST_LEVELS: usize = 5;
const LABEL_SIZE: f32 = 13.0;
/// A node has two lines: its piles, and what it returned.
const NODE_HEIGHT: f32 = 36.0;

pub struct Node {
    pub call: Call,
    pub rect: Rect,
    parent: Option<(Pos2, End)>,
}

/// The calls made so far within a few levels of the current one. The rest of the tree is never built.
pub struct TreeScene {
    pub nodes: Vec<Node>,
    /// The calls above the top of the picture, from the root down.
    pub above: Vec<Call>,
    moment: Moment,
}

impl TreeScene {
    /// `value_chars` is the most characters in any value.
    pub fn new(moment: Moment, value_chars: usize, area: Rect) -> Self {
        let count = moment.tree.root().interval.length();
        let chars = (2 * digits(count as i64) + 1).max(value_chars);
        let across = (area.width() / (chars as f32 * LABEL_SIZE * DIGIT_WIDTH + 12.0)).max(1.0);
        let down = (area.height() / (NODE_HEIGHT + 12.0)) as usize;
        let levels = (across.log2() as usize + 1).min(down).min(count).clamp(1, MOST_LEVELS);
        let mut above = moment.tree.stack(moment.call);
        let top = above.len().saturating_sub(levels);
        let root = above[top];
        above.truncate(top);

        let pitch = vec2(area.width() / (1 << (levels - 1)) as f32, area.height() / levels as f32);
        let widest = (chars as f32 * 22.0).max(76.0);
        let node = vec2((pitch.x - 5.0).min(widest), (pitch.y * 0.62).clamp(NODE_HEIGHT, 54.0));
        let mut scene = Self { nodes: Vec::new(), above, moment };
        scene.place(root, area.with_max_y(area.top() + pitch.y), node, levels, None);
        scene
    }

    fn place(&mut self, call: Call, lane: Rect, size: Vec2, levels: usize, parent: Option<(Pos2, End)>) {
        if levels == 0 || call.index > self.moment.call {
            return;
        }
        let rect = Rect::from_center_size(lane.center(), size);
        self.nodes.push(Node { call, rect, parent });
        let halves: [Rect; 2] = lane.translate(vec2(0.0, lane.height())).split_left_right_at_fraction(0.5).into();
        for ((child, lane), end) in self.moment.tree.children(call).into_iter().flatten().zip(halves).zip(End::BOTH) {
            self.place(child, lane, size, levels - 1, Some((rect.center_bottom(), end)));
        }
    }

    /// Every call on the same interval as `linked` is outlined.
    pub fn draw(&self, figure: &mut Figure, table: &Table, linked: Option<Interval>, notation: Notation) {
        for node in &self.nodes {
            if let Some((from, end)) = node.parent {
                figure.line([from, node.rect.center_top()], 2.0, Role::of_end(end));
            }
        }
        let active = self.moment.active().index;
        let lowest = self.nodes.iter().map(|node| node.rect.top()).fold(0.0, f32::max);
        for &Node { call, rect, .. } in &self.nodes {
            let role = match self.moment.tree.kind(call) {
                CallKind::New | CallKind::BaseCase => Role::Ink,
                CallKind::Repeated => Role::Bad,
                CallKind::Remembered => Role::Good,
            };
            figure.fill(rect, 7.0, role.wash());
            if call.index == active || linked == Some(call.interval) {
                figure.outline(rect, 7.0, if call.index == active { 3.0 } else { 1.5 }, role);
            }
            let (upper, lower) = rect.shrink2(vec2(3.0, 2.0)).split_top_bottom_at_fraction(0.46);
            let piles = notation.piles(call.interval);
            let label_role = if call.repeats { role } else { Role::Muted };
            figure.label(
                upper.center(),
                piles,
                fitting_size(1, upper.size() * 0.8).max(LABEL_SIZE),
                Face::Regular,
                label_role,
            );
            let value = table.value(call.interval);
            let size = fitting_size(digits(value), lower.size() * vec2(1.0, 0.86)).max(LABEL_SIZE);
            match self.moment.has_returned(call) {
                true => figure.label(lower.center(), number(value), size, Face::Bold, role),
                false => figure.label(lower.center(), "?", size, Face::Bold, Role::Muted),
            }
            // A repeat has a mark as well as its colour.
            if call.repeats {
                let corner = rect.right_top() + vec2(-1.0, 1.0);
                figure.polygon([corner, corner + vec2(0.0, 9.0), corner - vec2(9.0, 0.0)], role);
            }
            if rect.top() == lowest && call.index < self.moment.call && self.moment.tree.size(call) > 1 {
                for dot in [-6.0, 0.0, 6.0] {
                    let at = pos2(rect.center().x + dot, rect.bottom() + 5.0);
                    figure.fill(Rect::from_center_size(at, Vec2::splat(3.0)), 1.5, Role::Muted);
                }
            }
        }
    }
}
