//! A student with a finger, which cannot hover, and with no keys.

use egui::{PointerButton, TouchDeviceId, TouchId, TouchPhase};

use super::*;

impl Window {
    #[track_caller]
    fn finger(&mut self, label: &str, phase: TouchPhase) {
        self.finger_at(self.node(label).rect().center(), phase);
    }

    fn finger_at(&mut self, pos: egui::Pos2, phase: TouchPhase) {
        let pressed = phase == TouchPhase::Start;
        let touch = Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
        let button = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let events =
            if pressed { [touch, Event::PointerMoved(pos), button] } else { [touch, button, Event::PointerGone] };
        self.harness.input_mut().events.extend(events);
        self.frames(3);
    }

    #[track_caller]
    fn tap(&mut self, label: &str) {
        self.finger(label, TouchPhase::Start);
        self.finger(label, TouchPhase::End);
    }
}

#[test]
fn the_lessons_tools_stay_for_a_finger_until_a_key_is_pressed() {
    let mut window = Window::at_screen("rules");
    window.tap("Take an end");
    window.wait(3.5);
    window.tap("Back");
    window.sees("Here is a row of 4 piles");
    window.keys(&[Key::PageDown]);
    window.wait(3.5);
    window.does_not_see("Chapters");
}

#[test]
fn a_tap_on_a_cell_of_the_stage_lights_it_and_does_not_go_on() {
    let mut window = Window::at_screen("states");
    window.keys(&[Key::PageDown; 2]);
    let beat = window.lesson().beat_index();
    let picture =
        |window: &Window| window.painted_shapes().into_iter().map(|(shape, _)| shape.clone()).collect::<Vec<_>>();
    let [first, second, first_again] = ["f[1][2]", "f[3][4]", "f[1][2]"].map(|cell| {
        window.tap(cell);
        window.wait(1.0);
        picture(&window)
    });
    assert!(first != second, "another cell is lit");
    assert!(first == first_again, "the first cell is lit again");
    assert_eq!(window.lesson().beat_index(), beat);

    // Some remotes send a click wherever the pointer rests.
    window.click("f[1][2]");
    assert_ne!(window.lesson().beat_index(), beat);
}

#[test]
fn hints_name_gestures_once_a_finger_is_used() {
    let mut window = Window::with_row(&"3 ".repeat(60));
    window.sees("the wheel zoom");
    window.tap("Fill");
    window.sees("Pinch to zoom");
    window.act(crate::app::Command::Help);
    window.sees("By touch");
}

#[test]
fn a_finger_held_on_the_kind_of_row_has_it_explained() {
    let mut window = Window::new();
    window.tap("Fill");
    window.wait(1.0);
    window.finger("✓ Classic row", TouchPhase::Start);
    window.wait(1.5);
    window.sees("An odd total rules out a draw");
}

#[test]
fn a_tap_beside_the_last_pile_adds_none() {
    let mut window = Window::new();
    window.hover("Pile 4, size 3");
    let pos = window.node("Add a pile").rect().center();
    for _ in 0..2 {
        // Some screens report where the finger is before they report that it is down.
        let touch =
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase: TouchPhase::Start, pos, force: None };
        window.harness.input_mut().events.extend([touch, Event::PointerMoved(pos)]);
        window.frames(3);
        window.finger_at(pos, TouchPhase::Start);
        window.finger_at(pos, TouchPhase::End);
    }
    assert_eq!(window.row(), "[2, 1, 5, 3]");
}
