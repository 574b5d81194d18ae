//! How good the rows that `check` tries are: of the one-token mutants of right solutions that a far longer search shows
//! to be wrong, it must catch 99%. `docs/performance.md` has the result.
//!
//! A mutant has one sign, comparison, number, index, `min` or `max` changed. One that cannot be read is not counted as
//! wrong. Most mutants fail on very short rows, so `programs.rs` also tests mistakes that need long ones.
//!
//! The solutions are in `tests/data/solutions`, each named after its problem. `STONE_GAME_SOLUTIONS` names another folder.

use std::{
    env, fs,
    ops::{Range, RangeInclusive},
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::Mutex,
    thread,
};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::{Value, json};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");
/// A sign or a word, and what it may become.
const SWAPS: [(&str, &[&str]); 15] = [
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["//"]),
    ("+=", &["="]),
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["=="]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("and", &["or"]),
    ("or", &["and"]),
];
const INDICES: [&str; 7] = ["i", "j", "k", "l", "r", "d", "n"];

fn draw(rng: &mut ChaCha8Rng, range: RangeInclusive<u64>) -> u64 {
    range.start() + rng.next_u64() % (range.end() - range.start() + 1)
}

/// Words, numbers and signs. A sign takes in an `=` after it, and `**` is one sign.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let is_one_token = |one: &u8, next: &u8| {
        (is_in_word(one) && is_in_word(next))
            || (one.is_ascii_punctuation() && *next == b'=')
            || [*one, *next] == *b"**"
    };
    let mut end = 0;
    let span = |token: &[u8]| {
        end += token.len();
        end - token.len()..end
    };
    text.as_bytes().chunk_by(is_one_token).map(span).collect()
}

/// Every swap of a sign, every number made a little and a lot different, and each index turned into one of the others.
fn mutants(text: &str, rng: &mut ChaCha8Rng) -> Vec<String> {
    let tokens = tokens(text);
    let is_used = |name: &&str| tokens.iter().any(|span| text[span.clone()] == **name);
    let mut mutants = Vec::new();
    for span in &tokens {
        let token = &text[span.clone()];
        let others: Vec<_> = INDICES.into_iter().filter(is_used).filter(|&other| other != token).collect();
        let replacements: Vec<String> = match token.parse::<u64>() {
            Ok(0) => vec!["1".into()],
            Ok(number @ ..10) => [number - 1, number + 1].map(|it| it.to_string()).into(),
            Ok(number) => [number - 1, number + 1, number / 2, number / 10].map(|it| it.to_string()).into(),
            Err(_) if INDICES.contains(&token) && !others.is_empty() => {
                vec![others[draw(rng, 0..=others.len() as u64 - 1) as usize].into()]
            }
            Err(_) => {
                SWAPS.iter().filter(|(from, _)| *from == token).flat_map(|(_, to)| *to).map(|&to| to.into()).collect()
            }
        };
        mutants.extend(replacements.iter().map(|new| [&text[..span.start], new, &text[span.end..]].concat()));
    }
    mutants
}

fn stone_game(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_stone-game")).args(args).output().unwrap()
}

fn answers(output: &Output) -> Vec<Value> {
    let answer = |line: Value| line.get("answer").unwrap_or(&line["margin"]).clone();
    String::from_utf8_lossy(&output.stdout).lines().flat_map(serde_json::from_str).map(answer).collect()
}

/// A search that shares no code with the check's own: plain random rows, within the same limits.
struct Search {
    problem: String,
    /// Files of rows, each with its true answers.
    batches: Vec<(String, Vec<Value>)>,
}

impl Search {
    fn new(problem: &str, is_class: bool, folder: &Path) -> Self {
        let (longest, least, most) = match (problem, is_class) {
            ("stones", true) => (20, 0, 10_000_000),
            ("balloons", true) => (300, 0, 100),
            ("palindrome", true) => (1_000, 1, 26),
            ("palindrome", false) => (50, 1, 26),
            ("balloons", false) => (50, 0, 10_000),
            ("chain", _) => (50, 1, 10_000),
            _ => (50, 0, 1_000_000_000),
        };
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        // So many rows of up to so many items. The first are few, since most mutants fail at once.
        let sizes =
            [(40, 7), (10_000, 7), (10_000, 9), (10_000, 11), (10_000, 13), (10_000, 15), (2_000, 25), (400, 50)];
        let longer = [(40, longest / 3), (4, longest)].into_iter().filter(|_| longest > 50);
        let batch = |(index, (rows, most_items)): (usize, (usize, u64))| {
            let mut row = || {
                let entries = draw(&mut rng, 1..=most_items.min(longest)) + u64::from(problem == "chain");
                let top = most.min(least + [1, 2, 4, 9, 25, 100, 10_000, most][draw(&mut rng, 0..=7) as usize]);
                let numbers = (0..entries).map(|_| draw(&mut rng, least..=top));
                let letter = |number| char::from(b'`' + number as u8);
                if problem == "palindrome" {
                    String::from_iter(numbers.map(letter))
                } else {
                    Value::from_iter(numbers).to_string()
                }
            };
            let path = folder.join(format!("rows-{index}")).to_str().unwrap().to_owned();
            fs::write(&path, String::from_iter((0..rows).map(|_| format!("{}\n", row())))).unwrap();
            let mut truths = answers(&stone_game(&["solve", &path, "--problem", problem, "--json"]));
            assert_eq!(truths.len(), rows);
            if problem == "stones" && is_class {
                truths.iter_mut().for_each(|margin| *margin = json!(margin.as_i64() >= Some(0)));
            }
            (path, truths)
        };
        Self { problem: problem.into(), batches: sizes.into_iter().chain(longer).enumerate().map(batch).collect() }
    }

    fn shows_wrong(&self, file: &str) -> bool {
        self.batches.iter().any(|(rows, truths)| {
            let output = if file.ends_with(".py") {
                let script = format!("{DATA}/answers.py");
                Command::new("python3").args(["-B", &script, file, rows, &self.problem]).output().unwrap()
            } else {
                stone_game(&["solve", rows, "--problem", &self.problem, "--recurrence", file, "--json"])
            };
            answers(&output) != *truths
        })
    }
}

/// How many of a solution's mutants are wrong, and those of them that `check` lets through.
fn measure(solution: &Path) -> (usize, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(solution).unwrap();
    let name = solution.file_name().unwrap().to_str().unwrap();
    let (problem, _) = name.split_once('-').unwrap();
    let search = Search::new(problem, text.contains("class Solution"), folder.path());
    let file = folder.path().join(name).to_str().unwrap().to_owned();
    assert!(!search.shows_wrong(solution.to_str().unwrap()), "{name} is wrong itself");

    let mutants = mutants(&text, &mut ChaCha8Rng::seed_from_u64(2));
    let (mut wrong, mut missed) = (0, Vec::new());
    for mutant in &mutants {
        fs::write(&file, mutant).unwrap();
        if !search.shows_wrong(&file) {
            continue;
        }
        let checked = stone_game(&["check", &file, "--problem", problem, "--lang", "en"]);
        let message = String::from_utf8_lossy(&checked.stderr);
        match checked.status.code() {
            Some(3) => {}
            // One that cannot be read is not counted. Any other refusal is a miss.
            Some(1) if message.contains("SyntaxError") || message.contains(", column ") => continue,
            _ => missed.push(format!("{mutant}\n{message}")),
        }
        wrong += 1;
    }
    println!("{name}: {} mutants, {wrong} wrong, {} missed\n{}", mutants.len(), missed.len(), missed.join("\n"));
    (wrong, missed)
}

#[test]
#[ignore = "needs Python, and takes many minutes"]
fn check_catches_99_in_100_wrong_mutants() {
    let folder = env::var_os("STONE_GAME_SOLUTIONS").map_or(Path::new(DATA).join("solutions"), PathBuf::from);
    let solutions = Mutex::new(fs::read_dir(folder).unwrap());
    let next = || Some(solutions.lock().unwrap().next()?.unwrap().path());
    let results: Vec<_> = thread::scope(|scope| {
        let work = || Vec::from_iter(std::iter::from_fn(next).map(|solution| measure(&solution)));
        let workers = Vec::from_iter((0..thread::available_parallelism().unwrap().get()).map(|_| scope.spawn(work)));
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let wrong: usize = results.iter().map(|(wrong, _)| wrong).sum();
    let missed: usize = results.iter().map(|(_, missed)| missed.len()).sum();
    println!("{} of {wrong} wrong mutants were caught.", wrong - missed);
    assert!(wrong > 0 && missed * 100 <= wrong);
}
