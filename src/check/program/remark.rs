//! What the verdict alone would leave the user wondering about.

use super::{Crash, Failure, Form, Language, Program, judge, solver::ProgramSolver};
use crate::{
    check::{Answer, Counterexample, Reference, Solver, Truth, Verdict, reference::true_answer},
    problem::Row,
};

/// What people write for infinity, where an answer can reach it.
const INFINITIES: [u64; 8] =
    [99_999_999, 100_000_000, 999_999_999, 1_000_000_000, 0x3f3f_3f3f, 1 << 30, 2_000_000_000, 0x7f7f_7f7f];
/// On a short row of small values, no true answer comes near this.
const LEAST_INFINITY: u64 = 900_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It fails once the numbers come near 2³¹.
    Overflow(Language),
    /// Its answer is a usual stand-in for infinity, and the true one is larger.
    SmallInfinity,
    /// Its answer is huge, on a row of small values.
    StrayInfinity,
    /// It is right on the failing row in a process of its own.
    KeepsState(Language),
    /// Python's `None` came back, or was worked with.
    NoReturn,
    /// The game is drawn, which LeetCode 486 counts as a win.
    DrawIsAWin,
    /// Only a long row makes it go wrong.
    NeedsLongRow,
    RightALineAbove,
    /// The lines that a judge's program was given, since it may have expected others.
    Input(String),
    /// Rows of this many items were not reached, for the time that it takes.
    TooSlowFor(usize),
    /// The same, for the amount that it prints.
    TooLoudFor(usize),
}

pub fn on(
    verdict: &Verdict<Failure>,
    program: &Program,
    reference: &Reference,
    solver: &mut ProgramSolver,
) -> Vec<Remark> {
    let Some(found) = &verdict.counterexample else {
        let cause = if solver.is_capped_by_output() { Remark::TooLoudFor } else { Remark::TooSlowFor };
        return Vec::from_iter(verdict.is_cut_short.then(|| cause(*reference.bounds.counts.end())));
    };
    let cause = if found.got.as_ref().is_err_and(ProgramSolver::is_slow) {
        None
    } else if solver.is_right_afresh(found) {
        Some(Remark::KeepsState(program.language))
    } else if solver.is_right_a_line_above(found) {
        Some(Remark::RightALineAbove)
    } else {
        // A row that there was no time to shrink may have large values that it does not need.
        cause_of(found, program.language, !solver.is_overdue())
    };
    let is_draw = matches!(reference.truth, Truth::FirstWins { counts_a_draw: true }) && is_drawn(&found.row);
    let draw = (is_draw && found.got.is_ok()).then_some(Remark::DrawIsAWin);
    let input = (program.form == Form::Judge && found.got.is_err()).then(|| Remark::Input(judge::input(&found.row)));
    [cause, draw, input].into_iter().flatten().collect()
}

fn is_drawn(row: &Row) -> bool {
    true_answer(row) == 0
}

pub(super) fn cause_of(found: &Counterexample<Failure>, language: Language, is_shrunk: bool) -> Option<Remark> {
    match (&found.got, found.expected) {
        (Err(Failure::Returned { value, .. }), _) if value == "None" => Some(Remark::NoReturn),
        (Err(Failure::Crashed(Crash::Error { message, .. })), _) if message.contains("'NoneType'") => {
            Some(Remark::NoReturn)
        }
        (&Ok(Answer::Number(got)), Answer::Number(expected))
            if INFINITIES.contains(&got.unsigned_abs()) && expected.unsigned_abs() > got.unsigned_abs() =>
        {
            Some(Remark::SmallInfinity)
        }
        _ if found.needs_long_row() && !found.needs_large_values() => is_shrunk.then_some(Remark::NeedsLongRow),
        (Ok(Answer::Number(got)), _) if got.unsigned_abs() >= LEAST_INFINITY && !found.needs_large_values() => {
            Some(Remark::StrayInfinity)
        }
        _ => (is_shrunk && found.suggests_overflow()).then_some(Remark::Overflow(language)),
    }
}
