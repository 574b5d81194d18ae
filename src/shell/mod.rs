//! The outside world: the window, dialogs, the clipboard, files and stored state.

mod dialogs;
mod effects;
mod store;
#[cfg(test)]
mod tests;
mod window;

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
};

pub use dialogs::{Dialogs, SystemDialogs};
use egui::{Context, Ui, ViewportCommand};
use store::Store;
pub use window::open_window;

use crate::{
    app::{Action, App, FileAction, Input},
    files::FirstNumber,
    text::{Lang, say},
    ui::{self, View},
};

/// How long changes are gathered before they are stored.
const STORE_DELAY: f64 = 1.0;

/// What the command line asked for.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub input: Option<Input>,
    pub first: Option<FirstNumber>,
    pub lang: Option<Lang>,
    pub seed: u64,
}

pub struct Shell {
    pub app: App,
    view: View,
    ctx: Context,
    dialogs: Box<dyn Dialogs>,
    store: Option<Store>,
    /// Results from other threads.
    inbox: (Sender<Action>, Receiver<Action>),
    dialog: Option<JoinHandle<()>>,
    task: Option<JoinHandle<FileAction>>,
    store_at: Option<f64>,
    now: f64,
    title: String,
    closing: bool,
}

impl Shell {
    /// State is kept in `folder`, if there is one.
    pub fn new(ctx: &Context, start: &Start, folder: Option<PathBuf>, dialogs: Box<dyn Dialogs>) -> Self {
        let mut store = folder.map(Store::new);
        let settings = store.as_mut().map(Store::load_settings).unwrap_or_default();
        let lang = start.lang.or(settings.lang).unwrap_or_else(Lang::of_system);
        let mut shell = Self {
            app: App::new(settings, lang, start.seed),
            view: View::default(),
            ctx: ctx.clone(),
            dialogs,
            store,
            inbox: channel(),
            dialog: None,
            task: None,
            store_at: None,
            now: 0.0,
            title: String::new(),
            closing: false,
        };
        let loaded = start.input.clone().map(|input| (effects::read(&input, start.first), input));
        if !matches!(loaded, Some((Ok(_), _))) {
            shell.resume();
            shell.store_at = None;
        }
        if let Some((result, input)) = loaded {
            shell.dispatch(FileAction::Loaded(input, result));
        }
        shell.list_shelf();
        shell
    }

    fn resume(&mut self) {
        let Some(session) = self.store.as_mut().and_then(Store::claim_latest) else { return };
        self.dispatch(FileAction::Resume(Box::new(session)));
        // A file edited elsewhere since, with no changes of ours to lose, is shown as it is now.
        let document = &self.app.own_desk().document;
        if let Some(file) = document.file.clone().filter(|_| !document.is_modified())
            && effects::has_changed(&file.path, file.fingerprint)
        {
            let input = Input::File(file.path);
            if let Ok(loaded) = effects::read(&input, None) {
                self.dispatch(FileAction::Loaded(input, Ok(loaded)));
            }
        }
    }

    fn list_shelf(&mut self) {
        if let Some(shelf) = self.store.as_mut().map(Store::shelf) {
            let _ = self.app.update(FileAction::Shelf(shelf).into(), self.now);
        }
    }

    pub fn dispatch(&mut self, action: impl Into<Action>) {
        for effect in self.app.update(action.into(), self.now) {
            self.carry_out(effect);
        }
        self.store_at = self.store_at.or(Some(self.now + STORE_DELAY)).filter(|_| self.store.is_some());
        self.ctx.request_repaint();
    }

    /// Everything that goes on even while the window is hidden. It may run twice in a frame.
    pub fn advance(&mut self, now: f64) {
        self.now = now;
        while let Ok(action) = self.inbox.1.try_recv() {
            self.dispatch(action);
        }
        if let Some(task) = self.task.take_if(|task| task.is_finished()) {
            self.dispatch(task.join().unwrap_or(FileAction::CancelTask));
        }
        if self.app.deadline().is_some_and(|due| due <= now) {
            self.dispatch(Action::Tick);
        }
        if !self.closing && self.ctx.input(|input| input.viewport().close_requested()) {
            self.dispatch(FileAction::Close);
            if !self.closing {
                self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
        if self.store_at.take_if(|due| *due <= now).is_some() {
            self.keep();
        }
        let troubles = self.store.as_mut().map(Store::take_troubles).unwrap_or_default();
        if !troubles.is_empty() {
            let lang = self.app.lang;
            let _ = self.app.update(
                FileAction::Trouble(lang.join(troubles.iter().map(|trouble| trouble.describe(lang)))).into(),
                now,
            );
            self.ctx.request_repaint();
        }
        self.sleep();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        for action in ui::show(ui, &self.app, &mut self.view) {
            self.dispatch(action);
        }
        let title = self.current_title();
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Asks for a frame only when something is due.
    fn sleep(&self) {
        let polling = self.task.as_ref().map(|_| self.now + 0.02);
        if let Some(due) = [self.app.deadline(), self.store_at, polling].into_iter().flatten().reduce(f64::min) {
            // egui wakes a frame early to allow for drawing, which would find nothing due yet.
            let early = self.ctx.input(|input| input.predicted_dt);
            self.ctx.request_repaint_after_secs(if due > self.now { (due - self.now) as f32 + early } else { 0.0 });
        }
    }

    fn current_title(&self) -> String {
        let document = &self.app.own_desk().document;
        let mark = if document.is_modified() { "*" } else { "" };
        let name =
            document.file_name().or_else(|| document.is_modified().then(|| say!(self.app.lang, "file-untitled")));
        name.map_or("Stone Game".into(), |name| format!("{mark}{name} – Stone Game"))
    }

    fn keep(&mut self) {
        if let Some(store) = &mut self.store {
            store.keep(&self.app.settings, self.app.session(), &self.ctx);
        }
    }

    /// Stores everything, and waits until it is on the disk.
    pub fn finish(&mut self) {
        self.keep();
        self.store.iter_mut().for_each(Store::flush);
    }
}
