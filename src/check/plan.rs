//! The rows that a solution is tried on. They are the same in every run.

use std::collections::HashSet;

use super::{Bounds, Effort, Reference};
use crate::{play::SeededRng, problem::Row};

/// Up to this length, every row of small numbers is tried.
const MOST_LISTED_ITEMS: usize = 6;
const LISTED_SIZES: i64 = 4;
/// Up to this, every length is tried.
const MOST_UNSKIPPED_ITEMS: usize = 10;
/// Past this, a length gets only one random row and the largest one.
const MOST_VARIED_ITEMS: usize = 24;
/// The largest numbers of the random rows, in turn. Small ones make ties, and large ones make none.
const SCALES: [i64; 8] = [9, i64::MAX, 2, 30, 4, 100, 9, 10_000];

pub struct Planned {
    pub row: Row,
    /// Whether it stands for its length when there is no time for all.
    pub is_sample: bool,
}

/// By length, so that the first to fail has as few items as any. Of one length, those with small numbers come first.
pub fn rows(reference: &Reference, effort: Effort) -> Vec<Planned> {
    let Reference { problem, bounds, .. } = reference;
    if bounds.sizes.is_empty() {
        return Vec::new();
    }
    let mut rng = SeededRng::new(877, 0);
    let mut rows = Vec::new();
    for count in counts(bounds) {
        let entries = Row::counting(*problem, count).entry_count();
        let mut numbers = if count <= MOST_LISTED_ITEMS { listed(bounds, entries, effort.listed) } else { Vec::new() };
        // The work on a row grows with the cube of its length.
        let random = effort.random * MOST_LISTED_ITEMS.pow(3) / count.max(MOST_LISTED_ITEMS).pow(3);
        let scales = SCALES.into_iter().cycle().take(random.max(1));
        let mut others: Vec<_> = scales.map(|scale| random_numbers(bounds, entries, scale, &mut rng)).collect();
        let sample = others.first().and_then(|numbers| bounds.row(*problem, numbers.clone()));
        others.extend(extremes(bounds, entries).into_iter().take(if count > MOST_VARIED_ITEMS {
            1
        } else {
            usize::MAX
        }));
        // A 0 is seldom what a solution fails on, and would hide what is.
        others.sort_by_key(|row| (row.contains(&0), row.iter().max().copied()));
        numbers.extend(others);

        let mut seen = HashSet::new();
        let of_count = numbers.into_iter().filter_map(|numbers| bounds.row(*problem, numbers));
        let distinct = of_count.filter(|row| seen.insert((row.numbers().to_vec(), row.text())));
        rows.extend(distinct.map(|row| Planned { is_sample: sample.as_ref() == Some(&row), row }));
    }
    rows
}

/// Each short length, then ever larger steps with odd and even lengths among them, and the longest.
fn counts(bounds: &Bounds) -> Vec<usize> {
    let longest = *bounds.counts.end();
    let after = |&count: &usize| match count {
        ..MOST_UNSKIPPED_ITEMS => Some(count + 1),
        MOST_UNSKIPPED_ITEMS..50 => Some(count + count / 3),
        _ => count.checked_mul(3),
    };
    let counts = std::iter::successors(Some(*bounds.counts.start()), after).take_while(|&count| count < longest);
    let in_form = |count: usize| if bounds.is_classic { count / 2 * 2 } else { count };
    let mut counts: Vec<_> =
        counts.chain([longest]).map(in_form).filter(|count| bounds.counts.contains(count)).collect();
    counts.dedup();
    counts
}

/// The least number that a row is made of where it can be.
pub fn smallest_size(bounds: &Bounds) -> i64 {
    (*bounds.sizes.start()).max(1).min(*bounds.sizes.end())
}

/// Every row of the few smallest numbers, by its largest number and then in order.
fn listed(bounds: &Bounds, entries: usize, most: usize) -> Vec<Vec<i64>> {
    let least = smallest_size(bounds);
    let places = entries as u32;
    let affordable = (1..=LISTED_SIZES).take_while(|kinds| kinds.pow(places) <= most as i64);
    let kinds = affordable.take_while(|kinds| bounds.sizes.contains(&(least + kinds - 1)));
    // Each row is a number whose digits are its entries.
    let reaching = move |kinds: i64| {
        let row = move |digits: i64| (0..places).rev().map(|place| least + digits / kinds.pow(place) % kinds).collect();
        (0..kinds.pow(places)).map(row).filter(move |row: &Vec<i64>| row.contains(&(least + kinds - 1)))
    };
    kinds.flat_map(reaching).collect()
}

/// From the `scale` smallest numbers. One row in four may have the very least, such as 0.
pub fn random_numbers(bounds: &Bounds, entries: usize, scale: i64, rng: &mut SeededRng) -> Vec<i64> {
    let least = if rng.below(4) == 0 { *bounds.sizes.start() } else { smallest_size(bounds) };
    let kinds = scale.min(bounds.sizes.end() - least + 1).min(u32::MAX.into());
    (0..entries).map(|_| least + rng.below(kinds as usize) as i64).collect()
}

fn extremes(bounds: &Bounds, entries: usize) -> [Vec<i64>; 6] {
    let least = *bounds.sizes.start();
    let small = smallest_size(bounds);
    let most = *bounds.sizes.end();
    let row = |size: &dyn Fn(usize) -> i64| (0..entries).map(size).collect();
    [
        row(&|_| most),
        row(&|_| least),
        row(&|index| if index % 2 == 0 { most } else { small }),
        row(&|index| if index % 2 == 0 { small } else { most }),
        row(&|index| (small + index as i64).min(most)),
        row(&|index| (small + (entries - 1 - index) as i64).min(most)),
    ]
}
