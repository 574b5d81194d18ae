//! Reading and running the program that the user has chosen.

use std::{
    path::Path,
    sync::Arc,
    thread::{self, JoinHandle},
};

use super::jobs;
use crate::{
    app::{ProgramKind, ProgramOutcome, ProgramRefusal, Report, RunRequest, RunResult},
    check::program::{Language, Program, ProgramError},
    files::{self, Fault, ReadAs},
    problem::Problem,
    task::TaskProgress,
};

/// Those under way. One that was cancelled stays until it has cleared up.
#[derive(Default)]
pub struct Runs(Vec<(Arc<TaskProgress>, JoinHandle<Report>)>);

impl Runs {
    pub fn start(&mut self, request: RunRequest) {
        let progress = request.progress.clone();
        self.0.push((progress, thread::spawn(move || Report::ProgramRan(request.progress.clone(), run(&request)))));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        let ended = self.0.extract_if(.., |(_, thread)| thread.is_finished());
        ended.map(|(_, thread)| thread.join().unwrap_or_else(jobs::crash_report)).collect()
    }

    /// Unlike a thread, a program would outlive the window. So this waits until each has been cleared away.
    pub fn stop(&mut self) {
        for (progress, thread) in self.0.drain(..) {
            progress.cancel();
            // Nobody is left to take the report.
            let _ = thread.join();
        }
    }
}

impl Drop for Runs {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn kind_of(path: &Path, preferred: Problem) -> Result<ProgramKind, ProgramRefusal> {
    read(path, preferred).map(|program| ProgramKind { language: program.language, form: program.form })
}

fn read(path: &Path, preferred: Problem) -> Result<Program, ProgramRefusal> {
    Language::of(path).ok_or(ProgramRefusal::Program(ProgramError::UnknownLanguage))?;
    // A pipe or a device may never end, and the window waits for a run before it closes.
    if path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir()) {
        return Err(ProgramRefusal::File(Fault::NotText.into()));
    }
    let text = files::load_text(path).map_err(ProgramRefusal::File)?;
    Program::new(path, &text, Some(preferred)).map_err(ProgramRefusal::Program)
}

fn run(request: &RunRequest) -> RunResult {
    let program = read(&request.path, request.asked.problem)?;
    let reference = request.asked.reference(program.form);
    let test = Some(&request.test).filter(|test| !test.trim().is_empty());
    let reading = test.map(|test| files::read_text(test, ReadAs::all_of(reference.problem)));
    let given = reading.transpose().map_err(ProgramRefusal::Test)?.map(|reading| reading.puzzles[0].row());
    let checked = program.check(&reference, given.as_ref(), &request.progress).map_err(ProgramRefusal::Program)?;
    let kind = ProgramKind { language: program.language, form: program.form };
    Ok(Arc::new(ProgramOutcome { kind, reference, checked }))
}
