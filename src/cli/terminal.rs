//! The terminal that started the program, if one did.

/// Lets the program print there. Windows ends a program with the terminal that it is attached to, so the window does
/// without.
pub fn attach() {
    #[cfg(windows)]
    #[expect(unsafe_code)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and failing only means that there is no terminal.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Whether nobody would read standard error, as after a double click.
pub fn is_missing() -> bool {
    cfg_select! {
        windows => {
            use std::os::windows::io::AsRawHandle;
            std::io::stderr().as_raw_handle().is_null()
        }
        target_os = "macos" => {
            // What Finder or the Dock starts is a child of launchd.
            std::os::unix::process::parent_id() == 1
        }
        _ => {
            // A Linux desktop keeps it in the session's log, and could show no box without a working display.
            false
        }
    }
}
