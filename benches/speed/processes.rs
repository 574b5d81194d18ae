//! Whole processes. Each baseline is this program, started again with an argument.

use std::{
    env::current_exe,
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{median, report, row, time};

pub const BINARY: &str = env!("CARGO_BIN_EXE_stone-game");

/// The usual solution: a vector of rows, filled by length.
pub fn textbook(path: &str) {
    let p: Vec<i64> = fs::read_to_string(path).unwrap().split_whitespace().map(|size| size.parse().unwrap()).collect();
    let n = p.len();
    let mut f: Vec<_> = (0..n).map(|_| vec![0; n]).collect();
    (0..n).for_each(|l| f[l][l] = p[l]);
    for length in 2..=n {
        for l in 0..=n - length {
            let r = l + length - 1;
            f[l][r] = (p[l] - f[l + 1][r]).max(p[r] - f[l][r - 1]);
        }
    }
    println!("{}", f[0][n - 1]);
}

pub fn solve() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, row(5_000, 1_000_000_000)).unwrap();
    let run = |command: &mut Command| String::from_utf8(command.arg(file.path()).output().unwrap().stdout).unwrap();
    let ours = || run(Command::new(BINARY).args(["solve", "--json"]));
    let theirs = || run(Command::new(current_exe().unwrap()).arg("textbook"));
    assert!(ours().contains(&format!("\"margin\":{},", theirs().trim())));
    report("solve, 5,000 piles, whole process", time(15, |_| ours()), "textbook table", time(15, |_| theirs()));
}

/// A field of Linux's process status, in MiB.
fn memory(process: &str, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.unwrap_or(f64::NAN) / 1024.0
}

pub fn peak(path: &str) {
    let start = Instant::now();
    let outcome = if stone_game::bench::read(&fs::read(path).unwrap()) { "read" } else { "refused" };
    println!("{:>9.2} ms   {outcome}, peak {:.0} MiB", start.elapsed().as_secs_f64() * 1e3, memory("self", "VmHWM:"));
}

pub fn limits() {
    let full =
        |start: &str, unit: &str, end: &str| format!("{start}{}{end}", unit.repeat(((32 << 20) - 64) / unit.len()));
    let puzzle = format!("[[puzzle]]\npiles=[{}]\n", "1,".repeat(1_700));
    let inputs: [(&str, &dyn Fn() -> String); 13] = [
        ("100,000 piles", &|| row(100_000, 1_000_000_000)),
        ("1,000,000 piles", &|| row(1_000_000, 1_000_000_000)),
        ("32 MiB on one line", &|| full("", "1 ", "")),
        ("32 MiB in one column", &|| full("", "1\r\n", "")),
        ("32 MiB of rows", &|| full("", "1 2\n", "")),
        ("32 MiB under a count", &|| full("9\n", "1 2\n", "")),
        ("32 MiB of lists", &|| full("", "[1,2]", "")),
        ("32 MiB of words", &|| full("", "in a\n", "")),
        ("32 MiB of code", &|| full("", "x = f([1, 2], 3)\n", "")),
        ("32 MiB of marks in a list", &|| full("[1, 2, ", "#", "]")),
        ("32 MiB in one puzzle", &|| full("[[puzzle]]\npiles=[", "1,", "]")),
        ("32 MiB of rows, the last pile too large", &|| full("", &("1 ".repeat(2_000) + "\n"), "1 9999999999")),
        ("32 MiB of puzzles, the last pile too large", &|| full("", &puzzle, "[[puzzle]]\npiles=[9999999999]")),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (name, input) in inputs {
        fs::write(&file, input()).unwrap();
        let output = Command::new(current_exe().unwrap()).arg("peak").arg(file.path()).output().unwrap();
        print!("{name:<46}{}", String::from_utf8_lossy(&output.stdout));
    }
}

pub fn bare_window() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    eframe::run_ui_native("bare", eframe::NativeOptions { viewport, ..Default::default() }, |ui, _| {
        ui.label("bare");
    })
    .unwrap();
}

struct Opening {
    milliseconds: f64,
    mebibytes: f64,
}

/// eframe shows a window once its first frame is painted, so this waits until X says that it is visible.
fn open(mut command: Command) -> Opening {
    let home = tempfile::tempdir().unwrap();
    let start = Instant::now();
    let mut child = command.env("XDG_DATA_HOME", home.path()).spawn().unwrap();
    let id = child.id().to_string();
    let visible = || {
        Command::new("xdotool")
            .args(["search", "--onlyvisible", "--pid", &id])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
    };
    while !visible().unwrap().success() {
        assert!(start.elapsed() < Duration::from_secs(20), "no window appeared");
    }
    let shown = start.elapsed().as_secs_f64() * 1e3;
    sleep(Duration::from_millis(500));
    let resident = memory(&id, "VmRSS:");
    child.kill().unwrap();
    child.wait().unwrap();
    Opening { milliseconds: shown, mebibytes: resident }
}

pub fn start() {
    if std::env::var_os("DISPLAY").is_none() || Command::new("xdotool").arg("version").output().is_err() {
        return println!("start-up is not measured: it needs an X display and xdotool");
    }
    let measure = |program: &std::path::Path, args: &[&str]| {
        let command = || {
            let mut command = Command::new(program);
            command.args(args);
            command
        };
        let runs: Vec<_> = (0..9).map(|_| open(command())).collect();
        Opening {
            milliseconds: median(runs.iter().map(|run| run.milliseconds).collect()),
            mebibytes: median(runs.iter().map(|run| run.mebibytes).collect()),
        }
    };
    let bare = measure(&current_exe().unwrap(), &["bare-window"]);
    let ours = measure(BINARY.as_ref(), &[]);
    let large = measure(BINARY.as_ref(), &["--piles", &row(5_000, 99)]);
    report("start to first frame", ours.milliseconds, "bare eframe window", bare.milliseconds);
    println!(
        "memory: bare window {:.0} MiB, the app {:.0} MiB, with 5,000 piles {:.0} MiB",
        bare.mebibytes, ours.mebibytes, large.mebibytes
    );
}
