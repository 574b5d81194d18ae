use super::*;
use crate::{
    game::{End, Player},
    text::{Locale, explain},
};

fn beats_of(key: &str) -> &'static [Beat] {
    &beats()[screen_named(key).unwrap().beats.clone()]
}

/// The prose around each answer assumes it, so a changed row must not change it unnoticed.
#[test]
fn every_question_has_one_right_answer_and_it_is_the_one_that_the_text_explains() {
    let mut answers = Vec::new();
    for beat in beats().iter().filter(|beat| matches!(beat.words, Words::Ask(..))) {
        let labels = |right: bool| -> Vec<_> {
            let choices = beat.choices().into_iter().filter(|choice| choice.is_right == right);
            choices.map(|choice| choice.number.map_or(choice.name.into(), |number| number.to_string())).collect()
        };
        let right = labels(true);
        let wrong = labels(false);
        assert!(right.len() == 1 && !wrong.contains(&right[0]), "{right:?} among {wrong:?}");
        assert!(wrong.len() == 1 || wrong[0] != wrong[1], "{wrong:?}");
        answers.extend(right);
    }
    assert_eq!(
        answers.join(" "),
        "1 second-wins 3 10 2 first-player -2 5 15 1099511627775 4 -2 5 right 18 no 7 only-even no second-wins draw"
    );
}

#[test]
fn games_that_are_told_as_perfect_or_greedy_are_so() {
    for key in ["margin", "greedy", "smaller-end", "whose", "best-game", "both-colours", "odd-count"] {
        let last = beats_of(key).last().unwrap();
        let game = last.scene.game(last.row());
        assert!(game.is_over(), "{key}");
        for (turn, interval) in game.turns().zip(last.row().whole().walk(game.moves())) {
            let cell = last.table().cell(interval);
            if key == "greedy" && turn.player == Player::First {
                assert!(End::BOTH.iter().all(|&end| cell.pile(end) <= turn.size), "{key}, {interval:?}");
            } else {
                assert!(cell.is_best(turn.end), "{key}, {interval:?}");
            }
        }
    }
}

#[test]
fn a_table_or_a_tree_always_has_its_row() {
    for beat in beats().iter().filter(|beat| beat.scene.has(Picture::Table) || beat.scene.has(Picture::Tree)) {
        assert!(beat.scene.shows_piles(), "{}", screens()[beat.screen].key);
    }
}

#[test]
fn one_press_makes_one_move_fills_one_cell_or_makes_one_call() {
    for pair in beats().windows(2).filter(|pair| pair[0].screen == pair[1].screen) {
        let steps = |beat: &Beat| {
            // The answer to "how many calls?" is the whole tree.
            let calls = if matches!(pair[1].words, Words::Answer(..)) { 0 } else { beat.scene.last_call.unwrap_or(0) };
            beat.scene.moves.len() + beat.scene.fill + calls as usize
        };
        assert!((0..=1).contains(&(steps(&pair[1]) - steps(&pair[0]))), "{}", screens()[pair[0].screen].key);
    }
}

#[test]
fn a_term_is_first_used_where_it_is_defined() {
    for (term, screen) in [
        ("score", "margin"),
        ("margin", "margin"),
        ("perfect", "volunteer"),
        ("position", "names"),
        ("p[", "names"),
        ("interval", "interval"),
        ("state", "interval"),
        ("cell", "states"),
        ("diagonal", "path"),
        ("mover", "meaning"),
        ("lead", "meaning"),
        ("f[", "meaning"),
        ("subtract", "left-end"),
        ("recurrence", "recurrence"),
        ("base case", "base"),
        ("recursion", "calls"),
        ("memo", "memo"),
        ("dynamic programming", "dynamic"),
        ("O(n²)", "loops"),
        ("parity", "colours"),
    ] {
        let uses = |beat: &&'static Beat| {
            let replies = beat.choices().into_iter().map(|choice| explain::reply(Locale::default(), beat, choice));
            replies.chain([explain::sentence(Locale::default(), beat)]).any(|text| text.contains(term))
        };
        assert_eq!(beats().iter().find(uses).map(|beat| screens()[beat.screen].key.as_str()), Some(screen), "{term}");
    }
}

#[test]
fn a_sentence_has_about_thirty_words() {
    for beat in beats() {
        let sentence = explain::sentence(Locale::default(), beat);
        assert!((2..=33).contains(&sentence.split_whitespace().count()), "{sentence:?}");
    }
}

/// Settings store a screen's key, so every key that was ever released must lead somewhere.
#[test]
fn a_place_stored_by_an_earlier_release_opens_in_the_chapter_on_its_subject() {
    for (chapter, keys) in [
        ("rules", "rules-take rules-ends rules-margin"),
        ("greedy", "greedy-who greedy-why greedy-better"),
        ("state", "interval-cell interval-path interval-define interval-whose"),
        ("recurrence", "interval-sign interval-recurrence fill-base"),
        ("recursion", "tree-calls tree-count tree-forty tree-memo tree-table"),
        ("fill", "fill-two fill-three fill-corner fill-quiz needs-cost"),
        ("reading", "read-move read-path read-scores best-lighter"),
        ("order", "order-any order-wrong order-descending order-rolling"),
        ("parity", "parity-odd parity-offer parity-collect parity-steal parity-true"),
        ("best", "best-parity best-again"),
        ("conditions", "needs-count needs-total needs-equal needs-positive"),
        ("recipe", "needs-write"),
    ] {
        for key in keys.split(' ') {
            assert_eq!(screen_named(key).map(|screen| chapters()[screen.chapter].key.as_str()), Some(chapter), "{key}");
        }
    }
}
