//! Looking through the planned rows for the first that fails.

use super::{CheckError, Counterexample, Outcome, Solver, Trial, plan::Planned};

/// A solver that falls behind gets a sample of each length first, since a table of fixed size makes every row slow and
/// fails only on a long one. The rows that this puts off come afterwards, as far as there is time.
pub fn through<S: Solver>(
    rows: &[Planned],
    trial: &mut Trial<S>,
) -> Result<Option<Counterexample<S::Failure>>, CheckError> {
    let mut put_off = Vec::new();
    let mut found = None;
    for planned in rows {
        if !planned.is_sample && trial.is_behind() {
            put_off.push(planned);
        } else if let Some(failure) = failure_on(planned, trial)? {
            found = Some(failure);
            break;
        }
    }
    for planned in put_off {
        if let Some(earlier) = failure_on(planned, trial)? {
            return Ok(Some(earlier));
        }
    }
    Ok(found)
}

fn failure_on<S: Solver>(
    planned: &Planned,
    trial: &mut Trial<S>,
) -> Result<Option<Counterexample<S::Failure>>, CheckError> {
    let is_example = trial.reference.examples.contains(&planned.row);
    let outcome = match is_example {
        true => trial.put_in_full(&planned.row)?,
        false if trial.is_spent() => Outcome::Untried,
        false => trial.put(&planned.row)?,
    };
    match outcome {
        Outcome::Fails(found) => return Ok(Some(found)),
        Outcome::Agrees => {}
        Outcome::Untried => trial.has_left_rows_out |= trial.reference.bounds.contains(&planned.row),
    }
    Ok(None)
}
