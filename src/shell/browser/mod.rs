//! The platform of the HTML file: one thread, downloads, IndexedDB and a canvas.

mod clipboard;
mod files;
mod host;
mod page;
mod painted;
pub mod storage;
mod work;

use std::path::PathBuf;

use egui::Context;
pub use files::{load, save, save_all, save_homework, size_of};
pub use host::set_address;
pub use work::{Worker, spawn};

/// A page has only its own copy of one.
pub const FILES_CAN_CHANGE: bool = false;

pub fn set_title(_: &Context, title: &str) {
    host::set_title(title);
}

pub fn toggle_full_screen(_: &Context) {
    host::toggle_full_screen();
}

pub fn request_paste(_: &Context) {
    host::request_paste();
}

/// The page takes a pasted file's bytes, and cannot read a path.
pub fn copied_file(_: &str) -> Option<PathBuf> {
    None
}
