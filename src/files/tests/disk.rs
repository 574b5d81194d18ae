use std::{
    fs::{self, File},
    io::ErrorKind,
};

use crate::files::disk;

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.stones");
    disk::write(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(disk::write(&path, b"new").unwrap_err().kind, ErrorKind::PermissionDenied);
    assert_eq!(disk::write(&folder.path().join("gone/week.stones"), b"new").unwrap_err().kind, ErrorKind::NotFound);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    disk::write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn writing_through_a_dangling_link_creates_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let [target, middle, link] = ["target", "middle", "link"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("target", &middle).unwrap();
    std::os::unix::fs::symlink("middle", &link).unwrap();
    disk::write(&link, b"new").unwrap();
    assert!(link.is_symlink() && middle.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner_and_its_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.stones");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give the file away. For anyone else the owner to keep is their own.
    let _ = chown(&path, Some(1234), Some(5678));
    let owner_and_mode = || path.metadata().map(|file| [file.uid(), file.gid(), file.mode()]).unwrap();
    let before = owner_and_mode();
    disk::write(&path, b"new").unwrap();
    assert_eq!(owner_and_mode(), before);
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn a_save_clears_abandoned_drafts_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let [abandoned, in_use, foreign] =
        [".stone-game-a.tmp", ".stone-game-b.tmp", ".other.tmp"].map(|name| folder.path().join(name));
    fs::write(&abandoned, "half").unwrap();
    fs::write(&foreign, "theirs").unwrap();
    let held = File::create(&in_use).unwrap();
    held.lock().unwrap();
    disk::write(&folder.path().join("week.stones"), b"new").unwrap();
    assert_eq!([abandoned.exists(), in_use.exists(), foreign.exists()], [false, true, true]);
}

#[test]
fn saves_into_one_folder_do_not_clear_each_others_drafts() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for name in ["a", "b", "c"] {
            let path = folder.path().join(name);
            scope.spawn(move || (0..30).for_each(|_| disk::write(&path, b"new").unwrap()));
        }
    });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn only_a_flush_that_is_unsupported_may_fail() {
    assert!(disk::allow_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
    assert!(disk::allow_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    #[cfg(target_vendor = "apple")]
    assert!(disk::allow_unsupported(Err(std::io::Error::from_raw_os_error(45))).is_ok());
}

#[test]
fn only_a_file_in_use_is_tried_again_and_not_for_ever() {
    let outcome = |kind: ErrorKind, failures: usize| {
        let mut attempts = 0;
        let result = disk::retry_while_in_use(|| {
            attempts += 1;
            if attempts <= failures { Err(std::io::Error::from(kind).into()) } else { Ok(()) }
        });
        (result.map_err(|fault| fault.kind), attempts)
    };
    assert_eq!(outcome(ErrorKind::ResourceBusy, 2), (Ok(()), 3));
    assert_eq!(outcome(ErrorKind::ResourceBusy, 99), (Err(ErrorKind::ResourceBusy), 6));
    assert_eq!(outcome(ErrorKind::PermissionDenied, 2), (Err(ErrorKind::PermissionDenied), 1));
}
