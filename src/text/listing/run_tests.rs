//! Compiles and runs every real listing against the solver, as one program for each language.

use std::{fs, process::Command};

use super::{tests::every_listing_in, *};
use crate::{game::row, play::SeededRng, solve::Solution};

/// A `Solution` class, and what it must return for each row.
struct Case {
    source: String,
    method: &'static str,
    expected: Vec<i64>,
}

/// Short enough for plain recursion. Small piles make draws, and the largest are at LeetCode 486's limit.
fn rows() -> Vec<Vec<i64>> {
    let mut rng = SeededRng::new(877, 0);
    let mut rows = vec![vec![3, 5, 1], vec![1, 5, 2], vec![1, 1], vec![0]];
    for limit in [3, 20, 10_000_001] {
        for count in 1..=13 {
            rows.push((0..count).map(|_| rng.below(limit) as i64).collect());
        }
    }
    for sign in [-1, 0, 1] {
        assert!(rows.iter().filter(|sizes| crate::margin(&row(sizes)).signum() == sign).count() >= 3);
    }
    rows
}

/// Each listing as it is, and again with its last comparison taken off, since a yes or no hides a wrong margin.
fn cases(code: Code) -> Vec<Case> {
    let mut cases = Vec::new();
    // The locales take turns, so that comments in each language are compiled.
    let locales: Vec<_> = Locale::iter().collect();
    for ((choice, order), &locale) in every_listing_in(code).into_iter().zip(locales.iter().cycle()) {
        let filled_in = if choice.form == Form::Table { order } else { Order::ByLength };
        let margins: Vec<_> =
            rows().iter().map(|sizes| Solution::filled_in(filled_in, &row(sizes).into()).unwrap().answer()).collect();
        let (method, least_win) = match choice.problem {
            LeetCode::StoneGame => ("stoneGame", 1),
            LeetCode::PredictTheWinner => ("predictTheWinner", 0),
        };
        let listing = Listing::new(locale, choice, order);
        let verdicts = margins.iter().map(|&margin| i64::from(margin >= least_win)).collect();
        cases.push(Case { source: listing.text(), method, expected: verdicts });
        cases.push(Case { source: returning_the_margin(&listing), method, expected: margins });
    }
    cases
}

fn returning_the_margin(listing: &Listing) -> String {
    let changed = |line: &Line| match line.mark {
        Mark::Return => line.text.replace(" >= 0", "").replace(" > 0", ""),
        _ => line.text.replace("boolean ", "int ").replace("bool ", "int "),
    };
    listing.lines.iter().map(|line| changed(line) + "\n").collect()
}

/// All the rows, as a literal with these brackets.
fn rows_literal(open: &str, close: &str) -> String {
    format!("{:?}", rows()).replace('[', open).replace(']', close)
}

/// The program must print a line for each case, with a number for each row.
fn check(cases: &[Case], file: &str, program: &str, command: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), program).unwrap();
    let output = Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().count(), cases.len());
    for (case, line) in cases.iter().zip(printed.lines()) {
        let line = line.replace("true", "1").replace("false", "0");
        let returned: Vec<i64> = line.split_whitespace().map(|number| number.parse().unwrap()).collect();
        assert_eq!(returned, case.expected, "\n{}", case.source);
    }
}

#[test]
#[ignore = "needs a JDK; CI runs it"]
fn every_java_listing_agrees_with_the_solver() {
    let cases = cases(Code::Java);
    let mut classes = String::new();
    let mut calls = String::new();
    for (index, Case { source, method, .. }) in cases.iter().enumerate() {
        classes += &format!("class Case{index} {{ static {source} }}\n");
        calls += &format!("for (int[] row : rows) System.out.print(new Case{index}.Solution().{method}(row) + \" \");");
        calls += "System.out.println();\n";
    }
    let rows = rows_literal("{", "}");
    let main = format!("class Main {{ public static void main(String[] args) {{ int[][] rows = {rows};\n{calls} }} }}");
    check(&cases, "Main.java", &(main + &classes), "java -Dfile.encoding=UTF-8 Main.java");
}

#[test]
#[ignore = "needs g++; CI runs it"]
fn every_cpp_listing_agrees_with_the_solver() {
    let cases = cases(Code::Cpp);
    // LeetCode supplies these.
    let mut program = "#include <climits>\n#include <iostream>\n#include <vector>\nusing namespace std;\n".to_owned();
    let mut calls = String::new();
    for (index, Case { source, method, .. }) in cases.iter().enumerate() {
        program += &format!("namespace case{index} {{\n{source}}}\n");
        calls += &format!("for (auto& row : rows) cout << case{index}::Solution().{method}(row) << ' ';");
        calls += "\ncout << endl;\n";
    }
    program += &format!("int main() {{ vector<vector<int>> rows = {};\n{calls} }}", rows_literal("{", "}"));
    // The assertions catch an index that is out of range.
    check(&cases, "main.cpp", &program, "g++ -Wall -Werror -D_GLIBCXX_ASSERTIONS main.cpp && ./a.out");
}

#[test]
#[ignore = "needs Python; CI runs it"]
fn every_python_listing_agrees_with_the_solver() {
    let cases = cases(Code::Python);
    let mut program = format!("rows = {}\n", rows_literal("[", "]"));
    for Case { source, method, .. } in &cases {
        // A scope of its own, so that no listing leans on another's import.
        program += &format!("scope = {{}}\nexec('''{source}''', scope)\n");
        program += &format!("print(*(int(scope['Solution']().{method}(row)) for row in rows))\n");
    }
    check(&cases, "main.py", &program, "python3 main.py");
}
