//! Stone games that are won or lost by one move, at which the larger end is the wrong one.

use super::Difficulty;
use crate::{
    game::{End, Game, Interval, Piles, Player},
    play::{Duel, Seats, SeededRng, Strategy},
    solve::{ParitySums, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    EvenCount,
    OddCount,
    SecondSeat,
    MidGame,
}

impl Setup {
    pub fn opening(self, difficulty: Difficulty) -> usize {
        match self {
            Self::EvenCount | Self::OddCount => 0,
            Self::SecondSeat => 1,
            Self::MidGame => difficulty.pick([2, 2, 2, 4, 4]),
        }
    }

    /// On an even count under 6, choosing the heavier colour at each turn is perfect play. On an odd count over 7, a
    /// draw would take too long.
    fn piles_left(self, difficulty: Difficulty) -> usize {
        difficulty.pick(if self == Self::OddCount { [5, 7, 7, 7, 7] } else { [6, 8, 8, 10, 10] })
    }
}

/// The opening is perfect play by both sides, so par is the row's own margin.
pub fn draw(setup: Setup, difficulty: Difficulty, rng: &mut SeededRng) -> Duel {
    let opening = setup.opening(difficulty);
    let player = Player::on_turn(opening);
    let count = opening + setup.piles_left(difficulty);
    let largest = difficulty.pick([9, 12, 15, 15, 15]);
    // Left to chance, the trap would mostly be at the same turn, which is a trick in itself. It is hardly ever at
    // the first, and at the last it does not fool a look ahead.
    let trap_turn = (opening > 0).then(|| 1 + rng.below(difficulty.pick([1, 2, 2, 3, 2])));
    loop {
        let mut sizes: Vec<_> = (0..count).map(|_| 1 + rng.below(largest) as i64).collect();
        if setup == Setup::EvenCount {
            // Only with equal sums does adding up alternate piles not win.
            sizes[count - 1] += sizes.chunks(2).map(|pair| pair[0] - pair[1]).sum::<i64>();
            if !(1..=largest as i64).contains(&sizes[count - 1]) {
                continue;
            }
        }
        let Some(table) = Piles::new(sizes).ok().and_then(|piles| Table::new(&piles).ok()) else { continue };
        let whole = table.piles().whole();
        let par = player.view(table.margin());
        if par > 0
            && let Some(start) =
                std::iter::successors(Some(whole), |&piles| piles.without(table.cell(piles).best())).nth(opening)
            && only_trap(&table, start, par).is_some_and(|turn| trap_turn.is_none_or(|wanted| turn == wanted))
            && defeats_simple_strategies(&table, start, par, difficulty)
        {
            let game =
                Game::new(table.piles().clone()).continued(table.perfect_line(Some(whole)).into_iter().take(opening));
            return Duel { game, seats: Seats::against_perfect(player) };
        }
    }
}

/// The piles left at each of the player's turns, if they choose so and the replies are perfect.
fn turns(table: &Table, start: Interval, choose: impl Fn(Interval) -> End) -> impl Iterator<Item = Interval> {
    std::iter::successors(Some(start), move |&piles| {
        let rest = piles.without(choose(piles))?;
        rest.without(table.cell(rest).best())
    })
}

/// The turn, from 0, at which the larger end gives the win away, if there is one best line and it has one such turn.
fn only_trap(table: &Table, start: Interval, par: i64) -> Option<usize> {
    let line = turns(table, start, |piles| table.cell(piles).best());
    let cells: Vec<_> = line.filter(|piles| piles.length() > 2).map(|piles| table.cell(piles)).collect();
    let mut traps = cells.iter().enumerate().filter(|(_, cell)| {
        let other = cell.best().other();
        cell.pile(other) > cell.pile(cell.best()) && cell.value() - cell.option(other) > par
    });
    let (turn, _) = traps.next()?;
    (traps.next().is_none() && !cells.iter().any(|cell| cell.is_tie())).then_some(turn)
}

/// Greed loses, keeping to one colour does not win, and the cleverer strategies miss par.
fn defeats_simple_strategies(table: &Table, start: Interval, par: i64, difficulty: Difficulty) -> bool {
    let lead_with = |choose: &dyn Fn(Interval) -> End| {
        let lost = |piles| table.cell(piles).value() - table.cell(piles).option(choose(piles));
        par - turns(table, start, choose).map(lost).sum::<i64>()
    };
    let lead_of = |strategy: Strategy| lead_with(&|piles| strategy.choose(table, piles, 0));
    // Who takes over in mid-game would add up only the piles that are left.
    let heavier = ParitySums::within(table.piles(), start).heavier();
    lead_of(Strategy::Greedy) < 0
        && lead_of(Strategy::Parity) <= 0
        && lead_with(&|piles| heavier.end_of(piles).unwrap_or(End::Left)) <= 0
        && lead_of(Strategy::ParityAgain) < par
        && (difficulty.number() < Difficulty::MOST || lead_of(Strategy::Ahead2) < par)
}
