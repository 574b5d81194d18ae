//! The settings file, which all windows share. Each reads it again before it writes, and adds only its own changes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{self, StoreError, Stored};
use crate::{
    app::{Drafts, Settings},
    play::{RecordChange, Records},
    shell::platform::storage::Lock,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    records: Records,
}

/// Earlier releases ignore a new key. A new value for a key that they know needs a new format.
impl Stored for Contents {
    const NEWEST_FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        1
    }
}

pub struct SettingsFile {
    path: PathBuf,
    /// This window's settings and the records, as of the last time that the file held them.
    synced: Contents,
    unwritten: Vec<RecordChange>,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, synced: Contents::default(), unwritten: Vec::new() }
    }

    pub fn load(&mut self) -> Result<(Settings, Records), StoreError> {
        self.synced = file::load(&self.path, |_| true)?.unwrap_or_default();
        Ok((self.synced.settings.clone(), self.synced.records.clone()))
    }

    pub fn add(&mut self, change: RecordChange) {
        self.unwritten.push(change);
    }

    pub fn is_behind(&self, settings: &Settings) -> bool {
        !self.unwritten.is_empty() || *settings != self.synced.settings
    }

    pub fn lacks_drafts_of(&self, settings: &Settings) -> bool {
        settings.drafts != self.synced.settings.drafts
    }

    /// Returns the records and the drafts of all windows, which this one must take up. After a failure, the next call tries the same changes again.
    pub fn sync(&mut self, settings: &Settings) -> Result<(Records, Drafts), StoreError> {
        let _lock = Lock::wait_for(&self.path.with_extension("lock"));
        let stored = file::load(&self.path, |_| true)?;
        let base: &Contents = stored.as_ref().unwrap_or(&self.synced);
        let mut merged = Contents {
            settings: merge_settings(&base.settings, &self.synced.settings, settings),
            records: base.records.clone(),
        };
        for &change in &self.unwritten {
            merged.records.apply(change);
        }
        if stored.unwrap_or_default() != merged {
            file::write(&self.path, &merged)?;
        }
        self.unwritten.clear();
        let drafts = merged.settings.drafts;
        self.synced = Contents {
            settings: Settings { drafts: drafts.clone(), ..settings.clone() },
            records: merged.records.clone(),
        };
        Ok((merged.records, drafts))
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
