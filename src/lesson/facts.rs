//! Every figure that the lesson may quote, draw or ask for, worked out by the solver.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{
    game::{End, Interval, Player},
    play::Strategy,
    problem::Problem,
    solve::{Method, Order, Parity, ParitySums, Solution, Table},
};

/// The row that shows what a few more piles cost.
const LONG_ROW: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    Zero,
    // Of the whole row.
    N,
    NSquared,
    Total,
    Margin,
    /// The same, where it is set against a strategy's.
    BestMargin,
    FirstScore,
    SecondScore,
    GreedyMargin,
    GreedyScore,
    GreedysOpponent,
    OddSum,
    EvenSum,
    /// The piles whose size is odd, which is what "odd" is mistaken for.
    OddSizedSum,
    ParityMargin,
    ParityShortfall,
    WrongMargin,
    WrongOrderError,
    Calls,
    Cells,
    LongRow,
    LongSquared,
    LongCalls,
    LongMemoCalls,
    LongCells,
    // Of one cell.
    Value,
    Negated,
    LeftPile,
    RightPile,
    Below,
    Beside,
    LeftOption,
    RightOption,
    LeftOverRight,
    /// The left option with the wrong sign.
    Added,
    /// The cell as the first player sees it, in a game that has got there.
    ForFirst,
    /// 1 if both ends are odd, 0 if one is, and −1 if neither.
    OddEnds,
}

#[derive(Clone, Debug)]
pub struct Facts {
    pub interval: Interval,
    values: BTreeMap<Fact, i64>,
}

impl Facts {
    /// For a short row and one of its cells, or else the whole row's.
    pub fn new(table: &Table, interval: Option<Interval>) -> Self {
        let piles = table.piles();
        let count = piles.count();
        let interval = interval.filter(|interval| interval.right() <= count).unwrap_or(piles.whole());
        let cell = table.cell(interval);
        let sums = ParitySums::new(piles);
        let margin = table.margin();
        let greedy = Strategy::Greedy.against_perfect(table);
        let wrong = Solution::filled_in(Order::LeftAscending, &piles.into()).map_or(margin, |wrong| wrong.answer());
        let work = |method: Method, count: usize| method.growth(Problem::Stones)[count - 1] as i64;
        let is_odd = |end: &End| Parity::of(interval.position(*end)) == Parity::Odd;
        let value = |fact| match fact {
            Fact::Zero => 0,
            Fact::N => count as i64,
            Fact::NSquared => count.pow(2) as i64,
            Fact::Total => piles.total(),
            Fact::Margin | Fact::BestMargin => margin,
            Fact::FirstScore => piles.scores(piles.whole(), margin).mover,
            Fact::SecondScore => piles.scores(piles.whole(), margin).other,
            Fact::GreedyMargin => greedy.lead(),
            Fact::GreedyScore => greedy.score(Player::First),
            Fact::GreedysOpponent => greedy.score(Player::Second),
            Fact::OddSum => sums.odd,
            Fact::EvenSum => sums.even,
            Fact::OddSizedSum => piles.sizes().iter().filter(|&size| size % 2 != 0).sum(),
            Fact::ParityMargin => sums.margin(),
            Fact::ParityShortfall => margin - sums.margin(),
            Fact::WrongMargin => wrong,
            Fact::WrongOrderError => (margin - wrong).abs(),
            Fact::Calls => work(Method::Recursion, count),
            Fact::Cells => work(Method::Table, count),
            Fact::LongRow => LONG_ROW as i64,
            Fact::LongSquared => LONG_ROW.pow(2) as i64,
            Fact::LongCalls => work(Method::Recursion, LONG_ROW),
            Fact::LongMemoCalls => work(Method::Memo, LONG_ROW),
            Fact::LongCells => work(Method::Table, LONG_ROW),
            Fact::Value => cell.value(),
            Fact::Negated => -cell.value(),
            Fact::LeftPile => cell.pile(End::Left),
            Fact::RightPile => cell.pile(End::Right),
            Fact::Below => cell.input(End::Left),
            Fact::Beside => cell.input(End::Right),
            Fact::LeftOption => cell.option(End::Left),
            Fact::RightOption => cell.option(End::Right),
            Fact::LeftOverRight => cell.option(End::Left) - cell.option(End::Right),
            Fact::Added => cell.pile(End::Left) + cell.input(End::Left),
            Fact::ForFirst => Player::on_turn(count - interval.length()).view(cell.value()),
            Fact::OddEnds => End::BOTH.into_iter().filter(is_odd).count() as i64 - 1,
        };
        Self { interval, values: Fact::iter().map(|fact| (fact, value(fact))).collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Fact, i64)> {
        self.values.iter().map(|(&fact, &value)| (fact, value))
    }

    pub fn get(&self, fact: Fact) -> i64 {
        self.values[&fact]
    }
}
