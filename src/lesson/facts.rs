use crate::{
    game::{End, Interval, Player},
    play::Strategy,
    solve::{Method, Order, Parity, ParitySums, Table},
};

/// Every figure that the lesson may quote or ask for, worked out by the solver.
#[derive(Clone, Debug)]
pub struct Facts(Vec<(&'static str, i64)>);

impl Facts {
    /// For a short row, and one of its cells.
    pub fn new(table: &Table, interval: Interval) -> Self {
        let piles = table.piles();
        let cell = table.cell(interval);
        let sums = ParitySums::new(piles);
        let margin = table.margin();
        let scores = piles.scores(piles.whole(), margin);
        let greedy = Strategy::Greedy.against_perfect(table);
        let wrong = Table::filled_in(Order::LeftAscending, piles).map_or(margin, |wrong| wrong.margin());
        let work = |method: Method, count| method.work(count) as i64;
        let mover = Player::on_turn(piles.count() - interval.length());
        let odd_ends = End::BOTH.into_iter().filter(|&end| Parity::of(interval.position(end)) == Parity::Odd).count();
        Self(vec![
            ("zero", 0),
            ("n", piles.count() as i64),
            ("total", piles.total()),
            ("margin", margin),
            ("first", scores.mover),
            ("second", scores.other),
            ("greedy", greedy.lead()),
            ("greedy-first", greedy.score(Player::First)),
            ("greedy-second", greedy.score(Player::Second)),
            ("odd", sums.odd),
            ("even", sums.even),
            ("odd-sized", piles.sizes().iter().filter(|&size| size % 2 != 0).sum()),
            ("parity", sums.margin()),
            ("again", Strategy::ParityAgain.against_perfect(table).lead()),
            ("parity-gap", margin - sums.margin()),
            ("wrong", wrong),
            ("wrong-gap", (margin - wrong).abs()),
            ("calls", work(Method::Recursion, piles.count())),
            ("memo", work(Method::Memo, piles.count())),
            ("cells", work(Method::Table, piles.count())),
            ("calls40", work(Method::Recursion, 40)),
            ("memo40", work(Method::Memo, 40)),
            ("cells40", work(Method::Table, 40)),
            ("l", interval.left() as i64),
            ("r", interval.right() as i64),
            ("pl", cell.pile(End::Left)),
            ("pr", cell.pile(End::Right)),
            ("below", cell.input(End::Left)),
            ("beside", cell.input(End::Right)),
            ("a", cell.option(End::Left)),
            ("b", cell.option(End::Right)),
            ("a-over-b", cell.option(End::Left) - cell.option(End::Right)),
            ("added", cell.pile(End::Left) + cell.input(End::Left)),
            ("value", cell.value()),
            ("negated", -cell.value()),
            ("for-first", mover.view(cell.value())),
            ("odd-ends-over-one", odd_ends as i64 - 1),
        ])
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, i64)> {
        self.0.iter().copied()
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }
}
