//! The current puzzle's title and note, and the list of the set.

use egui::{Frame, PopupCloseBehavior, Rect, Response, TextEdit, Ui, containers::menu};

use super::typing::Typing;
use crate::{
    app::{EditAction, Entry, UndoStep},
    figure::{Face, Role},
    files::excerpt,
    text::{Locale, row_excerpt, say},
    ui::kit::{
        Cutter, Icon, ViewContext, region,
        theme::{BODY, CONTROL, font},
    },
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, typing: &mut Typing, rect: Rect) {
    let locale = cx.locale;
    let set = cx.workspace.document().set();
    let mut area = Cutter::new(rect);
    let title_rect = region::from_right(ui, area.top(CONTROL), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if set.entries.len() > 1 {
            cx.icon_button(ui, Icon::Forward, say!(locale, "puzzle-next"), EditAction::Select(set.current + 1));
        }
        let config = menu::MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let label = say!(locale, "puzzle-place", number = set.current + 1, count = set.entries.len());
        let (button, _) = menu::MenuButton::new(label).config(config).ui(ui, |ui| list(ui, cx, typing));
        button.accessible_name(say!(locale, "puzzle-list")).on_hover_text(say!(locale, "puzzle-list"));
    });

    let mut title = Words::new(set.entry().title(locale), say!(locale, "puzzle-title"));
    let field = title.field(TextEdit::singleline).font(font(BODY + 1.0, Face::Bold)).frame(Frame::NONE);
    let response = region::row(ui, title_rect, |ui| ui.add(field));
    title.send_if_changed(cx, typing, response, EditAction::Title);

    area.rest.min.y -= 4.0;
    region::scrolling(ui, area.rest, "note", |ui| {
        let mut note = Words::new(set.entry().note(locale), say!(locale, "puzzle-note"));
        let field = note.field(TextEdit::multiline).font(font(14.0, Face::Regular)).frame(Frame::NONE);
        let response = ui.add(field.text_color(cx.colour(Role::Muted)).desired_rows(2));
        note.send_if_changed(cx, typing, response, EditAction::Note);
    });
}

/// A title or a note in its field.
struct Words {
    text: String,
    hint: String,
    /// Text too long to lay out in a frame is shown cut short, and is then read-only so that the rest is not lost.
    is_whole: bool,
}

impl Words {
    fn new(text: String, hint: String) -> Self {
        const MOST_BYTES: usize = 50_000;
        let is_whole = text.len() <= MOST_BYTES;
        Self { text: if is_whole { text } else { excerpt(&text, 1_000) }, hint, is_whole }
    }

    fn field<'a>(&'a mut self, kind: impl FnOnce(&'a mut dyn egui::TextBuffer) -> TextEdit<'a>) -> TextEdit<'a> {
        kind(&mut self.text).interactive(self.is_whole).hint_text(self.hint.clone()).desired_width(f32::INFINITY)
    }

    fn send_if_changed(
        self,
        cx: &mut ViewContext,
        typing: &mut Typing,
        response: Response,
        action: fn(String, UndoStep) -> EditAction,
    ) {
        let response = response.accessible_name(self.hint);
        typing.watch(&response);
        if response.changed() {
            cx.send(action(self.text, typing.edit(&response)));
        }
    }
}

fn name(locale: Locale, entry: &Entry) -> String {
    let title = entry.title(locale);
    if title.is_empty() { row_excerpt(entry.puzzle.piles()) } else { excerpt(&title, 34) }
}

fn list(ui: &mut Ui, cx: &mut ViewContext, typing: &mut Typing) {
    let locale = cx.locale;
    let set = cx.workspace.document().set();
    ui.set_width(320.0);
    let mut title = Words::new(set.title.clone(), say!(locale, "puzzle-set-title"));
    let response = ui.add(title.field(TextEdit::singleline));
    title.send_if_changed(cx, typing, response, EditAction::SetTitle);

    let height = (ui.ctx().content_rect().height() * 0.45).min(set.entries.len() as f32 * (CONTROL + 6.0));
    let scroll = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    scroll.show_rows(ui, CONTROL, set.entries.len(), |ui, rows| {
        for index in rows {
            let label = format!("{}. {}", index + 1, name(locale, &set.entries[index]));
            if cx.on_click(ui.selectable_label(index == set.current, label), EditAction::Select(index)).clicked() {
                ui.close();
            }
        }
    });
    ui.separator();
    let add = cx.button(ui, say!(locale, "puzzle-add"), EditAction::AddPuzzle);
    let remove = cx.button(ui, say!(locale, "puzzle-remove"), EditAction::RemovePuzzle);
    if add.clicked() || remove.clicked() {
        ui.close();
    }
}
