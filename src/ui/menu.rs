//! The bar along the top: menus, the mode switch and the parity toggle.

use egui::{Button, RadioButton, Rect, Ui};
use strum::IntoEnumIterator;

use super::{
    keys,
    kit::{Look, ViewContext, region},
};
use crate::{
    app::{Command, EditAction, FileAction, FileRequest, Input, ModeName, Prompt, SettingsAction, Theme, ViewAction},
    export::{ExportKind, Format},
    files::excerpt,
    lesson::Example,
    text::{Label, Lang, Locale, Notation, say},
};

const EXPORTS: [(ExportKind, Format); 6] = [
    (ExportKind::Table, Format::Png),
    (ExportKind::Table, Format::Svg),
    (ExportKind::Parity, Format::Png),
    (ExportKind::Parity, Format::Svg),
    (ExportKind::Slides, Format::Pdf),
    (ExportKind::Worksheet, Format::Pdf),
];

/// About half the width of the mode switch, which is centred if that leaves room for the offer of the lesson.
const HALF_THE_MODES: f32 = 105.0;
const OFFER: f32 = 140.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let locale = cx.locale;
    let mode = cx.app.mode().name();
    let bar = region::row(ui, rect, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = if cx.compact { 4.0 } else { 8.0 };
            menus(ui, cx);
            ui.cursor().left()
        })
    });
    let left = (rect.center().x - HALF_THE_MODES).min(rect.right() - 2.0 * HALF_THE_MODES - OFFER).max(bar.inner);
    let rest = region::row(ui, rect.with_min_x(left), |ui| {
        if let Some(mode) = cx.choice(ui, Look::Switch, Some(mode), ModeName::iter()) {
            cx.send(ViewAction::Mode(mode));
        }
        rect.with_min_x(ui.cursor().left())
    });
    region::from_right(ui, rest, |ui| {
        if cx.workspace.shows_parity() {
            cx.toggle(ui, say!(locale, "parity-toggle"), true, Command::ToggleParity)
                .on_hover_text(Command::ToggleParity.label(locale));
        } else if !cx.app.settings().lesson_offered && mode == ModeName::Explore {
            let offers = [false, true].map(|short| say!(locale, "offer-lesson", short = short));
            if let Some(offer) = offers.into_iter().find(|offer| cx.button_width(ui, offer) <= rest.width()) {
                cx.button(ui, offer, Command::ToggleLesson);
            }
        }
    });
}

pub fn menus(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    submenu(ui, say!(locale, "menu-file"), |ui| file(ui, cx));
    submenu(ui, say!(locale, "menu-edit"), |ui| edit(ui, cx));
    submenu(ui, say!(locale, "menu-examples"), |ui| examples(ui, cx));
    submenu(ui, say!(locale, "menu-view"), |ui| view(ui, cx));
    submenu(ui, say!(locale, "menu-help"), |ui| help(ui, cx));
}

fn help(ui: &mut Ui, cx: &mut ViewContext) {
    commands(ui, cx, [Command::Help, Command::ToggleLesson]);
    if !cx.app.settings().lesson_offered {
        cx.button(ui, say!(cx.locale, "offer-decline"), SettingsAction::DeclineLesson);
    }
}

fn submenu(ui: &mut Ui, label: String, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(label, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.set_min_width(210.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let height = ui.ctx().content_rect().height() - 60.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    });
}

fn commands(ui: &mut Ui, cx: &mut ViewContext, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        let shortcut = ui.ctx().format_shortcut(&keys::shortcut(command));
        cx.control(ui, Button::new(command.label(cx.locale)).shortcut_text(shortcut), command);
    }
}

fn file(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    commands(ui, cx, [Command::NewFile, Command::Open]);
    ui.add_enabled_ui(!cx.app.settings().recent.is_empty(), |ui| {
        submenu(ui, say!(locale, "menu-recent"), |ui| recent(ui, cx));
    });
    if !cx.app.recoverable().is_empty() {
        submenu(ui, say!(locale, "menu-recover"), |ui| recoverable(ui, cx));
    }
    commands(ui, cx, [Command::Save, Command::SaveAs]);
    ui.separator();
    submenu(ui, say!(locale, "menu-export"), |ui| exports(ui, cx));
    ui.separator();
    cx.button(ui, say!(locale, "menu-quit"), FileAction::Quit);
}

fn recent(ui: &mut Ui, cx: &mut ViewContext) {
    for path in &cx.app.settings().recent {
        let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
        cx.button(ui, name, FileAction::Read(Input::File(path.clone()))).on_hover_text(path.to_string_lossy());
    }
}

fn recoverable(ui: &mut Ui, cx: &mut ViewContext) {
    for work in cx.app.recoverable() {
        cx.button(ui, work.name.clone(), FileAction::Recover(work.id.clone()));
    }
    ui.separator();
    cx.button(ui, say!(cx.locale, "menu-delete-recoverable"), ViewAction::Prompt(Prompt::DeleteRecoverable));
}

fn exports(ui: &mut Ui, cx: &mut ViewContext) {
    for (kind, format) in EXPORTS {
        let label =
            say!(cx.locale, "menu-export-as", what = <&str>::from(kind), format = format.extension().to_uppercase());
        cx.button(ui, label, FileAction::ChoosePath(FileRequest::Export(kind, format)));
    }
    ui.separator();
    copies(ui, cx);
}

fn copies(ui: &mut Ui, cx: &mut ViewContext) {
    let locale = cx.locale;
    cx.button(ui, say!(locale, "menu-copy-table-text"), FileAction::CopyTable);
    cx.button(ui, say!(locale, "menu-copy-table-picture"), FileAction::CopyPicture(ExportKind::Table));
    cx.button(ui, say!(locale, "menu-copy-parity-picture"), FileAction::CopyPicture(ExportKind::Parity));
}

fn edit(ui: &mut Ui, cx: &mut ViewContext) {
    commands(ui, cx, [Command::Undo, Command::Redo]);
    ui.separator();
    commands(ui, cx, [Command::Paste, Command::CopyRow]);
    copies(ui, cx);
}

fn examples(ui: &mut Ui, cx: &mut ViewContext) {
    for example in Example::all() {
        let button = Button::new(example.label(cx.locale)).shortcut_text(example.piles().to_string());
        cx.control(ui, button, EditAction::Example(example));
    }
}

fn view(ui: &mut Ui, cx: &mut ViewContext) {
    let settings = cx.app.settings();
    let locale = cx.locale;
    commands(ui, cx, [Command::ToggleParity]);
    ui.separator();
    for theme in Theme::iter() {
        cx.control(ui, RadioButton::new(settings.theme == theme, theme.label(locale)), SettingsAction::Theme(theme));
    }
    ui.separator();
    for notation in Notation::iter() {
        let button = RadioButton::new(settings.notation == notation, notation.label(locale));
        cx.control(ui, button, SettingsAction::Notation(notation));
    }
    ui.separator();
    for choice in Lang::iter().map(Some).chain([None]) {
        let label = choice
            .map_or_else(|| say!(locale, "language-system"), |choice| say!(Locale::from(choice), "language-name"));
        cx.control(ui, RadioButton::new(settings.lang == choice, label), SettingsAction::Lang(choice));
    }
    ui.separator();
    commands(ui, cx, [Command::ZoomIn, Command::ZoomOut, Command::ZoomReset, Command::FullScreen]);
}
