//! Making a failing row smaller for as long as it still fails: first shorter, and then with smaller numbers.

use super::{
    Bounds, CheckError, Counterexample, Outcome, Solver, Trial,
    plan::{self, Planned},
};
use crate::problem::Row;

/// After so many failures that were slow to come, the row is small enough.
const MOST_SLOW_FAILURES: usize = 3;
/// Each number up to this is tried in turn, and larger ones by halving the range.
const LARGEST_TRIED_IN_TURN: i64 = 4;
/// In a row this short, any two items are left out together, which keeps an even count even.
const MOST_PAIRED_ITEMS: usize = 12;
const SPARE_TRIES: usize = 2_000;
/// So many lengths below a counterexample get a closer look.
const CLOSELY_SEARCHED_LENGTHS: usize = 3;

/// A shorter row that fails need not be any part of this one, so `planned` and further rows are searched for one too.
pub fn smaller<S: Solver>(
    trial: &mut Trial<S>,
    found: Counterexample<S::Failure>,
    planned: &[Planned],
) -> Result<Counterexample<S::Failure>, CheckError> {
    let tries_left = trial.solver.effort().shrinks;
    let slow_failures = usize::from(found.got.as_ref().is_err_and(S::is_slow));
    let mut shrinking = Shrinking { trial, found, tries_left, slow_failures };
    shrinking.try_length_alone()?;
    shrinking.shrink()?;
    while shrinking.finds_shorter(planned)? {
        shrinking.shrink()?;
    }
    Ok(shrinking.found)
}

/// The lesser is the smaller row.
fn weight(bounds: &Bounds, row: &Row) -> (usize, u64) {
    (row.count(), bounds.numbers_of(row).iter().map(|&size| 2 * size.unsigned_abs() + u64::from(size < 0)).sum())
}

/// Each number as its rank among the row's own, from `least`. It keeps their order and their ties.
fn ranks(row: &Row, least: i64) -> Vec<i64> {
    let mut kinds = row.numbers().to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    row.numbers().iter().map(|size| least + kinds.partition_point(|kind| kind < size) as i64).collect()
}

struct Shrinking<'a, 'b, S: Solver> {
    trial: &'a mut Trial<'b, S>,
    found: Counterexample<S::Failure>,
    tries_left: usize,
    slow_failures: usize,
}

impl<S: Solver> Shrinking<'_, '_, S> {
    fn shrink(&mut self) -> Result<(), CheckError> {
        loop {
            let before = self.found.row.clone();
            self.leave_out_runs()?;
            self.leave_out_pairs()?;
            self.lower_together()?;
            self.lower_each()?;
            if self.found.row == before {
                return Ok(());
            }
        }
    }

    /// It has tries of its own, whatever the shrinking has used.
    fn finds_shorter(&mut self, planned: &[Planned]) -> Result<bool, CheckError> {
        let (reference, effort, count) = (self.trial.reference, self.trial.solver.effort(), self.found.row.count());
        let planned = planned.iter().map(|planned| planned.row.clone()).take_while(|row| row.count() < count);
        let just_below = count.saturating_sub(CLOSELY_SEARCHED_LENGTHS)..count;
        let just_below = just_below.filter(|count| reference.bounds.counts.contains(count));
        for row in planned.chain(just_below.flat_map(|count| plan::more(reference, count, effort))) {
            self.tries_left = effort.shrinks;
            if self.is_over() {
                break;
            } else if self.takes(|_| Some(row))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_over(&self) -> bool {
        self.tries_left == 0 || self.slow_failures >= MOST_SLOW_FAILURES || self.trial.solver.is_overdue()
    }

    /// Takes the row if it is smaller and fails too.
    fn takes(&mut self, row: impl FnOnce(&Row) -> Option<Row>) -> Result<bool, CheckError> {
        let bounds = &self.trial.reference.bounds;
        let row = if self.is_over() { None } else { row(&self.found.row) };
        let is_new =
            |row: &Row| !self.trial.has_agreed_on(row) && weight(bounds, row) < weight(bounds, &self.found.row);
        let Some(row) = row.filter(is_new) else { return Ok(false) };
        self.tries_left -= 1;
        let Outcome::Fails(smaller) = self.trial.put(&row)? else { return Ok(false) };
        self.slow_failures += usize::from(smaller.got.as_ref().is_err_and(S::is_slow));
        self.found = smaller;
        Ok(true)
    }

    fn takes_numbers(&mut self, numbers: impl FnOnce(&Row) -> Vec<i64>) -> Result<bool, CheckError> {
        let reference = self.trial.reference;
        self.takes(|row| reference.bounds.row(row.problem(), numbers(row)))
    }

    fn takes_without(&mut self, is_left_out: impl Fn(usize) -> bool) -> Result<bool, CheckError> {
        let bounds = &self.trial.reference.bounds;
        self.takes(|row| {
            let kept: Vec<_> = (1..=row.entry_count()).filter(|&position| !is_left_out(position)).collect();
            let row = row.rearranged(&kept).ok()?;
            if bounds.has_the_form_of(&row) { Some(row) } else { bounds.row(row.problem(), row.numbers().to_vec()) }
        })
    }

    fn entries(&self) -> usize {
        self.found.row.entry_count()
    }

    /// A long row often fails for its length alone, which takes only a few tries to find.
    fn try_length_alone(&mut self) -> Result<(), CheckError> {
        if self.entries() <= MOST_PAIRED_ITEMS {
            return Ok(());
        }
        let step = if self.trial.reference.bounds.is_classic { 2 } else { 1 };
        let mut passes_at = 0;
        while self.entries() - passes_at > step {
            let middle = passes_at.midpoint(self.entries()).next_multiple_of(step);
            if !self.takes_without(|position| position > middle)? {
                passes_at = middle;
            }
        }
        let least = self.least();
        self.takes_numbers(|row| vec![least; row.entry_count()]).map(drop)
    }

    /// Leaving out such a run gives the same row as leaving out the one before it.
    fn repeats_last_run(&self, start: usize, length: usize) -> bool {
        let run = |start: usize| self.found.row.numbers().get(start - 1..start - 1 + length);
        start > length && run(start) == run(start - length)
    }

    /// Long runs first. Their lengths are powers of two, so all but the last keep an even count even.
    fn leave_out_runs(&mut self) -> Result<(), CheckError> {
        for length in (0..=self.entries().ilog2()).rev().map(|power| 1 << power) {
            let mut start = 1;
            while start <= self.entries() && !self.is_over() {
                if self.repeats_last_run(start, length)
                    || !self.takes_without(|position| (start..start + length).contains(&position))?
                {
                    start += length;
                }
            }
        }
        Ok(())
    }

    fn leave_out_pairs(&mut self) -> Result<(), CheckError> {
        let entries = if self.entries() <= MOST_PAIRED_ITEMS { self.entries() } else { 0 };
        for (one, other) in (1..=entries).flat_map(|one| (one + 1..=entries).map(move |other| (one, other))) {
            if self.takes_without(|position| position == one || position == other)? {
                break;
            }
        }
        Ok(())
    }

    fn least(&self) -> i64 {
        self.trial.reference.bounds.smallest_size()
    }

    fn lower_together(&mut self) -> Result<(), CheckError> {
        let least = self.least();
        self.takes_numbers(|row| ranks(row, least))?;
        let halved = |size: i64| if size > 0 { (size / 2).max(least) } else { size / 2 };
        while !self.found.row.is_text()
            && self.takes_numbers(|row| row.numbers().iter().copied().map(halved).collect())?
        {}
        Ok(())
    }

    fn lower_each(&mut self) -> Result<(), CheckError> {
        let least = self.least();
        let bounds = &self.trial.reference.bounds;
        for index in 0..self.entries() {
            if self.is_over() || bounds.numbers_of(&self.found.row)[index] == least {
                continue;
            }
            let with = |size: i64| {
                move |row: &Row| {
                    let is_foreign = row.is_text() && !bounds.contains(row);
                    let mut numbers = if is_foreign { ranks(row, least) } else { bounds.numbers_of(row) };
                    numbers[index] = size;
                    numbers
                }
            };
            for size in (least..least + LARGEST_TRIED_IN_TURN).filter(|size| bounds.sizes.contains(size)) {
                if self.takes_numbers(with(size))? {
                    break;
                }
            }
            let size = self.found.row.numbers()[index];
            let mut passes_at = least + LARGEST_TRIED_IN_TURN - 1;
            let mut fails_at = if self.found.row.is_text() { 0 } else { size.abs() };
            // The last digits take a try for each bit, so a solver with few to spare stops within 1%.
            let is_exact = self.tries_left > SPARE_TRIES;
            while fails_at - passes_at > if is_exact { 1 } else { (fails_at / 100).max(1) } {
                let middle = rounded(passes_at, fails_at);
                if self.takes_numbers(with(middle * size.signum()))? { fails_at = middle } else { passes_at = middle }
            }
        }
        Ok(())
    }
}

/// A number near the middle of these two, with few digits other than 0.
fn rounded(low: i64, high: i64) -> i64 {
    let unit = 10_i64.pow(((high - low) / 4).max(1).ilog10());
    low.midpoint(high) / unit * unit
}
