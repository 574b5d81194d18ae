//! What needs no toolchain. `tests/programs.rs` builds and runs programs.

use proptest::prelude::*;

use super::{solver::judge_input, *};
use crate::solve::tests::seeded;

fn form(name: &str, text: &str) -> Option<Form> {
    Program::new(Path::new(name), text, None).ok().map(|program| program.form)
}

#[test]
fn the_method_that_the_class_declares_chooses_the_problem() {
    let balloons = Some(Form::Class(Method::MaxCoins));
    let python =
        "# def stoneGame(self):\nclass Solution:\n    '''\ndef stoneGame'''\n    x = [\n1]\n    def maxCoins(s): 0";
    assert_eq!(form("a.py", python), balloons);
    let java =
        "class Solution { /* stoneGame() */ char c = '}'; int f() { stoneGame(\"\\\"}\"); } int maxCoins(int[] p) {} }";
    assert_eq!(form("a.java", java), balloons);
    assert_eq!(form("a.cpp", "class Solution;\nstruct Solution { int n = 1'000; int maxCoins(V& p) {} };"), balloons);
}

#[test]
fn of_several_methods_the_one_for_the_given_problem_is_taken() {
    let both = "class Solution:\r\n  def stoneGame(s, p): 0\r\n  def maxCoins(s, p): 0\r\n";
    let form_for = |problem| Program::new(Path::new("a.py"), both, problem).unwrap().form;
    assert_eq!(form_for(None), Form::Class(Method::StoneGame));
    assert_eq!(form_for(Some(Problem::Balloons)), Form::Class(Method::MaxCoins));
}

#[test]
fn a_class_with_no_such_method_counts_only_as_part_of_a_whole_program() {
    assert_eq!(form("a.java", "public class Solution { public static void main(String[] a) {} }"), Some(Form::Whole));
    assert_eq!(form("a.cpp", "class Solution {}; int stoneGame() {} int main() {}"), Some(Form::Whole));
    assert_eq!(form("a.py", "class Solution: pass\ndef stoneGame(): input()"), Some(Form::Whole));
    assert_eq!(form("a.py", "class Solution:\n  def twoSum(self): pass # input()"), None);
    assert_eq!(form("a.cpp", "class Solution { int twoSum() {} }; // main"), None);
    assert_eq!(form("a.txt", "print(input())"), None);
}

#[test]
fn a_judge_counts_matrices_and_gives_text_bare() {
    assert_eq!(judge_input(&Row::counting(Problem::Ring, 3)), "3\n1 2 3\n");
    assert_eq!(judge_input(&Row::counting(Problem::Chain, 2)), "2\n1 2 3\n");
    assert_eq!(judge_input(&Row::counting(Problem::Palindrome, 3)), "abc\n");
}

#[test]
fn a_crash_is_placed_at_the_innermost_line_of_the_users_file() {
    let error = |message: &str, line| Some(Crash::Error { message: message.into(), line });
    let python = "debug\nTraceback (most recent call last):\n  File \"/t/s.py\", line 9, in <module>\n    f()\n  \
                  File \"/t/s.py\", line 4, in f\n  File \"/lib/heapq.py\", line 77, in g\nKeyError: 3\nmore debug\n";
    assert_eq!(Language::Python.crash_in(python, "s.py"), error("KeyError: 3", Some(4)));
    let java = "7Exception in thread \"main\" java.lang.Error: x\n\tat List.get(List.java:7)\n\tat A.f(A.java:12)\n\tat A.g(A.java:3)";
    assert_eq!(Language::Java.crash_in(java, "A.java"), error("Error: x", Some(12)));
    let cpp = "a: s.cpp:5: int main(): Assertion `n > 1' failed.\n";
    assert_eq!(Language::Cpp.crash_in(cpp, "s.cpp"), error("Assertion `n > 1' failed.", Some(5)));
    assert_eq!(Language::Cpp.crash_in("f[1][2] = 3\n", "s.cpp"), None);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn tokens_are_in_order_and_in_place_in_any_text(
        text in r#"(class Solution|def |maxCoins|["'\\#{}();\n 石é1]|"""|//|/\*|\*/){0,24}"#,
        language in prop::sample::select(vec![Language::Python, Language::Java, Language::Cpp]),
    ) {
        let tokens = tokens::of(&text, language);
        prop_assert!(tokens.iter().all(|token| text[token.offset..].starts_with(token.text)));
        prop_assert!(tokens.is_sorted_by(|one, next| one.offset + one.text.len() <= next.offset));
        prop_assert!(Method::all_in(&tokens, language).is_empty() || text.contains("class Solution"));
    }
}
