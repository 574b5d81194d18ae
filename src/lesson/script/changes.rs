//! What a beat changes on the stage, as the script writes it.

use std::num::NonZero;

use serde::Deserialize;

use super::{Picture, Scene, Term};
use crate::{
    game::{End, Game, Interval},
    lesson::Drill,
    play::{Duel, Play, Seats, Solo},
    problem::Row,
    solve::{Method, Order},
};

/// A field that is left out stays as it was at the beat before.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Changes {
    figures: Option<Vec<Vec<Picture>>>,
    worked: Option<bool>,
    terms: Option<Vec<Term>>,
    shown: Option<NonZero<usize>>,
    lit: Option<Vec<usize>>,
    lit_moves: Option<Letters>,
    lit_lines: Option<Vec<usize>>,

    cell: Option<WrittenCell>,
    tried: Option<usize>,
    read: Option<usize>,
    named_ends: Option<bool>,
    /// As files write them, which depends on the problem.
    moves: Option<String>,
    volunteer: Option<bool>,
    drill: Option<Drill>,
    parity: Option<bool>,
    order: Option<Order>,
    fill: Option<usize>,
    method: Option<Method>,
    calls: Option<NonZero<u64>>,
}

impl Changes {
    pub fn applied_to(self, earlier: &Scene) -> Scene {
        let earlier = earlier.clone();
        let tried_so_far = if self.cell.is_some() { 0 } else { earlier.tried };
        Scene {
            columns: self.figures.unwrap_or(earlier.columns),
            worked: self.worked.unwrap_or(earlier.worked),
            terms: self.terms.unwrap_or(earlier.terms),
            shown: self.shown.map(NonZero::get).or(earlier.shown),
            lit: self.lit.unwrap_or(earlier.lit),
            lit_moves: self.lit_moves.map(|letters| letters.0).or(earlier.lit_moves),
            lit_lines: self.lit_lines.unwrap_or(earlier.lit_lines),
            cell: self.cell.map_or(earlier.cell, |cell| cell.0),
            tried: self.tried.unwrap_or(tried_so_far),
            read: self.read.unwrap_or(earlier.read),
            named_ends: self.named_ends.unwrap_or(earlier.named_ends),
            play: self
                .moves
                .map(|moves| played(earlier.play.row(), &moves).expect("embedded and tested"))
                .unwrap_or(earlier.play),
            volunteer: self.volunteer.unwrap_or(earlier.volunteer),
            drill: self.drill.or(earlier.drill),
            parity: self.parity.unwrap_or(earlier.parity),
            order: self.order.unwrap_or(earlier.order),
            fill: self.fill.unwrap_or(earlier.fill),
            method: self.method.unwrap_or(earlier.method),
            last_call: self.calls.map(|calls| calls.get() - 1).or(earlier.last_call),
            returns_held: 0,
        }
    }
}

fn played(row: Row, moves: &str) -> Option<Play> {
    Some(match row.as_stones() {
        Some(piles) => {
            Play::Duel(Duel { game: Game::with_moves(piles, End::parse_all(moves)?), seats: Seats::TWO_HUMANS })
        }
        None => Play::Solo(Solo::with_written_moves(row, moves).ok()?),
    })
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Letters(Vec<End>);

impl TryFrom<String> for Letters {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        End::parse_all(&letters).map(Self).ok_or("expected L and R")
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<usize>")]
struct WrittenCell(Option<Interval>);

impl TryFrom<Vec<usize>> for WrittenCell {
    type Error = &'static str;

    fn try_from(ends: Vec<usize>) -> Result<Self, Self::Error> {
        match ends[..] {
            [] => Ok(Self(None)),
            [left, right] if (1..=right).contains(&left) => Ok(Self(Interval::new(left, right))),
            _ => Err("expected [left, right] or []"),
        }
    }
}
