//! The lesson sets the same three panels as the user would, in a workspace of its own.

use super::{
    App, BoardAction, Effect, Entry, Env, Mode, PuzzleSet, Session, StepAction, StrategyAction, Workspace,
    document::Document,
};
use crate::{
    files::Puzzle,
    game::{End, Game},
    lesson::{Facts, Scene, Screen, screens},
    play::{Seat, Seats},
    solve::Table,
};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum LessonAction {
    Next,
    Previous,
    GoTo(usize),
    /// The index of one of the question's choices.
    Choose(usize),
}

/// How far a screen has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// It has no question.
    Telling,
    Asking,
    Revealed {
        chosen: Option<usize>,
    },
}

pub struct Lesson {
    index: usize,
    phase: Phase,
    /// Of the screen's own row, whatever the teacher has since done to the panels.
    facts: Facts,
    pub(super) shows_listing: bool,
    pub(super) workspace: Workspace,
}

impl Lesson {
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn screen(&self) -> &'static Screen {
        &screens()[self.index]
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn is_asking(&self) -> bool {
        self.phase == Phase::Asking
    }

    pub fn is_revealed(&self) -> bool {
        matches!(self.phase, Phase::Revealed { .. })
    }

    pub fn was_chosen(&self, choice: usize) -> bool {
        self.phase == Phase::Revealed { chosen: Some(choice) }
    }

    /// The teacher's own rows, if they have edited the screen's.
    pub(super) fn what_if(&self) -> Option<Session> {
        let is_edited =
            !self.workspace.document().set().is_all_trials() || !self.workspace.board().challenge_rows.is_empty();
        is_edited.then(|| Session::of(&self.workspace))
    }

    pub(super) fn allows(&self, action: LessonAction) -> bool {
        match action {
            LessonAction::Next => self.is_asking() || self.index + 1 < screens().len(),
            LessonAction::Previous => self.is_revealed() || self.index > 0,
            LessonAction::GoTo(index) => index < screens().len(),
            LessonAction::Choose(choice) => self.is_asking() && choice < self.screen().choices(&self.facts).len(),
        }
    }
}

impl App {
    pub(super) fn open_lesson(&mut self) {
        self.settings.lesson_offered = true;
        self.maximised = false;
        self.own.stepper_mut().pause();
        let remembered = screens().iter().position(|screen| screen.key == self.settings.lesson_screen);
        self.show_screen(remembered.unwrap_or(0), Phase::Asking);
    }

    /// A what-if is work like any other, so it can be recovered.
    pub(super) fn close_lesson(&mut self) {
        let Some(lesson) = self.mode.lesson() else { return };
        self.effects.extend(lesson.what_if().map(|session| Effect::Shelve(Box::new(session))));
        self.mode = Mode::Explore;
        self.withdraw_notice_about_puzzles();
    }

    pub(super) fn teach(&mut self, action: LessonAction) {
        let Some(lesson) = self.mode.lesson() else { return };
        let index = lesson.index;
        match action {
            LessonAction::Next if lesson.is_asking() => self.show_screen(index, Phase::Revealed { chosen: None }),
            LessonAction::Next => self.show_screen(index + 1, Phase::Asking),
            LessonAction::Previous if lesson.is_revealed() => self.show_screen(index, Phase::Asking),
            LessonAction::Previous => self.show_screen(index - 1, Phase::Revealed { chosen: None }),
            LessonAction::GoTo(index) => self.show_screen(index, Phase::Asking),
            LessonAction::Choose(choice) => self.show_screen(index, Phase::Revealed { chosen: Some(choice) }),
        }
    }

    /// `phase` is for a screen that has a question.
    fn show_screen(&mut self, index: usize, phase: Phase) {
        self.close_lesson();
        let screen = &screens()[index];
        let phase = if screen.ask.is_some() { phase } else { Phase::Telling };
        let scene = match phase {
            Phase::Telling | Phase::Asking => screen.show.clone(),
            Phase::Revealed { .. } => screen.answer.or(&screen.show),
        };
        let entry = Entry::trial(puzzle_for(&scene, &screen.table()));
        self.mode = Mode::Lesson(Box::new(Lesson {
            index,
            phase,
            facts: screen.facts(),
            shows_listing: scene.code.unwrap_or(false),
            workspace: Workspace::new(Document::new(PuzzleSet::of(vec![entry]))),
        }));
        self.in_workspace(|workspace, env| set_panels(workspace, &scene, env));
        self.front = scene.panel.unwrap_or_default();
        self.withdraw_notice_about_puzzles();
        self.settings.lesson_screen.clone_from(&screen.key);
    }
}

fn puzzle_for(scene: &Scene, table: &Table) -> Puzzle {
    let game = match scene.played_by.and_then(Seat::strategy) {
        Some(strategy) => strategy.against_perfect(table),
        None => {
            let moves = scene.moves.as_deref().and_then(End::parse_all);
            Game::with_moves(table.piles().clone(), moves.unwrap_or_default())
        }
    };
    // A position that the text talks about names the seats, and waits for the class.
    let seats = if game.moves().is_empty() { Seats::DEFAULT } else { Seats::TWO_HUMANS };
    Puzzle { game, seats, ..Puzzle::new(table.piles().clone()) }
}

fn set_panels(workspace: &mut Workspace, scene: &Scene, env: &mut Env) {
    workspace.act_on_board(BoardAction::Tab(scene.board.unwrap_or_default()), env);
    if let Some(drill) = scene.drill {
        workspace.act_on_board(BoardAction::Drill(drill, None), env);
        workspace.act_on_board(BoardAction::ComputerMove, env);
    }
    if let Some(strategy) = scene.compare.and_then(Seat::strategy) {
        workspace.compare_strategies(StrategyAction::Compare(strategy));
    }
    workspace.set_parity(scene.parity.unwrap_or(false));

    let stepper = workspace.stepper_mut();
    stepper.set_fill(scene.order.unwrap_or_default(), scene.fill.unwrap_or(0));
    stepper.show_tab(scene.table.unwrap_or_default());
    stepper.update(StepAction::Method(scene.method.unwrap_or_default()), env.now);
    if let Some(calls) = scene.calls {
        stepper.update(StepAction::To(calls - 1), env.now);
    }
    stepper.select(scene.interval());
}
