//! The session files: one for each window, and one for each piece of shelved work.
//!
//! A window holds a lock on its session. The system frees it however the process ends, so an unlocked
//! session is always safe to resume or to list as recoverable.

use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use super::file::{self, StoreError};
use crate::app::{Recoverable, Session};

/// The right to a session. It has no file where the system has no locks, since work must still come back there.
struct Lock {
    _file: Option<File>,
}

pub struct Sessions {
    folder: PathBuf,
    id: String,
    lock: Option<Lock>,
    /// The session that this window had before it claimed another.
    given_up: Option<String>,
    /// Those that could not be read, so that each is reported once.
    unreadable: Vec<String>,
    /// Shelved work that the disk would not take, which can still be recovered while this window is open.
    unwritten: Vec<(String, Session)>,
    pub errors: Vec<StoreError>,
}

impl Sessions {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            id: file::unique_name(),
            lock: None,
            given_up: None,
            unreadable: Vec::new(),
            unwritten: Vec::new(),
            errors: Vec::new(),
        }
    }

    fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    fn lock_path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.lock"))
    }

    /// Where this window's session goes. It is locked from the first time that this is asked.
    pub fn own_path(&mut self) -> PathBuf {
        if self.lock.is_none() {
            self.lock = self.try_lock(&self.id);
        }
        self.path(&self.id)
    }

    /// `None` while another window holds it.
    fn try_lock(&self, id: &str) -> Option<Lock> {
        let file = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.lock_path(id))).ok();
        let is_held = file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_held).then_some(Lock { _file: file })
    }

    /// The other sessions' ids, the latest first.
    pub fn others(&self) -> Vec<String> {
        let dated = |file: fs::DirEntry| {
            let id = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            Some((file.metadata().ok()?.modified().ok()?, id))
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut sessions: Vec<_> = files.filter_map(dated).collect();
        sessions.sort();
        let ids = sessions.into_iter().rev().map(|(_, id)| id);
        ids.filter(|id| *id != self.id && !self.unreadable.contains(id)).collect()
    }

    fn open(&mut self, id: &str) -> Option<(Session, Lock)> {
        let lock = self.try_lock(id)?;
        match file::load(&self.path(id), Session::is_sound) {
            Ok(session) => Some((session?, lock)),
            Err(error) => {
                self.unreadable.push(id.to_owned());
                self.errors.push(error);
                None
            }
        }
    }

    fn remove(&self, id: &str) {
        // What cannot be removed now is met again at the next start.
        let _ = fs::remove_file(self.path(id));
        let _ = fs::remove_file(self.lock_path(id));
    }

    /// Makes a stored session this window's own. Whatever the window had unsaved must be shelved next.
    pub fn claim(&mut self, id: &str) -> Option<Session> {
        if let Some(index) = self.unwritten.iter().position(|(known, _)| known == id) {
            return Some(self.unwritten.remove(index).1);
        }
        let (session, lock) = self.open(id)?;
        self.given_up = Some(std::mem::replace(&mut self.id, id.to_owned()));
        self.lock = Some(lock);
        Some(session)
    }

    pub fn shelve(&mut self, session: Session) {
        let id = file::unique_name();
        if let Err(error) = file::write(&self.path(&id), &session) {
            self.errors.push(error);
            self.unwritten.push((id, session));
        }
    }

    /// Tries again to write what the disk would not take.
    pub fn write_unwritten(&mut self) -> Result<(), StoreError> {
        while let Some((id, session)) = self.unwritten.last() {
            file::write(&self.path(id), session)?;
            self.unwritten.pop();
        }
        Ok(())
    }

    /// The unsaved work that no window has open. Sessions with nothing to lose are deleted on the way.
    pub fn recoverable(&mut self) -> Vec<Recoverable> {
        if let Some(id) = self.given_up.take() {
            self.remove(&id);
        }
        let in_memory = self.unwritten.iter();
        let mut work: Vec<_> = in_memory
            .map(|(id, session)| Recoverable { id: id.clone(), name: session.name(), is_on_disk: false })
            .collect();
        for id in self.others() {
            match self.open(&id) {
                Some((session, _lock)) if session.has_unsaved_work() => {
                    work.push(Recoverable { name: session.name(), id, is_on_disk: true });
                }
                Some(_) => self.remove(&id),
                None => {}
            }
        }
        work
    }

    pub fn delete(&mut self, work: &[Recoverable]) {
        self.unwritten.clear();
        for Recoverable { id, .. } in work {
            if let Some(_lock) = self.try_lock(id) {
                self.remove(id);
            }
        }
    }
}
