//! The `stone-game` program.

// A double click must not open a console.
#![cfg_attr(windows, windows_subsystem = "windows")]

/// In a browser, the page starts the library itself.
#[cfg(target_arch = "wasm32")]
fn main() {
    use stone_game as _;
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_console();
    stone_game::run(std::env::args_os())
}

/// Borrows the terminal that started the program, if one did, so that `solve` can print.
#[cfg(windows)]
#[expect(unsafe_code)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and failing only means that there is no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
