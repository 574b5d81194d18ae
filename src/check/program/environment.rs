//! Where toolchains are looked for, and what they and the program may know of the user's environment.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

/// What a toolchain needs to find its parts. Anything else may be a password or a key, and is not passed on.
const PASSED_ON: [&[&str]; 6] = [
    // Any system.
    &["PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "XDG_CONFIG_HOME", "XDG_DATA_HOME"],
    // Windows.
    &["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA"],
    // Python and Java.
    &["PYTHONHOME", "PYTHONPATH", "VIRTUAL_ENV", "CONDA_PREFIX", "JAVA_HOME"],
    // Compilers and their libraries.
    &["CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH", "GCC_EXEC_PREFIX", "SDKROOT", "DEVELOPER_DIR"],
    // Version managers, whose commands stand in for the real ones.
    &[
        "PYENV_ROOT",
        "PYENV_VERSION",
        "JENV_ROOT",
        "JENV_VERSION",
        "MISE_DATA_DIR",
        "MISE_PYTHON_VERSION",
        "MISE_JAVA_VERSION",
    ],
    &["ASDF_DIR", "ASDF_DATA_DIR", "ASDF_CONFIG_FILE", "ASDF_PYTHON_VERSION", "ASDF_JAVA_VERSION"],
];
/// An app that is started from Finder has a path without Homebrew's folders, or MacPorts'.
const MAC_FOLDERS: [&str; 5] = [
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/opt/homebrew/opt/openjdk/bin",
    "/usr/local/opt/openjdk/bin",
];

pub fn passed_on() -> impl Iterator<Item = (&'static str, OsString)> {
    PASSED_ON.into_iter().flatten().filter_map(|&name| Some((name, env::var_os(name)?)))
}

/// Every command of these names, by name and then by folder. Any of them may be a stand-in that does not work.
pub fn installed(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let mut folders = Vec::from_iter(env::var_os("PATH").iter().flat_map(env::split_paths));
    folders.extend(env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin")));
    folders.extend(MAC_FOLDERS.iter().filter(|_| cfg!(target_os = "macos")).map(PathBuf::from));
    let in_each = move |name: &&str| {
        Vec::from_iter(folders.iter().map(|folder| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))))
    };
    names.iter().flat_map(in_each).filter(|command| command.is_file()).flat_map(std::path::absolute)
}
