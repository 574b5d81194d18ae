//! The part of the call tree around the current call.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Face, Figure, Role, digits, fitting_size};
use crate::{
    game::End,
    solve::{Call, CallTree},
};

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
    tree: CallTree,
    current: u64,
    size: f32,
}

impl TreeScene {
    pub fn new(tree: CallTree, current: u64, area: Rect) -> Self {
        let whole = tree.root().interval.length();
        let chars = 2 * digits(whole as i64) + 1;
        let across = (area.width() / (chars as f32 * 8.5 + 12.0)).max(2.0);
        let levels = (across.log2() as usize + 1).min(5).min(whole);
        let mut above = tree.stack(current);
        let top = above.len().saturating_sub(levels);
        let root = above[top];
        above.truncate(top);

        let pitch = vec2(area.width() / (1 << (levels - 1)) as f32, area.height() / levels as f32);
        let node = vec2((pitch.x - 5.0).min(84.0), (pitch.y * 0.56).min(42.0));
        let size = fitting_size(chars, node * vec2(0.92, 0.62));
        let mut scene = Self { nodes: Vec::new(), above, tree, current, size };
        scene.place(root, area.with_max_y(area.top() + pitch.y), node, levels, None);
        scene
    }

    fn place(&mut self, call: Call, lane: Rect, size: Vec2, levels: usize, parent: Option<(Pos2, End)>) {
        if levels == 0 || call.index > self.current {
            return;
        }
        let rect = Rect::from_center_size(lane.center(), size);
        self.nodes.push(Node { call, rect, parent });
        let halves: [Rect; 2] = lane.translate(vec2(0.0, lane.height())).split_left_right_at_fraction(0.5).into();
        for ((child, lane), end) in self.tree.children(call).into_iter().flatten().zip(halves).zip(End::BOTH) {
            self.place(child, lane, size, levels - 1, Some((rect.center_bottom(), end)));
        }
    }

    /// Every call on the same interval as `linked` is outlined.
    pub fn draw(&self, figure: &mut Figure, linked: Option<crate::game::Interval>) {
        for node in &self.nodes {
            if let Some((from, end)) = node.parent {
                figure.line([from, node.rect.center_top()], 2.0, Role::of_end(end));
            }
        }
        let lowest = self.nodes.iter().map(|node| node.rect.top()).fold(0.0, f32::max);
        for &Node { call, rect, .. } in &self.nodes {
            let role = if call.repeats { Role::Bad } else { Role::Ink };
            figure.fill(rect, 7.0, role.wash());
            if call.index == self.current || linked == Some(call.interval) {
                figure.outline(rect, 7.0, if call.index == self.current { 3.0 } else { 1.5 }, role);
            }
            let text = format!("{}..{}", call.interval.left(), call.interval.right());
            figure.label(rect.center(), text, self.size, Face::Bold, role);
            if call.repeats {
                let badge = rect.right_top() + vec2(-5.0, -1.0);
                figure.fill(Rect::from_center_size(badge, Vec2::splat(15.0)), 7.5, Role::Bad);
                figure.label(badge, "!", 12.0, Face::Bold, Role::Paper);
            }
            if rect.top() == lowest && call.index < self.current && self.tree.size(call) > 1 {
                figure.label(pos2(rect.center().x, rect.bottom() + 4.0), "…", 14.0, Face::Bold, Role::Muted);
            }
        }
    }
}
