//! A text that is more than a row changes nothing until the user has chosen among its lists.

use egui::Key::*;

use super::*;

const PROGRAM: &str = "steps = [0, 1]\ndef test():\n    assert lead([7, 12, 4, 9]) == 10\n";

#[test]
fn a_pasted_program_offers_its_lists_and_a_click_takes_one() {
    let mut window = Window::with_row("1 2");
    window.paste(PROGRAM);
    window.sees("Which is the row?");
    assert_eq!(window.rows(), ["[1, 2]"]);
    window.click("Line 3: 7, 12, 4, 9");
    window.does_not_see("Which is the row?");
    assert_eq!(window.row(), "[7, 12, 4, 9]");
    window.chord(Modifiers::COMMAND, Z);
    assert_eq!(window.rows(), ["[1, 2]"]);
}

#[test]
fn the_keyboard_can_choose_or_cancel() {
    let mut window = Window::with_row("1 2");
    window.paste(PROGRAM);
    window.keys(&[Escape]);
    assert_eq!(window.rows(), ["[1, 2]"]);
    window.paste(PROGRAM);
    window.keys(&[Tab, Enter]);
    assert_eq!(window.row(), "[7, 12, 4, 9]");
    window.paste("Hi class, try the piles 3, 9, 1, 2 today.");
    window.sees("Is this the row?");
    window.keys(&[Enter]);
    assert_eq!(window.row(), "[3, 9, 1, 2]");
}

#[test]
fn all_the_lists_of_an_opened_program_become_a_set_that_is_not_saved_over_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.py");
    std::fs::write(&path, PROGRAM).unwrap();
    let mut window = Window::new();
    window.open_file(&path);
    window.click("Make a puzzle of each");
    assert_eq!(window.rows(), ["[0, 1]", "[7, 12, 4, 9]"]);
    window.will_leave_the_dialog_open();
    window.chord(Modifiers::COMMAND, S);
    window.sees("it may be behind another window");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), PROGRAM);
}

#[test]
fn the_field_offers_the_lists_in_what_it_refuses() {
    let mut window = Window::with_row("1 2");
    window.type_row("Try 3, 9, 1 or else [5, 3]");
    assert_eq!(window.row(), "[1, 2]");
    window.sees("Use [3, 9, 1]");
    window.click("Use [5, 3]");
    window.does_not_see("is not part of a row");
    assert_eq!(window.rows(), ["[5, 3]"]);
}

#[test]
fn the_list_that_the_arrows_reach_is_in_view() {
    let mut window = Window::new();
    window.paste(&(1..=30).map(|size| format!("lead([{size}, 1])\n")).collect::<String>());
    window.keys(&[ArrowDown; 20]);
    window.wait(1.0);
    window.frames(3);
    let reached = window.node("Line 21: 21, 1");
    assert!(reached.accesskit_node().is_focused());
    assert!(reached.rect().bottom() < window.node("Cancel").rect().top());
}
