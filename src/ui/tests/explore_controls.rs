//! Explore starts with few controls, and brings out the rest without moving what is there.

use egui::{
    Key::*,
    accesskit::{
        Action::{Click, Focus},
        Role,
    },
};

use super::*;

impl Window {
    /// Whatever takes a click or the keyboard, enabled or not. The cells count once, as their table, and the editor's
    /// piles once, as their list.
    fn controls(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .filter(|node| [Click, Focus].into_iter().any(|action| node.data().supports_action(action)))
            .filter(|node| !matches!(node.role(), Role::GridCell | Role::ListItem))
            .map(|node| format!("{:?} {}", node.role(), node.label().unwrap_or_default()))
            .collect()
    }
}

#[test]
fn the_first_start_has_at_most_thirty_controls() {
    for size in layout::SIZES {
        let controls = Window::sized(size, Lang::En).controls();
        assert!(controls.iter().any(|control| control.ends_with("File")), "{controls:#?}");
        assert!(controls.len() <= 30, "{} at {size:?}: {controls:#?}", controls.len());
    }
}

#[test]
fn controls_come_when_they_have_work_and_move_no_other() {
    let places = |window: &Window| ["Step forward", "Hint", "Take left pile"].map(|label| window.node(label).rect());
    let later = ["Undo", "Restart", "Step back", "The first player's lead, move by move"];
    let mut window = Window::new();
    let before = places(&window);
    later.iter().for_each(|label| window.does_not_see(label));
    window.click("Step forward");
    window.keys(&[D]);
    window.wait(1.0);
    later.iter().for_each(|label| window.sees(label));
    assert_eq!(places(&window), before);

    let undo = window.node("Undo").rect();
    window.keys(&[A]);
    window.wait(1.0);
    window.sees("Review the game");
    assert_eq!(window.node("Undo").rect(), undo);
}

#[test]
fn the_rare_controls_are_in_the_panels_menus() {
    let mut window = Window::new();
    window.clicks(&["Piles menu", "Piles in a random row"]);
    window.chord(Modifiers::COMMAND, A);
    window.type_text("10");
    window.keys(&[Enter]);
    window.click("Random row");
    assert_eq!(window.app().workspace().row().count(), 10);
    window.clicks(&["Table menu", "Steps a second", "5/s"]);
    assert_eq!(window.app().settings().step_speed, 5.0);
    window.clicks(&["Board menu", "Final margin if perfect"]);
    window.sees("final margin if perfect (dashed)");
    window.clicks(&["Table menu", "Give “Table” the whole window"]);
    window.does_not_see("Take left pile");
    window.clicks(&["Table menu", "Show all three panels", "Help", "Stop offering the lesson"]);
    window.sees("Take left pile");
    window.does_not_see("Take the lesson");
}

#[test]
fn the_caption_gives_an_instruction_only_where_the_note_does_not() {
    let window = Window::new();
    window.sees("Take the larger end each time");
    window.does_not_see("Press →");
    Window::with_row("1 2").sees("Press →");
}

#[test]
fn a_row_that_is_not_classic_is_called_valid() {
    let window = Window::with_row("1 5 2");
    window.sees("✓ Valid row, with an odd count");
    window.does_not_see("✗");
    window.does_not_see("1 of 1");
}

#[test]
fn a_long_title_is_cut_between_words() {
    let mut window = Window::new();
    window.act(crate::app::EditAction::Title("interval ".repeat(12), crate::app::UndoStep::New));
    let title = window.painted_lines().into_iter().find(|line| line.text.starts_with("interval")).unwrap();
    assert!(title.text.ends_with(" interval…") && title.clip.contains_rect(title.ink), "{title:?}");
}

#[test]
fn a_passing_notice_leaves_the_caption_clear() {
    for size in layout::SIZES {
        let mut window = Window::sized(size, Lang::En);
        window.event(Event::Copy);
        let notice = window.painted_lines().into_iter().find(|line| line.text == "Copied.").unwrap();
        assert!(notice.ink.bottom() < window.rects_of(Role::Grid)[0].top(), "{notice:?}");
    }
}
