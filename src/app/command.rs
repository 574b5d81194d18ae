//! What keys, menus and buttons have in common, so that they agree on what each does and when.

use strum::{EnumIter, IntoStaticStr};

use super::{
    Action, App, BoardAction, DealAction, FileAction, FileRequest, LessonAction, ModeName, Prompt, QuizAction,
    SettingsAction, StepAction, ViewAction,
};
use crate::{game::End, lesson::Answer, text::family};

/// In the order that the help lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    StepForward,
    StepBack,
    PassForward,
    PassBack,
    EmptyTable,
    FillTable,
    PlaySteps,
    /// This and the next are the two buttons of a presenter's remote.
    Next,
    Previous,
    TakeLeft,
    TakeRight,
    Hint,
    Restart,
    NewGame,
    ToggleParity,
    ToggleLesson,
    Undo,
    Redo,
    CopyRow,
    Paste,
    NewFile,
    Open,
    Save,
    SaveAs,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FullScreen,
    Help,
}

family!(Label::label for Command, "command-{}");

impl Command {
    pub fn take(end: End) -> Self {
        match end {
            End::Left => Self::TakeLeft,
            End::Right => Self::TakeRight,
        }
    }

    pub fn is_enabled(self, app: &App) -> bool {
        app.allows(&self.action(app))
    }

    /// What it means at this moment.
    pub fn action(self, app: &App) -> Action {
        let in_quiz = app.workspace().stepper().quiz().is_some();
        let in_lesson = app.mode.lesson().is_some();
        match self {
            Self::Next if in_lesson => LessonAction::Next.into(),
            Self::Previous if in_lesson => LessonAction::Previous.into(),
            Self::StepForward | Self::Next if in_quiz => QuizAction::Show.into(),
            Self::StepForward | Self::Next => StepAction::Forward.into(),
            Self::StepBack | Self::Previous => StepAction::Back.into(),
            Self::PassForward => StepAction::PassForward.into(),
            Self::PassBack => StepAction::PassBack.into(),
            Self::EmptyTable => StepAction::Start.into(),
            Self::FillTable => StepAction::End.into(),
            Self::PlaySteps => StepAction::PlayPause.into(),
            Self::TakeLeft if in_quiz => QuizAction::Answer(Answer::End(End::Left)).into(),
            Self::TakeRight if in_quiz => QuizAction::Answer(Answer::End(End::Right)).into(),
            Self::TakeLeft => BoardAction::Take(End::Left).into(),
            Self::TakeRight => BoardAction::Take(End::Right).into(),
            Self::Hint => BoardAction::Hint.into(),
            Self::Restart => BoardAction::Restart.into(),
            Self::NewGame => DealAction::NewGame.into(),
            Self::ToggleParity => ViewAction::ToggleParity.into(),
            Self::ToggleLesson if in_lesson => ViewAction::Mode(ModeName::Explore).into(),
            Self::ToggleLesson => ViewAction::Mode(ModeName::Lesson).into(),
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::CopyRow => FileAction::CopyRow.into(),
            Self::Paste => FileAction::RequestPaste.into(),
            Self::NewFile => FileAction::New.into(),
            Self::Open => FileAction::ChoosePath(FileRequest::Open).into(),
            Self::Save => FileAction::Save { then: None }.into(),
            Self::SaveAs => FileAction::ChoosePath(FileRequest::Save { then: None }).into(),
            Self::ZoomIn => SettingsAction::ZoomIn.into(),
            Self::ZoomOut => SettingsAction::ZoomOut.into(),
            Self::ZoomReset => SettingsAction::ResetZoom.into(),
            Self::FullScreen => ViewAction::ToggleFullScreen.into(),
            Self::Help => ViewAction::Prompt(Prompt::Help).into(),
        }
    }
}
