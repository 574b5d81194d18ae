//! The settings file, which all windows share. Each reads it again before it writes, and adds only its own changes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{self, StoreError, Stored};
use crate::{
    app::{DraftText, Drafts, Settings},
    play::{RecordChange, Records},
    shell::platform::storage::{self, Lock},
};

/// How the name of a second version of the file begins. A browser keeps one where it could not tell which is the later.
const OTHER_VERSION: &str = "settings-other-";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(default)]
    pub drafts: Drafts,
    #[serde(flatten)]
    pub records: Records,
}

/// A new key needs no new format, but a new value for an old key does.
impl Stored for Contents {
    const FORMAT: u64 = 1;
}

impl Contents {
    /// Takes in all that another version has and this one lacks. Returns the texts that there was no place for.
    fn absorb(&mut self, mut other: Self) -> Vec<DraftText> {
        let displaced = other.drafts.merge(&Drafts::default(), &self.drafts);
        self.drafts = other.drafts;
        self.records.absorb(other.records);
        displaced
    }
}

/// The work of all windows, which this one must take up.
pub struct Shared {
    pub records: Records,
    pub drafts: Drafts,
    pub displaced: Vec<DraftText>,
}

pub struct SettingsFile {
    folder: PathBuf,
    /// This window's settings, and the drafts and records, as of the last time that the file held them.
    synced: Contents,
    unwritten: Vec<RecordChange>,
}

impl SettingsFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, synced: Contents::default(), unwritten: Vec::new() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("settings.json")
    }

    pub fn load(&mut self) -> Result<Contents, StoreError> {
        self.synced = file::load(&self.path(), |_| true)?.unwrap_or_default();
        Ok(self.synced.clone())
    }

    pub fn add(&mut self, change: RecordChange) {
        self.unwritten.push(change);
    }

    pub fn has_drafts(&self, drafts: &Drafts) -> bool {
        *drafts == self.synced.drafts
    }

    /// Adds this window's changes to the file, and with no `settings` leaves those as they are.
    ///
    /// After a failure, or `None` because the lock will come only later, the next call tries the same changes again.
    pub fn sync(&mut self, settings: Option<&Settings>, drafts: &Drafts) -> Result<Option<Shared>, StoreError> {
        let path = self.path();
        let Some(_lock) = Lock::wait_for(&path.with_extension("lock")) else { return Ok(None) };
        let settings = settings.unwrap_or(&self.synced.settings).clone();
        let stored: Option<Contents> = file::load(&path, |_| true)?;
        let mut merged = stored.clone().unwrap_or_else(|| self.synced.clone());
        merged.settings = merge_settings(&merged.settings, &self.synced.settings, &settings);
        let mut displaced = merged.drafts.merge(&self.synced.drafts, drafts);
        for &change in &self.unwritten {
            merged.records.apply(change);
        }
        let others = self.other_versions();
        for (_, other) in &others {
            displaced.extend(merged.absorb(other.clone()));
        }
        if stored.unwrap_or_default() != merged {
            file::write(&path, &merged)?;
        }
        for (path, _) in others {
            // One that stays is absorbed again, which loses nothing.
            let _ = storage::remove(path);
        }
        self.unwritten.clear();
        self.synced = Contents { settings, ..merged.clone() };
        Ok(Some(Shared { records: merged.records, drafts: merged.drafts, displaced }))
    }

    fn other_versions(&self) -> Vec<(PathBuf, Contents)> {
        let names = storage::list(&self.folder).into_iter().map(|(_, name)| name);
        let paths = names.filter(|name| name.starts_with(OTHER_VERSION) && name.ends_with(".json"));
        let read = |path: PathBuf| file::load(&path, |_| true).ok().flatten().map(|contents| (path, contents));
        paths.map(|name| self.folder.join(name)).filter_map(read).collect()
    }
}

/// `stored`, with each field in which `new` differs from `old`.
fn merge_settings(stored: &Settings, old: &Settings, new: &Settings) -> Settings {
    let json = |settings| serde_json::to_value(settings).unwrap_or_default();
    let mut merged = json(stored);
    merge(&mut merged, &json(old), &json(new));
    serde_json::from_value(merged).unwrap_or_else(|_| new.clone())
}

fn merge(stored: &mut Value, old: &Value, new: &Value) {
    match (stored, new) {
        _ if old == new => {}
        (Value::Object(stored), Value::Object(fields)) => {
            for (key, field) in fields {
                merge(stored.entry(key).or_insert_with(|| field.clone()), &old[key], field);
            }
        }
        (stored, _) => *stored = new.clone(),
    }
}
