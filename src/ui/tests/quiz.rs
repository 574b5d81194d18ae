//! The quiz asks fairly, and counts fairly.

use egui::Key::*;

use super::*;

#[test]
fn a_right_first_input_gets_its_tick_and_the_recurrence_is_not_on_show() {
    let mut window = Window::new();
    window.clicks(&["Quiz", "Inputs"]);
    window.does_not_see("max(");
    window.click("f[2][2]");
    window.sees("✓ Right: f[2][2].");
    window.does_not_see("max(");
}

#[test]
fn it_starts_past_the_diagonal_and_a_last_wrong_answer_counts() {
    let mut window = Window::new();
    window.click("Quiz");
    window.sees("What is f[1][2]?");
    for answer in ["1", "4", "2", "4", "6"] {
        window.type_text(answer);
        window.keys(&[Enter]);
    }
    window.click("Finish");
    window.sees("4 of 5 right at the first try");
}

#[test]
fn a_single_pile_is_still_asked_about() {
    let mut window = Window::with_row("7");
    window.click("Quiz");
    window.sees("What is f[1][1]?");
}

#[test]
fn the_summary_says_how_often_each_mistake_was_made() {
    let mut window = Window::with_row("9 2");
    window.click("Quiz");
    for _ in 0..2 {
        window.type_text("11");
        window.keys(&[Enter]);
    }
    window.click("Finish");
    window.sees("Added the other player's lead: twice");
}

#[test]
fn the_quiz_names_the_mistake_and_gives_nothing_away() {
    let mut window = Window::with_row("9 2");
    window.keys(&[End, P]);
    window.click("Quiz");
    window.type_text("11");
    window.keys(&[Enter]);
    window.sees("Added the other player's lead. 9 + 2 = 11");
    window.keys(&[End, H]);
    window.sees("f[1][2], not filled yet");
    window.sees("f[1][2] = ?");
    window.does_not_see("Hint");
    window.type_text("7");
    window.keys(&[Enter]);
    window.sees("0 of 1 right at the first try");
    window.click("Practise that mistake");
    window.sees("What is f[1][2]?");
    assert_eq!(window.app().workspace().row().count(), 4);
}

#[test]
fn the_quiz_asks_for_inputs_and_ends() {
    let mut window = Window::new();
    window.click("Quiz");
    window.click("Inputs");
    window.click("f[1][1] = 2");
    window.sees("Paired a pile with the wrong cell");
    window.click("f[2][2]");
    window.click("f[1][1]");
    window.sees("✓ Right: f[1][2] = 1");
    window.click("Best choice");
    window.keys(&[A, D, A, D, D, D]);
    window.sees("Greedy: forgot the rest of the game");
}
