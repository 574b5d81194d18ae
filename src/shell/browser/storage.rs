//! Stored state, as items of local storage. An item is the time at which it changed, a line break, and its text.

use std::{
    io::{self, ErrorKind},
    path::Path,
    time::Duration,
};

use js_sys::{Date, Math};
use wasm_bindgen::JsValue;

use super::host;
use crate::files::disk::IoFault;

/// The browser throws where it allows this page no storage.
fn refused(_: JsValue) -> io::Error {
    ErrorKind::PermissionDenied.into()
}

pub fn unique_name() -> String {
    format!("{}-{}", Date::now(), (Math::random() * 1e9) as u32)
}

fn read_dated(path: &str) -> io::Result<(Duration, String)> {
    let item = host::read_item(path).map_err(refused)?.ok_or(ErrorKind::NotFound)?;
    let (time, text) = item.split_once('\n').unwrap_or(("", &item));
    Ok((Duration::from_millis(time.parse().unwrap_or(0)), text.into()))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_dated(&path.to_string_lossy()).map(|(_, text)| text.into_bytes())
}

fn put(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let item = format!("{}\n{}", Date::now(), String::from_utf8_lossy(bytes));
    let had_room = host::write_item(&path.to_string_lossy(), &item).map_err(refused)?;
    if had_room { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    Ok(put(path, bytes)?)
}

pub fn remove(path: impl AsRef<Path>) -> io::Result<()> {
    host::remove_item(&path.as_ref().to_string_lossy()).map_err(refused)
}

/// Dates it now.
pub fn touch(path: &Path) -> io::Result<()> {
    put(path, &read(path)?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    put(to, &read(from)?)?;
    remove(from)
}

/// When each item in `folder` changed, and its name.
pub fn list(folder: &Path) -> Vec<(Duration, String)> {
    let dated = |path: String| {
        let name = Path::new(&path).strip_prefix(folder).ok()?.to_str()?.to_owned();
        Some((read_dated(&path).ok()?.0, name))
    };
    host::item_paths().unwrap_or_default().into_iter().filter_map(dated).collect()
}

/// The page frees those of a tab that has gone.
pub struct Lock(Option<String>);

impl Lock {
    /// `None` while another tab holds it.
    pub fn take(path: &Path) -> Option<Self> {
        let path = path.to_string_lossy();
        match host::take_lock(&path) {
            Ok(is_taken) => is_taken.then(|| Self(Some(path.into()))),
            Err(_) => Some(Self(None)),
        }
    }

    /// A page cannot wait. But one tab's read and write take a moment, and only the tab in use has changes to write.
    pub fn wait_for(_: &Path) -> Self {
        Self(None)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that stays is freed when this tab goes.
        let _ = self.0.as_deref().map(host::free_lock);
    }
}
