//! The words of the lesson.

use super::{call, candidate, cell_in_table, last_move, solo, status};
use crate::{
    game::{End, Game},
    lesson::{Beat, Choice, Fact, Facts, Outline, RecipeStep, Screen, Words, beats, cells_to_read},
    play::{Move, Play, Seats, Solo},
    problem::{Cost, Problem, Tactic},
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
    let part = |side| facts.candidate.input(side).map_or(interval, |input| input.cell);
    let item = |end| facts.row.entry(interval.position(end));
    let mut args: Vec<_> = facts.iter().map(|(fact, value)| (fact.into(), grouped_number(value).into())).collect();
    args.extend([
        ("piles", interval.into()),
        ("l", PileAt(interval.left()).into()),
        ("cell", locale.notation.cell(interval).into()),
        ("below-cell", input(End::Left).into()),
        ("beside-cell", input(End::Right).into()),
        ("k", PileAt(facts.candidate.choice.split_point().unwrap_or(interval.left())).into()),
        ("left-part", part(End::Left).into()),
        ("right-part", part(End::Right).into()),
        ("left-item", item(End::Left).into()),
        ("right-item", item(End::Right).into()),
    ]);
    args
}

pub fn headline(locale: Locale, screen: &Screen) -> String {
    locale.format(&headline_key(screen), args(locale, &beats()[screen.beats.start].facts()))
}

/// A lesson's number and title.
pub fn lesson_name(locale: Locale, outline: &Outline) -> String {
    say!(locale, "stage-lesson", number = outline.number, title = headline(locale, outline.title_screen()))
}

pub fn subtitle(locale: Locale, outline: &Outline) -> String {
    locale.format(&subtitle_key(outline), [])
}

/// The beat's sentence. At a question and at its answer, that is the question.
pub fn sentence(locale: Locale, beat: &Beat) -> String {
    let scene = &beat.scene;
    let solution = beat.solution();
    let order = scene.order;
    let row = beat.row();
    let filled = Progress { order, shape: row.shape(), filled: scene.fill }.current();
    let tree = CallTree::new(row, scene.method);
    let moment =
        tree.as_ref().zip(scene.last_call).map(|(tree, call)| Moment { tree, call, returns_held: scene.returns_held });
    let told = match &beat.words {
        Words::Say(key) | Words::Ask(key, _) | Words::Answer(key, _) => {
            let mut args = args(locale, &beat.facts());
            args.extend(scene.play.solo().map(|_| ("way", best_way(locale, &solution).into())));
            Some(locale.format(&sentence_key(key), args))
        }
        Words::Move => match &scene.play {
            Play::Duel(duel) => move_and_result(locale, &duel.game, Seats::TWO_HUMANS),
            Play::Solo(game) => solo_move(locale, game),
        },
        Words::Cell => filled
            .zip(Solution::filled_in(order, row))
            .map(|(interval, shown)| cell_in_table(locale, &shown, &solution, &shown.derive(interval))),
        Words::Candidate => {
            scene.cell.zip(scene.candidate()).map(|(cell, index)| candidate(locale, row, &solution.derive(cell), index))
        }
        Words::ReadBack => {
            cells_to_read(&solution).get(scene.read - 1).map(|&(cell, _)| solo::read_back(locale, &solution, cell))
        }
        Words::Overwrite => filled.map(|interval| overwritten(locale, (&solution.derive(interval)).into())),
        Words::Call => moment.map(|moment| call(locale, row, moment.tree, moment.active())),
        Words::Return => moment.map(|moment| returned(locale, (&solution.derive(moment.active().interval)).into())),
    };
    told.unwrap_or_default()
}

/// No line breaks inside it.
fn best_way(locale: Locale, solution: &Solution) -> String {
    solo::written(locale, &Solo::played_by(Tactic::Perfect, solution)).replace(' ', "\u{a0}")
}

/// The last move of a game for one player, by the numbers that the class sees and not by positions.
pub fn solo_move(locale: Locale, game: &Solo) -> Option<String> {
    let row = game.row();
    let step = *game.steps().last()?;
    let cost = grouped_number(step.cost.value());
    let size = |side| row.candidate(step.cell, step.choice).input(side).map_or(0, |part| row.sum(part.cell));
    Some(match (step.made, step.cost) {
        (Move::Burst(_), Cost::Product([left, size, right])) => {
            say!(locale, "stage-burst", left = left, size = size, right = right, cost = cost)
        }
        (_, Cost::Product([rows, shared, columns])) => {
            say!(locale, "stage-multiplied", rows = rows, shared = shared, columns = columns, cost = cost)
        }
        (Move::Join(_), _) => {
            say!(locale, "stage-joined", left = size(End::Left), right = size(End::Right), cost = cost)
        }
        _ => say!(locale, "stage-moved", order = solo::move_name(locale, row, step)),
    })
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

/// How the stone game settles this step, or else interval DP at large.
pub fn recipe_example(locale: Locale, step: RecipeStep, problem: Problem) -> String {
    locale.format(&example_key(step, problem), [])
}

fn subtitle_key(outline: &Outline) -> String {
    format!("subtitle-{}", outline.title_screen().key)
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

fn example_key(step: RecipeStep, problem: Problem) -> String {
    format!("recipe-{}-{}", <&str>::from(step), if problem == Problem::Stones { "here" } else { "in-general" })
}

#[cfg(test)]
fn keys_of(beat: &'static Beat) -> Vec<String> {
    let screen = &crate::lesson::screens()[beat.screen];
    let mut keys = vec![headline_key(screen), subtitle_key(screen.outline())];
    if beat.scene.has(crate::lesson::Picture::Recipe) {
        keys.extend(
            <RecipeStep as strum::IntoEnumIterator>::iter().map(|step| example_key(step, beat.row().problem())),
        );
    }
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
    beats().iter().flat_map(keys_of),
    beats().iter().flat_map(|beat| args(Locale::default(), &beat.facts())).map(|(name, _)| name).chain(["way"])
);
