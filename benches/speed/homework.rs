//! `homework` for a class and for a school, from the roster to the files.

use std::{fs, process::Command};

use crate::{processes::BINARY, report, time};

const LIMIT: f64 = 2_000.0;

fn make(students: usize, options: &[&str]) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let roster: String = (1..=students).map(|number| format!("Student {number}\n")).collect();
    fs::write(folder.path().join("class.txt"), roster).unwrap();
    time(3, |_| {
        let mut command = Command::new(BINARY);
        command.current_dir(&folder).args(["homework", "class.txt", "--out", "week", "--force"]).args(options);
        assert!(command.output().unwrap().status.success());
    })
}

pub fn all() {
    // The defaults, and the largest tables.
    for (problem, count) in [("stones", "6"), ("ring", "12")] {
        let options = ["--problem", problem, "--count", count];
        let class = make(60, &options);
        report(&format!("homework, 60 students, {problem} of {count}"), class, "the limit", LIMIT);
        let school = make(1_000, &options);
        report(
            &format!("homework, 1,000 students, {problem} of {count}"),
            school,
            "60, in proportion",
            class * 1_000.0 / 60.0,
        );
    }
}
