use std::{path::PathBuf, sync::Arc};

use super::{
    BoardAction, EditAction, FileAction, Guard, Input, LessonAction, Mode, Pick, Prompt, QuizAction, Session,
    StepAction, StudyAction, Theme,
};
use crate::{
    export::{Meter, Request},
    files::FirstNumber,
    lesson::{BoardTab, Panel, TableTab},
    text::{Code, Lang},
};

/// A click, a key, a menu entry, a dialog's result or the passing of time.
#[derive(Clone, Debug)]
pub enum Action {
    Edit(EditAction),
    Step(StepAction),
    Quiz(QuizAction),
    Board(BoardAction),
    Study(StudyAction),
    Lesson(LessonAction),
    File(FileAction),
    View(ViewAction),
    Undo,
    Redo,
    /// The two buttons of a presenter's remote.
    Next,
    Previous,
    Tick,
}

#[derive(Clone, Debug)]
pub enum ViewAction {
    Mode(Mode),
    ToggleLesson,
    DeclineLesson,
    ToggleParity,
    TableTab(TableTab),
    BoardTab(BoardTab),
    Front(Panel),
    Maximise(Panel),
    Theme(Theme),
    /// `None` follows the system.
    Lang(Option<Lang>),
    Zoom(i8),
    ResetZoom,
    Code(Code),
    ToggleListing,
    FullScreen,
    RequestPaste,
    Prompt(Prompt),
    DismissNotice,
    Escape,
}

macro_rules! nest {
    ($($variant:ident($inner:ty)),*) => {
        $(impl From<$inner> for Action {
            fn from(action: $inner) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

nest!(Edit(EditAction), Step(StepAction), Quiz(QuizAction), Board(BoardAction));
nest!(Study(StudyAction), Lesson(LessonAction), File(FileAction), View(ViewAction));

/// What the app needs the outside world to do. A result comes back as a [`FileAction`].
#[derive(Debug)]
pub enum Effect {
    Pick(Pick),
    Read(Input, Option<FirstNumber>),
    Save(PathBuf, Guard, Arc<Meter>),
    /// With no path, the picture goes to the clipboard.
    Export(Request, Option<(PathBuf, Guard)>),
    CancelTask,
    Copy(String),
    /// Keeps work that is being replaced where the user can get it back.
    Shelve(Box<Session>),
    Recover(String),
    ClearShelf,
    ToggleFullScreen,
    RequestPaste,
    Close,
}
