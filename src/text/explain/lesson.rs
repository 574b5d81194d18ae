//! The words of the lesson.

use super::{call, cell_in_table, last_move, status};
use crate::{
    game::{End, Game},
    lesson::{Beat, Choice, Fact, Facts, RecipeStep, Screen, Words, beats},
    play::Seats,
    problem::Row,
    solve::{CallTree, Cell, Moment, Progress, Solution},
    text::{Arg, Locale, PileAt, grouped, number, say, uses_keys},
};

/// A count gets its thousands marked, since nothing on the stage is a list.
pub fn grouped_number(value: i64) -> String {
    u64::try_from(value).map_or_else(|_| number(value), grouped)
}

fn args(locale: Locale, facts: &Facts) -> Vec<(&'static str, Arg)> {
    let interval = facts.interval;
    let input = |end| locale.notation.cell(interval.without(end).unwrap_or(interval));
    let mut args: Vec<_> = facts.iter().map(|(fact, value)| (fact.into(), grouped_number(value).into())).collect();
    args.extend([
        ("piles", interval.into()),
        ("l", PileAt(interval.left()).into()),
        ("cell", locale.notation.cell(interval).into()),
        ("below-cell", input(End::Left).into()),
        ("beside-cell", input(End::Right).into()),
    ]);
    args
}

pub fn headline(locale: Locale, screen: &Screen) -> String {
    locale.format(&headline_key(screen), args(locale, &beats()[screen.beats.start].facts()))
}

/// The beat's sentence. At a question and at its answer, that is the question.
pub fn sentence(locale: Locale, beat: &Beat) -> String {
    let scene = &beat.scene;
    let table = beat.table();
    let order = scene.order;
    let row = Row::from(beat.row());
    let filled = Progress { order, shape: row.shape(), filled: scene.fill }.current();
    let tree = CallTree::new(&row, scene.method);
    let moment =
        tree.as_ref().zip(scene.last_call).map(|(tree, call)| Moment { tree, call, returns_held: scene.returns_held });
    let told = match &beat.words {
        Words::Say(key) | Words::Ask(key, _) | Words::Answer(key, _) => {
            Some(locale.format(&sentence_key(key), args(locale, &beat.facts())))
        }
        Words::Move => move_and_result(locale, &scene.game(beat.row()), Seats::TWO_HUMANS),
        Words::Cell => filled
            .zip(Solution::filled_in(order, &row))
            .map(|(interval, shown)| cell_in_table(locale, &shown, table.solution(), interval)),
        Words::Overwrite => filled.map(|interval| overwritten(locale, table.cell(interval))),
        Words::Call => moment.map(|moment| call(locale, &row, moment.tree, moment.active())),
        Words::Return => moment.map(|moment| returned(locale, table.cell(moment.active().interval))),
    };
    told.unwrap_or_default()
}

/// The last move, and the result if that has ended the game.
pub fn move_and_result(locale: Locale, game: &Game, seats: Seats) -> Option<String> {
    let last_move = last_move(locale, game.turns().last()?, seats);
    Some(locale.join([last_move].into_iter().chain(game.is_over().then(|| status(locale, game, seats)))))
}

fn overwritten(locale: Locale, new: Cell) -> String {
    let name = locale.notation.cell(new.interval);
    match new.interval.without(End::Left) {
        Some(old) => {
            say!(locale, "stage-overwritten", cell = name, value = new.value(), old = locale.notation.cell(old))
        }
        None => say!(locale, "stage-row-started", cell = name, value = new.value()),
    }
}

fn returned(locale: Locale, cell: Cell) -> String {
    say!(
        locale,
        "stage-returned",
        piles = cell.interval,
        left = cell.option(End::Left),
        right = cell.option(End::Right),
        value = cell.value()
    )
}

/// The answer, or why this choice is not it.
pub fn reply(locale: Locale, beat: &Beat, choice: Choice) -> String {
    reply_key(beat, choice).map(|key| locale.format(&key, args(locale, &beat.facts()))).unwrap_or_default()
}

pub fn choice(locale: Locale, choice: Choice) -> String {
    choice.number.map_or_else(|| locale.format(&choice_key(choice), []), grouped_number)
}

pub fn fact_label(locale: Locale, fact: Fact, facts: &Facts) -> String {
    locale.format(&fact_key(fact), args(locale, facts))
}

/// How the stone game settles this step.
pub fn recipe_example(locale: Locale, step: RecipeStep) -> String {
    locale.format(&example_key(step), [])
}

fn headline_key(screen: &Screen) -> String {
    format!("headline-{}", screen.key)
}

fn sentence_key(key: &str) -> String {
    format!("lesson-{key}")
}

fn reply_key(beat: &Beat, choice: Choice) -> Option<String> {
    let (Words::Ask(key, _) | Words::Answer(key, _)) = &beat.words else { return None };
    Some(format!("lesson-{key}-{}", if choice.is_right { "answer" } else { choice.name }))
}

fn choice_key(choice: Choice) -> String {
    format!("choice-{}", choice.name)
}

fn fact_key(fact: Fact) -> String {
    format!("fact-{}", <&str>::from(fact))
}

fn example_key(step: RecipeStep) -> String {
    format!("recipe-{}-here", <&str>::from(step))
}

#[cfg(test)]
fn keys_of(beat: &'static Beat) -> Vec<String> {
    let mut keys = vec![headline_key(&crate::lesson::screens()[beat.screen])];
    if let Words::Say(key) | Words::Ask(key, _) = &beat.words {
        keys.push(sentence_key(key));
    }
    for choice in beat.choices() {
        keys.extend(reply_key(beat, choice));
        keys.extend(choice.number.is_none().then(|| choice_key(choice)));
    }
    keys.extend(beat.scene.facts().map(fact_key));
    keys
}

uses_keys!(
    beats().iter().flat_map(keys_of).chain(RecipeStep::iter().map(example_key)),
    args(Locale::default(), &beats()[0].facts()).into_iter().map(|(name, _)| name)
);
