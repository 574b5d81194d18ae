//! The row as stones that can be dragged: up and down to resize, sideways to reorder.

use std::ops::RangeInclusive;

use egui::{CursorIcon, Id, Key, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    app::{EditAction, UndoStep},
    figure::{
        Role,
        piles::{Pile, draw_band, slots},
    },
    game::Interval,
    text::{PileAt, say},
    ui::kit::{
        Cutter, Icon, Pointed, ViewContext,
        access::{self, key_axis, pressed},
        paint, region,
    },
};

#[derive(Default)]
pub struct State {
    /// How many piles are scrolled off to the left.
    scrolled: f32,
    /// The cell last brought into view, and how many piles there was room for then.
    followed: Option<(Interval, usize)>,
    /// The index of the pile that the keys act on.
    cursor: usize,
    drag: Option<Drag>,
}

struct Drag {
    position: usize,
    motion: Motion,
    /// Once the drag has changed the row, the rest of it joins that step.
    undo_step: UndoStep,
}

enum Motion {
    Reorder,
    Resize { from: i64, stones_per_point: f32 },
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, rect: Rect) {
    let piles = cx.workspace.row();
    let scale = cx.workspace.solved().scale;
    let mut area = Cutter::new(Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(380.0))));
    area.rest.max.x -= 36.0;
    let shown = ((area.rest.width() / scale.narrowest()) as usize).clamp(1, piles.count());
    let focus = match cx.pointed() {
        Some(Pointed::End(_, next)) => Some(next),
        Some(Pointed::Cell(_)) | None => cx.focus(),
    };
    let strip = ui.interact(area.rest, Id::unique("stones"), Sense::focusable_noninteractive());
    access::name(&strip, egui::Role::List, || say!(cx.locale, "editor-stones"));
    if strip.has_focus() {
        cx.holds_arrows(ui, &strip);
        state.read_keys(ui, cx, shown);
    }
    let visible = state.scroll(ui, cx, &mut area, shown, focus);
    let slot = slots(area.rest, shown, (area.rest.height() * 1.05).max(scale.narrowest() * 1.3));
    let slot = |position: usize| slot(position - visible.start());

    paint::draw(ui, rect.expand(2.0), cx.palette, |figure| {
        let in_view =
            |cell: Interval| Interval::new(cell.left().max(*visible.start()), cell.right().min(*visible.end()));
        if let Some(band) = focus.and_then(in_view) {
            draw_band(figure, slot(band.left()), slot(band.right()), Role::Band);
        }
        for position in visible.clone() {
            Pile::new(piles, position, focus, cx.workspace.shows_parity()).draw(
                figure,
                slot(position),
                scale,
                cx.locale,
            );
            if strip.has_focus() && state.cursor + 1 == position {
                figure.outline(slot(position), 8.0, 2.0, Role::Ink);
            }
        }
    });
    for position in visible.clone() {
        state.pile(ui, cx, position, slot(position));
    }
    state.follow_drag(ui, cx, |x| {
        visible.clone().find(|&position| x < slot(position).right()).unwrap_or(*visible.end())
    });

    // Like the buttons that remove piles, this one comes with the pointer.
    if !ui.rect_contains_pointer(rect) {
        return;
    }
    let add = Rect::from_center_size(slot(*visible.end()).right_center() + vec2(21.0, 0.0), Vec2::splat(28.0));
    region::row(ui, add, |ui| {
        cx.icon_button(ui, Icon::Plus, say!(cx.locale, "editor-add"), EditAction::InsertAfter(piles.count()));
    });
}

impl State {
    /// Returns the positions in view. A long row follows the cell being explained, and has a bar of its own.
    fn scroll(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        area: &mut Cutter,
        shown: usize,
        focus: Option<Interval>,
    ) -> RangeInclusive<usize> {
        let hidden = (cx.workspace.row().count() - shown) as f32;
        if let Some(cell) = focus.filter(|&cell| Some((cell, shown)) != self.followed && self.drag.is_none()) {
            self.scrolled = self.scrolled.max(cell.right() as f32 - shown as f32).min(cell.left() as f32 - 1.0);
        }
        self.followed = focus.map(|cell| (cell, shown)).or(self.followed);
        if hidden > 0.0 {
            if ui.rect_contains_pointer(area.rest) {
                self.scrolled -= ui.input(|input| input.smooth_scroll_delta().x + input.smooth_scroll_delta().y) / 20.0;
            }
            let bar = area.bottom(12.0);
            area.rest.max.y += 4.0;
            let response = region::column(ui, bar, |ui| {
                ui.spacing_mut().slider_width = bar.width();
                ui.spacing_mut().interact_size.y = bar.height();
                ui.style_mut().text_styles.insert(egui::TextStyle::Body, egui::FontId::proportional(10.0));
                ui.add(egui::Slider::new(&mut self.scrolled, 0.0..=hidden).show_value(false).trailing_fill(false))
            });
            cx.takes_arrows(&response.accessible_name(say!(cx.locale, "editor-scroll")));
        }
        self.scrolled = self.scrolled.clamp(0.0, hidden);
        let first = self.scrolled as usize + 1;
        first..=first + shown - 1
    }

    fn pile(&mut self, ui: &Ui, cx: &mut ViewContext, position: usize, slot: Rect) {
        let locale = cx.locale;
        let size = cx.workspace.row().at(position);
        let id = Id::unique(("pile", position));
        let response = ui.interact(slot, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        access::name(&response, egui::Role::ListItem, || {
            say!(locale, "editor-pile", position = PileAt(position), size = size)
        });
        if response.drag_started() {
            let moved = response.total_drag_delta().unwrap_or_default().abs();
            let stones_per_point = (cx.workspace.solved().scale.tallest as f32 / (0.6 * slot.height())).max(0.06);
            let motion =
                if moved.x > moved.y { Motion::Reorder } else { Motion::Resize { from: size, stones_per_point } };
            self.drag = Some(Drag { position, motion, undo_step: UndoStep::New });
        }
        if response.contains_pointer() && self.drag.is_none() && cx.allows(EditAction::Remove(position)) {
            let corner = Rect::from_center_size(slot.right_top() + vec2(-8.0, 8.0), Vec2::splat(16.0));
            let remove = ui.interact(corner, id.with("remove"), Sense::CLICK);
            access::name(&remove, egui::Role::Button, || say!(locale, "editor-remove", position = PileAt(position)));
            paint::draw(ui, corner, cx.palette, |figure| {
                figure.fill(corner, 8.0, if remove.hovered() { Role::BadWash } else { Role::Control });
                Icon::Close.draw(figure, corner, if remove.hovered() { Role::Bad } else { Role::Muted });
            });
            cx.on_click(remove, EditAction::Remove(position));
        }
        response.on_hover_text(say!(locale, "editor-drag")).context_menu(|ui| {
            cx.button(ui, say!(locale, "editor-insert"), EditAction::InsertAfter(position));
            cx.button(ui, say!(locale, "editor-remove", position = PileAt(position)), EditAction::Remove(position));
        });
    }

    fn follow_drag(&mut self, ui: &Ui, cx: &mut ViewContext, position_at: impl Fn(f32) -> usize) {
        let piles = cx.workspace.row();
        let pointer = ui.input(|input| input.pointer.press_origin().zip(input.pointer.interact_pos()));
        self.drag.take_if(|drag| pointer.is_none() || drag.position > piles.count());
        let (Some(drag), Some((origin, at))) = (&mut self.drag, pointer) else { return };
        let Drag { position, undo_step, .. } = *drag;
        let edit = match drag.motion {
            Motion::Reorder => {
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
                let to = position_at(at.x);
                drag.position = to;
                let passed = &piles.sizes()[position.min(to) - 1..position.max(to)];
                passed.iter().any(|&size| size != passed[0]).then_some(EditAction::Move {
                    from: position,
                    to,
                    undo_step,
                })
            }
            Motion::Resize { from, stones_per_point } => {
                ui.ctx().set_cursor_icon(CursorIcon::ResizeVertical);
                // A positive pile stops at 1; zero and below are for typing, or for the arrow keys.
                let least = if from > 0 { 1 } else { i64::MIN };
                let size = (from + ((origin.y - at.y) * stones_per_point).round() as i64).max(least);
                (size != piles.at(position)).then_some(EditAction::Resize { position, size, undo_step })
            }
        };
        if let Some(edit) = edit {
            cx.send(edit);
            drag.undo_step = UndoStep::Merged;
        }
    }

    fn read_keys(&mut self, ui: &Ui, cx: &mut ViewContext, shown: usize) {
        let piles = cx.workspace.row();
        let shift = ui.input(|input| input.modifiers.shift);
        let position = (self.cursor + 1).min(piles.count());
        let to = position.saturating_add_signed(key_axis(ui, Key::ArrowLeft, Key::ArrowRight)).clamp(1, piles.count());
        self.cursor = to - 1;
        self.scrolled = self.scrolled.clamp(to as f32 - shown as f32, to as f32 - 1.0);
        if shift && to != position {
            cx.send(EditAction::Move { from: position, to, undo_step: UndoStep::New });
        }
        let growth = key_axis(ui, Key::ArrowDown, Key::ArrowUp) as i64 * if shift { 10 } else { 1 };
        if growth != 0 {
            cx.send(EditAction::Resize { position, size: piles.at(position) + growth, undo_step: UndoStep::New });
        }
        if pressed(ui, Key::Insert) || pressed(ui, Key::Enter) {
            cx.send(EditAction::InsertAfter(position));
        }
        if pressed(ui, Key::Delete) || pressed(ui, Key::Backspace) {
            cx.send(EditAction::Remove(position));
        }
    }
}
