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
fn the_teacher_chooses_the_columns_and_unticks_a_line() {
    let (folder, mut window) = with_roster("Lovelace,Ada\nTuring,Alan\nHopper,Grace");
    window.clicks(&["Name or given name", "“Ada” (2)"]);
    window.clicks(&["Surname, if apart", "“Lovelace” (1)"]);
    window.sees("This may be a title, a header or a note");
    window.click("Ada Lovelace");
    window.sees("3 names, from Ada Lovelace to Grace Hopper.");
    window.click("Alan Turing");
    window.keys(&[Key::Escape]);
    window.will_choose(DialogAnswer::Path(folder.path().into()));
    window.clicks(&["File", "Homework", "Save in a folder"]);
    let key = fs::read_to_string(folder.path().join("key.csv")).unwrap();
    assert!(key.contains("Ada Lovelace") && key.contains("Grace Hopper") && !key.contains("Alan"), "{key}");
}

#[test]
fn the_box_names_what_cannot_be_printed_and_waits_for_a_line_in_doubt() {
    let mut window = Window::new();
    window.shell().ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    let class = crate::homework::Class::of_loaded(Ok("Bo \u{50000}\n张三 李四 王五".into()));
    window.act(crate::app::Report::RosterRead("class.txt".into(), class.map(Into::into)));
    window.sees("will have boxes");
    window.does_not_see("Save in a folder");
    window.click("张三 李四 王五");
    window.sees("2 names");
    window.sees("Save in a folder");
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

#[test]
fn a_worksheets_key_is_saved_beside_it_and_replaces_a_file_only_after_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, key) = (folder.path().join("week.pdf"), folder.path().join("week-key.pdf"));
    fs::write(&key, "mine").unwrap();
    let mut window = Window::with_row("2 1 5");
    window.will_choose(DialogAnswer::Path(sheet.clone()));
    window.clicks(&["File", "Export", "Worksheet", "Save as"]);
    window.sees("The key goes in week-key.pdf, which already exists");
    assert!(!sheet.exists() && fs::read(&key).unwrap() == b"mine");

    window.click("Replace");
    window.sees("the key is beside them in week-key.pdf");
    assert_eq!([&sheet, &key].map(|path| crate::export::is_key(&fs::read(path).unwrap())), [false, true]);

    // The name gains its extension after the dialog, which has therefore asked about neither file.
    window.will_choose(DialogAnswer::Path(folder.path().join("week")));
    window.clicks(&["File", "Export", "Save as"]);
    window.sees("week.pdf and week-key.pdf already exist");
}

#[test]
fn a_set_is_named_after_its_file_or_else_its_first_title() {
    let name = |window: &Window| {
        let path = window.app().suggested_path(&crate::app::FileRequest::Save { then: None });
        path.file_name().unwrap().to_string_lossy().into_owned()
    };
    let mut window = Window::with_row("2 1");
    assert_eq!(name(&window), "untitled.stones");
    window.paste("[[puzzle]]\ntitle = 'Who wins?'\npiles = [5, 3]");
    assert_eq!(name(&window), "Who wins.stones");
    window.act(crate::app::EditAction::SetTitle("../Week 5: 区间/DP".into(), crate::app::UndoStep::New));
    assert_eq!(name(&window), "Week 5 区间 DP.stones");

    let folder = tempfile::tempdir().unwrap();
    window.save_as(&folder.path().join("mine.stones"));
    assert_eq!(name(&window), "mine.stones");
}

#[test]
fn in_a_browser_a_set_that_was_downloaded_with_no_title_is_named_once_it_has_one() {
    let folder = tempfile::tempdir().unwrap();
    let start = Start { address: Some("file:///stone-game.html".into()), lang: Some(Lang::En), ..Start::default() };
    let mut window = Window::started([1280.0, 720.0], start, None);
    window.paste("2 1");
    window.save_as(&folder.path().join("untitled.stones"));
    window.act(crate::app::EditAction::SetTitle("Week 5".into(), crate::app::UndoStep::New));
    let named = window.app().suggested_path(&crate::app::FileRequest::Save { then: None });
    assert_eq!(named, folder.path().join("Week 5.stones"));

    window.will_choose(DialogAnswer::Path(named.clone()));
    window.act(crate::app::Command::Save);
    window.frames(2);
    assert!(named.exists());
}
