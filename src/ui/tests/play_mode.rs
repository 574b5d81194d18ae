//! Play: the daily puzzle, par, the end of a game, codes and matches.

use std::fs;

use egui::Key::*;
use serde_json::Value;

use super::*;
use crate::{
    app::{SettingsAction, tests::riddles::next_move},
    play::Dealt,
};

impl Window {
    fn playing() -> Self {
        let mut window = Self::new();
        window.click("Play");
        window
    }

    fn playing_on(date: &str, state: &Path) -> Self {
        let start = Start { lang: Some(Lang::En), today: date.parse().ok(), ..Start::default() };
        Self::started([1280.0, 720.0], start, Some(state))
    }

    fn finish_game(&mut self, is_perfect: bool) {
        while !self.app().own().puzzle().play.is_over() {
            self.act(next_move(self.app(), is_perfect));
            if self.app().own().stones().is_some() {
                self.wait(0.7);
            }
        }
    }

    fn is_animating(&self) -> bool {
        self.harness.ctx.has_requested_repaint()
    }
}

#[test]
fn play_opens_on_todays_puzzle_with_its_par_and_what_counts_as_aided() {
    let mut window = Window::playing();
    window.sees("Today's puzzle, 25 December 2026");
    window.sees("Par is 785.");
    window.sees("It counts as aided if you take back a move");
    window.does_not_see("not filled yet");
    window.keys(&[H]);
    window.sees("This game counts as aided.");
    window.click("Another game");
    window.sees("Puzzle, difficulty 1 of 5");
    window.click("Today's puzzle");
    window.sees("This game counts as aided.");
}

#[test]
fn a_daily_at_par_is_shared_without_its_numbers_and_builds_a_streak() {
    let state = tempfile::tempdir().unwrap();
    let mut window = Window::playing_on("2026-12-31", state.path());
    window.click("Play");
    window.finish_game(false);
    window.shell().finish();
    drop(window);

    let mut window = Window::playing_on("2027-01-01", state.path());
    window.sees("Today's puzzle, 1 January 2027");
    window.finish_game(true);
    window.sees("Par! You earned");
    window.sees("3 of 3 stars");
    window.sees("Greed loses par at its move");
    window.click("Copy result");
    assert_eq!(window.clipboard(), Some("Stone Game · Balloons ★★★ · 2 days in a row · SG-2027-01-01"));
    window.click("Streak: 2 days");
    window.sees("1 January 2027, Balloons: 3 of 3 stars");
    window.does_not_see("2 January 2027");
    window.click("Earlier month");
    window.sees("31 December 2026, Stone game: 1 of 3 stars");
    window.click("29 December 2026, Merging piles: not played");
    window.sees("Daily puzzle of 29 December 2026");
    window.paste("SG-2026-12-31");
    window.sees("your 1 of 3 stars stand");
    window.click("Copy result");
    assert_eq!(window.clipboard(), Some("Stone Game · Stone game ★☆☆ · 2 days in a row · SG-2026-12-31"));
}

#[test]
fn a_miss_ends_on_the_move_that_mattered_with_the_table_a_click_away() {
    let mut window = Window::new();
    window.paste("SG-stones2-1");
    window.sees("The computer has moved first.");
    window.finish_game(false);
    window.wait(0.5);
    for words in ["You lose", "1 of 3 stars", "gave the win away", "✗ Taken", "✓ Better", "will come back"] {
        window.sees(words);
    }
    window.click("Review the game");
    window.sees("threw away the win");

    window.paste("SG-merge1-1");
    window.finish_game(false);
    window.sees("where par was lost");
    window.sees("Par needed a move like ✓: Join piles");
}

#[test]
fn a_win_that_is_short_of_par_gets_two_stars() {
    let mut window = Window::with_row("9 1 3 2");
    window.click("Play");
    window.sees("Par is a win by 9.");
    window.keys(&[A]);
    window.wait(1.0);
    window.keys(&[D]);
    window.wait(1.5);
    window.sees("2 of 3 stars");
    window.sees("You missed it by 2.");
}

#[test]
fn only_a_win_is_celebrated_and_only_with_motion_on() {
    for (is_perfect, has_motion, is_celebrated) in [(true, true, true), (true, false, false), (false, true, false)] {
        let mut window = Window::playing();
        if !has_motion {
            window.act(SettingsAction::ToggleMotion);
        }
        window.finish_game(is_perfect);
        window.wait(0.3);
        assert_eq!(window.is_animating(), is_celebrated);
        window.wait(1.5);
        assert!(!window.is_animating());
    }
}

#[test]
fn a_copied_code_deals_the_same_game_for_a_friend() {
    for kind in ["A puzzle", "A classic stone game"] {
        let mut window = Window::playing();
        window.clicks(&["Board menu", kind, "Board menu", "Copy this game's code"]);
        let code = window.clipboard().unwrap().to_owned();
        assert!(code.len() <= 20 && Dealt::of_code(&code).is_some(), "{code}");
        let mut friend = Window::with_row(&format!("try this one: {code}"));
        assert_eq!(friend.app().own().puzzle().play, window.app().own().puzzle().play);
        friend.does_not_see("not filled yet");
        friend.paste("SG-merge9-1");
        friend.sees("“SG-merge9-1” is not the code of a game");
        friend.paste("SG-expert4-1");
        friend.sees("it takes at least 6 piles");
    }
}

#[test]
fn two_people_play_one_row_from_both_seats_by_name() {
    let mut window = Window::playing();
    window.clicks(&["Board menu", "Two people…", "Player 1"]);
    window.type_text("Red");
    window.click("Player 2");
    window.type_text("Blue");
    window.keys(&[Enter]);
    window.sees("Red to move");
    let row = window.row();
    window.keys(&[A; 8]);
    window.sees("The board shows the move that mattered: ");
    window.click("Swap seats");
    window.sees("Blue to move");
    assert_eq!(window.row(), row);
    window.keys(&[A; 8]);
    window.sees("The round is drawn");
    window.click("Next round");
    window.sees("Round 2, first game");
    window.sees("Rounds won: 0 for Red, 0 for Blue.");
}

/// Whether all that `stored` holds is in `now`, under the same names.
fn holds(now: &Value, stored: &Value) -> bool {
    match stored {
        Value::Object(fields) => fields.iter().all(|(name, value)| holds(&now[name], value)),
        Value::Array(items) => items.iter().enumerate().all(|(index, value)| holds(&now[index], value)),
        _ => now == stored,
    }
}

#[test]
fn stored_records_and_matches_are_kept_whole() {
    let session = include_str!("../../../tests/data/session-1-play.json");
    let samples = [
        include_str!("../../../tests/data/settings-1-play.json"),
        include_str!("../../../tests/data/settings-1-full.json"),
    ];
    for (settings, words) in
        samples.into_iter().zip(["Rounds won: 2 for Red, 1 for Blue.", "Rounds won: 2 for Player 1, 1 for Player 2."])
    {
        let state = tempfile::tempdir().unwrap();
        fs::create_dir(state.path().join("sessions")).unwrap();
        fs::write(state.path().join("sessions/a.json"), session).unwrap();
        fs::write(state.path().join("settings.json"), settings).unwrap();
        let window = Window::playing_on("2026-12-26", state.path());
        window.sees(words);
        let resumed = serde_json::to_value(window.app().session()).unwrap();
        assert!(holds(&resumed["puzzles"], &serde_json::from_str::<Value>(session).unwrap()["puzzles"]), "{resumed}");
        let (records, stored) =
            (serde_json::to_value(window.app().records()).unwrap(), serde_json::from_str::<Value>(settings).unwrap());
        for name in ["records", "deals", "riddles", "ladder", "dailies"] {
            assert!(stored.get(name).is_none_or(|stored| holds(&records[name], stored)), "{name}");
        }
    }
}

#[test]
fn a_review_puts_no_tick_on_the_cell_of_the_move_that_it_blames() {
    let mut window = Window::with_row("SG-ring3-11");
    window.keys(&[S, D, S, S, S, S]);
    window.click("Review the game");
    let text = window.text();
    let chips: Vec<_> = text.lines().filter(|line| line.starts_with("k = ")).collect();
    assert!(!chips.is_empty() && chips.iter().all(|chip| !chip.contains('✓')), "{text}");
}
