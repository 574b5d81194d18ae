//! What a screen reader says without being asked.

use egui::{Key::*, accesskit::Live};

use super::*;

impl Window {
    #[track_caller]
    fn announces(&self, text: &str, live: Live) {
        let says_it = |node: Node| {
            let node = node.accesskit_node();
            node.live() == live && node.label().or(node.value()).is_some_and(|own| own.contains(text))
        };
        assert!(self.harness.root().children_recursive().any(says_it), "{text:?} is not {live:?} in:\n{}", self.text());
    }
}

#[test]
fn the_caption_moves_feedback_and_errors_are_live() {
    let mut window = Window::new();
    window.keys(&[ArrowRight]);
    window.announces("A base case", Live::Polite);
    window.announces("f[1][1]", Live::Polite);

    window.keys(&[D]);
    window.announces("You took the right pile, 3.", Live::Polite);
    window.wait(1.0);
    window.announces("The computer took the right pile, 5.", Live::Polite);
    window.announces("Your turn", Live::Polite);

    window.click("Quiz");
    window.type_text("99");
    window.keys(&[Enter]);
    window.announces("Not that", Live::Polite);

    window.paste("1 2.5");
    window.announces("is a fraction", Live::Assertive);

    window.keys(&[L]);
    window.keys(&[PageDown]);
    window.announces("Take an end", Live::Polite);
    window.announces("Two players", Live::Polite);
    window.announces("Pile 2", Live::Off);
}
