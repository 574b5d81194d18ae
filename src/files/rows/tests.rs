//! Text on one line, as it is typed: used whole, or refused with its cause.

use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    files::{Fault, ReadAs, Reading, read_text},
    problem::Problem,
    solve::tests::seeded,
};

fn entries(reading: &Reading) -> Vec<i64> {
    reading.puzzles.iter().flat_map(|puzzle| puzzle.row().numbers().to_vec()).collect()
}

fn read(problem: Problem, text: &str) -> Result<Vec<i64>, Fault> {
    read_text(text, ReadAs::rows_of(problem)).map(|reading| entries(&reading)).map_err(|error| error.fault)
}

#[test]
fn a_list_that_code_changes_is_refused_with_that_code() {
    for (text, code) in [
        ("[1,2]+[3]", "+[3]"),
        ("[1] + [2]", "+ [2]"),
        ("[1, 2] + rest", "+ rest"),
        ("first + [1, 2, 3]", "first +"),
        ("3 * [1,2]", "3 *"),
        ("[1, 2] x 3", "x 3"),
        ("([1, 2]) * n", "* n"),
        ("-[1, 2]", "-"),
        ("10 - np.array([1, 2, 3])", "10 -"),
        ("np.array([1, 2, 3]) ** 2", "** 2"),
        ("c(5, 3, 4) - 1", "- 1"),
        ("piles += [1, 2]", "piles +="),
        ("piles = [5,3,4,5][::-1]", "[::-1]"),
        ("piles = [5,3,4,5][1:]", "[1:]"),
        ("[5,3,4,5][0]", "[0]"),
        ("(5, 3, 4, 5)[1:]", "[1:]"),
        ("&[5, 3, 4, 5][1..]", "[1..]"),
        ("[[5, 3], [4, 5]][0]", "[0]"),
        ("list([5, 3, 4]).copy()[:2]", "[:2]"),
        ("sorted([5,3,4,5])", "sorted"),
        ("list(reversed([5,3,4,5]))", "reversed"),
        ("stoneGame(sorted([5,3,4,5]))", "sorted"),
        ("list(map(twice, [5, 3, 4]))", "map"),
        ("twice([5, 3, 4])", "twice"),
        ("import x\nstones = twice([5, 3, 4])\nprint(solve(stones))", "twice"),
        ("[5,3,4,5].reverse()", ".reverse()"),
        ("piles = [5,3,4,5]\n    .reverse()", ".reverse()"),
        ("reverse [5,3,4,5]", "reverse"),
        ("{5, 3} | {4, 1}", "| {4, 1}"),
        ("[5,3,4,5].map(x => x)", ".map(x => x)"),
        ("List.of(5, 3, 4).subList(a, b)", ".subList(a, b)"),
        ("[-x for x in [5, 3, 4]]", "[-x for x in [5, 3, 4]]"),
        ("[*[5, 3, 4], 1]", "[*[5, 3, 4], 1]"),
        ("[...[5, 3, 4], 1]", "[...[5, 3, 4], 1]"),
        ("piles = [5, 3, 4]; piles.reverse()", "piles.reverse()"),
        ("piles = [5, 3, 4]\npiles[0] = 9", "piles[0] = 9"),
        ("Input: piles = [5,3,4,5][::-1]", "[::-1]"),
    ] {
        assert_eq!(read(Problem::Stones, text), Err(Fault::Computed(code.into())), "{text}");
    }
}

#[test]
fn a_list_that_code_or_prose_leaves_alone_is_read() {
    for text in [
        "np.array([5, 3, 4]).tolist()",
        "Vec::from([5, 3, 4])",
        "let piles = [5, 3, 4].to_vec();",
        "new ArrayList<>(Arrays.asList(5, 3, 4))",
        "print(Solution().stoneGame([5, 3, 4]) + 1)",
        "assert f([5, 3, 4]) == True",
        "import x\nprint(f([5, 3, 4]) * 2)",
        "piles = [5, 3, 4]\nn = len(piles)",
        "piles <- c(5, 3, 4)",
        "- [5, 3, 4]",
        "* [5, 3, 4] - an easy one",
        "Example 1 - [5, 3, 4] -> true",
        "Try **[5, 3, 4]** and *then* stop",
        "In C++ {5, 3, 4} /* piles */",
        "[5 3 4] % piles",
        "Try [5, 3, 4].Then stop (see above).",
    ] {
        assert_eq!(read(Problem::Stones, text), Ok(vec![5, 3, 4]), "{text}");
    }
}

#[test]
fn matrices_are_read_by_their_sizes() {
    for text in [
        "30×35, 35×15",
        "30x35 35X15",
        "30*35; 35*15",
        "30 x 35, 35 × 15",
        "[30x35, 35x15]",
        "(30×35)(35×15)",
        "30x35 * 35x15",
        "A1: 30x35, A2: 35x15",
        "A is 30x35 and B is 35x15.",
        "３０×３５，３５×１５",
    ] {
        let typed = Reading::of_typed(text, Problem::Chain).map(|reading| (entries(&reading), reading.warnings));
        assert_eq!(typed, Ok((vec![30, 35, 15], Vec::new())), "{text}");
    }
    assert_eq!(read(Problem::Chain, "2\n30x35\n35x15\n"), Ok(vec![30, 35, 15]));
    assert_eq!(read(Problem::Chain, "[0x10, 0x20]"), Ok(vec![16, 32]));
    assert_eq!(read(Problem::Chain, "The first is 4x7, so dims = [4, 7, 2]"), Ok(vec![4, 7, 2]));
}

#[test]
fn sizes_that_make_no_chain_are_refused_with_the_cause() {
    let misfit = Fault::ShapeDoesNotFit { quote: "3x5".into(), before: "7x2".into() };
    assert_eq!(read(Problem::Chain, "4x7, 7x2, 3x5"), Err(misfit));
    for (text, stray) in
        [("4x7, 7", "7"), ("4x7, 7x2.5", "7x2.5"), ("-4x7, 7x2", "-4x7"), ("4x7 7x2x5", "7x2x5"), ("1,500x20", "1")]
    {
        assert_eq!(read(Problem::Chain, text), Err(Fault::NotAShape(stray.into())), "{text}");
    }
    assert!(matches!(read(Problem::Chain, "4x70000"), Err(Fault::OutOfRange { position: 2, .. })));
    assert!(read(Problem::Merge, "4x7, 7x2").is_err());
}

#[test]
fn typing_may_use_any_spelling_and_no_number_outside_the_row() {
    let typed = |text| Reading::of_typed(text, Problem::Stones).map(|it| entries(&it)).map_err(|error| error.fault);
    assert_eq!(typed("int p1[2] = {2, 1_000};"), Ok(vec![2, 1000]));
    assert_eq!(typed("let p: [i32; 4] = [−5i32, 1e+3, 0x1f, 4.0];"), Ok(vec![-5, 1000, 31, 4]));
    for (text, unused) in [("[2, 1, 5, 3]5 3 4 5", "5"), ("[[5, 3], 4]", "4"), ("5 3 # 4", "4"), ("1. 5 3", "1")] {
        assert_eq!(typed(text), Err(Fault::Unused(unused.into())), "{text}");
    }
}

/// Numbers with all manner of things between them, and those numbers.
fn typed_lines() -> impl Strategy<Value = (String, Vec<i64>)> {
    const USUAL: &[&str] = &[" ", ", "];
    const ODD: &[&str] = &[
        ",", "; ", "[", "]", "] [", "][", "], ", "]+[", "] * ", "(", ") ", "{", "}", " x ", ". ", ": ", " # ", " // ",
        " - ", " = ", " and ", "\t", " | ", "，", "\"", "] or ",
    ];
    const STARTS: &[&str] = &["", "", "", "[", "[", "(", "piles = [", "Row ", "Input: ", "Try the piles ", "[["];
    const ENDS: &[&str] = &["", "", "", "]", "]", ")", "]]", ".", " today."];
    let gap = prop_oneof![3 => select(USUAL), 1 => select(ODD)];
    (select(STARTS), vec((gap, 1..=60_i64), 1..8), select(ENDS)).prop_map(|(start, parts, end)| {
        let written =
            parts.iter().enumerate().map(|(at, (gap, n))| format!("{}{n}", if at == 0 { start } else { gap }));
        (written.collect::<String>() + end, parts.iter().map(|&(_, number)| number).collect())
    })
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_number_on_a_line_is_dropped_without_a_message((text, numbers) in typed_lines()) {
        if let Ok(reading) = read_text(&text, ReadAs::default()) {
            let has_message = !reading.warnings.is_empty() || reading.ambiguous.is_some();
            prop_assert!(has_message || entries(&reading) == numbers, "{text} gave {:?}", entries(&reading));
        }
        if let Ok(reading) = Reading::of_typed(&text, Problem::Stones) {
            prop_assert_eq!(entries(&reading), numbers, "{}", text);
        }
    }

    #[test]
    fn no_mix_of_code_and_sizes_makes_the_reader_panic(text in "([0-9]{1,2}|\\[5, 3, 4\\]|[-+*×xXe'.:=, \n\\[\\](){}é石]|sort|\\.copy\\(\\)| for x in ){0,14}") {
        for problem in [Problem::Stones, Problem::Chain] {
            if let Err(error) = Reading::of_typed(&text, problem) {
                prop_assert_ne!(error.fault.quote(), Some(""), "{}", text);
            }
        }
    }

    #[test]
    fn any_chain_reads_back_from_its_sizes(dimensions in vec(1..=4_i64, 2..8), times in select(&["x", "×", " * "][..])) {
        let shapes: Vec<_> = dimensions.windows(2).map(|pair| format!("{}{times}{}", pair[0], pair[1])).collect();
        let typed = Reading::of_typed(&shapes.join(", "), Problem::Chain);
        prop_assert_eq!(typed.map(|reading| entries(&reading)), Ok(dimensions));
    }
}
