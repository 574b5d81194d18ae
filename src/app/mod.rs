//! The state, and the one way to change it: [`App::update`] takes an [`Action`] and returns [`Effect`]s.
//!
//! Nothing in here draws, reads the clock or touches a file.

mod action;
mod board;
mod demo;
mod desk;
mod document;
mod edit;
mod filing;
mod history;
mod lesson;
mod session;
mod settings;
mod step;
mod study;
#[cfg(test)]
pub mod tests;

pub use action::{Action, Effect, ViewAction};
pub use board::BoardAction;
pub use desk::Desk;
pub use document::{Document, Entry};
pub use edit::EditAction;
pub use filing::{FileAction, Guard, Input, Leaving, Loaded, Pick, Prompt, SaveOutcome, Task};
pub use lesson::{Lesson, LessonAction};
use serde::{Deserialize, Serialize};
pub use session::Session;
pub use settings::{Settings, Theme};
pub use step::{QuizAction, StepAction};
pub use study::StudyAction;

use crate::{
    lesson::{BoardTab, Panel, TableTab},
    play::Dice,
    text::Lang,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Explore,
    Lesson,
    Play,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
    /// A button's label, and what it does.
    pub offer: Option<(String, Action)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoticeKind {
    /// Goes away by itself at this time.
    Passing(f64),
    Standing,
    Error,
}

/// Unsaved work from another window or an earlier start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub id: String,
    pub name: String,
}

pub struct App {
    /// What the panels show. During the lesson, the user's own desk waits inside it.
    pub desk: Desk,
    pub lesson: Option<Lesson>,
    pub mode: Mode,
    pub settings: Settings,
    pub lang: Lang,
    /// The panel on show when there is room for only one.
    pub front: Panel,
    pub maximised: bool,
    pub notice: Option<Notice>,
    pub prompt: Option<Prompt>,
    pub task: Option<Task>,
    pub shelf: Vec<Shelved>,
    /// What to go on with once the save under way has succeeded.
    after_save: Option<Leaving>,
    /// The time of the action being handled, in seconds from any fixed moment.
    now: f64,
    dice: Dice,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(settings: Settings, lang: Lang, seed: u64) -> Self {
        Self {
            desk: Desk::new(Document::default()),
            lesson: None,
            mode: Mode::Explore,
            settings: settings.within_bounds(),
            lang,
            front: Panel::Table,
            maximised: false,
            notice: None,
            prompt: None,
            task: None,
            shelf: Vec::new(),
            after_save: None,
            now: 0.0,
            dice: Dice::new(seed, 0),
            effects: Vec::new(),
        }
    }

    #[must_use]
    pub fn update(&mut self, action: Action, now: f64) -> Vec<Effect> {
        self.now = now;
        // An offer to read the input another way must not outlive the puzzle that it was about.
        if matches!(action, Action::Edit(_) | Action::Board(_) | Action::Undo | Action::Redo) {
            self.notice.take_if(|notice| notice.kind == NoticeKind::Standing);
        }
        match action {
            Action::Edit(action) => self.edit(action),
            Action::Step(action) => self.step(action),
            Action::Quiz(action) => self.quiz(action),
            Action::Board(action) => self.board(action),
            Action::Study(action) => self.study(action),
            Action::Lesson(action) => self.teach(action),
            Action::File(action) => self.file(action),
            Action::View(action) => self.view(action),
            Action::Undo => self.desk.undo(),
            Action::Redo => self.desk.redo(),
            Action::Next if self.lesson.is_some() => self.teach(LessonAction::Next),
            Action::Next => self.step(StepAction::Forward),
            Action::Previous if self.lesson.is_some() => self.teach(LessonAction::Previous),
            Action::Previous => self.step(StepAction::Back),
            Action::Tick => self.tick(),
        }
        self.note_aids();
        std::mem::take(&mut self.effects)
    }

    /// When [`Action::Tick`] is next due. With none, the window can sleep.
    pub fn deadline(&self) -> Option<f64> {
        let notice = self
            .notice
            .as_ref()
            .and_then(|notice| if let NoticeKind::Passing(until) = notice.kind { Some(until) } else { None });
        let desk = &self.desk;
        let demo = desk.round.demo.as_ref().and_then(|demo| demo.next_at);
        let search = desk.study.search.as_ref().map(|_| self.now);
        let due = [notice, desk.next_step_at, desk.round.reply_at, demo, search].into_iter().flatten().reduce(f64::min);
        // Nothing moves behind a progress box, so that what is saved is what is open.
        due.filter(|_| self.task.is_none())
    }

    fn tick(&mut self) {
        self.notice.take_if(|notice| matches!(notice.kind, NoticeKind::Passing(until) if until <= self.now));
        self.tick_steps();
        self.tick_demo();
        self.tick_board();
        self.tick_search();
    }

    /// The user's own work, wherever the lesson has put it.
    pub fn own_desk(&self) -> &Desk {
        self.lesson.as_ref().map_or(&self.desk, |lesson| &lesson.own_desk)
    }

    fn own_desk_mut(&mut self) -> &mut Desk {
        self.lesson.as_mut().map_or(&mut self.desk, |lesson| &mut lesson.own_desk)
    }

    pub fn shows_table(&self) -> bool {
        self.mode != Mode::Play || self.desk.board_tab == BoardTab::Review
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, kind: NoticeKind::Passing(self.now + 4.0), offer: None });
    }

    fn complain(&mut self, text: String) {
        self.notice = Some(Notice { text, kind: NoticeKind::Error, offer: None });
    }

    fn view(&mut self, action: ViewAction) {
        match action {
            ViewAction::Mode(mode) => self.set_mode(mode),
            ViewAction::ToggleLesson if self.lesson.is_some() => self.set_mode(Mode::Explore),
            ViewAction::ToggleLesson => self.set_mode(Mode::Lesson),
            ViewAction::ToggleParity => self.desk.toggle_parity(),
            ViewAction::TableTab(_) if self.mode == Mode::Play => {}
            ViewAction::TableTab(tab) => self.desk.show_table_tab(tab),
            ViewAction::BoardTab(tab) => self.show_board_tab(tab),
            ViewAction::Front(panel) => self.front = panel,
            ViewAction::Maximise(panel) => (self.front, self.maximised) = (panel, !self.maximised),
            ViewAction::Theme(theme) => self.settings.theme = theme,
            ViewAction::Lang(lang) => {
                self.settings.lang = lang;
                self.lang = lang.unwrap_or_else(Lang::of_system);
                self.notice = None;
            }
            ViewAction::Zoom(steps) => self.settings.zoom_by(steps),
            ViewAction::ResetZoom => self.settings.zoom = 1.0,
            ViewAction::Code(code) => self.settings.code = code,
            ViewAction::ToggleListing => {
                *self.lesson.as_mut().map_or(&mut self.settings.listing, |lesson| &mut lesson.code) ^= true
            }
            ViewAction::DeclineLesson => self.settings.lesson_offered = true,
            ViewAction::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            ViewAction::RequestPaste => self.effects.push(Effect::RequestPaste),
            ViewAction::Prompt(prompt) => self.prompt = Some(prompt),
            ViewAction::DismissNotice => self.notice = None,
            ViewAction::Escape if self.prompt.is_some() => (self.prompt, self.after_save) = (None, None),
            ViewAction::Escape => (self.desk.selected, self.desk.round.demo) = (None, None),
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Lesson {
            return self.open_lesson();
        }
        self.close_lesson();
        self.mode = mode;
        if mode == Mode::Play {
            self.desk.show_table_tab(TableTab::Fill);
            self.show_board_tab(BoardTab::Game);
            self.desk.parity = false;
            if self.desk.is_untouched() {
                self.board(BoardAction::NewGame);
            }
        }
    }
}
