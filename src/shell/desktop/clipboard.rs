//! The system's clipboard.

use std::sync::mpsc::{Receiver, channel};

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::{app::Clip, shell::clipboard::Clipboard};

#[derive(Default)]
pub struct SystemClipboard {
    /// On Linux a copy lasts only as long as this does.
    opened: Option<arboard::Clipboard>,
    is_on_wayland: bool,
}

impl SystemClipboard {
    pub fn of(window: &impl HasDisplayHandle) -> Self {
        let display = window.display_handle().map(|display| display.as_raw());
        Self { opened: None, is_on_wayland: matches!(display, Ok(RawDisplayHandle::Wayland(_))) }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let opened = self.opened.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.opened.insert(opened))
    }

    fn try_copy(&mut self, clip: &Clip, ctx: &egui::Context) -> Result<(), arboard::Error> {
        match clip {
            // Every compositor takes text from the window that has the keyboard, and egui has that connection.
            Clip::Text(text) if self.is_on_wayland => {
                ctx.copy_text(text.clone());
                Ok(())
            }
            Clip::Text(text) => self.open()?.set_text(text),
            Clip::Picture(picture) => self.open()?.set_image(arboard::ImageData {
                width: picture.width().into(),
                height: picture.height().into(),
                // A picture is opaque, so it makes no difference that its pixels are premultiplied.
                bytes: picture.data_as_u8_slice().into(),
            }),
        }
    }
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, clip: &Clip, ctx: &egui::Context) -> Receiver<bool> {
        let (sender, answer) = channel();
        let _ = sender.send(self.try_copy(clip, ctx).is_ok());
        answer
    }
}
