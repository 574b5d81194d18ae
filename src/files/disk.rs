//! Writes that leave either the old file or the new one, never half of each.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::Path,
};

/// An I/O error that can be cloned and compared, so that it can travel in an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoFault {
    pub kind: ErrorKind,
    pub detail: String,
}

impl From<io::Error> for IoFault {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: error.to_string() }
    }
}

/// A hash of a file's bytes, to notice that another program has changed it.
///
/// This is FNV-1a, because stored sessions hold it and the standard hasher may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Writes a file beside `path`, then renames it into place.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.permissions().readonly() => return Err(io::Error::from(ErrorKind::PermissionDenied).into()),
        // A device or a pipe must not be replaced by a regular file, and a folder gives its own error.
        Some(old) if !old.is_file() => return Ok(fs::write(&path, bytes)?),
        _ => {}
    }
    // Opened like any new file, so that it gets the usual permissions and not a temporary file's.
    let mut new =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Whether two paths lead to one existing file.
pub fn same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}
