//! Running a judge's program, which gets a process for each row.

use std::time::Duration;

use super::{
    Failure,
    built::{Built, Run},
    process::{Ending, Process},
};
use crate::{
    check::{Answer, CheckError},
    problem::Row,
};

pub fn run(built: &Built, row: &Row, limit: Duration) -> Result<Run, CheckError> {
    let (process, ending) = finished(built, row, limit)?;
    let has_ended_well = matches!(ending, Ending::Exited(status) if status.success());
    let answer = match line_from_end(&process, 0).filter(|_| has_ended_well) {
        Some(last) => last.parse().map(Answer::Number).map_err(|_| Failure::Printed(last)),
        None => Err(built.failure(&process, ending, limit)?),
    };
    Ok(Run { answer, printed_bytes: process.printed_bytes() })
}

/// The number that it prints above its last line.
pub fn number_above_last(built: &Built, row: &Row, limit: Duration) -> Option<Answer> {
    let (process, _) = finished(built, row, limit).ok()?;
    line_from_end(&process, 1)?.parse().ok().map(Answer::Number)
}

fn finished(built: &Built, row: &Row, limit: Duration) -> Result<(Process, Ending), CheckError> {
    let mut process = built.start()?;
    process.send(input(row));
    let ending = built.workshop.finish(&mut process, limit);
    Ok((process, ending))
}

/// Blank lines do not count.
fn line_from_end(process: &Process, index: usize) -> Option<String> {
    process.output.end().lines().map(str::trim).filter(|line| !line.is_empty()).nth_back(index).map(Into::into)
}

pub fn entries(row: &Row) -> String {
    row.text().unwrap_or_else(|| row.numbers().iter().map(i64::to_string).collect::<Vec<_>>().join(" "))
}

/// A count line and a row, or a line of text. The count is of items, so n matrices come with n + 1 numbers.
pub fn input(row: &Row) -> String {
    if row.is_text() { entries(row) + "\n" } else { format!("{}\n{}\n", row.count(), entries(row)) }
}
