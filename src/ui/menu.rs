//! The bar along the top: menus, the mode switch and the parity toggle.

use egui::{Button, Rect, Ui};

use super::{
    Cx, commands,
    widgets::{self, Icon, Look},
};
use crate::{
    app::{Action, EditAction, FileAction, Input, Mode, Pick, Prompt, Theme, ViewAction},
    export::{Format, What},
    files::excerpt,
    lesson::Example,
    text::{Lang, say},
};

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let lang = cx.lang;
    let menus_end = widgets::row(ui, rect, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = if cx.compact { 4.0 } else { 8.0 };
            submenu(ui, cx, say!(lang, "menu-file"), file);
            submenu(ui, cx, say!(lang, "menu-edit"), edit);
            submenu(ui, cx, say!(lang, "menu-examples"), examples);
            submenu(ui, cx, say!(lang, "menu-view"), view);
            submenu(ui, cx, say!(lang, "menu-help"), help);
            ui.cursor().left()
        })
    });
    let rest = rect.with_min_x(menus_end.inner);
    let rest = widgets::from_right(ui, rest, |ui| {
        cx.toggle(ui, say!(lang, "parity-toggle"), cx.desk.parity, ViewAction::ToggleParity)
            .on_hover_text(say!(lang, "command-parity"));
        if !cx.app.settings.lesson_offered && cx.app.mode == Mode::Explore && rect.width() > 820.0 {
            ui.add_space(if cx.compact { 0.0 } else { 12.0 });
            cx.icon_button(ui, Icon::Close, say!(lang, "offer-decline"), true, ViewAction::DeclineLesson);
            cx.button(ui, say!(lang, "offer-lesson", short = cx.compact), true, ViewAction::Mode(Mode::Lesson));
        }
    });
    let left = (rect.center().x - 110.0).min(rest.right() - 230.0).max(rest.left());
    widgets::row(ui, rest.with_min_x(left), |ui| {
        let modes = [(Mode::Explore, "explore"), (Mode::Lesson, "lesson"), (Mode::Play, "play")];
        if let Some(mode) =
            cx.choice(ui, Look::Switch, cx.app.mode, modes.map(|(mode, name)| (mode, lang.name("mode", name))))
        {
            cx.send(ViewAction::Mode(mode));
        }
    });
}

fn submenu(ui: &mut Ui, cx: &mut Cx, label: String, contents: impl FnOnce(&mut Ui, &mut Cx)) {
    ui.menu_button(label, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.set_min_width(210.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let height = ui.ctx().content_rect().height() - 60.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| contents(ui, cx));
    });
}

fn commands(ui: &mut Ui, cx: &mut Cx, names: &[&str]) {
    for command in names.iter().map(|name| commands::named(name)) {
        let enabled = match command.name {
            "undo" => cx.desk.history.can_undo(),
            "redo" => cx.desk.history.can_redo(),
            _ => true,
        };
        let button = Button::new(cx.lang.name("command", command.name))
            .shortcut_text(ui.ctx().format_shortcut(&command.shortcut));
        cx.sending(ui.add_enabled(enabled, button), (command.action)());
    }
}

fn item(ui: &mut Ui, cx: &mut Cx, key: &str, action: impl Into<Action>) {
    cx.button(ui, say!(cx.lang, key), true, action);
}

fn file(ui: &mut Ui, cx: &mut Cx) {
    let (app, lang) = (cx.app, cx.lang);
    commands(ui, cx, &["new", "open"]);
    ui.add_enabled_ui(!app.settings.recent.is_empty(), |ui| {
        submenu(ui, cx, say!(lang, "menu-recent"), |ui, cx| {
            for path in &app.settings.recent {
                let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
                cx.button(ui, name, true, FileAction::Read(Input::File(path.clone()), None))
                    .on_hover_text(path.to_string_lossy());
            }
        });
    });
    if !app.shelf.is_empty() {
        submenu(ui, cx, say!(lang, "menu-recover"), |ui, cx| {
            for work in &app.shelf {
                cx.button(ui, work.name.clone(), true, FileAction::Recover(work.id.clone()));
            }
            ui.separator();
            item(ui, cx, "menu-clear-shelf", ViewAction::Prompt(Prompt::ClearShelf));
        });
    }
    commands(ui, cx, &["save", "save-as"]);
    ui.separator();
    submenu(ui, cx, say!(lang, "menu-export"), |ui, cx| {
        let pictures =
            [What::Table, What::Parity].into_iter().flat_map(|what| [(what, Format::Png), (what, Format::Svg)]);
        for (what, format) in pictures.chain([(What::Slides, Format::Pdf), (What::Worksheet, Format::Pdf)]) {
            let label = say!(lang, "menu-export-as", what = what.name(), format = format.extension().to_uppercase());
            cx.button(ui, label, true, FileAction::Pick(Pick::Export(what, format)));
        }
        ui.separator();
        copies(ui, cx);
    });
    ui.separator();
    item(ui, cx, "menu-quit", FileAction::Close);
}

fn copies(ui: &mut Ui, cx: &mut Cx) {
    item(ui, cx, "menu-copy-table-text", FileAction::CopyTable);
    item(ui, cx, "menu-copy-table-picture", FileAction::CopyPicture(What::Table));
    item(ui, cx, "menu-copy-parity-picture", FileAction::CopyPicture(What::Parity));
}

fn edit(ui: &mut Ui, cx: &mut Cx) {
    commands(ui, cx, &["undo", "redo"]);
    ui.separator();
    commands(ui, cx, &["paste", "copy-row"]);
    copies(ui, cx);
}

fn examples(ui: &mut Ui, cx: &mut Cx) {
    for example in Example::all() {
        let button = Button::new(cx.lang.name("example", &example.key)).shortcut_text(example.piles().to_string());
        cx.sending(ui.add(button), EditAction::Example(example));
    }
}

fn view(ui: &mut Ui, cx: &mut Cx) {
    let (settings, lang) = (&cx.app.settings, cx.lang);
    for (theme, name) in [(Theme::Light, "light"), (Theme::Dark, "dark"), (Theme::System, "system")] {
        cx.sending(ui.radio(settings.theme == theme, lang.name("theme", name)), ViewAction::Theme(theme));
    }
    ui.separator();
    for choice in Lang::ALL.map(Some).into_iter().chain([None]) {
        let label = choice.map_or_else(|| say!(lang, "language-system"), |choice| say!(choice, "language-name"));
        cx.sending(ui.radio(settings.lang == choice, label), ViewAction::Lang(choice));
    }
    ui.separator();
    commands(ui, cx, &["zoom-in", "zoom-out", "zoom-reset", "full-screen"]);
}

fn help(ui: &mut Ui, cx: &mut Cx) {
    commands(ui, cx, &["help", "lesson"]);
}
