//! State kept between runs: one settings file, and one session file for each window.

mod file;
mod sessions;
mod settings;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use file::StoreError;
use sessions::Sessions;
use settings::{Contents, SettingsFile, Shared};

use super::platform::{self, Worker, storage};
use crate::{
    app::{Drafts, Recoverable, Session, Settings},
    play::RecordChange,
};

/// The file that holds this window's session.
enum SessionFile {
    Unwritten,
    /// A large set takes many frames to write, so that is done on another thread.
    Writing(Worker<Result<Session, StoreError>>),
    Holds(Box<Session>),
    Failed(StoreError),
}

pub struct Store {
    settings: SettingsFile,
    sessions: Sessions,
    session_file: SessionFile,
    /// A failure that goes on is reported once.
    settings_failure: Option<StoreError>,
    session_is_failing: bool,
    /// In a browser, a write is found to have failed only afterwards.
    platform_is_failing: bool,
    errors: Vec<StoreError>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self {
            settings: SettingsFile::new(folder.into()),
            sessions: Sessions::new(folder.join("sessions")),
            session_file: SessionFile::Unwritten,
            settings_failure: None,
            session_is_failing: false,
            platform_is_failing: false,
            errors: Vec::new(),
        }
    }

    pub fn load_settings(&mut self) -> Contents {
        let loaded = self.settings.load();
        self.check_settings(loaded).unwrap_or_default()
    }

    pub fn add_to_records(&mut self, change: RecordChange) {
        self.settings.add(change);
    }

    /// Writes this window's changes, and returns the work of all windows.
    pub fn sync_settings(&mut self, settings: Option<&Settings>, drafts: &Drafts) -> Option<Shared> {
        let synced = self.settings.sync(settings, drafts).transpose()?;
        self.check_settings(synced)
    }

    /// After a sync, says why a learner's text is still only in memory, if it is.
    pub fn secure_drafts(&self, drafts: &Drafts) -> Result<(), StoreError> {
        self.settings_failure.clone().filter(|_| !self.settings.has_drafts(drafts)).map_or(Ok(()), Err)
    }

    fn check_settings<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        let was_failing = std::mem::replace(&mut self.settings_failure, result.as_ref().err().cloned()).is_some();
        result.inspect_err(|error| self.errors.extend((!was_failing).then(|| error.clone()))).ok()
    }

    pub fn claim_latest(&mut self) -> Option<Session> {
        self.sessions.resumable().iter().find_map(|id| self.claim(id))
    }

    pub fn claim(&mut self, id: &str) -> Option<Session> {
        self.wait_for_write();
        self.session_file = SessionFile::Unwritten;
        self.sessions.claim(id)
    }

    pub fn shelve(&mut self, session: Session) {
        self.sessions.shelve(session);
    }

    pub fn recoverable(&mut self, tidies: bool) -> Vec<Recoverable> {
        self.sessions.recoverable(tidies)
    }

    pub fn delete(&mut self, work: &[Recoverable]) {
        self.sessions.delete(work);
    }

    /// Starts to write the session, unless its file already holds it.
    pub fn write_session(&mut self, session: Session) {
        self.wait_for_write();
        if self.has_lost_session() || !matches!(&self.session_file, SessionFile::Holds(written) if **written == session)
        {
            let path = self.sessions.own_path();
            // Until shelved work is on the disk, the file may hold its only copy.
            self.session_file = match self.sessions.write_unwritten() {
                Ok(()) => SessionFile::Writing(platform::spawn(move || file::write(&path, &session).map(|()| session))),
                Err(error) => SessionFile::Failed(error),
            };
        }
    }

    /// Where there are no locks, another window may have taken this one's file.
    pub fn has_lost_session(&mut self) -> bool {
        matches!(self.session_file, SessionFile::Holds(_)) && !storage::exists(&self.sessions.own_path())
    }

    #[cfg(target_arch = "wasm32")]
    pub fn session_path(&mut self) -> std::path::PathBuf {
        self.sessions.own_path()
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.session_file, SessionFile::Writing(_))
    }

    pub fn wait_for_write(&mut self) {
        self.session_file = match std::mem::replace(&mut self.session_file, SessionFile::Unwritten) {
            SessionFile::Writing(writer) => match writer.join() {
                Ok(Ok(session)) => {
                    self.sessions.remove_claimed();
                    SessionFile::Holds(Box::new(session))
                }
                Ok(Err(error)) => SessionFile::Failed(error),
                Err(_) => SessionFile::Unwritten,
            },
            settled => {
                self.session_file = settled;
                return;
            }
        };
        let failure = self.session_failure();
        let was_failing = std::mem::replace(&mut self.session_is_failing, failure.is_some());
        self.errors.extend(failure.filter(|_| !was_failing));
    }

    fn session_failure(&self) -> Option<StoreError> {
        match &self.session_file {
            SessionFile::Failed(error) => Some(error.clone()),
            SessionFile::Unwritten | SessionFile::Writing(_) | SessionFile::Holds(_) => None,
        }
    }

    /// Writes the session and all shelved work, and says why not if any unsaved work is still only in memory.
    pub fn secure(&mut self, session: Session) -> Result<(), StoreError> {
        let has_unsaved_work = session.has_unsaved_work();
        self.write_session(session);
        self.wait_for_write();
        let shelved = self.sessions.write_unwritten();
        self.session_failure().filter(|_| has_unsaved_work).map_or(shelved, Err)
    }

    pub fn take_errors(&mut self) -> Vec<StoreError> {
        if matches!(&self.session_file, SessionFile::Writing(writer) if writer.is_finished()) {
            self.wait_for_write();
        }
        let failure = storage::late_failure().map(|fault| StoreError::unusable(Path::new(""), fault));
        let was_failing = std::mem::replace(&mut self.platform_is_failing, failure.is_some());
        self.errors.extend(failure.filter(|_| !was_failing));
        self.errors.drain(..).chain(self.sessions.errors.drain(..)).collect()
    }

    pub fn is_failing(&self) -> bool {
        self.settings_failure.is_some() || self.session_is_failing || self.platform_is_failing
    }
}
