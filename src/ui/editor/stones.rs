//! The row as stones that can be dragged: up and down to resize, sideways to reorder.

use std::ops::RangeInclusive;

use egui::{CursorIcon, Id, Key, Rect, Response, Sense, Ui, Vec2, vec2};

use crate::{
    app::EditAction,
    figure::{
        Role,
        piles::{Pile, draw_band, slots},
    },
    game::Interval,
    text::say,
    ui::{
        Cx, Pointed, paint,
        widgets::{self, Cutter, Icon, announce},
    },
};

#[derive(Default)]
pub struct State {
    /// How many piles are scrolled off to the left.
    scrolled: f32,
    followed: Option<Interval>,
    /// The index of the pile that the keys act on.
    cursor: usize,
    drag: Option<Drag>,
}

struct Drag {
    position: usize,
    size: i64,
    stones_per_point: f32,
    sideways: bool,
    /// Whether it has changed the row yet, so that the rest of it joins that undo step.
    begun: bool,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (solved, lang) = (&cx.desk.solved, cx.lang);
    let (piles, count) = (&solved.piles, solved.piles.count());
    let mut area = Cutter(Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(380.0))));
    area.0.max.x -= 36.0;
    let shown = ((area.0.width() / solved.scale.narrowest()) as usize).clamp(1, count);
    let focus = match cx.pointed {
        Some(Pointed::End(_, cell)) if cell.right() <= count => Some(cell),
        _ => cx.focus(),
    };
    let strip = ui.interact(area.0, Id::unique("stones"), Sense::focusable_noninteractive());
    announce(&strip, egui::Role::List, || say!(lang, "editor-stones"));
    keys(ui, cx, &strip, shown);
    let visible = scroll(ui, cx, &mut area, shown, focus);
    let slot = slots(area.0, shown, (area.0.height() * 1.05).max(solved.scale.narrowest() * 1.3));
    let slot = |position: usize| slot(position - visible.start());

    paint::draw(ui, rect.expand(2.0), cx.palette, |figure| {
        let ends = focus.map(|cell| (cell.left().max(*visible.start()), cell.right().min(*visible.end())));
        if let Some((first, last)) = ends.filter(|(first, last)| first <= last) {
            draw_band(figure, slot(first), slot(last), Role::Band);
        }
        for position in visible.clone() {
            Pile::new(piles, position, focus, cx.desk.parity).draw(figure, slot(position), solved.scale, lang);
            if strip.has_focus() && cx.view.editor.stones.cursor + 1 == position {
                figure.outline(slot(position), 8.0, 2.0, Role::Ink);
            }
        }
    });
    for position in visible.clone() {
        pile(ui, cx, position, slot(position));
    }
    drag(ui, cx, |x| visible.clone().find(|&position| x < slot(position).right()).unwrap_or(*visible.end()));

    let add = Rect::from_center_size(slot(*visible.end()).right_center() + vec2(21.0, 0.0), Vec2::splat(28.0));
    widgets::row(ui, add, |ui| {
        cx.icon_button(ui, Icon::Plus, say!(lang, "editor-add"), true, EditAction::InsertAfter(count))
    });
}

/// The positions in view. A long row follows the cell being explained, and has a bar of its own.
fn scroll(ui: &mut Ui, cx: &mut Cx, area: &mut Cutter, shown: usize, focus: Option<Interval>) -> RangeInclusive<usize> {
    let hidden = (cx.desk.piles().count() - shown) as f32;
    let state = &mut cx.view.editor.stones;
    let mut scrolled = state.scrolled;
    if let Some(cell) = focus.filter(|&cell| state.followed.replace(cell) != Some(cell) && state.drag.is_none()) {
        scrolled = scrolled.max(cell.right() as f32 - shown as f32).min(cell.left() as f32 - 1.0);
    }
    if hidden > 0.0 {
        if ui.rect_contains_pointer(area.0) {
            scrolled -= ui.input(|input| input.smooth_scroll_delta().x + input.smooth_scroll_delta().y) / 20.0;
        }
        let bar = area.bottom(12.0);
        area.0.max.y += 4.0;
        let response = widgets::column(ui, bar, |ui| {
            (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (bar.width(), 12.0);
            ui.style_mut().text_styles.insert(egui::TextStyle::Body, egui::FontId::proportional(10.0));
            ui.add(egui::Slider::new(&mut scrolled, 0.0..=hidden).show_value(false).trailing_fill(false))
        });
        cx.takes_arrows(&response.accessible_name(say!(cx.lang, "editor-scroll")));
    }
    cx.view.editor.stones.scrolled = scrolled.clamp(0.0, hidden);
    let first = cx.view.editor.stones.scrolled as usize + 1;
    first..=first + shown - 1
}

fn pile(ui: &mut Ui, cx: &mut Cx, position: usize, slot: Rect) {
    let (piles, lang) = (cx.desk.piles(), cx.lang);
    let id = Id::unique(("pile", position));
    let response = ui.interact(slot, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
    announce(&response, egui::Role::ListItem, || {
        say!(lang, "editor-pile", position = position, size = piles.at(position))
    });
    if response.drag_started() {
        let moved = response.total_drag_delta().unwrap_or_default().abs();
        let stones_per_point = (cx.desk.solved.scale.tallest as f32 / (0.6 * slot.height())).max(0.06);
        cx.view.editor.stones.drag = Some(Drag {
            position,
            size: piles.at(position),
            stones_per_point,
            sideways: moved.x > moved.y,
            begun: false,
        });
    }
    if response.contains_pointer() && cx.view.editor.stones.drag.is_none() && piles.count() > 1 {
        let corner = Rect::from_center_size(slot.right_top() + vec2(-8.0, 8.0), Vec2::splat(16.0));
        let remove = ui.interact(corner, id.with("remove"), Sense::CLICK);
        announce(&remove, egui::Role::Button, || say!(lang, "editor-remove", position = position));
        paint::draw(ui, corner, cx.palette, |figure| {
            figure.fill(corner, 8.0, if remove.hovered() { Role::BadWash } else { Role::Control });
            Icon::Close.draw(figure, corner, if remove.hovered() { Role::Bad } else { Role::Muted });
        });
        cx.sending(remove, EditAction::Remove(position));
    }
    response.on_hover_text(say!(lang, "editor-drag")).context_menu(|ui| {
        cx.button(ui, say!(lang, "editor-insert"), true, EditAction::InsertAfter(position));
        cx.button(
            ui,
            say!(lang, "editor-remove", position = position),
            piles.count() > 1,
            EditAction::Remove(position),
        );
    });
}

fn drag(ui: &Ui, cx: &mut Cx, position_at: impl Fn(f32) -> usize) {
    let pointer = ui.input(|input| input.pointer.press_origin().zip(input.pointer.interact_pos()));
    let piles = cx.desk.piles();
    let held = cx.view.editor.stones.drag.take().filter(|drag| drag.position <= piles.count());
    let (Some(mut drag), Some((origin, at))) = (held, pointer) else { return };
    let (position, merge) = (drag.position, drag.begun);
    if drag.sideways {
        drag.position = position_at(at.x);
        let passed = &piles.sizes()[position.min(drag.position) - 1..position.max(drag.position)];
        drag.begun |= passed.iter().any(|&size| size != passed[0]);
        cx.actions.extend(
            (drag.position != position).then(|| EditAction::Move { from: position, to: drag.position, merge }.into()),
        );
    } else {
        // A positive pile stops at 1; zero and below are for typing, or for the arrow keys.
        let size = (drag.size + ((origin.y - at.y) * drag.stones_per_point).round() as i64).max(if drag.size > 0 {
            1
        } else {
            i64::MIN
        });
        drag.begun |= size != piles.at(position);
        cx.actions.extend((size != piles.at(position)).then(|| EditAction::Resize { position, size, merge }.into()));
    }
    ui.ctx().set_cursor_icon(if drag.sideways { CursorIcon::Grabbing } else { CursorIcon::ResizeVertical });
    cx.view.editor.stones.drag = Some(drag);
}

fn keys(ui: &Ui, cx: &mut Cx, strip: &Response, shown: usize) {
    if !strip.has_focus() {
        return;
    }
    cx.holds_arrows(ui, strip);
    let (piles, state) = (cx.desk.piles(), &mut cx.view.editor.stones);
    let position = (state.cursor + 1).min(piles.count());
    let (pressed, shift) = (|key| ui.input(|input| input.key_pressed(key)), ui.input(|input| input.modifiers.shift));
    let across = isize::from(pressed(Key::ArrowRight)) - isize::from(pressed(Key::ArrowLeft));
    let grow = (i64::from(pressed(Key::ArrowUp)) - i64::from(pressed(Key::ArrowDown))) * if shift { 10 } else { 1 };
    let to = position.saturating_add_signed(across).clamp(1, piles.count());
    state.cursor = to - 1;
    state.scrolled = state.scrolled.clamp(to as f32 - shown as f32, to as f32 - 1.0);
    let edits = [
        (shift && to != position, EditAction::Move { from: position, to, merge: false }),
        (grow != 0, EditAction::Resize { position, size: piles.at(position) + grow, merge: false }),
        (pressed(Key::Insert) || pressed(Key::Enter), EditAction::InsertAfter(position)),
        (pressed(Key::Delete) || pressed(Key::Backspace), EditAction::Remove(position)),
    ];
    edits.into_iter().filter(|(wanted, _)| *wanted).for_each(|(_, edit)| cx.send(edit));
}
