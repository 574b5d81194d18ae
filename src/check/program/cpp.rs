//! C++.

use std::{env::consts::EXE_SUFFIX, path::PathBuf};

use super::{
    Crash, Form, Language, Program, ProgramError,
    failure::leading_number,
    workshop::{Launch, Workshop, installed},
};

const FILE: &str = "solution.cpp";
const HARNESS: &str = include_str!("../../../assets/harness/harness.cpp");
const STANDARD_HEADERS: &str = include_str!("../../../assets/harness/standard.h");
const KEEP_STREAMS: &str = include_str!("../../../assets/harness/keep_streams.h");
const LEETCODE_HEADER: &str = "#include \"fallback/bits/stdc++.h\"\nusing namespace std;\n";
/// An overflow wraps, and an index outside a vector stops the program, so that neither passes by luck.
const OPTIONS: [&str; 8] = [
    "-O1",
    "-fwrapv",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-DONLINE_JUDGE",
    "-idirafter",
    "fallback",
    // Windows fixes the size of the stack when it links.
    if cfg!(windows) { "-Wl,--stack,67108864" } else { "-pthread" },
];
/// As on LeetCode, a missing `return` does not compile, and an index outside an array stops the class. The trap needs no
/// library, which some toolchains lack.
const CLASS_OPTIONS: [&str; 2] = ["-Werror=return-type", "-fsanitize-undefined-trap-on-error"];
/// The first is quicker to build, and takes `cin >> (s + 1)`. The second is for a program that needs it.
const STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++2a"];

pub fn build(program: &Program, workshop: &Workshop) -> Result<Launch, ProgramError> {
    let (compiler, is_gcc) = compiler(workshop)?;
    workshop.write(FILE, &program.text)?;
    workshop.write("fallback/bits/stdc++.h", STANDARD_HEADERS)?;
    let sources = match program.form {
        Form::Class(method) => {
            workshop.write("harness.cpp", HARNESS)?;
            let name = format!("-DSTONE_GAME_METHOD={}", method.name());
            let row = format!("-DSTONE_GAME_ROW={}", method.row_kind());
            // GCC otherwise lets an array that is a class's last member have any length.
            let bounds = if is_gcc { "-fsanitize=bounds-strict" } else { "-fsanitize=array-bounds" };
            CLASS_OPTIONS.into_iter().chain([bounds, &name, &row, "harness.cpp"]).map(String::from).collect()
        }
        Form::Judge if program.text.contains("freopen") => {
            workshop.write("keep_streams.h", KEEP_STREAMS)?;
            ["-w", "-include", "keep_streams.h", FILE].map(String::from).to_vec()
        }
        Form::Judge => vec!["-w".into(), FILE.into()],
    };
    let sources: Vec<_> = sources.iter().map(String::as_str).collect();
    let compile = |args: &[&str]| workshop.run_tool(&compiler, &[&OPTIONS, args].concat());

    let built = format!("solution{EXE_SUFFIX}");
    let mut complaints = Vec::new();
    for standard in STANDARDS {
        match compile(&[&[standard, "-o", &built], &sources[..]].concat())? {
            Ok(_) => return Ok(Launch::new(workshop.path(&built), &[], FILE)),
            Err(message) => complaints.push((standard, without_inclusions(&message))),
        }
    }
    // The standard that it was written for has the least to complain of.
    let least = complaints.into_iter().min_by_key(|(_, message)| message.matches("error").count());
    let (standard, mut message) = least.unwrap_or_default();
    if !message.contains(FILE) {
        workshop.write("empty.cpp", "int main() {}\n")?;
        compile(&[standard, "-o", &built, "empty.cpp"])?.map_err(ProgramError::BrokenToolchain)?;
    }
    // An unclosed brace is noticed only in the harness, and so is a method that cannot be called.
    if let Form::Class(method) = program.form
        && message.lines().any(|line| line.strip_prefix("harness.cpp:").and_then(leading_number).is_some())
    {
        workshop.write("leetcode.h", LEETCODE_HEADER)?;
        let alone = compile(&[standard, "-w", "-fsyntax-only", "-include", "leetcode.h", FILE])?;
        message = alone.err().ok_or(ProgramError::NotCallable(method))?;
    }
    Err(ProgramError::Build(message.replace(FILE, &program.name)))
}

/// With whether it is GCC. macOS has all three, even when they only offer to install a compiler. So each is asked.
fn compiler(workshop: &Workshop) -> Result<(PathBuf, bool), ProgramError> {
    for candidate in installed(&["g++", "clang++", "c++"]) {
        if let Some(version) = workshop.probe(&candidate, &["--version"])? {
            return Ok((candidate, !version.contains("clang")));
        }
    }
    Err(ProgramError::NoToolchain(Language::Cpp))
}

/// Without the lines that say how the harness includes a file.
fn without_inclusions(message: &str) -> String {
    message.split_inclusive('\n').filter(|line| !line.contains("from harness.cpp:")).collect()
}

/// Only the runtime's last words count. A crash that has none is told by its signal.
pub fn crash_in(errors: &str, file: &str) -> Option<Crash> {
    let last = errors.lines().rfind(|line| !line.trim().is_empty())?;
    let start_of = |words: &str| last.find(words);
    let start = start_of("what():")
        .map(|start| start + "what():".len())
        .or_else(|| start_of("Assertion"))
        .or_else(|| start_of("terminate called"))
        .or_else(|| start_of("terminating due to"))?;
    let line = last.split_once(&format!("{file}:")).and_then(|(_, after)| leading_number(after));
    // The library's check of an index says only that `__n < this->size()` failed.
    let is_about_index = last.contains("operator[]");
    Some(if is_about_index { Crash::BadIndex } else { Crash::Error { message: last[start..].trim().into(), line } })
}
