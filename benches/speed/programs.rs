//! `check` on a right LeetCode class in each language, from the build to the verdict.

use std::process::Command;

use crate::{processes::BINARY, report, time};

const LIMIT: f64 = 10_000.0;

pub fn classes() {
    for name in ["winner.py", "balloons.py", "Palindrome.java", "stones.cpp"] {
        let path = format!("{}/tests/data/programs/{name}", env!("CARGO_MANIFEST_DIR"));
        let check = || Command::new(BINARY).args(["check", &path, "--lang", "en"]).output().unwrap();
        let first = check();
        if first.status.code() == Some(1) {
            print!("{name} is not measured: {}", String::from_utf8_lossy(&first.stderr));
            continue;
        }
        let agrees = |_| assert!(check().status.success());
        report(&format!("check, {name}, whole process"), time(3, agrees), "the limit", LIMIT);
    }
}
