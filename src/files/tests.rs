use std::{fs, io::ErrorKind};

use proptest::{collection::vec, prelude::*};
use serde::Deserialize;

use super::*;
use crate::{
    game::{End, Player, row},
    solve::tests::{rows, seeded},
    text::{Describe, Lang},
};

const SAMPLE: &str = include_str!("../../tests/data/format-1.stones");

fn sizes(reading: &Reading) -> Vec<Vec<i64>> {
    reading.puzzles.iter().map(|puzzle| puzzle.piles().sizes().to_vec()).collect()
}

fn fault(text: &str) -> Fault {
    read_text(text, None).unwrap_err().fault
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        "utf-8-sig" => marked.into_bytes(),
        "utf-16" => encode(&marked, "utf-16-le"),
        "utf-16-le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16-be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "utf-32" => marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        label => encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into(),
    }
}

#[test]
fn every_form_gets_its_reading_or_its_refusal() {
    #[derive(Deserialize)]
    struct Form {
        name: String,
        text: String,
        encoding: Option<String>,
        rows: Option<Vec<Vec<i64>>>,
        #[serde(default)]
        notice: bool,
        refuse: Option<String>,
    }
    let mut wrong = Vec::new();
    for line in include_str!("../../tests/data/forms.jsonl").lines() {
        let form: Form = serde_json::from_str(line).unwrap();
        let read = read_bytes(&encode(&form.text, form.encoding.as_deref().unwrap_or("utf-8")), None);
        let read = read
            .map(|reading| (sizes(&reading), reading.ambiguous.is_some() || reading.doubt.is_some()))
            .map_err(|error| error.describe(Lang::En));
        let right = match &read {
            Ok((rows, notice)) => Some(rows) == form.rows.as_ref() && *notice == form.notice,
            Err(message) => form.refuse.is_some_and(|part| message.contains(&part)),
        };
        if !right {
            wrong.push(format!("{}: {read:?}", form.name));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_first_number_can_be_read_either_way() {
    let read = |text, first| sizes(&read_text(text, Some(first)).unwrap());
    assert_eq!(read("2\n7\n8", FirstNumber::Pile), [[2, 7, 8]]);
    assert_eq!(read("Stones\n2\n7\n8", FirstNumber::Count), [[7, 8]]);
    assert_eq!(
        read_text("3\n7\n8", Some(FirstNumber::Count)).unwrap_err().fault,
        Fault::WrongCount { count: 3, found: 2 }
    );
}

#[test]
fn a_fault_has_its_place_and_a_harmless_excerpt() {
    let error = read_text(&format!("1 2\r\n3，４ \u{1b}[2J{}", "x".repeat(500)), None).unwrap_err();
    assert_eq!(error.place, Some(error::Place { line: 2, column: 5 }));
    assert_eq!(error.fault, Fault::NotANumber(format!("?[2J{}…", "x".repeat(28))));
}

#[test]
fn limits_hold_in_every_form() {
    let over = Piles::MAX_COUNT + 1;
    for text in ["1 ".repeat(over), "1\n".repeat(over), format!("[[puzzle]]\npiles=[{}]", "1,".repeat(over))] {
        assert_eq!(fault(&text), Fault::TooManyPiles);
    }
    for puzzle in ["1 2\n", "[1,2]", "2\n1 2\n", "[[puzzle]]\npiles=[1]\n", "Input: [1,2]\n"] {
        assert_eq!(read_text(&puzzle.repeat(MAX_PUZZLES), None).map(|reading| reading.puzzles.len()), Ok(MAX_PUZZLES));
        assert_eq!(fault(&puzzle.repeat(MAX_PUZZLES + 1)), Fault::TooManyPuzzles, "{puzzle}");
    }
    let endless = load(std::io::repeat(b'1')).unwrap();
    assert_eq!(read_bytes(&endless, None), Err(Fault::TooManyBytes.into()));
    assert_eq!(read_bytes(b"PK\x03\x04\x14\0\0\0\x08 1 2", None), Err(Fault::NotText.into()));
}

#[test]
fn the_format_1_sample_opens_whole() {
    let reading = read_text(SAMPLE, None).unwrap();
    assert_eq!(reading.title, "Week 5: interval DP");
    assert_eq!(sizes(&reading), [vec![2, 1, 5, 3], vec![1, 4, 2]]);
    let first = &reading.puzzles[0];
    assert_eq!((&*first.title, &*first.note), ("Greedy loses", "Take the larger end and see what happens."));
    assert_eq!((first.game.letters(), first.seats), ("RL".into(), Seat::DEFAULT));
}

#[test]
fn saving_an_unchanged_file_changes_no_byte() {
    for text in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n")] {
        let reading = read_text(&text, None).unwrap();
        assert_eq!(write_stones(&reading.title, &reading.puzzles, Some(&text)), text);
    }
}

#[test]
fn saving_edits_keeps_comments_and_unknown_keys() {
    let mut puzzles = read_text(SAMPLE, None).unwrap().puzzles;
    puzzles[0].game = Game::new(row(&[9, 8]));
    puzzles[1].game = Game::new(row(&[7, 6])).continued([End::Left]);
    puzzles.insert(1, Puzzle::new(row(&[5])));
    let saved = write_stones("New title", &puzzles, Some(SAMPLE));
    let comments = SAMPLE.lines().filter_map(|line| Some(&line[line.find('#')?..]));
    for kept in comments.chain(["course = \"CS 201\"", "points = 10", "[marking]\npiles = [9, 9]"]) {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
    let reopened = read_text(&saved, None).unwrap();
    assert_eq!(sizes(&reopened), [vec![9, 8], vec![5], vec![7, 6]]);
    assert_eq!(reopened.puzzles.iter().map(|puzzle| puzzle.game.letters()).collect::<Vec<_>>(), ["", "", "L"]);
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.stones");
    disk::write(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(disk::write(&path, b"new").unwrap_err().kind, ErrorKind::PermissionDenied);
    assert_eq!(disk::write(&folder.path().join("gone/week.stones"), b"new").unwrap_err().kind, ErrorKind::NotFound);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    disk::write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let text = || "(\\PC|[\r\n\t\"'\\\\#\\[\\]\0]){0,12}";
    let seats = || proptest::sample::select(Seat::all().collect::<Vec<_>>());
    (rows(8), text(), text(), vec(any::<bool>(), 0..8), [seats(), seats()]).prop_map(
        |(piles, title, note, moves, seats)| {
            let seat =
                |player: Player| Some(seats[player as usize]).filter(|seat| seat.check(player, piles.count()).is_ok());
            let seats = Player::BOTH.map(|player| seat(player).unwrap_or(Seat::Human));
            let game = Game::new(piles).continued(moves.into_iter().map(|right| End::BOTH[usize::from(right)]));
            Puzzle { title, note, game, seats, origin: None }
        },
    )
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn save_then_open_is_the_identity(mut puzzles in vec(puzzles(), 1..4), title in "\\PC{0,8}", base in 0..3_usize) {
        let number = |puzzles: &mut [Puzzle]| (0..).zip(puzzles).for_each(|(index, puzzle)| puzzle.origin = Some(index));
        number(&mut puzzles);
        let crlf = SAMPLE.replace('\n', "\r\n");
        let saved = write_stones(&title, &puzzles, [None, Some(SAMPLE), Some(&*crlf)][base]);
        let reading = read_bytes(saved.as_bytes(), None).unwrap();
        prop_assert_eq!((reading.title, reading.puzzles), (title, puzzles));
    }

    #[test]
    fn any_row_in_any_form_reads_back(piles in rows(12), encoding in 0..4_usize) {
        let count = piles.count();
        let join = |between| piles.sizes().iter().map(i64::to_string).collect::<Vec<_>>().join(between);
        let mut forms = [" ", ",", ", ", ";", "\t", "，", "、", "\u{a0}"].map(join).to_vec();
        forms.extend([
            piles.to_string(),
            format!("int p[{count}] = {{{}}};", join(",")),
            format!("List.of({}L)", join("L, ")),
            format!("Input: piles = {piles}\nOutput: [1, 2]"),
            format!("{count}\r\n{}\r\n", join(" ")),
            format!("{count}\n{}\n", join("\n")),
            format!("Stones\n{}\n", join("\n")),
            format!("\"{}\"", join("\";\"")),
            join(" ").replace('-', "−"),
        ]);
        for form in forms {
            let bytes = encode(&form, ["utf-8", "utf-8-sig", "utf-16", "utf-32"][encoding]);
            prop_assert_eq!(read_bytes(&bytes, None).map(|reading| sizes(&reading)), Ok(vec![piles.sizes().to_vec()]), "{}", form);
        }
    }

    #[test]
    fn any_bytes_give_puzzles_or_a_short_harmless_message(
        bytes in vec(any::<u8>(), 0..40),
        text in "([0-9]{1,3}|[ ,;\t\n\r\"'#/*=:.e\\-\\[\\](){}]|Input:|\\[\\[puzzle\\]\\]\n|piles = |石|\u{200b}){0,24}",
    ) {
        for bytes in [&bytes, text.as_bytes()] {
            match read_bytes(bytes, None) {
                Ok(reading) => prop_assert!(!reading.puzzles.is_empty()),
                Err(error) => {
                    let message = error.describe(Lang::En);
                    prop_assert!(message.len() < 400 && !message.contains(char::is_control), "{}", message);
                }
            }
        }
    }
}
