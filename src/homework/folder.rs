//! Puts a set of files into a folder: all of them, or none.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{FILES, HomeworkError};
use crate::files::disk::{self, IoFault};

fn failed<E: Into<IoFault>>(path: &Path) -> impl FnOnce(E) -> HomeworkError {
    move |error| HomeworkError::Write(path.into(), error.into())
}

pub fn check(folder: &Path, may_replace: bool) -> Result<(), HomeworkError> {
    if folder.exists() && !folder.is_dir() {
        return Err(HomeworkError::NotAFolder);
    }
    for file in FILES {
        let path = folder.join(file);
        let obstacle = match path.symlink_metadata() {
            Err(_) => continue,
            Ok(old) if old.is_dir() => ErrorKind::IsADirectory,
            Ok(_) if !may_replace => return Err(HomeworkError::Exists(file)),
            Ok(old) if old.permissions().readonly() => ErrorKind::PermissionDenied,
            Ok(_) => continue,
        };
        return Err(failed(&path)(io::Error::from(obstacle)));
    }
    Ok(())
}

/// `contents` are in the order of [`FILES`].
pub fn write(folder: &Path, contents: [Vec<u8>; 4], may_replace: bool) -> Result<(), HomeworkError> {
    let is_new = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let new_folders: Vec<_> = folder.ancestors().take_while(is_new).collect();
    let written = fs::create_dir_all(folder).map_err(failed(folder)).and_then(|()| fill(folder, contents, may_replace));
    if written.is_err() {
        for folder in new_folders {
            // This removes only an empty one.
            let _ = fs::remove_dir(folder);
        }
    }
    written
}

fn fill(folder: &Path, contents: [Vec<u8>; 4], may_replace: bool) -> Result<(), HomeworkError> {
    let drafts = tempfile::Builder::new().prefix(".stone-game-").tempdir_in(folder).map_err(failed(folder))?;
    let mut renames = Vec::new();
    for (file, bytes) in FILES.into_iter().zip(contents) {
        let (path, draft) = (folder.join(file), drafts.path().join(file));
        disk::write(&draft, &bytes).map_err(failed(&path))?;
        if let Ok(old) = path.metadata() {
            // A key that was private stays so, where the file system has permissions.
            let _ = fs::set_permissions(&draft, old.permissions());
        }
        renames.push((draft, path));
    }
    // Drawing takes a while, in which a file may have come.
    check(folder, may_replace)?;
    // The old files all leave before a new one comes, so that even a power cut mixes no sheets with another set's key.
    let old = FILES.map(|file| (folder.join(file), drafts.path().join(format!("old-{file}"))));
    let renames: Vec<_> = old.into_iter().filter(|(path, _)| path.symlink_metadata().is_ok()).chain(renames).collect();
    rename_all(&renames, folder, drafts)
}

/// On Windows one fails while its file is open in a viewer. Those before it are then taken back.
fn rename_all(renames: &[(PathBuf, PathBuf)], folder: &Path, drafts: TempDir) -> Result<(), HomeworkError> {
    for (index, (from, to)) in renames.iter().enumerate() {
        if let Err(error) = disk::retry_while_in_use(|| Ok(fs::rename(from, to)?)) {
            let error = failed(&folder.join(from.file_name().unwrap_or_default()))(error);
            let stuck = renames[..index].iter().rev().filter(|(from, to)| fs::rename(to, from).is_err());
            // The drafts' folder may then have the only copy of an old file.
            return Err(if stuck.count() == 0 { error } else { HomeworkError::Stranded(error.into(), drafts.keep()) });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Describe, Locale};

    /// The error, and the drafts' folder.
    fn fail(folder: &Path, renames: [(&str, &str); 3]) -> (HomeworkError, PathBuf) {
        fs::write(folder.join("key"), "old").unwrap();
        fs::write(folder.join("draft"), "new").unwrap();
        let drafts = tempfile::tempdir_in(folder).unwrap();
        let hidden = drafts.path().to_owned();
        let renames = renames.map(|(from, to)| (folder.join(from), folder.join(to)));
        (rename_all(&renames, folder, drafts).unwrap_err(), hidden)
    }

    #[test]
    fn a_rename_that_fails_takes_back_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let (error, hidden) = fail(folder.path(), [("key", "aside"), ("draft", "key"), ("missing", "quiz")]);
        assert!(matches!(error, HomeworkError::Write(..)) && !hidden.exists());
        assert_eq!(fs::read_to_string(folder.path().join("key")).unwrap(), "old");
    }

    #[test]
    fn if_one_cannot_be_taken_back_the_hidden_folder_stays_and_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let (error, hidden) = fail(folder.path(), [("key", "aside"), ("draft", "aside"), ("missing", "quiz")]);
        assert!(hidden.exists());
        assert!(error.describe(Locale::default()).contains(hidden.file_name().unwrap().to_str().unwrap()));
    }
}
