//! The whole window, driven by label and key, with a fake dialog and a real folder.

mod access;
mod calm;
mod figures;
mod files;
mod games;
mod handouts;
mod kept;
mod layout;
mod links;
mod listings;
mod notation;
mod panels;
mod play;
mod problem_files;
mod problems;
mod programs;
mod quiz;
mod scratch;
mod screens;
mod second_lesson;
mod stage;
mod stored;
mod systems;
mod teaching;
mod touch;
mod two_windows;
mod typing;
mod writing;
mod writing_files;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, Sender, channel},
    },
};

use egui::{Event, Key, Modifiers, OutputCommand, Vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};

use super::{
    Shell, Start,
    clipboard::Clipboard,
    dialogs::{Dialogs, Pending},
};
use crate::{
    app::{Action, App, Clip, DialogAnswer, FileRequest, Input},
    text::{Lang, Locale},
};

/// A Friday, whose daily puzzle is one of balloons.
const TODAY: &str = "2026-12-25";

/// Holds where the next dialog gets its answer from.
#[derive(Clone, Default)]
struct FakeDialog(Arc<Mutex<Option<Receiver<DialogAnswer>>>>);

impl Dialogs for FakeDialog {
    fn ask(&mut self, _: &FileRequest, _: &Path, _: Locale, _: &egui::Context) -> Pending {
        self.0.lock().unwrap().take().expect("no dialog was expected")
    }
}

/// It passes text on to egui, where the test finds it.
#[derive(Clone, Default)]
struct FakeClipboard {
    refuses: Arc<AtomicBool>,
}

impl Clipboard for FakeClipboard {
    fn copy(&mut self, clip: &Clip, ctx: &egui::Context) -> Receiver<bool> {
        let works = !self.refuses.load(Relaxed);
        match clip {
            _ if !works => {}
            Clip::Text(text) => ctx.copy_text(text.clone()),
            Clip::Picture(picture) => {
                let size = [picture.width() as usize, picture.height() as usize];
                ctx.copy_image(egui::ColorImage::from_rgba_premultiplied(size, picture.data()));
            }
        }
        let (sender, answer) = channel();
        sender.send(works).unwrap();
        answer
    }
}

struct Window {
    harness: Harness<'static, Option<Shell>>,
    dialog: FakeDialog,
    system_clipboard: FakeClipboard,
    /// Set while a dialog is being left unanswered.
    unanswered: Option<Sender<DialogAnswer>>,
    copied: Vec<OutputCommand>,
}

impl Window {
    fn open(size: impl Into<Vec2>, lang: Lang, file: Option<&Path>, state: Option<&Path>) -> Self {
        let start = Start {
            input: file.map(|path| Input::File(path.into())),
            lang: Some(lang),
            seed: 7,
            today: TODAY.parse().ok(),
            ..Start::default()
        };
        Self::started(size, start, state)
    }

    fn started(size: impl Into<Vec2>, start: Start, state: Option<&Path>) -> Self {
        let dialog = FakeDialog::default();
        let state = state.map(PathBuf::from);
        let dialogs = dialog.clone();
        let system_clipboard = FakeClipboard::default();
        let clipboard = system_clipboard.clone();
        let frame = move |ui: &mut egui::Ui, shell: &mut Option<Shell>| {
            let shell = shell.get_or_insert_with(|| {
                Shell::new(ui.ctx(), &start, state.clone(), Box::new(dialogs.clone()), Box::new(clipboard.clone()))
            });
            shell.advance(ui.input(|input| input.time));
            // The harness leaves a margin, which a real window does not have.
            let whole = ui.ctx().content_rect();
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(whole));
            ui.set_clip_rect(whole);
            shell.show(&mut ui);
        };
        let harness =
            Harness::builder().with_size(size).with_step_dt(0.05).with_max_steps(50).build_ui_state(frame, None);
        Self { harness, dialog, system_clipboard, unanswered: None, copied: Vec::new() }
    }

    fn new() -> Self {
        Self::open([1280.0, 720.0], Lang::En, None, None)
    }

    fn with_row(row: &str) -> Self {
        let mut window = Self::new();
        window.paste(row);
        window
    }

    fn shell(&mut self) -> &mut Shell {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn app(&self) -> &App {
        &self.harness.state().as_ref().unwrap().app
    }

    fn row(&self) -> String {
        self.app().workspace().row().to_string()
    }

    /// Runs some frames, and in each lets the other threads finish.
    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.harness.step();
            self.copied.extend(self.harness.output().platform_output.commands.clone());
            let dialogs_are_answered = self.unanswered.is_none();
            let shell = self.shell();
            while let Some(dialog) = shell.open_dialogs.pop_if(|_| dialogs_are_answered) {
                shell.dispatch(dialog.wait());
            }
            while shell.task.iter().chain(&shell.computing).any(|task| !task.is_finished()) {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            if let Some(store) = &mut shell.store {
                store.wait_for_write();
            }
        }
    }

    /// Does what a key or a button would, in any language.
    fn act(&mut self, action: impl Into<Action>) {
        self.shell().dispatch(action);
        self.frames(3);
    }

    fn wait(&mut self, seconds: f32) {
        self.frames((seconds / 0.05) as usize);
    }

    fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.frames(3);
    }

    fn paste(&mut self, text: &str) {
        self.event(Event::Paste(text.into()));
    }

    fn type_text(&mut self, text: &str) {
        self.event(Event::Text(text.into()));
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.frames(3);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    /// The last widget with this label, or else the last whose label starts with it.
    #[track_caller]
    fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        let starts = |node: &Node| node.accesskit_node().label().is_some_and(|own| own.starts_with(label));
        let found = self
            .harness
            .query_all_by_label(label)
            .last()
            .or_else(|| self.harness.root().children_recursive().filter(starts).last());
        found.unwrap_or_else(|| panic!("no {label:?} in:\n{}", self.text()))
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.node(label).click();
        self.frames(3);
    }

    #[track_caller]
    fn hover(&mut self, label: &str) {
        self.node(label).hover();
        self.frames(3);
    }

    #[track_caller]
    fn focus(&mut self, label: &str) {
        self.node(label).focus();
        self.frames(3);
    }

    /// Everything that a screen reader could say.
    fn text(&self) -> String {
        let words = |node: Node| [node.accesskit_node().label(), node.accesskit_node().value()];
        self.harness.root().children_recursive().flat_map(words).flatten().map(|line| line + "\n").collect()
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
    }

    #[track_caller]
    fn does_not_see(&self, text: &str) {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
    }

    fn will_leave_the_dialog_open(&mut self) {
        let (sender, receiver) = channel();
        *self.dialog.0.lock().unwrap() = Some(receiver);
        self.unanswered = Some(sender);
    }

    fn answer_the_dialog(&mut self, answer: DialogAnswer) {
        self.unanswered.take().unwrap().send(answer).unwrap();
    }

    fn will_choose(&mut self, answer: DialogAnswer) {
        self.will_leave_the_dialog_open();
        self.answer_the_dialog(answer);
    }

    #[track_caller]
    fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    fn type_row(&mut self, row: &str) {
        self.click("Row");
        self.chord(Modifiers::COMMAND, Key::A);
        self.type_text(row);
        self.keys(&[Key::Enter]);
    }

    /// Every row of the set, in order.
    fn rows(&self) -> Vec<String> {
        self.app().own().document().set().entries.iter().map(|entry| entry.puzzle.row().to_string()).collect()
    }

    fn deal(&mut self, level: crate::play::Level, count: usize, seed: u64) {
        self.shell().dispatch(crate::app::DealAction::Chosen { level, count, seed: Some(seed) });
        self.frames(3);
    }

    fn open_file(&mut self, path: &Path) {
        self.will_choose(DialogAnswer::Path(path.into()));
        self.chord(Modifiers::COMMAND, Key::O);
    }

    fn save_as(&mut self, path: &Path) {
        self.will_choose(DialogAnswer::Path(path.into()));
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    }

    fn clipboard(&self) -> Option<&str> {
        self.copied
            .iter()
            .rev()
            .find_map(|command| if let OutputCommand::CopyText(text) = command { Some(&**text) } else { None })
    }
}
