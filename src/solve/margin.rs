use crate::game::Piles;

/// The first player's lead under perfect play, in linear time and with no table.
///
/// The method is Tomasz Idziaszek's, from "An optimal algorithm for calculating the profit in the
/// coins in a row game".
///
/// ```
/// use stone_game::{Piles, margin};
/// assert_eq!(margin(&Piles::new([10, 100, 10])?), -80);
/// # Ok::<(), stone_game::PilesError>(())
/// ```
pub fn margin(piles: &Piles) -> i64 {
    // Whoever uncovers a peak loses it and takes its far neighbour, so the three act as one pile.
    let mut valley: Vec<i64> = Vec::new();
    for &size in piles.sizes() {
        let mut after = size;
        while let [.., before, peak] = valley[..]
            && peak >= before.max(after)
        {
            after += before - peak;
            valley.truncate(valley.len() - 2);
        }
        valley.push(after);
    }

    // With no peak left, the larger end is the largest pile, and taking it is perfect play.
    let mut rest = &valley[..];
    let mut lead = 0;
    let mut sign = 1;
    while let (Some(&left), Some(&right)) = (rest.first(), rest.last()) {
        rest = if left >= right { &rest[1..] } else { &rest[..rest.len() - 1] };
        lead += sign * left.max(right);
        sign = -sign;
    }
    lead
}
