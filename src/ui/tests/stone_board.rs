//! The stone game's board: seats, hints, reviews and searches.

use egui::Key::*;

use super::*;
use crate::play::Level;

#[test]
fn a_lost_game_is_reviewed_and_retried() {
    let mut window = Window::new();
    window.click("Take right pile, 3 stones");
    window.sees("The computer's turn");
    window.wait(1.0);
    window.click("Take left pile, 2 stones");
    window.wait(1.0);
    window.sees("You lose, 5 to 6.");
    window.click("Review the game");
    window.sees("Move 1: threw away the win, at a cost of 4");
    window.sees("Taking 3 uncovers the 5");
    window.click("Move 3: best");
    window.sees("f[1][2] = 1");
    window.click("Move 1: threw");
    window.click("Play the better line");
    window.wait(3.5);
    assert_eq!(window.app().workspace().stones().unwrap().position().game.lead(), 3);
    window.click("Retry from here");
    window.keys(&[A, A]);
    window.wait(1.0);
    window.sees("You win, 7 to 4.");
}

#[test]
fn hints_come_in_stages_and_count_the_stones_taken() {
    let mut window = Window::new();
    window.keys(&[H, H]);
    window.sees("Taking the left 2 offers the 1, and taking the right 3 offers the 5.");
    window.keys(&[D]);
    window.wait(1.0);
    window.keys(&[H]);
    window.sees("you lose, by 1. That is a lead of −2 so far, and +1 still to come.");
    window.keys(&[H]);
    window.sees("Two piles are left.");
    window.keys(&[H]);
    window.sees("Take the left pile, 2");
    window.click("Why?");
    window.sees("It took the right pile, 5.");
}

#[test]
fn undo_takes_back_a_move_with_its_reply() {
    let mut window = Window::new();
    window.keys(&[A]);
    window.wait(1.0);
    window.chord(Modifiers::COMMAND, Z);
    window.sees("Your score: 0");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Z);
    window.sees("The computer's score: 1");
}

#[test]
fn the_second_seat_is_warned_and_two_computers_wait_to_be_started() {
    let mut window = Window::new();
    window.clicks(&["Board menu", "Swap seats"]);
    window.sees("cannot be beaten");
    window.keys(&[R]);
    window.clicks(&["Board menu", "Second seat", "Greedy"]);
    window.keys(&[R]);
    window.wait(1.0);
    window.sees("First player's score: 0");
    window.click("Play or pause the match");
    window.wait(4.0);
    window.sees("First player wins, 7 to 4.");
}

#[test]
fn a_typed_seed_deals_the_shared_row() {
    let mut window = Window::new();
    window.clicks(&["Play", "Board menu", "A classic stone game"]);
    window.sees("Easy, 8 piles, seed");
    window.does_not_see("not filled yet");
    window.clicks(&["Board menu", "Deal by seed"]);
    window.click("Expert");
    window.click("Seed");
    window.type_text("42");
    window.keys(&[Enter, A, A, A, A]);
    let deal = crate::play::Deal { level: Level::Expert, count: 8, seed: 42 };
    assert_eq!(window.row(), deal.piles().unwrap().to_string());
    window.wait(1.0);
    window.sees("of 1, streak");
    window.clicks(&["Board menu", "Records"]);
    window.clicks(&["Reset the records", "Erase them"]);
    window.does_not_see("of 1, streak");
}

#[test]
fn the_search_loads_a_counterexample_or_says_why_there_is_none() {
    let mut window = Window::new();
    window.click("Strategies");
    window.sees("Greedy: −1");
    window.click("loses");
    window.sees("is the smallest classic row where it loses");
    assert_eq!(window.row(), "[1, 2, 1, 1]");
    window.click("Parity: ");
    window.click("loses");
    window.sees("There is no such row");
}

#[test]
fn a_challenge_checks_the_row_as_it_is_edited() {
    let mut window = Window::new();
    window.click("Strategies");
    window.click("the first player loses");
    window.does_not_see("Solved");
    window.paste("1 4 2");
    window.sees("✓ Solved: the first player loses");
}

#[test]
fn review_blames_the_pile_left_behind_when_that_is_the_reply() {
    let mut window = Window::with_row("9 1 1 2");
    window.keys(&[D, A]);
    window.wait(1.0);
    window.click("Review the game");
    window.sees("Taking 2 leaves the 9 to the other player");
}

#[test]
fn why_waits_for_a_move_to_explain_and_a_win_with_help_is_shown_as_one() {
    let mut window = Window::new();
    window.click("Play");
    window.deal(Level::Easy, 2, 1);
    assert!(!window.text().lines().any(|label| label == "Why?"));
    window.sees("It counts as aided if");
    window.keys(&[H]);
    window.sees("seed 1. This game counts as aided");
    let sizes = window.app().own().row().numbers().to_vec();
    window.keys(&[if sizes[0] > sizes[1] { A } else { D }]);
    window.wait(1.0);
    window.sees("With help, won 1 of 1.");
    window.does_not_see("0 of 0");
    window.deal(Level::Easy, 2, 1);
    window.sees("seed 1. Played before");
}

#[test]
fn the_computer_replies_after_any_detour() {
    let detours: [&[&str]; 4] =
        [&["Quiz", "Fill"], &["Strategies", "Game"], &["Lesson", "Leave"], &["Proof", "Steal one", "Game"]];
    for detour in detours {
        let mut window = Window::new();
        window.keys(&[A]);
        window.clicks(detour);
        window.wait(1.0);
        window.sees("The computer's score: 1");
    }
}

#[test]
fn the_last_two_piles_uncover_nothing() {
    let mut window = Window::new();
    window.deal(Level::Easy, 8, 83093);
    window.keys(&[A, D, A, D]);
    window.wait(1.0);
    window.clicks(&["Review the game", "Move 7:"]);
    window.sees("Taking 5 leaves the 11 to the other player");
}

#[test]
fn the_review_opens_on_the_move_that_the_result_blames_and_escape_closes_it() {
    let mut blamed = std::collections::BTreeSet::new();
    let mut window = Window::open([900.0, 600.0], Lang::En, None, None);
    window.click("Board");
    for seed in 0..6 {
        window.deal(Level::Hard, 8, seed);
        window.keys(&[A, A, A, A]);
        window.wait(1.0);
        let text = window.text();
        let Some((_, after)) = text.split_once(" on move ") else { continue };
        window.click("Review the game");
        assert_eq!(window.text().matches(&format!("Move {}: threw away", &after[..1])).count(), 2);
        blamed.insert(after[..1].to_owned());
        window.keys(&[Escape]);
        window.does_not_see("Retry from here");
        window.sees("You lose");
    }
    assert!(blamed.len() > 1);
}
