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
    stone_game::run(std::env::args_os())
}
