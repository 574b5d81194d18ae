//! A file that was copied in a file manager. On Wayland winit reports no drops, so pasting takes their place.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The first file that pasted text stands for. Some file managers copy its address, and others its path.
pub fn copied_file(text: &str) -> Option<PathBuf> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let text = text.lines().next()?;
    match text.strip_prefix("file://") {
        Some(escaped) => {
            Some(PathBuf::from(&*percent_decode_str(escaped).decode_utf8().ok()?)).filter(|path| path.is_absolute())
        }
        // Any other text that starts with a slash may be a row of letters.
        None => Some(PathBuf::from(text)).filter(|path| path.is_absolute() && path.is_file()),
    }
}
