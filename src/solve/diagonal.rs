//! The recurrence, one length at a time.
//!
//! Leads are held as `f64`. Within the table's limit they stay far below 2⁵³ and so are exact, and every
//! processor has a vector maximum for floats, which not all have for 64-bit integers.

use super::Table;
use crate::game::{End, Piles};

pub fn floats(piles: &Piles) -> Vec<f64> {
    piles.sizes().iter().map(|&size| size as f64).collect()
}

/// The leads on the intervals of `length`, from those of the length before. All slices start at one left end.
///
/// `below_weight` is 1, or 0 for the loop order that reads `f[l+1][r]` before it is filled.
pub fn leads<'a>(
    piles: &'a [f64],
    length: usize,
    shorter: &'a [f64],
    below_weight: f64,
) -> impl Iterator<Item = f64> + 'a {
    let lefts = piles.iter().zip(&shorter[1..]).map(move |(pile, below)| pile - below * below_weight);
    let rights = piles[length - 1..].iter().zip(shorter).map(|(pile, beside)| pile - beside);
    lefts.zip(rights).map(|(a, b)| if a > b { a } else { b })
}

/// `first`, which is the diagonal of `length`, and then each longer one.
fn from(piles: &[f64], length: usize, first: Vec<f64>) -> impl Iterator<Item = (usize, Vec<f64>)> + '_ {
    std::iter::successors(Some((length, first)), |(length, shorter)| {
        (length + 1 < piles.len()).then(|| (length + 1, leads(piles, length + 1, shorter, 1.0).collect()))
    })
}

/// A perfect game, left on ties, with no table: touching fresh memory is most of what a table costs.
///
/// Only every so many diagonals are kept. On the way back down, the few cells that the game can reach
/// between two of them are computed again.
pub fn perfect_game(piles: &Piles) -> Option<Vec<End>> {
    const KEPT_EVERY: usize = 64;
    let sizes = floats(Some(piles).filter(|piles| piles.count() <= Table::MAX_PILES)?);
    let kept: Vec<_> = from(&sizes, 0, vec![0.0; sizes.len() + 1]).step_by(KEPT_EVERY).collect();
    let (mut moves, mut left) = (Vec::new(), 0);
    for (length, diagonal) in kept.into_iter().rev() {
        let (start, remaining) = (left, &sizes[left..left + sizes.len() - moves.len()]);
        let reachable: Vec<_> =
            from(remaining, length, diagonal[left..=left + remaining.len() - length].to_vec()).collect();
        for (shorter, leads) in reachable.into_iter().rev() {
            let takes_left = sizes[left] - leads[left - start + 1] >= sizes[left + shorter] - leads[left - start];
            moves.push(if takes_left { End::Left } else { End::Right });
            left += usize::from(takes_left);
        }
    }
    Some(moves)
}
