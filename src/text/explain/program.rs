//! What became of a learner's program. Its own words, and its compiler's, are made safe to show here.

use super::verdict;
use crate::{
    check::{
        Question, Reference, Truth,
        program::{Crash, Failure, Form, Language, ProgramError, Remark, Signal},
    },
    files::excerpt,
    task::TaskProgress,
    text::{Describe, Label, Locale, say},
};

/// The first errors are the ones to mend, and the rest often follow from them.
const MOST_COMPILER_LINES: usize = 16;
const LONGEST_LINE: usize = 240;

/// How it is run, and what it is held against.
pub fn reading(locale: Locale, language: Language, form: Form, reference: &Reference) -> String {
    let language = language.name();
    match (form, &reference.truth) {
        (Form::Class(method), _) => {
            say!(locale, "program-is-class", language = language, method = method.name(), number = method.number())
        }
        (Form::Whole, truth) => {
            let question = if let Truth::Problem(question) = truth { *question } else { Question::default() };
            let question = verdict::question(locale, reference.problem, question);
            say!(locale, "program-is-whole", language = language, question = question)
        }
    }
}

pub fn progress(locale: Locale, progress: &TaskProgress) -> String {
    match progress.done() {
        0 => say!(locale, "program-starting"),
        tried => say!(locale, "program-progress", tried = tried),
    }
}

/// With their indents, since one line points into another.
pub fn compiler_lines(error: &ProgramError) -> Option<String> {
    let ProgramError::Build(message) = error else { return None };
    let shown = |line: &str| {
        let indent = line.chars().take_while(|c| c.is_whitespace()).take(LONGEST_LINE).count();
        " ".repeat(indent) + &excerpt(line, LONGEST_LINE)
    };
    let mut lines = message.lines().filter(|line| !line.trim().is_empty());
    let mut kept: Vec<_> = lines.by_ref().take(MOST_COMPILER_LINES).map(shown).collect();
    kept.extend(lines.next().map(|_| "…".into()));
    Some(kept.join("\n"))
}

impl Describe for ProgramError {
    /// [`compiler_lines`] go below it.
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::UnknownLanguage => say!(locale, "program-unknown-language"),
            Self::NothingToCall => say!(locale, "program-nothing-to-call"),
            Self::RowOfOtherProblem(problem) => say!(locale, "program-row-of-other", name = problem.label(locale)),
            Self::RowDoesNotFit { is_text } => say!(locale, "program-row-does-not-fit", text = *is_text),
            Self::NoToolchain(Language::Python) => say!(locale, "program-no-python"),
            Self::NoToolchain(Language::Java) => say!(locale, "program-no-java"),
            Self::NoToolchain(Language::Cpp) => say!(locale, "program-no-cpp"),
            Self::Build(_) => say!(locale, "program-build-failed"),
            Self::BuildTooSlow(limit) => say!(locale, "program-build-too-slow", seconds = limit.as_secs()),
            Self::NotCallable(method) => say!(locale, "program-not-callable", method = method.name()),
            Self::Load(failure) => locale.join([say!(locale, "program-load-failed"), failure.describe(locale)]),
            Self::System(reason) => say!(locale, "program-not-started", reason = excerpt(reason, LONGEST_LINE)),
            Self::Check(error) => verdict::refusal(locale, error),
        }
    }
}

impl Describe for Failure {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Crashed(crash) => crash.describe(locale),
            Self::OutOfTime(limit) => say!(locale, "program-out-of-time", seconds = limit.as_secs()),
            Self::EndlessOutput => say!(locale, "program-endless-output"),
            Self::NoAnswer => say!(locale, "program-no-answer"),
            Self::Printed(line) => say!(locale, "program-printed", line = excerpt(line, 60)),
            Self::Returned { value, wants_yes_or_no } => {
                say!(locale, "program-returned", value = excerpt(value, 60), boolean = *wants_yes_or_no)
            }
            Self::NotStarted(reason) => say!(locale, "program-not-started", reason = excerpt(reason, LONGEST_LINE)),
            Self::Cancelled => say!(locale, "check-cancelled"),
        }
    }
}

impl Describe for Crash {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Error { message, line } => {
                let message = excerpt(message.trim_end_matches('.'), LONGEST_LINE);
                match line {
                    Some(line) => say!(locale, "program-crashed-at", line = line.to_string(), message = message),
                    None => say!(locale, "program-crashed", message = message),
                }
            }
            Self::BadIndex => say!(locale, "program-bad-index"),
            Self::Signal(Signal::BadMemory) => say!(locale, "program-bad-memory"),
            Self::Signal(Signal::DivisionByZero) => say!(locale, "program-division-by-zero"),
            Self::Signal(Signal::Abort) => say!(locale, "program-aborted"),
            Self::Status(status) => match status.code() {
                Some(code) => say!(locale, "program-exit-status", status = code.to_string()),
                None => say!(locale, "program-crashed", message = status.to_string()),
            },
        }
    }
}

impl Describe for Remark {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            // Its numbers have no limit.
            Self::Overflow(Language::Python) => say!(locale, "program-small-infinity"),
            Self::Overflow(Language::Java) => say!(locale, "program-overflow", wide = "long"),
            Self::Overflow(Language::Cpp) => say!(locale, "program-overflow", wide = "long long"),
            Self::KeepsState => say!(locale, "program-keeps-state"),
            Self::StoppedShortOf(longest) => say!(locale, "program-stopped-short", longest = longest),
        }
    }
}
