//! State kept between runs: one settings file, and one session file for each window.
//!
//! A window holds a lock on its session. The system frees it however the process ends, so an unlocked
//! session is always safe to resume or to list as recoverable.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::SystemTime,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    app::{Session, Settings, Shelved},
    files::disk::{self, IoFault},
    text::{Describe, Lang, say},
};

const FORMAT: u64 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u64,
    #[serde(flatten)]
    content: &'a T,
}

pub enum Trouble {
    Damaged { set_aside_as: PathBuf },
    Newer { path: PathBuf, format: u64 },
    Unusable { path: PathBuf, fault: IoFault },
}

impl Trouble {
    pub fn describe(&self, lang: Lang) -> String {
        let shown = |path: &Path| path.to_string_lossy().into_owned();
        match self {
            Self::Damaged { set_aside_as } => say!(lang, "state-damaged", path = shown(set_aside_as)),
            Self::Newer { path, format } => say!(lang, "state-newer", path = shown(path), format = *format),
            Self::Unusable { path, fault } => {
                say!(lang, "state-unusable", path = shown(path), cause = fault.describe(lang))
            }
        }
    }
}

pub struct Store {
    folder: PathBuf,
    id: String,
    lock: Option<File>,
    /// As this window last read or wrote them. `None` if the file must be left alone.
    settings: Option<Settings>,
    session: Option<Arc<Session>>,
    writer: Option<JoinHandle<bool>>,
    /// Whether the last write failed, so that the next tries again and does not complain again.
    failing: bool,
    troubles: (Sender<Trouble>, Receiver<Trouble>),
    /// Sessions that could not be read, which are reported once.
    unreadable: Vec<String>,
    /// Shelved work that the disk would not take, which can still be recovered while this window is open.
    unwritten: Vec<(String, Session)>,
    /// The session that this window had before it claimed another.
    replaced: Option<String>,
}

fn new_id() -> String {
    format!("{}-{}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos(), std::process::id())
}

/// `Ok(None)` if there is no such file. A damaged one is renamed, and a newer one is left as it is.
fn load<T: DeserializeOwned>(path: &Path, is_sound: impl Fn(&T) -> bool) -> Result<Option<T>, Trouble> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let unusable = |error: std::io::Error| Trouble::Unusable { path: path.into(), fault: error.into() };
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        read => read.map_err(unusable)?,
    };
    let content = match serde_json::from_slice(&bytes) {
        Ok(Header { format }) if format > FORMAT => return Err(Trouble::Newer { path: path.into(), format }),
        Ok(_) => serde_json::from_slice(&bytes).ok().filter(is_sound),
        Err(_) => None,
    };
    if content.is_none() {
        let set_aside_as = path.with_extension(format!("{}.damaged", new_id()));
        fs::rename(path, &set_aside_as).map_err(unusable)?;
        return Err(Trouble::Damaged { set_aside_as });
    }
    Ok(content)
}

fn write<T: Serialize>(path: &Path, content: &T) -> Result<(), Trouble> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        disk::write(path, &serde_json::to_vec(&Versioned { format: FORMAT, content }).map_err(std::io::Error::from)?)
    };
    attempt().map_err(|fault| Trouble::Unusable { path: path.into(), fault })
}

/// Writes only what this window changed, so that two windows do not undo each other's settings.
fn write_settings(path: &Path, old: &Settings, new: &Settings) -> Result<(), Trouble> {
    fn merge(stored: &mut Value, old: &Value, new: &Value) {
        match (stored, new) {
            _ if old == new => {}
            (Value::Object(stored), Value::Object(new)) if !new.is_empty() => {
                new.iter()
                    .for_each(|(key, new)| merge(stored.entry(key).or_insert_with(|| new.clone()), &old[key], new));
            }
            (stored, _) => *stored = new.clone(),
        }
    }
    let value = |settings: &Settings| serde_json::to_value(settings).unwrap_or_default();
    let mut stored = value(load(path, |_| true)?.as_ref().unwrap_or(new));
    merge(&mut stored, &value(old), &value(new));
    write(path, &stored)
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        let troubles = channel();
        Self {
            folder,
            id: new_id(),
            lock: None,
            settings: None,
            session: None,
            writer: None,
            failing: false,
            troubles,
            unreadable: Vec::new(),
            unwritten: Vec::new(),
            replaced: None,
        }
    }

    fn report(&self, trouble: Trouble) {
        let _ = self.troubles.0.send(trouble);
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles.1.try_iter().collect()
    }

    fn path(&self, id: &str, extension: &str) -> PathBuf {
        self.folder.join("sessions").join(format!("{id}.{extension}"))
    }

    pub fn load_settings(&mut self) -> Settings {
        self.settings = match load(&self.folder.join("settings.json"), |_| true) {
            Ok(settings) => Some(settings.unwrap_or_default()),
            Err(trouble) => {
                let replaceable = matches!(trouble, Trouble::Damaged { .. });
                self.report(trouble);
                replaceable.then(Settings::default)
            }
        };
        self.settings.clone().unwrap_or_default()
    }

    /// `None` only while another window holds it: where the system has no locks, work must still come back.
    fn lock(&self, id: &str) -> Option<Option<File>> {
        let _ = fs::create_dir_all(self.folder.join("sessions"));
        let file = File::create(self.path(id, "lock")).ok();
        let held = file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)));
        (!held).then_some(file)
    }

    /// The other sessions' ids, the latest first.
    fn others(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder.join("sessions")).into_iter().flatten().flatten();
        let dated = |file: fs::DirEntry| {
            Some((file.metadata().ok()?.modified().ok()?, file.file_name().to_str()?.strip_suffix(".json")?.to_owned()))
        };
        let mut ids: Vec<_> =
            files.filter_map(dated).filter(|(_, id)| *id != self.id && !self.unreadable.contains(id)).collect();
        ids.sort();
        ids.into_iter().rev().map(|(_, id)| id).collect()
    }

    fn open(&mut self, id: &str) -> Option<(Session, Option<File>)> {
        let lock = self.lock(id)?;
        let loaded = load(&self.path(id, "json"), Session::is_sound).map_err(|trouble| {
            self.unreadable.push(id.to_owned());
            self.report(trouble);
        });
        Some((loaded.ok()??, lock))
    }

    fn remove(&self, id: &str) {
        ["json", "lock"].into_iter().for_each(|extension| _ = fs::remove_file(self.path(id, extension)));
    }

    pub fn claim_latest(&mut self) -> Option<Session> {
        self.others().iter().find_map(|id| self.claim(id))
    }

    /// Makes a stored session this window's own. Whatever the window had unsaved must be shelved next.
    pub fn claim(&mut self, id: &str) -> Option<Session> {
        if let Some(index) = self.unwritten.iter().position(|(known, _)| known == id) {
            return Some(self.unwritten.remove(index).1);
        }
        let (session, lock) = self.open(id)?;
        self.flush();
        self.replaced = Some(std::mem::replace(&mut self.id, id.to_owned()));
        (self.lock, self.session) = (lock, None);
        Some(session)
    }

    /// The unsaved work that no window has open. Sessions with nothing to lose are deleted on the way.
    pub fn shelf(&mut self) -> Vec<Shelved> {
        self.replaced.take().inspect(|id| self.remove(id));
        let others = self.others();
        let unwritten: Vec<_> =
            self.unwritten.iter().map(|(id, session)| Shelved { id: id.clone(), name: session.name() }).collect();
        let listed = |id: String| match self.open(&id)? {
            (session, _) if session.has_unsaved_work() => Some(Shelved { name: session.name(), id }),
            _ => {
                self.remove(&id);
                None
            }
        };
        unwritten.into_iter().chain(others.into_iter().filter_map(listed)).collect()
    }

    pub fn shelve(&mut self, session: Session) {
        let id = new_id();
        if let Err(trouble) = write(&self.path(&id, "json"), &session) {
            self.report(trouble);
            self.unwritten.push((id, session));
        }
    }

    pub fn discard(&mut self, shelf: &[Shelved]) {
        self.unwritten.clear();
        shelf.iter().filter(|work| self.lock(&work.id).is_some()).for_each(|work| self.remove(&work.id));
    }

    /// Writes whatever has changed, on another thread.
    pub fn keep(&mut self, settings: &Settings, session: Session, ctx: &egui::Context) {
        self.flush();
        if self.lock.is_none() {
            self.lock = self.lock(&self.id).flatten();
        }
        let retry = self.failing;
        let old = self
            .settings
            .as_mut()
            .filter(|old| retry || *old != settings)
            .map(|old| std::mem::replace(old, settings.clone()));
        let settings = old.map(|old| {
            (self.folder.join("settings.json"), if retry { Settings::default() } else { old }, settings.clone())
        });
        let session = (retry || self.session.as_deref() != Some(&session))
            .then(|| (self.path(&self.id, "json"), self.session.insert(session.into()).clone()));
        let (troubles, ctx) = (self.troubles.0.clone(), ctx.clone());
        self.writer = Some(thread::spawn(move || {
            let session = session.map_or(Ok(()), |(path, session)| write(&path, &*session));
            let Err(trouble) =
                session.and(settings.map_or(Ok(()), |(path, old, new)| write_settings(&path, &old, &new)))
            else {
                return false;
            };
            if !retry && troubles.send(trouble).is_ok() {
                ctx.request_repaint();
            }
            true
        }));
    }

    pub fn flush(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.failing = writer.join().unwrap_or(true);
        }
    }
}
