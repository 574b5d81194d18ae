use strum::IntoEnumIterator;

use super::*;
use crate::{
    game::{End, Game, Interval, row},
    play::SeededRng,
    solve::{Table, margin},
    text::{Locale, Notation, explain},
};

#[test]
fn each_mistake_is_named_and_shown_with_the_cells_numbers() {
    // f[1][3] = max(9 − 13, 15 − 7) = 8, and the mover scores 17.
    let piles = row(&[9, 2, 15]);
    let cell = Table::new(&piles).unwrap().cell(piles.whole());
    let cases = [
        (22, Mistake::AddedLead, "9 + 13 = 22"),
        (-4, Mistake::Minimum, "9 − 13 = −4"),
        (15, Mistake::Greedy, "15"),
        (2, Mistake::WrongPairing, "f[1][2]"),
        (17, Mistake::Score, "17"),
        (-8, Mistake::WrongSign, "−8"),
    ];
    for (value, mistake, numbers) in cases {
        assert_eq!(Mistake::behind(&piles, cell, Answer::Value(value)), [mistake]);
        for locale in Locale::iter().filter(|locale| locale.notation == Notation::FromOne) {
            let shown = explain::mistake(locale, mistake, cell, Answer::Value(value));
            assert!(shown.contains(numbers), "{shown}");
        }
    }
    assert_eq!(Mistake::behind(&piles, cell, Answer::Value(100)), []);
    let beside = Interval::new(1, 2).unwrap();
    assert_eq!(Mistake::behind(&piles, cell, Answer::Input(End::Left, beside)), [Mistake::WrongPairing]);
}

#[test]
fn where_several_mistakes_fit_all_are_named() {
    let piles = row(&[5, 3]);
    let cell = Table::new(&piles).unwrap().cell(piles.whole());
    assert_eq!(Mistake::behind(&piles, cell, Answer::Value(5)), [Mistake::Greedy, Mistake::Score]);
}

#[test]
fn a_tie_accepts_both_ends() {
    let table = Table::new(&row(&[4, 4])).unwrap();
    for end in End::BOTH {
        let mut quiz = Quiz::new(Question::End, 2);
        quiz.answer(&table, Answer::End(end));
        assert_eq!((quiz.at_first_try, quiz.target()), (1, None));
    }
}

#[test]
fn the_fresh_row_exposes_its_mistake() {
    for mistake in Mistake::iter() {
        assert!(mistake.exposure(&mistake.exposing_row(&mut SeededRng::new(1, 0))) >= 3, "{mistake:?}");
    }
}

#[test]
fn the_examples_have_their_known_margins() {
    let margins: Vec<_> = Example::all().iter().map(|example| margin(&example.piles())).collect();
    assert_eq!(margins, [1, 3, 1, 5, 5, 3, 3, 5, 1, -1, 0, 2]);
}

#[test]
fn both_real_inputs_are_among_those_offered() {
    let table = Table::new(&row(&[3, 1, 4, 1, 5])).unwrap();
    let mut quiz = Quiz::new(Question::Inputs, 5);
    while let Some(target) = quiz.target() {
        let offered = quiz.offered_inputs();
        assert!(End::BOTH.iter().all(|&end| offered.contains(&target.without(end).unwrap())), "{target:?}");
        assert!(offered.len() > 2 && offered.iter().all(|cell| cell.right() <= 5), "{target:?}");
        quiz.show_answer(&table);
    }
}

/// The first player's final lead in every way that a drill can go, whatever the learner and chance do.
fn endings(drill: &DrillGame, table: &Table) -> Vec<i64> {
    let (Some(remaining), Some(mover)) = (drill.game.remaining(), drill.game.mover()) else {
        return vec![drill.game.lead()];
    };
    let ends: Vec<_> = match drill.seats().of(mover).strategy() {
        Some(strategy) => (0..8).map(|seed| strategy.choose(table, remaining, seed)).collect(),
        None => End::BOTH.into(),
    };
    let after = |end| DrillGame { drill: drill.drill, game: drill.game.continued([end]) };
    ends.into_iter().flat_map(|end| endings(&after(end), table)).collect()
}

#[test]
fn the_computer_never_loses_a_drill_whose_point_is_that_the_proof_fails() {
    for (example, best) in [(Example::odd_count(), -1), (Example::equal_sums(), 0)] {
        let table = Table::new(&example.piles()).unwrap();
        let drill = DrillGame { drill: Drill::Collect(crate::solve::Parity::Even), game: Game::new(example.piles()) };
        assert_eq!(endings(&drill, &table).into_iter().max(), Some(best), "{}", example.key);
    }
}
