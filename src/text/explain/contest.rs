//! A match between two people, by their names.

use crate::{
    game::{Game, Player},
    play::{Contest, Each, GradedMove, Person},
    text::{Locale, say},
};

pub fn name(locale: Locale, names: &Each<String>, person: Person) -> String {
    match names.of(person).trim() {
        "" => unnamed(locale, person),
        name => name.into(),
    }
}

pub fn unnamed(locale: Locale, person: Person) -> String {
    say!(locale, "contest-unnamed", host = person == Person::Host)
}

pub fn title(locale: Locale, contest: Contest) -> String {
    say!(locale, "contest-title", round = contest.round(), second = contest.first_game().is_some())
}

pub fn score(locale: Locale, names: &Each<String>, contest: Contest, game: &Game) -> String {
    let won = contest.rounds_won(game);
    let [host, guest] = [Person::Host, Person::Guest].map(|person| name(locale, names, person));
    say!(locale, "contest-score", host = host, guest = guest, hostwon = won.host, guestwon = won.guest)
}

pub fn headline(locale: Locale, names: &Each<String>, contest: Contest, game: &Game) -> String {
    if let Some(mover) = game.mover() {
        return say!(locale, "contest-turn", name = name(locale, names, contest.seated_as(mover)));
    }
    let stones = contest.stones(game);
    let (high, low) = (stones.host.max(stones.guest), stones.host.min(stones.guest));
    let over = contest.round_ends_with(game);
    match stones.leader() {
        Some(leader) => {
            say!(locale, "contest-lead", over = over, name = name(locale, names, leader), high = high, low = low)
        }
        None => say!(locale, "contest-level", over = over, stones = high),
    }
}

/// What decides the round.
pub fn aim(locale: Locale, names: &Each<String>, contest: Contest, game: &Game) -> String {
    let second = contest.seated_as(Player::Second);
    match contest.first_game() {
        _ if contest.round_ends_with(game) => score(locale, names, contest, game),
        None => say!(locale, "contest-first-game", name = name(locale, names, second)),
        Some(stones) => {
            let [host, guest] = [Person::Host, Person::Guest].map(|person| name(locale, names, person));
            say!(
                locale,
                "contest-second-game",
                host = host,
                guest = guest,
                hosttook = stones.host,
                guesttook = stones.guest
            )
        }
    }
}

pub fn key_move(locale: Locale, mover: String, graded: GradedMove) -> String {
    let (taken, other) = (graded.turn.end, graded.turn.end.other());
    say!(
        locale,
        "contest-key-move",
        name = mover,
        best = graded.cell.is_best(taken),
        pile = graded.turn.size,
        other = graded.cell.pile(other),
        by = (graded.cell.option(taken) - graded.cell.option(other)).abs()
    )
}
