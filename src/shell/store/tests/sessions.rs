//! Work comes back after a restart or a kill, from every stored format.

use std::fs;

use egui::Key::*;
use serde_json::Value;

use super::*;
use crate::{
    app::FileAction,
    play::{Deal, DealStatus::*, Level},
};

fn start(state: &Path, file: Option<&Path>) -> Window {
    let mut window = Window::open([1296.0, 736.0], Lang::En, file, Some(state));
    window.frames(2);
    window
}

/// Works, waits less than the two seconds promised, and ends with no chance to save.
fn work_and_get_killed(mut window: Window, row: &str) {
    window.paste(row);
    window.keys(&[ArrowRight, A]);
    window.wait(1.9);
}

#[test]
fn work_continues_after_a_kill() {
    let state = tempfile::tempdir().unwrap();
    work_and_get_killed(start(state.path(), None), "9 8 7 5");
    let window = start(state.path(), None);
    window.sees("Your score: 9");
    window.sees("cell 1 of 10");
}

#[test]
fn a_second_window_and_another_file_discard_nothing() {
    let state = tempfile::tempdir().unwrap();
    let mut first = start(state.path(), None);
    first.paste("1 2 3");
    first.click("View");
    first.click("Dark");
    first.wait(1.5);
    let second = start(state.path(), None);
    assert_eq!(second.row(), "[2, 1, 5, 3]");
    first.chord(Modifiers::COMMAND, Minus);
    work_and_get_killed(second, "4 5 6");
    work_and_get_killed(first, "1 2 3");

    let file = state.path().join("row.txt");
    fs::write(&file, "7 7").unwrap();
    let mut third = start(state.path(), Some(&file));
    assert_eq!((third.app().settings().theme, third.app().settings().zoom), (crate::app::Theme::Dark, 0.8));
    for row in ["[4, 5, 6]", "[1, 2, 3]", "[4, 5, 6]"] {
        third.clicks(&["File", "Recover unsaved work", row]);
        assert_eq!(third.row(), row);
    }
}

#[test]
fn damaged_state_is_set_aside_and_newer_state_is_left_untouched() {
    let state = tempfile::tempdir().unwrap();
    let settings = state.path().join("settings.json");
    let sessions = state.path().join("sessions");
    fs::create_dir(&sessions).unwrap();
    fs::write(&settings, r#"{"format":98,"theme":[]}"#).unwrap();
    fs::write(sessions.join("cut.json"), r#"{"format":1,"title":"#).unwrap();
    fs::write(sessions.join("newer.json"), r#"{"format":99}"#).unwrap();
    let mut window = start(state.path(), None);
    ["is in format 98, from a newer", "is in format 99, from a newer", "was damaged"]
        .into_iter()
        .for_each(|text| window.sees(text));
    window.keys(&[L]);
    window.shell().finish();
    assert_eq!(fs::read_to_string(settings).unwrap(), r#"{"format":98,"theme":[]}"#);
    let contents: Vec<_> =
        fs::read_dir(sessions).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(contents.contains(&r#"{"format":1,"title":"#.into()) && contents.contains(&r#"{"format":99}"#.into()));
}

#[test]
fn the_format_1_samples_open_whole() {
    let samples =
        [include_str!("../../../../tests/data/settings-1.json"), include_str!("../../../../tests/data/session-1.json")];
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(state.path().join("sessions")).unwrap();
    fs::write(state.path().join("settings.json"), samples[0]).unwrap();
    fs::write(state.path().join("sessions/a.json"), samples[1]).unwrap();
    let window = start(state.path(), None);
    let mut settings = serde_json::to_value(window.app().settings()).unwrap();
    settings["records"] = serde_json::to_value(window.app().records()).unwrap()["records"].take();
    let opened = [settings, serde_json::to_value(window.app().session()).unwrap()];
    for (sample, opened) in samples.into_iter().zip(opened) {
        let Value::Object(fields) = serde_json::from_str(sample).unwrap() else { panic!() };
        fields
            .iter()
            .filter(|(key, _)| *key != "format")
            .for_each(|(key, value)| assert_eq!(&opened[key], value, "{key}"));
    }
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let state = tempfile::tempdir().unwrap();
    let mut window = start(state.path(), None);
    window.keys(&[ArrowRight]);
    window.click("Row");
    window.wait(3.0);
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        std::time::Duration::MAX
    );
}

#[test]
fn work_that_cannot_be_stored_says_so_and_can_still_be_recovered() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut window = start(not_a_folder.path(), None);
    window.paste("1 2 3");
    window.chord(Modifiers::COMMAND, N);
    window.sees("Work cannot be kept between runs");
    window.clicks(&["File", "Recover unsaved work", "[1, 2, 3]"]);
    assert_eq!(window.row(), "[1, 2, 3]");
}

#[test]
fn a_file_edited_between_runs_is_shown_as_it_is_now() {
    let state = tempfile::tempdir().unwrap();
    let file = state.path().join("week.stones");
    fs::write(&file, "[[puzzle]]\npiles = [1, 2]\n").unwrap();
    let mut window = start(state.path(), Some(&file));
    window.keys(&[ArrowRight]);
    window.shell().finish();
    drop(window);
    start(state.path(), None).sees("cell 1 of 3");
    fs::write(&file, "[[puzzle]]\npiles = [3, 4]\n").unwrap();
    assert_eq!(start(state.path(), None).row(), "[3, 4]");
}

fn restart(mut window: Window, state: &Path) -> Window {
    window.shell().dispatch(FileAction::Quit);
    assert!(window.shell().closing);
    window.shell().finish();
    drop(window);
    start(state, None)
}

#[test]
fn a_typed_row_outlasts_whatever_is_tried_next() {
    let next: [&[&str]; 5] = [
        &["Board menu", "New game"],
        &["Examples", "An odd count"],
        &["Piles menu", "Random row"],
        &["Strategies", "loses"],
        &["Strategies", "greedy loses"],
    ];
    for clicks in next {
        let state = tempfile::tempdir().unwrap();
        let mut window = start(state.path(), None);
        window.type_row("9 8 7 5");
        window.clicks(clicks);
        assert_ne!(window.row(), "[9, 8, 7, 5]");
        assert_eq!(restart(window, state.path()).rows()[0], "[9, 8, 7, 5]", "{clicks:?}");
    }
}

#[test]
fn a_row_typed_in_a_challenge_or_in_the_lesson_outlasts_a_restart() {
    let state = tempfile::tempdir().unwrap();
    let mut window = start(state.path(), None);
    window.clicks(&["Strategies", "greedy loses"]);
    window.type_row("6 6 1");
    window.click("Lesson");
    window.call_the_tools();
    window.type_row("7 7 2");
    let mut window = restart(window, state.path());
    assert_eq!(window.row(), "[7, 7, 2]");
    window.keys(&[PageDown, L]);
    assert_eq!(window.row(), "[6, 6, 1]");
    let mut window = restart(window, state.path());
    window.clicks(&["File", "Recover unsaved work", "Rows tried in the lesson"]);
    assert_eq!(window.row(), "[7, 7, 2]");
}

#[test]
fn a_drills_seats_do_not_outlast_it() {
    let state = tempfile::tempdir().unwrap();
    let mut window = start(state.path(), None);
    window.clicks(&["Proof", "Steal one"]);
    let mut window = restart(window, state.path());
    window.keys(&[N]);
    assert_eq!(window.app().own().stones().unwrap().seats(), crate::play::Seats::DEFAULT);
}

#[test]
fn two_windows_add_to_each_others_records() {
    let finish_a_game = |window: &mut Window, seed| {
        window.deal(Level::Easy, 2, seed);
        window.keys(&[A]);
        window.wait(1.0);
    };
    let games = |window: &Window| window.app().records().at(Level::Easy).games;
    let state = tempfile::tempdir().unwrap();
    let mut first = start(state.path(), None);
    let mut second = start(state.path(), None);
    for seed in 0..3 {
        finish_a_game(&mut first, seed);
    }
    finish_a_game(&mut second, 0);
    finish_a_game(&mut second, 3);
    assert_eq!((games(&first), games(&second)), (3, 4));
    first.event(Event::WindowFocused(true));
    assert_eq!(games(&first), 4);
    drop(second);
    assert_eq!(games(&restart(first, state.path())), 4);
}

#[test]
fn quitting_asks_first_if_typed_work_cannot_be_stored() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let quit_after_typing = || {
        let mut window = start(not_a_folder.path(), None);
        window.type_row("1 2 3");
        window.clicks(&["File", "Quit"]);
        window.sees("Your work will be lost if you quit now");
        assert!(!window.shell().closing);
        window
    };
    let mut window = quit_after_typing();
    window.will_choose(DialogAnswer::Path(folder.path().join("safe.stones")));
    window.click("Save as…");
    assert!(window.shell().closing);
    assert!(fs::read_to_string(folder.path().join("safe.stones")).unwrap().contains("[1, 2, 3]"));

    let mut window = quit_after_typing();
    window.click("Quit anyway");
    assert!(window.shell().closing);

    let mut untouched = start(not_a_folder.path(), None);
    untouched.clicks(&["File", "Quit"]);
    assert!(untouched.shell().closing);
}

#[test]
fn a_second_window_leaves_shelved_work_alone_until_it_is_asked_for() {
    let state = tempfile::tempdir().unwrap();
    let mut first = start(state.path(), None);
    first.paste("1 2 3");
    first.chord(Modifiers::COMMAND, N);
    let mut second = start(state.path(), None);
    assert_eq!(second.row(), "[2, 1, 5, 3]");
    second.clicks(&["File", "Recover unsaved work", "[1, 2, 3]"]);
    first.clicks(&["File", "Recover unsaved work", "[1, 2, 3]"]);
    first.sees("another window has opened it");
    assert_eq!(restart(second, state.path()).row(), "[1, 2, 3]");
}

#[test]
fn quitting_asks_about_a_challenges_row_and_a_what_if_too() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let places: [&[&str]; 2] = [&["Strategies", "greedy loses"], &["Lesson"]];
    for place in places {
        let mut window = start(not_a_folder.path(), None);
        window.clicks(place);
        window.paste("1 2 3");
        window.shell().dispatch(FileAction::Quit);
        window.frames(3);
        window.sees("Your work will be lost if you quit now");
        window.does_not_see("Save as");
    }
}

#[test]
fn a_session_with_every_key_of_format_1_opens_whole() {
    let sample = include_str!("../../../../tests/data/session-1-full.json");
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(state.path().join("sessions")).unwrap();
    fs::write(state.path().join("sessions/a.json"), sample).unwrap();
    fs::write(state.path().join("settings.json"), include_str!("../../../../tests/data/settings-1-full.json")).unwrap();
    let window = start(state.path(), None);
    assert_eq!(window.app().session(), serde_json::from_str(sample).unwrap());
    assert_eq!(window.row(), "[7, 7, 2]");
    let statuses = [0, 1, 2, 3].map(|seed| {
        window.app().records().status(crate::play::Dealt::Classic(Deal { level: Level::Easy, count: 8, seed }))
    });
    assert_eq!(statuses, [Aided, Counted, CountedAsAided, Replayed].map(Some));
}

#[test]
fn a_paste_does_not_take_the_place_of_a_typed_row() {
    let mut window = Window::new();
    window.type_row("21 22");
    window.paste("[5,3,4,5]");
    assert_eq!(window.rows(), ["[21, 22]", "[5, 3, 4, 5]"]);
}

#[test]
fn work_from_a_window_that_closes_can_be_recovered_in_one_that_is_open() {
    let state = tempfile::tempdir().unwrap();
    let mut first = start(state.path(), None);
    work_and_get_killed(start(state.path(), None), "1 2 3 77");
    first.event(Event::WindowFocused(true));
    first.clicks(&["File", "Recover unsaved work", "[1, 2, 3, 77]"]);
    assert_eq!(first.row(), "[1, 2, 3, 77]");
}
