//! The problems with a split point, as whole processes, beside the textbook's three loops.

use std::{env::current_exe, fs, process::Command};

use crate::{processes::BINARY, report, row, time};

const ITEMS: usize = 1_000;

/// By length, over a vector of rows. `cell` is the inner loop.
fn three_loops(n: usize, shortest: usize, cell: impl Fn(&[Vec<i64>], usize, usize) -> i64) -> i64 {
    let mut f = vec![vec![0; n + 2]; n + 2];
    for length in shortest..=n {
        for l in 1..=n + 1 - length {
            let r = l + length - 1;
            f[l][r] = cell(&f, l, r);
        }
    }
    f[1][n]
}

pub fn textbook(problem: &str, path: &str) {
    let p: Vec<i64> = fs::read_to_string(path).unwrap().split_whitespace().map(|size| size.parse().unwrap()).collect();
    let answer = match problem {
        "merge" => {
            let mut sums = vec![0];
            p.iter().enumerate().for_each(|(index, size)| sums.push(sums[index] + size));
            three_loops(p.len(), 2, |f, l, r| {
                (l..r).map(|k| f[l][k] + f[k + 1][r]).min().unwrap() + sums[r] - sums[l - 1]
            })
        }
        "chain" => three_loops(p.len() - 1, 2, |f, l, r| {
            (l..r).map(|k| f[l][k] + f[k + 1][r] + p[l - 1] * p[k] * p[r]).min().unwrap()
        }),
        _ => {
            let p = [&[1], &p[..], &[1]].concat();
            three_loops(p.len() - 2, 1, |f, l, r| {
                (l..r + 1).map(|k| f[l][k - 1] + f[k + 1][r] + p[l - 1] * p[k] * p[r + 1]).max().unwrap()
            })
        }
    };
    println!("{answer}");
}

pub fn solve() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = |command: &mut Command| String::from_utf8(command.arg(file.path()).output().unwrap().stdout).unwrap();
    for (problem, row) in
        [("merge", row(ITEMS, 1_000_000_000)), ("chain", row(ITEMS + 1, 10_000)), ("balloons", row(ITEMS, 10_000))]
    {
        fs::write(&file, row).unwrap();
        let ours = || run(Command::new(BINARY).args(["solve", "--json", "--problem", problem]));
        let theirs = || run(Command::new(current_exe().unwrap()).args(["three-loops", problem]));
        assert!(ours().contains(&format!("\"answer\":{},", theirs().trim())));
        report(
            &format!("{problem}, 1,000 items, whole process"),
            time(15, |_| ours()),
            "three loops",
            time(15, |_| theirs()),
        );
    }
}
