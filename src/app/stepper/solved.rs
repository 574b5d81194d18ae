//! What is derived from a row, worked out once for each edit and not for each frame.

use std::cell::OnceCell;

use strum::IntoEnumIterator;

use crate::{
    figure::{piles::Scale, table::widest_value},
    game::{Condition, End, Game, Piles, Player},
    play::Strategy,
    solve::{Order, ParitySums, Table, margin},
};

pub struct Solved {
    pub piles: Piles,
    pub margin: i64,
    pub sums: ParitySums,
    pub scale: Scale,
    /// `None` past the table's limit.
    pub table: Option<Table>,
    pub perfect_line: Vec<End>,
    pub widest_value: usize,
    unmet: Vec<Condition>,
    misordered: OnceCell<Option<Table>>,
    games_against_perfect: OnceCell<Vec<(Strategy, Game)>>,
}

impl Solved {
    /// An `earlier` table lends its memory, and the cells that have not changed.
    pub fn new(piles: &Piles, earlier: Option<Table>) -> Self {
        let table = earlier.map_or_else(|| Table::new(piles), |table| table.updated(piles)).ok();
        Self {
            piles: piles.clone(),
            margin: margin(piles),
            sums: ParitySums::new(piles),
            scale: Scale::of(piles),
            perfect_line: table.as_ref().map(|table| table.perfect_line(Some(piles.whole()))).unwrap_or_default(),
            widest_value: table.as_ref().map_or(1, widest_value),
            table,
            unmet: Condition::iter().filter(|&condition| !piles.meets(condition)).collect(),
            misordered: OnceCell::new(),
            games_against_perfect: OnceCell::new(),
        }
    }

    pub fn meets(&self, condition: Condition) -> bool {
        !self.unmet.contains(&condition)
    }

    pub fn is_classic(&self) -> bool {
        self.unmet.is_empty()
    }

    /// The table as `order` leaves it.
    pub fn table_in(&self, order: Order) -> Option<&Table> {
        if order.is_sound() {
            return self.table.as_ref();
        }
        self.misordered.get_or_init(|| Table::filled_in(order, &self.piles).ok()).as_ref()
    }

    /// The game that `strategy` plays against perfect replies, if it can take the first seat.
    pub fn against_perfect(&self, strategy: Strategy) -> Option<&Game> {
        let table = self.table.as_ref()?;
        let games = self.games_against_perfect.get_or_init(|| {
            let seated = Strategy::iter().filter(|strategy| strategy.check(Player::First, self.piles.count()).is_ok());
            seated.map(|strategy| (strategy, strategy.against_perfect(table))).collect()
        });
        games.iter().find(|(known, _)| *known == strategy).map(|(_, game)| game)
    }
}
