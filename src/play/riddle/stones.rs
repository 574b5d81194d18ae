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
    // Left to chance, the trap would mostly be at the same turn, which is a trick in itself. On an even count it is
    // hardly ever at the first, and at the last it does not fool a look ahead.
    let trap_turn = (setup != Setup::OddCount).then(|| 1 + rng.below(difficulty.pick([1, 2, 2, 3, 2])));
    loop {
        let sizes: Vec<_> = (0..count).map(|_| 1 + rng.below(largest) as i64).collect();
        let Some(table) = Piles::new(sizes).ok().and_then(|piles| Table::new(&piles).ok()) else { continue };
        let perfect = table.perfect_line(Some(table.piles().whole()));
        let game = Game::new(table.piles().clone()).continued(perfect.into_iter().take(opening));
        let par = player.view(table.margin());
        if let Some(start) = game.remaining()
            && par > 0
            && only_trap(&table, start, par).is_some_and(|turn| trap_turn.is_none_or(|wanted| turn == wanted))
            && defeats_simple_strategies(&table, start, difficulty)
        {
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

/// The turn, from 0, at which the larger end gives the win away, if it is right at every other turn of the one best line.
fn only_trap(table: &Table, start: Interval, par: i64) -> Option<usize> {
    let line = turns(table, start, |piles| table.cell(piles).best());
    let cells: Vec<_> = line.filter(|piles| piles.length() > 2).map(|piles| table.cell(piles)).collect();
    let mut traps =
        cells.iter().enumerate().filter(|(_, cell)| cell.pile(cell.best()) <= cell.pile(cell.best().other()));
    let (turn, trap) = traps.next()?;
    let tempting = trap.best().other();
    let is_decisive = trap.pile(tempting) > trap.pile(trap.best()) && trap.value() - trap.option(tempting) > par;
    (is_decisive && traps.next().is_none() && !cells.iter().any(|cell| cell.is_tie())).then_some(turn)
}

fn defeats_simple_strategies(table: &Table, start: Interval, difficulty: Difficulty) -> bool {
    let misses_par = |choose: &dyn Fn(Interval) -> End| {
        turns(table, start, choose).any(|piles| !table.cell(piles).is_best(choose(piles)))
    };
    let looking_ahead = (difficulty.number() == Difficulty::MOST).then_some(Strategy::Ahead2);
    // Who takes over in mid-game would add up only the piles that are left.
    let heavier = ParitySums::within(table.piles(), start).heavier();
    let mut strategies = [Strategy::ParityAgain, Strategy::Parity].into_iter().chain(looking_ahead);
    strategies.all(|strategy| misses_par(&|piles| strategy.choose(table, piles, 0)))
        && misses_par(&|piles| heavier.end_of(piles).unwrap_or(End::Left))
}
