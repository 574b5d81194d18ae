//! Strategies: their reasons, their counterexamples, and the challenges.

use crate::{
    game::{Condition, End, Turn},
    play::{Challenge, Flaw, Search, SearchOutcome, Strategy, look_ahead},
    solve::{Parity, ParitySums, Table},
    text::{About, Locale, say, signed},
};

/// Why `strategy` made this move.
pub fn reason(locale: Locale, strategy: Strategy, table: &Table, turn: Turn) -> String {
    let Turn { from, end, .. } = turn;
    let cell = table.cell(from);
    let parity = Parity::of(turn.position());
    let looking_ahead = |moves: usize| {
        let lead = |end| signed(look_ahead(table.piles(), from, end, moves));
        say!(locale, "reason-ahead", moves = moves, this = lead(end), that = lead(end.other()))
    };
    let why = match strategy {
        _ if cell.is_base() => say!(locale, "hint-last"),
        Strategy::Perfect => {
            say!(locale, "reason-perfect", this = signed(cell.option(end)), that = signed(cell.option(end.other())))
        }
        Strategy::Greedy => say!(locale, "reason-greedy", that = cell.pile(end.other())),
        Strategy::Ahead2 => looking_ahead(2),
        Strategy::Ahead4 => looking_ahead(4),
        Strategy::Parity => {
            let sums = ParitySums::new(table.piles());
            say!(locale, "reason-parity", parity = parity, this = sums.of(parity), that = sums.of(parity.other()))
        }
        Strategy::ParityAgain => {
            let sums = ParitySums::within(table.piles(), from);
            say!(locale, "reason-parity-again", parity = parity, this = sums.of(parity), that = sums.of(parity.other()))
        }
        Strategy::Random => say!(locale, "reason-random"),
    };
    locale.join([say!(locale, "reason-took", end = end, pile = turn.size), why])
}

pub fn search_outcome(locale: Locale, strategy: Strategy, flaw: Flaw, outcome: &SearchOutcome) -> String {
    match outcome {
        SearchOutcome::Found(piles) => {
            let Ok(table) = Table::new(piles) else { return String::new() };
            say!(
                locale,
                "search-found",
                flaw = flaw,
                row = piles.to_string(),
                lead = signed(strategy.against_perfect(&table).lead()),
                margin = signed(table.margin())
            )
        }
        SearchOutcome::Impossible => say!(locale, "search-impossible", perfect = strategy == Strategy::Perfect),
        SearchOutcome::Exhausted => {
            say!(locale, "search-exhausted", count = Search::MOST_PILES, largest = Search::LARGEST_PILE)
        }
    }
}

/// How near the row is to meeting a challenge, with advice until it does.
pub fn challenge(locale: Locale, challenge: Challenge, table: &Table) -> String {
    let piles = table.piles();
    let margin = signed(table.margin());
    let state = match challenge {
        Challenge::GreedyLoses => {
            let greedy = signed(Strategy::Greedy.against_perfect(table).lead());
            say!(locale, "challenge-greedy-loses-state", greedy = greedy, margin = margin)
        }
        Challenge::SmallerEndBest => {
            let corner = table.cell(piles.whole());
            say!(
                locale,
                "challenge-smaller-end-best-state",
                left = corner.pile(End::Left),
                right = corner.pile(End::Right),
                a = signed(corner.option(End::Left)),
                b = signed(corner.option(End::Right))
            )
        }
        Challenge::ParityFallsShort => say!(
            locale,
            "challenge-parity-falls-short-state",
            even = piles.meets(Condition::EvenCount),
            parity = signed(ParitySums::new(piles).margin()),
            margin = margin
        ),
        Challenge::FirstPlayerLoses => say!(locale, "challenge-first-player-loses-state", margin = margin),
    };
    if challenge.is_met(table) { state } else { locale.join([state, challenge.about(locale)]) }
}
