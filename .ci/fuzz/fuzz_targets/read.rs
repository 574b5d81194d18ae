//! Any bytes are read or refused with no panic, and whatever is read saves and opens again as it was.

#![no_main]
// The reader is compiled in from its source, so that fuzzing does not have to build the window.
#![allow(dead_code, unused_imports)]

#[path = "../../../src/files/mod.rs"]
mod files;
#[path = "../../../src/game/mod.rs"]
mod game;
#[path = "../../../src/play/mod.rs"]
mod play;
#[path = "../../../src/solve/mod.rs"]
mod solve;

use files::{FirstNumber, Puzzle, Reading};

fn content(reading: Reading) -> (String, Vec<Puzzle>) {
    (reading.title, reading.puzzles.into_iter().map(|puzzle| Puzzle { origin: None, ..puzzle }).collect())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let first = [None, None, Some(FirstNumber::Pile), Some(FirstNumber::Count)][bytes.len() % 4];
    if let Ok(reading) = files::read_bytes(bytes, first) {
        let saved = files::write_puzzle_file(&reading.title, &reading.puzzles, reading.puzzle_file.as_deref());
        assert_eq!(files::read_text(&saved, None).map(content), Ok(content(reading)), "{saved}");
    }
});
