use egui::Key::*;

use super::*;

#[test]
fn the_quiz_names_the_mistake_and_gives_nothing_away() {
    let mut window = Window::with_row("9 2");
    window.keys(&[End, P]);
    window.click("Quiz");
    window.type_text("11");
    window.keys(&[Enter]);
    window.sees("Added the other player's lead. 9 + 2 = 11");
    window.keys(&[End, H]);
    window.sees("f[1][2], not filled yet");
    window.sees("f[1][2] = ?");
    window.does_not_see("Hint");
    window.type_text("7");
    window.keys(&[Enter]);
    window.sees("0 of 1 right at the first try");
    window.click("Practise that mistake");
    window.sees("What is f[1][2]?");
    assert_eq!(window.app().workspace().row().count(), 4);
}

#[test]
fn the_quiz_asks_for_inputs_and_ends() {
    let mut window = Window::new();
    window.click("Quiz");
    window.click("Inputs");
    window.click("f[1][1] = 2");
    window.sees("Paired a pile with the wrong cell");
    window.click("f[2][2]");
    window.click("f[1][1]");
    window.sees("✓ Right: f[1][2] = 1");
    window.click("Best choice");
    window.keys(&[A, D, A, D, D, D]);
    window.sees("Greedy: forgot the rest of the game");
}

#[test]
fn the_call_tree_marks_repeats_and_stays_small_on_forty_piles() {
    let mut window = Window::new();
    window.click("Call tree");
    window.keys(&[End]);
    window.sees("Calls so far: 15. Repeats among them: 5.");
    window.hover("Call 10, on 2..3, repeated");
    window.sees("The table keeps it once, as f[2][3].");
    window.click("Memo");
    window.keys(&[End]);
    window.sees("Calls so far: 13.");
    window.click("Recursion");
    window.paste(&"1 2 ".repeat(20));
    window.keys(&[End]);
    window.sees("Calls so far: 1,099,511,627,775.");
    assert!(window.text().matches(", piles ").count() <= 31);
}

#[test]
fn the_wrong_loop_order_is_flagged_and_ends_beside_the_truth() {
    let mut window = Window::with_row("1 3 2 5");
    window.click("Table menu");
    window.click("Left end ascending");
    window.keys(&[ArrowRight, ArrowRight]);
    window.sees("f[2][2] is not filled yet, so the code reads a 0 there. Its true value is 3.");
    window.sees("for l in 1..n\n  f[l][l] = p[l]\n  for r in l+1..n");
    window.keys(&[End]);
    window.sees("This order gives 4. The right answer is 5.");
    window.clicks(&["Choose or copy the code", "Python", "Choose or copy the code", "Copy"]);
    assert!(window.clipboard().unwrap().contains("for i in range(n):\n      dp[i][i] = piles[i]\n      for j"));
}

#[test]
fn the_proof_is_played_and_then_broken() {
    let mut window = Window::new();
    window.keys(&[P]);
    window.click("Collect odd");
    window.keys(&[A]);
    window.sees("Both ends are even.");
    window.wait(1.0);
    let odd_end = crate::solve::Parity::Odd
        .end_of(window.app().workspace().stones().unwrap().position().game.remaining().unwrap())
        .unwrap();
    window.keys(&[if odd_end == crate::End::Left { A } else { D }]);
    window.wait(1.0);
    window.sees("You win, 7 to 4. You got every odd pile.");
    window.click("Try an odd count");
    window.sees("Both ends are odd. With an odd count you have no colour to choose");
    window.click("Try equal sums");
    window.click("Steal one");
    window.wait(1.0);
    window.keys(&[A, A]);
    window.sees("A draw, 5 each. You were never offered an odd pile");
}
