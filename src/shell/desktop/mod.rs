//! The platform of the desktop app: threads, the file system and a native window.

mod clipboard;
mod copied_file;
mod dialogs;
pub mod storage;
mod window;

use std::path::Path;
pub use std::thread::{JoinHandle as Worker, spawn};

pub use clipboard::SystemClipboard;
pub use copied_file::copied_file;
pub use dialogs::{SystemDialogs, show_failure};
use egui::{Context, ViewportCommand};
pub use window::open_window;

pub use crate::files::{
    disk::{write as save, write_all as save_all},
    load_file as load,
};
use crate::homework::{Homework, HomeworkError};

pub const FILES_CAN_CHANGE: bool = true;

/// `None` for a pipe or a device, which may never end. What cannot be read has 0.
pub fn size_of(path: &Path) -> Option<u64> {
    match path.metadata() {
        Ok(file) if file.is_file() => Some(file.len()),
        Ok(file) if !file.is_dir() => None,
        _ => Some(0),
    }
}

pub fn save_homework(homework: &Homework, folder: &Path, may_replace: bool) -> Result<(), HomeworkError> {
    homework.write(folder, may_replace)
}

pub fn set_title(ctx: &Context, title: &str) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.into()));
}

pub fn toggle_full_screen(ctx: &Context) {
    let is_full = ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}

pub fn request_paste(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// A window has no address.
pub fn set_address(_: &str) {}
