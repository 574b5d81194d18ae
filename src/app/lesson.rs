//! The lesson: where the class is in the script. Each beat sets up a workspace of its own, so the figures stay live.

use super::{
    Action, App, BoardAction, EditAction, Effect, Entry, Env, Mode, PuzzleSet, Session, SettingsAction, StepAction,
    ViewAction, Workspace, document::Document,
};
use crate::{
    files::Puzzle,
    game::Interval,
    lesson::{Beat, Fact, Outline, Picture, Screen, TableTab, Words, beats, lessons_offered_at, screen_named, screens},
    play::{Play, Seats},
    problem::{Items, Problem, Row},
    text::say,
};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum LessonAction {
    Next,
    Previous,
    GoToScreen(usize),
    /// The index of one of the question's choices.
    Choose(usize),
    BackToScript,
    ToggleBlank,
}

pub struct Lesson {
    beat: usize,
    /// The one whose reason is on show.
    wrong_choice: Option<usize>,
    is_blank: bool,
    /// Its set is the rows that the teacher has tried so far, and then the beat's own.
    pub(super) workspace: Workspace,
}

impl Lesson {
    /// More would not fit on the stage. A circle's table has its row twice.
    pub fn most_items(problem: Problem) -> usize {
        if problem.rules().items == Items::PilesInCircle { 6 } else { 10 }
    }

    pub fn beat(&self) -> &'static Beat {
        &beats()[self.beat]
    }

    pub fn screen(&self) -> &'static Screen {
        &screens()[self.beat().screen]
    }

    pub fn outline(&self) -> &'static Outline {
        self.screen().outline()
    }

    pub fn lessons_offered(&self) -> Vec<&'static Outline> {
        lessons_offered_at(self.beat)
    }

    /// From 0 at this lesson's first beat to 1 at its last.
    pub fn progress(&self) -> f32 {
        let beats = &self.outline().beats;
        (self.beat - beats.start) as f32 / (beats.len() - 1) as f32
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn wrong_choice(&self) -> Option<usize> {
        self.wrong_choice
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// The next press opens its exercise.
    pub fn is_at_end(&self) -> bool {
        self.beat + 1 == self.outline().beats.end
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.beat().words, Words::Ask(..))
    }

    /// What this screen has still to ask for, which no figure may show before then.
    pub fn withheld(&self) -> Option<Fact> {
        beats()[self.beat..self.screen().beats.end].iter().find_map(|beat| match &beat.words {
            Words::Ask(_, ask) => ask.fact(),
            _ => None,
        })
    }

    pub fn has_new_row(&self) -> bool {
        let beat = self.beat();
        beat.scene.shows_row() && self.beat > self.outline().beats.start && beats()[self.beat - 1].row() != beat.row()
    }

    /// Whether a what-if has changed the figures, so that the script's words no longer hold.
    pub fn is_off_script(&self) -> bool {
        let beat = self.beat();
        let play = &self.workspace.puzzle().play;
        self.has_other_row()
            || (!beat.scene.is_played_live() && play.written_moves() != beat.scene.play.written_moves())
    }

    pub fn has_other_row(&self) -> bool {
        self.workspace.puzzle().row() != *self.beat().row()
    }

    /// Whether the scene can be shown on this row.
    fn has_room_for(&self, row: &Row) -> bool {
        row.problem() == self.beat().row().problem() && row.count() <= Self::most_items(row.problem())
    }

    fn tried_rows(&self) -> Vec<Entry> {
        self.workspace.document().set().entries.iter().filter(|entry| !entry.trial).cloned().collect()
    }

    /// The rows that the teacher has tried, and last the one on the stage.
    pub(super) fn what_ifs(&self) -> Option<Session> {
        let mut set = self.workspace.document().set().clone();
        let on_stage = take_current(&mut set).unwrap_or_else(|| Entry::trial(Puzzle::new(self.beat().row().clone())));
        set.entries.push(on_stage);
        let has_any = set.entries.iter().any(|entry| !entry.trial);
        has_any.then(|| Session::of(&Workspace::new(Document::modified(ending_at_last(set.entries)))))
    }

    pub(super) fn allows(&self, action: LessonAction) -> bool {
        let is_interrupted = self.is_blank || self.is_off_script();
        match action {
            LessonAction::Next => true,
            LessonAction::Previous => is_interrupted || self.beat > self.outline().beats.start,
            LessonAction::GoToScreen(index) => index < screens().len(),
            LessonAction::Choose(index) => self.is_asking() && !is_interrupted && index < self.beat().choices().len(),
            LessonAction::BackToScript => self.is_off_script(),
            LessonAction::ToggleBlank => true,
        }
    }

    /// The stage has no panels, so of what they can do it keeps only what shows on its own figures.
    pub(super) fn has_a_place_for(&self, action: &Action) -> bool {
        let has_board = self.beat().scene.has(Picture::Board);
        match action {
            Action::Board(_) | Action::Edit(_) | Action::Undo | Action::Redo if self.is_blank => false,
            Action::Board(
                BoardAction::Take(_) | BoardAction::Play(_) | BoardAction::PlayAtMarker | BoardAction::Restart,
            ) => has_board,
            Action::Board(_) | Action::Step(_) | Action::Write(_) | Action::Edit(EditAction::Random) => false,
            Action::View(ViewAction::ToggleParity | ViewAction::ToggleListing) => false,
            Action::Settings(SettingsAction::ZoomIn | SettingsAction::ZoomOut | SettingsAction::ResetZoom) => false,
            _ => true,
        }
    }
}

impl App {
    pub(super) fn open_lesson(&mut self) {
        self.settings.lesson_offered = true;
        self.own.stepper_mut().pause();
        let beat = screen_named(&self.settings.lesson_screen).map_or(0, |screen| screen.beats.start);
        self.show_beat(beat, Vec::new());
    }

    /// What-ifs are work like any other, so they can be recovered.
    pub(super) fn close_lesson(&mut self) {
        let Some(lesson) = self.mode.lesson() else { return };
        let rows = lesson.tried_rows();
        self.mode = Mode::Explore;
        self.withdraw_notice_about_puzzles();
        if !rows.is_empty() {
            let set = PuzzleSet { title: say!(self.locale(), "stage-what-ifs"), ..PuzzleSet::of(rows) };
            self.effects.push(Effect::Shelve(Box::new(Session::of(&Workspace::new(Document::modified(set))))));
        }
    }

    /// Takes up a stored lesson's rows, the last of which may still be on the stage.
    pub(super) fn resume_what_ifs(&mut self, mut set: PuzzleSet) {
        let Some(lesson) = self.mode.lesson() else { return };
        let beat = lesson.beat;
        let on_stage = take_current(&mut set);
        let fits = on_stage.as_ref().is_some_and(|entry| lesson.has_room_for(&entry.puzzle.row()));
        set.entries.extend(on_stage);
        if fits {
            self.set_stage(beat, set.entries);
        } else {
            self.show_beat(beat, set.entries);
        }
    }

    pub(super) fn teach(&mut self, action: LessonAction) {
        let Mode::Lesson(lesson) = &mut self.mode else { return };
        let beat = match action {
            LessonAction::ToggleBlank | LessonAction::Next | LessonAction::Previous if lesson.is_blank => {
                lesson.is_blank = false;
                return;
            }
            LessonAction::ToggleBlank => {
                lesson.is_blank = true;
                return;
            }
            LessonAction::Choose(index) if !lesson.beat().choices()[index].is_right => {
                lesson.wrong_choice = Some(index);
                return;
            }
            LessonAction::GoToScreen(index) => screens()[index].beats.start,
            LessonAction::BackToScript => lesson.beat,
            LessonAction::Next | LessonAction::Previous if lesson.is_off_script() => lesson.beat,
            LessonAction::Next if lesson.is_at_end() => {
                let exercise = lesson.outline().exercise;
                return self.open_exercise(exercise);
            }
            LessonAction::Next | LessonAction::Choose(_) => lesson.beat + 1,
            LessonAction::Previous => lesson.beat - 1,
        };
        let rows = lesson.tried_rows();
        self.show_beat(beat, rows);
    }

    fn show_beat(&mut self, index: usize, mut entries: Vec<Entry>) {
        let beat = &beats()[index];
        let mut play = beat.scene.play.clone();
        if let Play::Duel(duel) = &mut play {
            duel.seats = if beat.scene.is_played_live() { Seats::DEFAULT } else { Seats::TWO_HUMANS };
        }
        entries.push(Entry::trial(Puzzle::playing(play)));
        self.set_stage(index, entries);
    }

    /// Whatever a what-if has done to the row, the figures show as much of the beat as still makes sense.
    pub(super) fn keep_to_scene(&mut self) {
        if let Some(beat) = self.mode.lesson().map(Lesson::beat) {
            self.in_workspace(|workspace, env| set_scene(workspace, beat, env));
        }
    }

    /// Shows the beat on the last of `entries`.
    fn set_stage(&mut self, index: usize, entries: Vec<Entry>) {
        let beat = &beats()[index];
        let workspace = Workspace::new(Document::new(ending_at_last(entries)));
        self.mode = Mode::Lesson(Box::new(Lesson { beat: index, wrong_choice: None, is_blank: false, workspace }));
        self.keep_to_scene();
        self.notice = None;
        self.settings.lesson_screen.clone_from(&screens()[beat.screen].key);
    }
}

fn ending_at_last(entries: Vec<Entry>) -> PuzzleSet {
    PuzzleSet { current: entries.len() - 1, ..PuzzleSet::of(entries) }
}

/// Leaves only the teacher's earlier rows in `set`, and returns the current one if that is theirs too.
fn take_current(set: &mut PuzzleSet) -> Option<Entry> {
    let current = set.entries.remove(set.current);
    set.entries.retain(|entry| !entry.trial);
    (!current.trial).then_some(current)
}

fn set_scene(workspace: &mut Workspace, beat: &Beat, env: &mut Env) {
    let scene = &beat.scene;
    let row = workspace.row().clone();
    if let Some(drill) = scene.drill.filter(|_| row == *beat.row() && workspace.board().drill().is_none()) {
        workspace.act_on_board(BoardAction::Drill(drill, None), env);
        workspace.act_on_board(BoardAction::ComputerMove, env);
    }
    workspace.set_parity(scene.parity);

    // The script's step means nothing in a row of another length, so there the work is shown finished.
    let is_same_length = row.count() == beat.row().count();
    let stepper = workspace.stepper_mut();
    stepper.set_fill(scene.order, if is_same_length || !scene.is_filling() { scene.fill } else { usize::MAX });
    if let Some(call) = scene.last_call {
        stepper.show_tab(TableTab::Tree);
        stepper.update(StepAction::Method(scene.method), env.now);
        stepper.update(StepAction::To(if is_same_length { call } else { u64::MAX }), env.now);
    }
    let longest = Interval::starting_at(1, row.count());
    let fitted =
        |cell: Interval| if cell == beat.row().whole() || !row.shape().contains(cell) { longest } else { cell };
    stepper.select(scene.cell.map(fitted));
}
