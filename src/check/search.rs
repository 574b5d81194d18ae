//! Looking through the planned rows for the first that fails.

use super::{CheckError, Counterexample, Outcome, Solver, Trial, plan::Planned};

/// How far a search got.
#[derive(Default)]
pub struct Search {
    /// The most items in a row that agreed.
    pub longest: usize,
    /// The fewest items in a row that was passed over.
    pub shortest_untried: Option<usize>,
}

impl Search {
    /// A solver that falls behind gets a sample of each length first, since a table of fixed size makes every row slow
    /// and fails only on a long one. The rows that this puts off come afterwards, as far as there is time.
    pub fn through<S: Solver>(
        &mut self,
        rows: &[Planned],
        trial: &mut Trial<S>,
    ) -> Result<Option<Counterexample<S::Failure>>, CheckError> {
        let mut put_off = Vec::new();
        let mut found = None;
        for planned in rows {
            if !planned.is_sample && trial.solver.is_behind() {
                put_off.push(planned);
            } else if let Some(failure) = self.failure_on(planned, trial)? {
                found = Some(failure);
                break;
            }
        }
        for planned in put_off {
            if let Some(earlier) = self.failure_on(planned, trial)? {
                return Ok(Some(earlier));
            }
        }
        Ok(found)
    }

    fn failure_on<S: Solver>(
        &mut self,
        planned: &Planned,
        trial: &mut Trial<S>,
    ) -> Result<Option<Counterexample<S::Failure>>, CheckError> {
        let count = planned.row.count();
        match if trial.solver.is_spent() { Outcome::Untried } else { trial.put(&planned.row)? } {
            Outcome::Fails(found) => return Ok(Some(found)),
            Outcome::Agrees => self.longest = self.longest.max(count),
            Outcome::Untried => self.shortest_untried = Some(self.shortest_untried.unwrap_or(count).min(count)),
        }
        Ok(None)
    }
}
