//! Stored state, as files.

pub use std::fs::{read, remove_file as remove, rename};
use std::{
    fs::{self, File, TryLockError},
    path::Path,
    time::{Duration, SystemTime},
};

use crate::files::disk::{self, IoFault};

pub fn unique_name() -> String {
    format!("{}-{}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos(), std::process::id())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    disk::write(path, bytes)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// A file's write fails at once or not at all.
pub fn late_failure() -> Option<IoFault> {
    None
}

/// When each file in `folder` changed, from any fixed moment, and its name.
pub fn list(folder: &Path) -> Vec<(Duration, String)> {
    let dated = |file: fs::DirEntry| {
        let changed = file.metadata().ok()?.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Some((changed, file.file_name().into_string().ok()?))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(dated).collect()
}

/// The system frees it however the process ends. It has no file where there are no locks, since state must still be
/// kept there.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// `None` while another window holds it.
    pub fn take(path: &Path) -> Option<Self> {
        let file = create(path);
        let is_held = file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_held).then_some(Self { _file: file })
    }

    /// A window can wait, so it always gets it.
    pub fn wait_for(path: &Path) -> Option<Self> {
        Some(Self { _file: create(path).filter(|file| file.lock().is_ok()) })
    }
}

fn create(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).and_then(|()| File::create(path)).ok()
}
