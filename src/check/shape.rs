//! Rows of many shapes, since a mistake that evenly scattered numbers hide may show on runs, slopes or repeats.

use super::Bounds;
use crate::play::SeededRng;

pub const EXTREMES: usize = 3;
/// How many different numbers a row draws on. Few make ties, and many make none.
const SCALES: [i64; 7] = [9, 3, i64::MAX, 30, 2, 100, 5];

#[derive(Clone, Copy)]
enum Shape {
    Scattered,
    Rising,
    Falling,
    /// It rises and then falls, or the other way round.
    Bent,
    /// It reads the same both ways, but for at most one item.
    Mirrored,
    Runs,
    /// A short stretch, over and over.
    Repeating,
    /// Only the smallest number and one other.
    TwoKinds,
    /// Numbers of one digit beside numbers of many.
    Magnitudes,
    /// Counted down from the largest number.
    NearTheTop,
}

/// Their count shares no factor with that of the scales, so each meets every scale in turn.
const SHAPES: [Shape; 16] = {
    use Shape::*;
    [
        Scattered, Runs, Scattered, Magnitudes, Mirrored, Scattered, Rising, NearTheTop, Scattered, Repeating, Bent,
        Scattered, TwoKinds, Falling, Scattered, Magnitudes,
    ]
};

/// From the `scale` smallest numbers. One row in four may have the very least, such as 0.
pub fn scattered(bounds: &Bounds, entries: usize, scale: i64, rng: &mut SeededRng) -> Vec<i64> {
    let least = if rng.below(4) == 0 { *bounds.sizes.start() } else { bounds.smallest_size() };
    let kinds = scale.min(bounds.sizes.end() - least + 1).min(u32::MAX.into());
    (0..entries).map(|_| least + rng.below(kinds as usize) as i64).collect()
}

/// A random row of the shape and the scale whose turn it is.
pub fn nth(turn: usize, bounds: &Bounds, entries: usize, rng: &mut SeededRng) -> Vec<i64> {
    let (least, most) = (*bounds.sizes.start(), *bounds.sizes.end());
    let mut row = scattered(bounds, entries, SCALES[turn % SCALES.len()], rng);
    match SHAPES[turn % SHAPES.len()] {
        Shape::Scattered => {}
        Shape::Rising => row.sort_unstable(),
        Shape::Falling => row.sort_unstable_by_key(|&size| -size),
        Shape::Bent => {
            let sign = if rng.below(2) == 0 { 1 } else { -1 };
            let (left, right) = row.split_at_mut(rng.below(entries));
            left.sort_unstable_by_key(|&size| sign * size);
            right.sort_unstable_by_key(|&size| -sign * size);
        }
        Shape::Mirrored => {
            let odd_one = rng.below(entries);
            (0..entries / 2).filter(|&at| at != odd_one).for_each(|at| row[entries - 1 - at] = row[at]);
        }
        Shape::Runs => {
            let usual_length = 2 + rng.below(entries.div_ceil(3));
            (1..entries).filter(|_| rng.below(usual_length) > 0).for_each(|at| row[at] = row[at - 1]);
        }
        Shape::Repeating => {
            let period = 2 + rng.below(entries.isqrt() + 1);
            (period..entries).for_each(|at| row[at] = row[at - period]);
        }
        Shape::TwoKinds => {
            let other = row[0];
            let rarity = 2 + rng.below(entries);
            row.fill_with(|| if rng.below(rarity) == 0 { other } else { least });
            row[rng.below(entries)] = other;
        }
        Shape::Magnitudes => {
            let bits = (most - least).max(1).ilog2() as usize + 1;
            row.fill_with(|| scattered(bounds, 1, 2 << rng.below(bits), rng)[0]);
        }
        Shape::NearTheTop => row.iter_mut().for_each(|size| *size = most - (*size - least)),
    }
    row
}

/// One run after another, all of the largest number, and all of the least. They fill a table with zeros, or make its
/// sums overflow.
pub fn extremes(bounds: &Bounds, entries: usize) -> [Vec<i64>; EXTREMES] {
    let (least, most) = (*bounds.sizes.start(), *bounds.sizes.end());
    let halves = (0..entries).map(|at| if at < entries / 2 { bounds.smallest_size() } else { most });
    [halves.collect(), vec![most; entries], vec![least; entries]]
}
