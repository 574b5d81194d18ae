//! Outside its tests, a folder uses only those above it in the table of `docs/architecture.md`.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The names in the first column of the table, from the top.
fn documented_order() -> Vec<&'static str> {
    let lines = include_str!("../docs/architecture.md").lines();
    let rows = lines.skip_while(|line| !line.starts_with("| `src/` |")).take_while(|line| line.starts_with('|'));
    rows.skip(2).filter_map(|row| row.split('`').nth(1)).collect()
}

/// The Rust files under `folder` that are no tests.
fn source_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy();
        if name == "tests" || name.ends_with("_tests") || name.starts_with("test_") {
            continue;
        }
        if path.is_dir() {
            files.extend(source_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// Each word, and each other character that is no space.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let pieces = line.split_inclusive(is_mark).flat_map(move |piece| {
        let (word, mark) = piece.split_at(piece.find(is_mark).unwrap_or(piece.len()));
        [word, mark.trim()]
    });
    pieces.filter(|token| !token.is_empty())
}

/// What the paths in `code` name at the crate's root. Its module lies `depth` below that root.
fn names_at_root(code: &str, depth: usize) -> Vec<&str> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let mut names = Vec::new();
    // The depth that the path in hand has reached, while it has only `crate`, `self` and `super` in it.
    let mut reached: Option<usize> = None;
    // The same at each open brace, from where every path within it goes on.
    let mut at_braces = Vec::new();
    for token in code.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(tokens) {
        match token {
            "crate" => reached = Some(0),
            "super" => reached = Some(reached.unwrap_or(depth).saturating_sub(1)),
            ":" | "self" => {}
            "{" => at_braces.push(reached),
            "," => reached = at_braces.last().copied().flatten(),
            "}" => (_, reached) = (at_braces.pop(), None),
            // This one closes `pub(crate)`.
            ")" => reached = None,
            name => names.extend((reached.take() == Some(0)).then_some(name)),
        }
    }
    names
}

/// What is wrong with the file at `path`, which is given from `src`.
fn faults(order: &[&str], path: &Path, code: &str) -> Vec<String> {
    let module = path.with_extension("");
    let module: Vec<_> = module.iter().filter_map(|name| name.to_str()).filter(|&name| name != "mod").collect();
    let Some(place) = order.iter().position(|&folder| folder == module[0]) else {
        return vec![format!("{} is not in the table", module[0])];
    };
    let forbidden = names_at_root(code, module.len()).into_iter().filter(|name| !order[..=place].contains(name));
    forbidden.map(|name| format!("{} uses {name}", module.join("::"))).collect()
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (order, files) = (documented_order(), source_files(&src));
    let mut found = Vec::new();
    for file in &files {
        let path = file.strip_prefix(&src).unwrap();
        let code = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        if !["lib.rs", "main.rs", "folder_order.rs"].iter().any(|name| path == *name) {
            found.extend(faults(&order, path, &code));
        }
    }
    for folder in order {
        if !files.contains(&src.join(folder).join("mod.rs")) && !files.contains(&src.join(format!("{folder}.rs"))) {
            found.push(format!("{folder} is in the table, but not in src"));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_macro_is_used_without_a_path() {
    assert!(!include_str!("lib.rs").contains("macro_use"));
}

#[test]
fn a_planted_fault_is_found_however_it_is_written() {
    let faults = |path: &str, code| faults(&["game", "solve", "ui"], Path::new(path), code);
    for code in [
        "use crate::ui::View;",
        "use crate::{\n    game::{End, Piles},\n    ui::{self, View},\n};",
        "use crate::{game, {ui}};",
        "fn f() { g(1, crate::ui::show()) }",
        "use super::super::ui;",
        "use super::{Order, super::ui::View};",
        "macro_rules! m { () => { $crate::ui::say!() } }",
    ] {
        assert_eq!(faults("solve/table.rs", code), ["solve::table uses ui"], "{code}");
    }
    assert_eq!(faults("solve/mod.rs", "use super::ui;"), ["solve uses ui"]);
    assert_eq!(faults("solve/mod.rs", "use crate::{*, run};"), ["solve uses *", "solve uses run"]);
    assert_eq!(faults("sound/mod.rs", ""), ["sound is not in the table"]);
    for code in
        ["use crate::{game::{End, ui}, solve::ui};", "use super::ui;", "pub(crate) fn ui() {}", "/// [`crate::ui`]"]
    {
        assert_eq!(faults("solve/table.rs", code), [""; 0], "{code}");
    }
}
