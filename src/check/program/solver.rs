//! Putting rows to a program that has been built.
//!
//! A whole program gets a process for each row. A class stays in one, inside a harness from `assets/harness`, which
//! reads a row from each line and writes `stone-game ready`, and then for each row `stone-game returned VALUE` or
//! `stone-game crashed TRACE`, with tabs for the trace's line breaks. What the class prints goes to standard error.

use std::time::{Duration, Instant};

use super::{
    Crash, Failure, Form, Language, Method, Program, ProgramError, java,
    process::{Ending, Process, Stream},
    workshop::{Launch, Workshop},
};
use crate::{
    check::{Answer, CheckError, Counterexample, Effort, Solver},
    problem::Row,
};

/// A first start can be slow, as when a virus scanner looks the new file over.
const START_TIME: Duration = Duration::from_secs(6);
/// Once a row has run out of time, a smaller one is sought only until the check has taken this long.
const TIME_AFTER_A_HANG: Duration = Duration::from_secs(5);
/// Past the short rows, one that brings so much output is the last, since a longer one could bring far more.
const MUCH_OUTPUT: usize = 1 << 20;
/// So is a long row that takes a class this long, since one of twice the length may take eight times as long.
const MUCH_TIME: Duration = Duration::from_millis(700);
/// On a shorter row, such a wait is more likely the machine's doing.
const LONG_ROW: usize = 100;
/// The usual mistakes show on rows up to this long, so even a class that is slow on every row is given time for them.
const SHORT_ROW: usize = 6;
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// With the build and one long row, a class is done within ten seconds.
const CLASS_SEARCH: Duration = Duration::from_secs(4);
/// A program that runs out of time with this much printed was printing, and not only stuck.
const ENDLESS_OUTPUT: usize = 64 << 10;

/// Enough for Python to fill a table with a split point at the longest of LeetCode's rows.
fn time_limit(row: &Row) -> Duration {
    Duration::from_secs((2 + row.count() as u64 / 30).min(20))
}

enum Reply {
    Ready,
    Returned(String),
    Crashed(String),
}

impl Reply {
    fn find_in(output: &Stream) -> Option<Self> {
        let text = output.end();
        let mut whole_lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole_lines.find_map(|line| match line.strip_prefix("stone-game ")?.split_once(' ')? {
            ("ready", _) => Some(Self::Ready),
            ("returned", value) => Some(Self::Returned(value.trim().into())),
            ("crashed", trace) => Some(Self::Crashed(trace.replace('\t', "\n"))),
            _ => None,
        })
    }
}

pub struct ProgramSolver<'a> {
    program: &'a Program,
    workshop: &'a Workshop<'a>,
    launch: Launch,
    /// A class's process, while it waits for a row.
    harness: Option<Process>,
    time_taken: Duration,
    /// Without the first row, which may be the user's own and long, or any that ran out of time.
    time_searched: Duration,
    is_past_short_rows: bool,
    has_hung: bool,
    /// Whether the last row was as much as it can take.
    is_at_its_limit: bool,
}

impl<'a> ProgramSolver<'a> {
    pub fn start(program: &'a Program, workshop: &'a Workshop<'a>, launch: Launch) -> Result<Self, ProgramError> {
        let mut solver = Self {
            program,
            workshop,
            launch,
            harness: None,
            time_taken: Duration::ZERO,
            time_searched: Duration::ZERO,
            is_past_short_rows: false,
            has_hung: false,
            is_at_its_limit: false,
        };
        if let Form::Class(method) = program.form {
            solver.harness = Some(solver.load().map_err(|failure| match failure {
                Failure::Cancelled => CheckError::Cancelled.into(),
                Failure::NotStarted(reason) => ProgramError::System(reason),
                Failure::Crashed(Crash::Error { message, .. }) if message.starts_with(java::NO_SUCH_METHOD) => {
                    ProgramError::NotCallable(method)
                }
                failure => ProgramError::Load(failure),
            })?);
        }
        Ok(solver)
    }

    /// Whether a class gets the row right when it has seen no other.
    pub fn is_right_afresh(&mut self, found: &Counterexample<Failure>) -> bool {
        self.harness = None;
        self.program.form != Form::Whole
            && !found.got.as_ref().is_err_and(Self::is_slow)
            && self.answer(&found.row) == Ok(found.expected)
    }

    /// No new row is begun after this long.
    fn search_time(&self) -> Duration {
        if self.program.form != Form::Whole && self.is_past_short_rows { CLASS_SEARCH } else { LONGEST_SEARCH }
    }

    fn is_on_first_row(&self) -> bool {
        self.time_taken.is_zero()
    }

    fn start_process(&self) -> Result<Process, Failure> {
        self.workshop.start(&self.launch).map_err(|error| Failure::NotStarted(error.to_string()))
    }

    fn load(&self) -> Result<Process, Failure> {
        let mut harness = self.start_process()?;
        match self.reply(&mut harness, START_TIME)? {
            Reply::Crashed(trace) => Err(self.crash_in(&trace)),
            Reply::Ready | Reply::Returned(_) => Ok(harness),
        }
    }

    fn reply(&self, harness: &mut Process, limit: Duration) -> Result<Reply, Failure> {
        let reply = harness.wait_for(Reply::find_in, limit, || self.workshop.is_cancelled());
        reply.map_err(|ending| self.failure(harness, ending, limit))
    }

    fn call(&mut self, method: Method, row: &Row) -> Result<Answer, Failure> {
        let mut harness = self.harness.take().map_or_else(|| self.load(), Ok)?;
        harness.send(entries(row) + "\n");
        let start = Instant::now();
        let reply = self.reply(&mut harness, time_limit(row))?;
        let was_slow = row.count() >= LONG_ROW && start.elapsed() > MUCH_TIME;
        self.is_at_its_limit = was_slow || harness.printed_bytes() > MUCH_OUTPUT;
        self.harness = Some(harness);
        match reply {
            Reply::Returned(value) => returned(value, method.returns_yes_or_no()),
            Reply::Crashed(trace) => Err(self.crash_in(&trace)),
            Reply::Ready => Err(Failure::NoAnswer),
        }
    }

    fn run(&mut self, row: &Row) -> Result<Answer, Failure> {
        let limit = if self.is_on_first_row() { time_limit(row).max(START_TIME) } else { time_limit(row) };
        let mut process = self.start_process()?;
        process.send(judge_input(row));
        match process.finish(limit, || self.workshop.is_cancelled()) {
            Ending::Exited(status) if status.success() => {
                self.is_at_its_limit = process.printed_bytes() > MUCH_OUTPUT;
                let output = process.output.end();
                // An exception in a second thread, as is used for a deep stack, leaves the status at 0.
                let silence = || self.crash_among(&process.errors.end()).map_or(Failure::NoAnswer, Failure::Crashed);
                let last = output.lines().map(str::trim).rfind(|line| !line.is_empty()).ok_or_else(silence)?;
                last.parse().map(Answer::Number).map_err(|_| Failure::Printed(last.into()))
            }
            ending => Err(self.failure(&process, ending, limit)),
        }
    }

    fn crash_among(&self, errors: &str) -> Option<Crash> {
        self.program.language.crash_in(errors, &self.launch.file)
    }

    fn crash_in(&self, trace: &str) -> Failure {
        Failure::Crashed(self.crash_among(trace).unwrap_or_else(|| Crash::Error { message: trace.into(), line: None }))
    }

    fn failure(&self, process: &Process, ending: Ending, limit: Duration) -> Failure {
        match ending {
            Ending::Exited(status) if status.success() => Failure::NoAnswer,
            Ending::Exited(status) => {
                Failure::Crashed(self.crash_among(&process.errors.end()).unwrap_or_else(|| Crash::of(status)))
            }
            Ending::OutOfTime if process.printed_bytes() < ENDLESS_OUTPUT => Failure::OutOfTime(limit),
            Ending::OutOfTime | Ending::Flooded => Failure::EndlessOutput,
            Ending::Cancelled => Failure::Cancelled,
        }
    }
}

impl Solver for ProgramSolver<'_> {
    type Failure = Failure;

    fn answer(&mut self, row: &Row) -> Result<Answer, Failure> {
        if self.workshop.is_cancelled() {
            return Err(Failure::Cancelled);
        }
        let start = Instant::now();
        let answer = match self.program.form {
            Form::Class(method) => self.call(method, row),
            Form::Whole => self.run(row),
        };
        let taken = start.elapsed();
        if answer.as_ref().is_err_and(Self::is_slow) {
            self.has_hung = true;
        } else if !self.is_on_first_row() {
            self.time_searched += taken;
            self.is_past_short_rows |= row.count() > SHORT_ROW;
        }
        self.time_taken += taken;
        answer
    }

    /// By what a row costs: a call, or the start of a process in that language.
    fn effort(&self) -> Effort {
        match (self.program.form, self.program.language) {
            (Form::Class(_), _) => Effort { listed: 256, random: 48, shrinks: 5_000 },
            (Form::Whole, Language::Cpp) => Effort { listed: 256, random: 24, shrinks: 2_000 },
            (Form::Whole, Language::Python) => Effort { listed: 32, random: 12, shrinks: 600 },
            (Form::Whole, Language::Java) => Effort { listed: 16, random: 4, shrinks: 300 },
        }
    }

    fn is_slow(failure: &Failure) -> bool {
        matches!(failure, Failure::OutOfTime(_) | Failure::EndlessOutput)
    }

    fn is_spent(&self) -> bool {
        (self.is_past_short_rows && self.is_at_its_limit) || self.time_searched >= self.search_time()
    }

    fn is_overdue(&self) -> bool {
        self.time_taken >= if self.has_hung { TIME_AFTER_A_HANG } else { 2 * self.search_time() }
    }
}

fn entries(row: &Row) -> String {
    row.text().unwrap_or_else(|| row.numbers().iter().map(i64::to_string).collect::<Vec<_>>().join(" "))
}

/// A count line and a row, or a line of text. The count is of items, so n matrices come with n + 1 numbers.
pub(super) fn judge_input(row: &Row) -> String {
    if row.is_text() { entries(row) + "\n" } else { format!("{}\n{}\n", row.count(), entries(row)) }
}

fn returned(value: String, wants_yes_or_no: bool) -> Result<Answer, Failure> {
    let answer = match (wants_yes_or_no, value.as_str()) {
        (true, "true" | "True" | "1") => Some(Answer::YesNo(true)),
        (true, "false" | "False" | "0") => Some(Answer::YesNo(false)),
        (true, _) => None,
        (false, number) => number.parse().ok().map(Answer::Number),
    };
    answer.ok_or(Failure::Returned { value, wants_yes_or_no })
}
