//! Everything that stands in front of the window until it is answered.

use std::path::PathBuf;

use egui::{DragValue, Grid, Id, Key, Modal, ProgressBar, TextEdit, Ui};

use super::{
    Cx,
    commands::COMMANDS,
    theme::{BODY, SMALL},
    widgets::Look,
};
use crate::{
    app::{BoardAction, FileAction, Pick, Prompt, Task, ViewAction},
    figure::{Face, Role},
    files::excerpt,
    play::{Deal, Level},
    text::{Describe, say},
};

/// What has been typed into the open prompt.
#[derive(Default)]
pub struct Forms {
    path: Option<String>,
    deal: Option<(Deal, String)>,
}

pub fn show(ui: &Ui, cx: &mut Cx) {
    let app = cx.app;
    if app.prompt.is_none() {
        cx.view.forms = Forms::default();
    }
    let window = ui.ctx().content_rect().size();
    let modal = |name, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
        let frame = egui::Frame::popup(ui.style()).inner_margin(18).corner_radius(12);
        let shown = Modal::new(Id::unique(name)).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(width.min(window.x - 60.0));
            ui.spacing_mut().item_spacing.y = 10.0;
            contents(ui);
        });
        shown.should_close()
    };
    if let Some(task) = &app.task {
        modal("task", 380.0, &mut |ui| progress(ui, cx, task));
    } else if let Some(prompt) = &app.prompt {
        let (name, width) = if matches!(prompt, Prompt::Help) { ("help", 820.0) } else { ("prompt", 560.0) };
        if modal(name, width, &mut |ui| contents(ui, cx, prompt, window.y)) {
            cx.send(ViewAction::Escape);
        }
    }
}

fn progress(ui: &mut Ui, cx: &mut Cx, task: &Task) {
    match task {
        Task::Reading => _ = ui.horizontal(|ui| (ui.spinner(), ui.heading(say!(cx.lang, "task-reading")))),
        Task::Saving(_) => _ = ui.horizontal(|ui| (ui.spinner(), ui.heading(say!(cx.lang, "task-saving")))),
        Task::Exporting(meter) => {
            ui.heading(say!(cx.lang, "task-exporting"));
            ui.add(ProgressBar::new(meter.fraction()).animate(true));
        }
    }
    cx.button(ui, say!(cx.lang, "prompt-cancel"), true, FileAction::CancelTask);
}

/// The row of buttons at the foot. The first one has the keyboard until something else is given it.
fn answers(ui: &mut Ui, cx: &mut Cx, buttons: impl FnOnce(&mut Ui, &mut Cx) -> egui::Response) {
    ui.horizontal(|ui| {
        let first = buttons(ui, cx);
        if ui.memory(|memory| memory.focused().is_none()) {
            first.request_focus();
        }
    });
}

fn cancel(ui: &mut Ui, cx: &mut Cx) -> egui::Response {
    cx.button(ui, say!(cx.lang, "prompt-cancel"), true, ViewAction::Escape)
}

fn contents(ui: &mut Ui, cx: &mut Cx, prompt: &Prompt, height: f32) {
    let lang = cx.lang;
    match prompt {
        Prompt::Unsaved(leaving) => {
            ui.heading(say!(lang, "prompt-unsaved", name = cx.app.own_desk().document.file_name().unwrap_or_default()));
            answers(ui, cx, |ui, cx| {
                let save = cx.primary(ui, say!(lang, "command-save"), FileAction::SaveThen(leaving.clone()));
                cx.button(ui, say!(lang, "prompt-discard"), true, FileAction::DiscardThen(leaving.clone()));
                cancel(ui, cx);
                save
            });
        }
        Prompt::Overwrite { pick, path, changed } => {
            let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 80);
            ui.heading(say!(lang, "prompt-overwrite", name = name, changed = *changed));
            answers(ui, cx, |ui, cx| {
                let other = cx.primary(ui, say!(lang, "prompt-other-name"), FileAction::Pick(*pick));
                cx.button(ui, say!(lang, "prompt-replace"), true, FileAction::Overwrite(*pick, path.clone()));
                cancel(ui, cx);
                other
            });
        }
        Prompt::ClearShelf => {
            ui.heading(say!(lang, "prompt-clear-shelf", count = cx.app.shelf.len()));
            answers(ui, cx, |ui, cx| {
                cx.button(ui, say!(lang, "prompt-delete"), true, FileAction::ClearShelf);
                cancel(ui, cx)
            });
        }
        Prompt::Path(pick) => path(ui, cx, *pick),
        Prompt::Deal => deal(ui, cx),
        Prompt::Records => records(ui, cx),
        Prompt::Help => help(ui, cx, height),
    }
}

fn path(ui: &mut Ui, cx: &mut Cx, pick: Pick) {
    let lang = cx.lang;
    ui.heading(say!(lang, "prompt-path", opening = pick == Pick::Open));
    cx.paragraph(ui, say!(lang, "prompt-no-dialog"), Role::Muted);
    let opening = cx.view.forms.path.is_none();
    let suggested = || std::path::absolute(PathBuf::from(".").join(cx.app.suggested_path(pick))).unwrap_or_default();
    let text = cx.view.forms.path.get_or_insert_with(|| suggested().to_string_lossy().into_owned());
    let mut field = TextEdit::singleline(text).desired_width(f32::INFINITY).show(ui);
    let response = field.response.response.clone().accessible_name(say!(lang, "prompt-path-field"));
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if opening {
        // Selected, so that typing a path replaces the suggestion.
        field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), response.id);
    }
    if !entered && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    let typed = text.trim().trim_matches('"');
    let path =
        typed.strip_prefix("~/").zip(dirs::home_dir()).map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
    let Ok(path) = std::path::absolute(path) else {
        cancel(ui, cx);
        return;
    };
    let picked = FileAction::Picked { pick, path, confirmed: false };
    ui.horizontal(|ui| {
        cx.primary(ui, say!(lang, "prompt-path-go", opening = pick == Pick::Open), picked.clone());
        cancel(ui, cx);
    });
    if entered {
        cx.send(picked);
    }
}

fn deal(ui: &mut Ui, cx: &mut Cx) {
    let (lang, settings) = (cx.lang, &cx.app.settings);
    let start = || {
        let current = cx.desk.entry().deal;
        (current.unwrap_or(Deal { level: settings.level, count: settings.deal_count, seed: 0 }), String::new())
    };
    let (mut deal, mut seed) = cx.view.forms.deal.take().unwrap_or_else(start);
    let mut entered = false;
    ui.heading(say!(lang, "deal-title"));
    Grid::new("deal").spacing([16.0, 10.0]).show(ui, |ui| {
        ui.label(say!(lang, "deal-level"));
        let levels = Level::ALL.map(|level| (level, lang.name("level", level.name())));
        deal.level = cx.choice(ui, Look::Switch, deal.level, levels).unwrap_or(deal.level);
        ui.end_row();
        let label = ui.label(say!(lang, "deal-count"));
        ui.add(DragValue::new(&mut deal.count).range(2..=999).speed(0.2)).labelled_by(label.id);
        ui.end_row();
        let label = ui.label(say!(lang, "deal-seed"));
        let field = ui
            .add(TextEdit::singleline(&mut seed).hint_text(say!(lang, "deal-any-seed")).char_limit(20))
            .labelled_by(label.id);
        entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.end_row();
    });
    cx.paragraph(ui, say!(lang, format!("level-{}-about", deal.level.name())), Role::Muted);
    let typed = Some(seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose();
    let request = typed.map_err(|_| say!(lang, "deal-bad-seed")).and_then(|seed| {
        deal.check().map_err(|error| error.describe(lang))?;
        Ok(BoardAction::Deal { level: deal.level, count: deal.count, seed })
    });
    if let Err(why) = &request {
        cx.paragraph(ui, why.clone(), Role::Bad);
    }
    ui.horizontal(|ui| {
        if let Ok(action) = request {
            cx.primary(ui, say!(lang, "deal-go"), action);
            cx.actions.extend(entered.then(|| action.into()));
        }
        cancel(ui, cx);
    });
    cx.view.forms.deal = Some((deal, seed));
}

fn records(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    ui.heading(say!(lang, "records-title"));
    Grid::new("records").spacing([22.0, 4.0]).striped(true).show(ui, |ui| {
        for column in ["level", "wins", "streak", "best", "perfect", "aided"] {
            ui.label(cx.text(lang.name("records", column), SMALL, Face::Bold, Role::Muted));
        }
        ui.end_row();
        for level in Level::ALL {
            let record = cx.app.settings.records.get(&level).copied().unwrap_or_default();
            ui.label(lang.name("level", level.name()));
            ui.label(format!("{} / {}", record.wins, record.games));
            ui.label(record.streak.to_string());
            ui.label(record.best_streak.to_string());
            ui.label(record.perfect_percent().map_or("–".into(), |percent| format!("{percent}%")));
            ui.label(format!("{} / {}", record.aided_wins, record.aided_games));
            ui.end_row();
        }
    });
    cx.paragraph(ui, say!(lang, "records-about"), Role::Muted);
    answers(ui, cx, |ui, cx| {
        let close = cx.primary(ui, say!(lang, "prompt-close"), ViewAction::Escape);
        cx.button(ui, say!(lang, "records-reset"), !cx.app.settings.records.is_empty(), BoardAction::ResetRecords);
        close
    });
}

fn help(ui: &mut Ui, cx: &mut Cx, height: f32) {
    let lang = cx.lang;
    ui.heading(say!(lang, "help-title", version = env!("CARGO_PKG_VERSION")));
    egui::ScrollArea::vertical().max_height(height - 150.0).min_scrolled_height(height - 150.0).show(ui, |ui| {
        let keyed =
            ui.input(|input| f32::from(input.key_pressed(Key::ArrowUp)) - f32::from(input.key_pressed(Key::ArrowDown)));
        ui.scroll_with_delta(egui::vec2(0.0, 80.0 * keyed));
        cx.paragraph(ui, say!(lang, "help-about"), Role::Ink);
        ui.columns(2, |columns| {
            for (index, (ui, commands)) in
                columns.iter_mut().zip(COMMANDS.chunks(COMMANDS.len().div_ceil(2))).enumerate()
            {
                Grid::new(("keys", index)).spacing([14.0, 2.0]).min_row_height(20.0).show(ui, |ui| {
                    for command in commands {
                        ui.label(cx.text(ui.ctx().format_shortcut(&command.shortcut), BODY, Face::Bold, Role::Ink));
                        ui.label(lang.name("command", command.name));
                        ui.end_row();
                    }
                });
            }
        });
        cx.paragraph(ui, say!(lang, "help-keyboard"), Role::Muted);
    });
    answers(ui, cx, |ui, cx| cx.primary(ui, say!(lang, "prompt-close"), ViewAction::Escape));
}
