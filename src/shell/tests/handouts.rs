//! Handouts for a whole class: a lesson on paper, and homework.

use std::fs;

use super::*;

fn with_roster(text: &str) -> (tempfile::TempDir, Window) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), text).unwrap();
    let mut window = Window::new();
    window.will_choose(DialogAnswer::Path(folder.path().join("class.csv")));
    window.clicks(&["File", "Homework", "Choose the class list"]);
    (folder, window)
}

#[test]
fn homework_is_made_from_a_class_list_and_replaced_only_after_a_question() {
    let (folder, mut window) = with_roster("Class 3B\nFirst name;Surname\nAda;Lovelace\nAlan;Turing\nAda;Lovelace");
    window.sees("3 names, from Ada Lovelace to Ada Lovelace.");
    window.sees("Line 1 is left out");
    window.sees("sheets 1, 3");
    let key = || fs::read_to_string(folder.path().join("key.csv")).unwrap();
    window.will_choose(DialogAnswer::Path(folder.path().into()));
    window.click("Save in a folder");
    window.sees("The homework is in");
    assert!(key().contains("\"Alan Turing\",\"["));

    window.will_choose(DialogAnswer::Path(folder.path().into()));
    window.clicks(&["File", "Homework", "Problem", "Palindrome", "Save in a folder"]);
    window.sees("already has homework");
    assert!(key().contains('['));
    window.click("Replace");
    assert!(!key().contains('['));
}

#[test]
fn with_no_file_dialog_the_list_is_typed_and_a_folder_beside_it_is_suggested() {
    let (folder, mut window) = with_roster("Ada");
    window.will_choose(DialogAnswer::Unavailable);
    window.click("Choose another");
    window.type_text(folder.path().join("class.csv").to_str().unwrap());
    window.keys(&[Key::Enter]);
    window.will_choose(DialogAnswer::Unavailable);
    window.click("Save in a folder");
    window.keys(&[Key::Enter]);
    assert!(folder.path().join("homework-stones/sheets.pdf").exists());
}

#[test]
fn an_unclear_class_list_is_explained_and_a_cancelled_dialog_returns_to_the_box() {
    let (_folder, mut window) = with_roster("Ada,Lovelace\nAlan,Turing");
    window.sees("At line 1");
    window.does_not_see("Save in a folder");
    window.will_choose(DialogAnswer::Cancelled);
    window.click("Choose another");
    window.sees("At line 1");
}

#[test]
fn the_class_list_is_read_again_when_the_box_is_reopened() {
    let (folder, mut window) = with_roster("Ada,Lovelace\nAlan,Turing");
    for (list, summary) in [("Ada\nAlan", "2 names"), ("Ada\nAlan\nGrace", "3 names")] {
        window.keys(&[Key::Escape]);
        fs::write(folder.path().join("class.csv"), list).unwrap();
        window.clicks(&["File", "Homework"]);
        window.sees(summary);
    }
}

#[test]
fn the_export_box_saves_a_set_puzzle_by_puzzle_and_on_the_stage_starts_at_that_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_row("2 1");
    window.will_choose(DialogAnswer::Path(folder.path().join("class")));
    window.clicks(&["File", "Export", "Lesson", "This set", "Save as"]);
    let pdf = String::from_utf8_lossy(&fs::read(folder.path().join("class.pdf")).unwrap()).into_owned();
    assert_eq!(pdf.matches("/MediaBox").count(), window.app().own_script().beats.len());

    window.keys(&[Key::L]);
    window.act(crate::app::FileAction::OpenExportBox);
    assert_eq!(window.node("Lesson 1").accesskit_node().toggled(), Some(egui::accesskit::Toggled::True));
}
