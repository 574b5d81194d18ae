//! The state alone, with no window: properties over random actions, and how games count.

pub mod actions;
mod properties;
mod records;

use super::*;
use crate::{
    files::read_text,
    game::{Piles, row},
};

/// An app with the least of a shell: pastes are read at once, and saves succeed.
struct World {
    app: App,
    shelved: Vec<Session>,
}

impl World {
    fn new() -> Self {
        Self { app: App::new(Settings::default(), Records::default(), Lang::En, 1), shelved: Vec::new() }
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.act_at(action.into(), self.app.now + 0.25);
    }

    fn act_at(&mut self, action: Action, now: f64) {
        for effect in self.app.update(action, now) {
            match effect {
                Effect::Read(Input::Paste(text), first) => {
                    let loaded = read_text(&text, first).map(|reading| Loaded { reading, fingerprint: 0 });
                    self.act_at(Report::Loaded(Input::Paste(text), loaded).into(), now);
                }
                Effect::Save(path, ..) => {
                    self.act_at(Report::Saved(path, SaveOutcome::Saved { fingerprint: 1 }).into(), now)
                }
                Effect::Shelve(session) => self.shelved.push(*session),
                _ => {}
            }
        }
    }

    /// Lets this much time pass, with a tick whenever the app asks for one.
    fn wait(&mut self, seconds: f64) {
        let end = self.app.now + seconds;
        while let Some(due) = self.app.deadline().filter(|&due| due <= end) {
            self.act_at(Action::Tick, due.max(self.app.now + 0.05));
        }
    }

    fn set(&self) -> &PuzzleSet {
        self.app.own.document().set()
    }
}

#[test]
fn editing_a_huge_row_stores_only_what_changed() {
    let mut world = World::new();
    world.act(EditAction::Row(row(&vec![1; Piles::MAX_COUNT / 10]), UndoStep::New));
    let held = world.app.own.document().piles_held();
    for position in (1..=10).map(|tenth| tenth * 9000) {
        world.act(EditAction::Resize { position, size: 2, undo_step: UndoStep::New });
    }
    assert_eq!(world.app.own.document().piles_held(), held + 10);
}

#[test]
fn an_idle_app_has_no_deadline_and_a_playing_one_keeps_its_pace() {
    let mut world = World::new();
    assert_eq!(world.app.deadline(), None);
    world.act_at(Command::PlaySteps.into(), 0.0);
    world.act_at(Action::Tick, 2.5);
    assert_eq!((world.app.own.stepper().step(), world.app.deadline()), (3, Some(3.0)));
    world.act_at(Action::Tick, 60.0);
    assert_eq!((world.app.own.stepper().step(), world.app.deadline()), (10, None));
}
