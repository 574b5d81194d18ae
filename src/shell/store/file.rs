//! One stored file: JSON with a format number.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    files::disk::IoFault,
    shell::platform::storage,
    text::{Describe, Locale, say},
};

pub trait Stored: Serialize + DeserializeOwned {
    /// The format that is written. Every earlier one is read too.
    const FORMAT: u64;
}

#[derive(Clone, Debug)]
pub enum StoreError {
    Damaged { set_aside_as: PathBuf },
    Newer { path: PathBuf, format: u64 },
    Unusable { path: PathBuf, fault: IoFault },
}

impl StoreError {
    pub fn unusable(path: &Path, fault: impl Into<IoFault>) -> Self {
        Self::Unusable { path: path.into(), fault: fault.into() }
    }
}

impl Describe for StoreError {
    fn describe(&self, locale: Locale) -> String {
        let shown = |path: &Path| path.to_string_lossy().into_owned();
        match self {
            Self::Damaged { set_aside_as } => say!(locale, "state-damaged", path = shown(set_aside_as)),
            Self::Newer { path, format } => say!(locale, "state-newer", path = shown(path), format = *format),
            Self::Unusable { fault, .. } if cfg!(target_arch = "wasm32") => {
                say!(locale, "state-not-in-browser", full = fault.kind == ErrorKind::StorageFull)
            }
            Self::Unusable { path, fault } => {
                say!(locale, "state-unusable", path = shown(path), cause = fault.describe(locale))
            }
        }
    }
}

/// `Ok(None)` if there is no such file. A damaged one is renamed, and a newer one is left as it is.
pub fn load<T: Stored>(path: &Path, is_sound: impl Fn(&T) -> bool) -> Result<Option<T>, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let bytes = match storage::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        Err(error) => return Err(StoreError::unusable(path, error)),
    };
    let content = match serde_json::from_slice(&bytes) {
        Ok(Header { format }) if format > T::FORMAT => {
            return Err(StoreError::Newer { path: path.into(), format });
        }
        Ok(_) => serde_json::from_slice(&bytes).ok().filter(is_sound),
        Err(_) => None,
    };
    if content.is_none() {
        let set_aside_as = path.with_extension(format!("{}.damaged", storage::unique_name()));
        storage::rename(path, &set_aside_as).map_err(|error| StoreError::unusable(path, error))?;
        return Err(StoreError::Damaged { set_aside_as });
    }
    Ok(content)
}

pub fn write<T: Stored>(path: &Path, content: &T) -> Result<(), StoreError> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        content: &'a T,
    }
    let folder = path.parent().unwrap_or(path);
    let attempt = || -> Result<(), IoFault> {
        storage::write(path, &serde_json::to_vec(&Versioned { format: T::FORMAT, content }).map_err(io::Error::from)?)
    };
    attempt().map_err(|fault| StoreError::unusable(folder, fault))
}
