//! Writes that leave either the old file or the new one, never half of each.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Seek, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".stone-game-";
const DRAFT_SUFFIX: &str = ".tmp";
/// Where files cannot be locked, a draft this old is taken to be abandoned.
const DRAFT_LIFETIME: Duration = Duration::from_secs(60 * 60);
const PAUSES_FOR_A_FILE_IN_USE: [Duration; 5] = [Duration::from_millis(60); 5];
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// An I/O error that can be cloned and compared, so that it can travel in an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoFault {
    pub kind: ErrorKind,
    pub detail: String,
}

impl From<io::Error> for IoFault {
    fn from(error: io::Error) -> Self {
        // A sharing violation, a lock violation and a file mapped into memory, which have no `ErrorKind`.
        const WINDOWS_IN_USE: [i32; 3] = [32, 33, 1224];
        let is_in_use = cfg!(windows) && error.raw_os_error().is_some_and(|code| WINDOWS_IN_USE.contains(&code));
        Self { kind: if is_in_use { ErrorKind::ResourceBusy } else { error.kind() }, detail: error.to_string() }
    }
}

/// A hash of a file's bytes, to notice that another program has changed it.
///
/// This is FNV-1a, because stored sessions hold it and the standard hasher may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Whether two paths lead to one existing file.
pub fn same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

pub fn open(path: &Path) -> Result<File, IoFault> {
    refuse_folder(path)?;
    Ok(File::open(path)?)
}

/// Windows would only say that access is denied.
fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { Ok(()) }
}

/// Writes a draft beside `path`, then renames it into place. The file keeps its owner and its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    retry_while_in_use(|| write_once(path, bytes))
}

/// Writes files that belong together, or else names the one that failed and puts back those already written.
///
/// The first is written last, and so never has to be read: it may be a pipe.
pub fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), (PathBuf, IoFault)> {
    let [others @ .., (path, bytes)] = files else { return Ok(()) };
    let old = (!others.is_empty()).then(|| fs::read(path));
    write(path, bytes).map_err(|fault| (path.clone(), fault))?;
    write_all(others).inspect_err(|_| match old {
        Some(Ok(old)) => drop(write(path, &old)),
        Some(Err(error)) if error.kind() == ErrorKind::NotFound => drop(fs::remove_file(path)),
        _ => {}
    })
}

/// A virus scanner or a sync client soon lets go of a file, and is waited for.
pub fn retry_while_in_use(mut attempt: impl FnMut() -> Result<(), IoFault>) -> Result<(), IoFault> {
    for pause in PAUSES_FOR_A_FILE_IN_USE {
        match attempt() {
            Err(fault) if fault.kind == ErrorKind::ResourceBusy => std::thread::sleep(pause),
            result => return result,
        }
    }
    attempt()
}

fn write_once(path: &Path, bytes: &[u8]) -> Result<(), IoFault> {
    refuse_folder(path)?;
    let old = match fs::metadata(path) {
        // A device or a pipe must not be replaced by a regular file.
        Ok(old) if !old.is_file() => return Ok(fs::write(path, bytes)?),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let path = follow_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    if let Some(old) = &old {
        check_writable(&path, old)?;
    }
    remove_abandoned_drafts(folder);
    let mut draft = new_draft(folder)?;
    if let Some(old) = &old {
        if copy_owner(old, draft.as_file()).is_err() {
            return Ok(overwrite(&path, bytes)?);
        }
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    allow_unsupported(draft.as_file().sync_all())?;
    match draft.persist(&path) {
        Ok(_) => Ok(()),
        #[cfg(windows)]
        Err(failure) if old.is_some() && was_in_use(&failure.error, &path) => {
            Err(IoFault { kind: ErrorKind::ResourceBusy, ..failure.error.into() })
        }
        Err(failure) => Err(failure.error.into()),
    }
}

/// Windows denies a rename over a file that any program has open, as it does over one that may not be deleted.
#[cfg(windows)]
fn was_in_use(failed_rename: &io::Error, path: &Path) -> bool {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE: u32 = 0x1_0000;
    let is_denied = |error: &io::Error| error.kind() == ErrorKind::PermissionDenied;
    is_denied(failed_rename) && !File::options().access_mode(DELETE).open(path).is_err_and(|error| is_denied(&error))
}

/// A link stays a link, even if its target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// A rename needs only the folder's permission, so the file's own is asked for here.
fn check_writable(path: &Path, file: &Metadata) -> io::Result<()> {
    // The system would let an administrator write even a read-only file.
    if file.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    File::options().write(true).open(path).map(drop)
}

/// The draft is locked for as long as this process lives, which tells it from an abandoned one.
fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened like any new file, so that it gets the usual permissions and not a temporary file's.
    let create_locked = |path: &Path| {
        let file = File::create_new(path)?;
        // Another save may clear it away in the moment before it is locked. This error picks a new name.
        let is_lost = matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists();
        if is_lost { Err(ErrorKind::AlreadyExists.into()) } else { Ok(file) }
    };
    tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, create_locked)
}

/// Clears up after saves that were killed. A failure here is no reason to fail this one.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name.to_str().is_some_and(|name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX));
        if is_draft
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && is_abandoned(&draft)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &File) -> bool {
    match draft.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => {
            let modified = draft.metadata().and_then(|draft| draft.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > DRAFT_LIFETIME))
        }
    }
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = draft.metadata()?;
    if new.uid() == old.uid() && new.gid() == old.gid() {
        return Ok(());
    }
    fchown(draft, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

/// Only an administrator can give a file away, so one that its owner shares with this user is written in place.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(io::SeekFrom::End(0))?;
    // The part that needs more room goes first, so that a full disk leaves the old bytes whole.
    let (start, growth) = bytes.split_at(bytes.len().min(usize::try_from(old_length).unwrap_or(usize::MAX)));
    if let Err(error) = file.write_all(growth) {
        file.set_len(old_length)?;
        return Err(error);
    }
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)?;
    allow_unsupported(file.sync_all())
}

/// Some file systems, such as network shares on macOS, cannot be asked to flush. The bytes are written all the same.
pub(super) fn allow_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    // `ENOTTY` and `ENOTSUP`, which have no `ErrorKind` there.
    const APPLE_CODES: [i32; 2] = [25, 45];
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || (cfg!(target_vendor = "apple") && error.raw_os_error().is_some_and(|code| APPLE_CODES.contains(&code)))
    };
    match flushed {
        Err(error) if is_unsupported(&error) => Ok(()),
        flushed => flushed,
    }
}
