//! The current puzzle's title and note, and the list of the set.

use egui::{Frame, PopupCloseBehavior, Rect, TextEdit, Ui, containers::menu};

use crate::{
    app::{EditAction, Entry},
    figure::{Face, Role},
    files::excerpt,
    text::{Lang, say},
    ui::{
        Cx,
        theme::{BODY, CONTROL, font},
        widgets::{self, Cutter, Icon},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (document, lang) = (&cx.desk.document, cx.lang);
    let mut area = Cutter(rect);
    let title_rect = widgets::from_right(ui, area.top(CONTROL), |ui| {
        let (current, count) = (document.current, document.entries.len());
        ui.spacing_mut().item_spacing.x = 3.0;
        if count > 1 {
            cx.icon_button(
                ui,
                Icon::Forward,
                say!(lang, "puzzle-next"),
                current + 1 < count,
                EditAction::Select(current + 1),
            );
        }
        let config = menu::MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let label = say!(lang, "puzzle-place", number = current + 1, count = count);
        let (button, _) = menu::MenuButton::new(label).config(config).ui(ui, |ui| list(ui, cx));
        button.accessible_name(say!(lang, "puzzle-list")).on_hover_text(say!(lang, "puzzle-list"));
    });

    let (mut title, whole) = editable(document.entry().title(lang));
    let field = TextEdit::singleline(&mut title)
        .interactive(whole)
        .hint_text(say!(lang, "puzzle-title"))
        .font(font(BODY + 1.0, Face::Bold));
    let response = widgets::row(ui, title_rect, |ui| ui.add(field.frame(Frame::NONE).desired_width(f32::INFINITY)));
    let merge = cx.view.editor.continues(&response);
    if response.accessible_name(say!(lang, "puzzle-title")).changed() {
        cx.send(EditAction::Title { text: title, merge });
    }

    area.0.min.y -= 4.0;
    widgets::scrolling(ui, area.0, "note", |ui| {
        let (mut note, whole) = editable(document.entry().note(lang));
        let field = TextEdit::multiline(&mut note)
            .interactive(whole)
            .hint_text(say!(lang, "puzzle-note"))
            .font(font(14.0, Face::Regular));
        let response = ui.add(
            field.frame(Frame::NONE).text_color(cx.colour(Role::Muted)).desired_rows(2).desired_width(f32::INFINITY),
        );
        let merge = cx.view.editor.continues(&response);
        if response.accessible_name(say!(lang, "puzzle-note")).changed() {
            cx.send(EditAction::Note { text: note, merge });
        }
    });
}

/// Text too long to lay out in a frame is shown cut short, and is then read-only so that the rest is not lost.
fn editable(text: String) -> (String, bool) {
    const MOST_BYTES: usize = 50_000;
    if text.len() <= MOST_BYTES { (text, true) } else { (excerpt(&text, 1_000), false) }
}

fn name(lang: Lang, entry: &Entry) -> String {
    let title = entry.title(lang);
    let start = entry.puzzle.piles().sizes().iter().take(20).map(i64::to_string);
    excerpt(&if title.is_empty() { start.collect::<Vec<_>>().join(" ") } else { title }, 34)
}

fn list(ui: &mut Ui, cx: &mut Cx) {
    let (document, lang) = (&cx.desk.document, cx.lang);
    ui.set_width(320.0);
    let (mut title, whole) = editable(document.title.clone());
    if ui
        .add(
            TextEdit::singleline(&mut title)
                .interactive(whole)
                .hint_text(say!(lang, "puzzle-set-title"))
                .desired_width(f32::INFINITY),
        )
        .changed()
    {
        cx.send(EditAction::SetTitle(title));
    }
    let height = (ui.ctx().content_rect().height() * 0.45).min(document.entries.len() as f32 * (CONTROL + 6.0));
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
        ui,
        CONTROL,
        document.entries.len(),
        |ui, rows| {
            for index in rows {
                if ui
                    .selectable_label(
                        index == document.current,
                        format!("{}. {}", index + 1, name(lang, &document.entries[index])),
                    )
                    .clicked()
                {
                    cx.send(EditAction::Select(index));
                    ui.close();
                }
            }
        },
    );
    ui.separator();
    for (key, enabled, action) in [
        ("puzzle-add", true, EditAction::AddPuzzle),
        ("puzzle-remove", document.entries.len() > 1, EditAction::RemovePuzzle),
    ] {
        if cx.button(ui, say!(lang, key), enabled, action).clicked() {
            ui.close();
        }
    }
}
