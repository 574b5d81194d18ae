//! A teacher's screens on their way through the panels.

use super::*;
use crate::{lesson::Picture, text::Locale};

const SAMPLE: &str = include_str!("../../../tests/data/format-2-screens.stones");
const OWN_TABLE: &str = "[[screen]]\npiles = [1, 2, 3]\nfigures = [['own-table']]\nfill = 4\ncell = [1, 2]\ntried = 2\n\
                         recurrence = 'f[l][r] = max(p[k] for k in l..r)'\n";

fn pasted(text: &str) -> World {
    let mut world = World::new();
    world.act(FileAction::New);
    world.act(FileAction::Read(Input::Paste(text.into())));
    world
}

impl World {
    fn through_panels(&mut self, chosen: Chosen, change: impl FnOnce(&mut Self)) {
        self.act(ScreenAction::Choose(chosen));
        self.act(ScreenAction::ShowInPanels);
        change(self);
        self.act(ScreenAction::Choose(chosen));
        self.act(ScreenAction::TakeFromPanels);
    }
}

#[test]
fn a_part_comes_back_from_the_panels_as_it_was_and_leaves_no_puzzle_to_save() {
    let mut world = pasted(&format!("{SAMPLE}{OWN_TABLE}"));
    world.act(ScreenAction::CopyLesson(0));
    world.act(ScreenAction::CopyLesson(1));
    for (screen, before) in world.app.screens().to_vec().iter().enumerate() {
        for part in 0..before.parts.len() {
            world.through_panels(Chosen { screen, part }, |_| {});
            assert_eq!(world.app.screens()[screen].parts[part], before.parts[part]);
        }
    }
    assert_eq!(world.set().puzzles_to_save(Locale::default()), []);
}

#[test]
fn an_update_takes_the_new_step_and_other_figures_only_if_the_old_would_not_show_it() {
    let mut world = pasted("format = 2\n[[screen]]\npiles = [1, 2]\nfigures = [['title', 'table']]\nlit = [2]");
    let scene = |world: &World| world.app.screens()[0].parts[0].scene.clone();
    let before = scene(&world);
    world.through_panels(Chosen::default(), |world| world.act(StepAction::Forward));
    assert_eq!(scene(&world), crate::lesson::Scene { fill: 1, ..before });
    world.through_panels(Chosen::default(), |world| world.act(StepAction::Tab(crate::lesson::TableTab::Tree)));
    assert!(scene(&world).has(Picture::Tree) && scene(&world).lit == [2]);
}

#[test]
fn a_set_left_with_only_its_screens_rows_saves_the_one_in_view() {
    let mut world = pasted("format = 2\n[[screen]]\npiles = [1, 2]\nmoves = 'L'\n[[screen]]\ntext = 'aba'");
    (0..2).for_each(|screen| world.through_panels(Chosen::screen(screen), |_| {}));
    (0..2).for_each(|_| world.act(ScreenAction::Remove));
    assert_eq!(world.set().puzzles_to_save(Locale::default()), [world.app.own.puzzle().clone()]);
}

#[test]
fn no_copy_makes_a_set_that_could_not_be_read_back() {
    let mut world = pasted(&format!("format = 2\n{}", OWN_TABLE.repeat(199)));
    (0..2).for_each(|_| world.act(ScreenAction::Copy));
    assert_eq!(world.app.screens().len(), 200);
}
