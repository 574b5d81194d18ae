//! A row as a recurrence reads it.

use super::Cause;
use crate::problem::{Items as Kind, Row};

#[derive(Debug)]
pub struct Items {
    /// `n`.
    pub count: i64,
    /// The indices of the first item and of the last. A circle has its row twice.
    pub first: i64,
    pub last: i64,
    pub is_circle: bool,
    /// The index of the first of `values`, which for matrices and balloons is not an item's.
    lowest: i64,
    values: Vec<i64>,
    /// Of the first so many values.
    sums: Vec<i64>,
}

impl Items {
    pub fn new(row: &Row, first: i64) -> Self {
        let numbers = row.numbers();
        let (lowest, values) = match row.rules().items {
            Kind::Piles => (first, numbers.to_vec()),
            Kind::PilesInCircle => (first, numbers.repeat(2)),
            Kind::Matrices => (0, numbers.to_vec()),
            Kind::Balloons => (first - 1, [&[1], numbers, &[1]].concat()),
            Kind::Letters => (first, (1..=row.count()).map(|position| letter_code(row, position)).collect()),
        };
        let mut sums = vec![0];
        for value in &values {
            sums.push(sums[sums.len() - 1] + value);
        }
        let last = first + row.shape().count as i64 - 1;
        Self { count: row.count() as i64, first, last, is_circle: row.is_circle(), lowest, values, sums }
    }

    fn place_of(&self, index: i64) -> Result<usize, Cause> {
        let last = self.lowest + self.values.len() as i64 - 1;
        if (self.lowest..=last).contains(&index) {
            Ok((index - self.lowest) as usize)
        } else {
            Err(Cause::OutsideRow { index, first: self.lowest, last })
        }
    }

    pub fn at(&self, index: i64) -> Result<i64, Cause> {
        Ok(self.values[self.place_of(index)?])
    }

    pub fn sum(&self, left: i64, right: i64) -> Result<i64, Cause> {
        if left > right {
            return Ok(0);
        }
        let before = self.sums[self.place_of(left)?];
        Ok(self.sums[self.place_of(right)? + 1] - before)
    }
}

/// Its code point, so that it equals a quoted letter. One that is made of several gets a number past them all.
fn letter_code(row: &Row, position: usize) -> i64 {
    match row.entry(position).parse::<char>() {
        Ok(only) => u32::from(only).into(),
        Err(_) => i64::from(u32::from(char::MAX)) + row.at(position),
    }
}
