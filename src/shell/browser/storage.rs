//! Stored state, as the items of `web/storage.js`. A write reaches the database, or fails, some time after it returns.

use std::{
    io::{self, ErrorKind},
    path::Path,
    time::Duration,
};

use js_sys::{Date, Math};

use super::host;
use crate::files::disk::IoFault;

pub fn unique_name() -> String {
    format!("{}-{}", Date::now(), (Math::random() * 1e9) as u32)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(host::read_item(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?.into_bytes())
}

fn put(path: &Path, bytes: &[u8]) {
    host::write_item(&path.to_string_lossy(), Some(&String::from_utf8_lossy(bytes)));
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    put(path, bytes);
    Ok(())
}

pub fn remove(path: impl AsRef<Path>) -> io::Result<()> {
    host::write_item(&path.as_ref().to_string_lossy(), None);
    Ok(())
}

/// Dates it now.
pub fn touch(path: &Path) -> io::Result<()> {
    read(path).map(|bytes| put(path, &bytes))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    put(to, &read(from)?);
    remove(from)
}

pub fn exists(path: &Path) -> bool {
    host::item_changed(&path.to_string_lossy()).is_some()
}

/// Why what has been written is still only in this tab's memory, if it is.
pub fn late_failure() -> Option<IoFault> {
    let kind = if host::failed_for_room()? { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied };
    Some(io::Error::from(kind).into())
}

/// When each item in `folder` changed, and its name.
pub fn list(folder: &Path) -> Vec<(Duration, String)> {
    let dated = |path: String| {
        let name = Path::new(&path).strip_prefix(folder).ok()?.to_str()?.to_owned();
        Some((Duration::from_millis(host::item_changed(&path)? as u64), name))
    };
    host::item_paths().into_iter().filter_map(dated).collect()
}

/// The browser frees those of a tab that has gone.
pub struct Lock(Option<String>);

impl Lock {
    /// `None` while another tab holds it.
    pub fn take(path: &Path) -> Option<Self> {
        let path = path.to_string_lossy();
        host::take_lock(&path).then(|| Self(Some(path.into())))
    }

    /// A page cannot wait. Where this gives `None`, `Page::take_turn` is called as soon as it would give the lock.
    pub fn wait_for(_: &Path) -> Option<Self> {
        host::ask_for_turn().then_some(Self(None))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.iter().for_each(|path| host::free_lock(path));
    }
}
