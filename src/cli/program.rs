//! `check` on a program.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::{Context, Failure, args::CheckArgs, notify, report};
use crate::{
    check::program::{Checked, Form, Program, ProgramError},
    files::{self, shown},
    problem::Row,
    task::TaskProgress,
    text::{Describe, explain::program, say},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

impl Context {
    pub(super) fn check_program(&self, out: &mut impl Write, args: &CheckArgs) -> Result<ExitCode, Failure> {
        let locale = self.locale;
        let path = &args.solution;
        let text = files::load_text(path).map_err(|error| {
            Failure::Refused(say!(locale, "open-failed", path = shown(path), cause = error.describe(locale)))
        })?;
        let program = Program::new(path, &text, self.problem).map_err(|error| self.refuse_program(&error))?;

        let (given, mut reference) = match program.form {
            Form::Class(method) => {
                if args.answer.is_some() || self.problem.is_some_and(|problem| problem != method.problem()) {
                    notify(&say!(locale, "cli-check-method-chooses", method = method.name()));
                }
                (Self { problem: Some(method.problem()), ..*self }.given_row(args)?, method.reference())
            }
            Form::Whole => {
                let given = self.given_row(args)?;
                let problem = given.as_ref().map(Row::problem).or(self.problem).unwrap_or_default();
                (given, program.form.reference(problem, self.question(args, problem)?))
            }
        };
        let largest = args.max_value.map(|largest| largest.min(program.form.largest_number()));
        reference.bounds = reference.bounds.up_to(reference.problem, args.max_count, largest);

        let Checked { verdict, remark } = self
            .showing_progress(|progress| program.check(&reference, given.as_ref(), progress))
            .map_err(|error| self.refuse_program(&error))?;
        if !args.json {
            writeln!(out, "{}", report::plain(&program::reading(locale, program.language, program.form, &reference)))?;
        }
        let remark = remark.map(|remark| remark.describe(locale));
        self.report(out, &reference, &verdict, |failure| failure.describe(locale), remark, args.json)
    }

    fn refuse_program(&self, error: &ProgramError) -> Failure {
        let lines: Vec<_> = [error.describe(self.locale)].into_iter().chain(program::compiler_lines(error)).collect();
        Failure::Refused(lines.join("\n"))
    }

    /// On a terminal, in one line that is wiped at the end.
    fn showing_progress<T>(&self, work: impl FnOnce(&TaskProgress) -> T) -> T {
        let progress = &TaskProgress::default();
        if !io::stderr().is_terminal() {
            return work(progress);
        }
        let locale = self.locale;
        let (working, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                // Spaces wipe it on any terminal. A character may be two of them wide.
                let mut wipe = String::new();
                while ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    let line = program::progress(locale, progress);
                    let _ = write!(io::stderr(), "{wipe}{line}");
                    wipe = format!("\r{}\r", " ".repeat(2 * line.chars().count()));
                }
                let _ = write!(io::stderr(), "{wipe}");
            });
            let _working = working;
            work(progress)
        })
    }
}
