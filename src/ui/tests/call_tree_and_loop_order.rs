//! The call tree, and the table that is filled in a wrong order.

use egui::Key::*;

use super::*;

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
