//! Typing a path, in place of the system's dialog.

use std::path::{Path, PathBuf};

use egui::{Key, TextEdit, Ui, text::CCursorRange};

use super::parts::{cancel, heading};
use crate::{
    app::{FileAction, FileRequest},
    figure::Role,
    text::say,
    ui::kit::ViewContext,
};

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    request: &FileRequest,
    dialog_is_missing: bool,
    typed: &mut Option<String>,
) {
    let locale = cx.locale;
    heading(ui, request.title(locale));
    if dialog_is_missing {
        cx.paragraph(ui, say!(locale, "prompt-no-dialog"), Role::Muted);
    }
    let is_first_frame = typed.is_none();
    let suggested = || std::path::absolute(Path::new(".").join(cx.app.suggested_path(request))).unwrap_or_default();
    let text = typed.get_or_insert_with(|| suggested().to_string_lossy().into_owned());
    let mut field = TextEdit::singleline(text).desired_width(f32::INFINITY).show(ui);
    let response = field.response.response.clone().accessible_name(say!(locale, "prompt-path-field"));
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_first_frame {
        // Selected, so that typing a path replaces the suggestion.
        field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), response.id);
    }
    if is_first_frame || (!entered && ui.memory(|memory| memory.focused().is_none())) {
        response.request_focus();
    }
    ui.horizontal(|ui| {
        if let Some(path) = path_from(text) {
            let action = FileAction::UseTypedPath(request.clone(), path);
            cx.primary(ui, say!(locale, "prompt-path-go", opening = request.is_open()), action.clone());
            if entered {
                cx.send(action);
            }
        }
        cancel(ui, cx);
    });
}

/// As a shell would take it: with or without quotes, and with `~/` for the home folder.
fn path_from(typed: &str) -> Option<PathBuf> {
    let typed = typed.trim().trim_matches('"');
    let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    };
    std::path::absolute(path).ok()
}
