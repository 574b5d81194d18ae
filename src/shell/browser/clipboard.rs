//! The page's clipboard.

use std::sync::mpsc::{Receiver, channel};

use wasm_bindgen::prelude::*;

use super::host;
use crate::{app::Clip, shell::clipboard::Clipboard};

pub struct PageClipboard;

impl Clipboard for PageClipboard {
    fn copy(&mut self, clip: &Clip, ctx: &egui::Context) -> Receiver<bool> {
        let (sender, answer) = channel();
        let ctx = ctx.clone();
        let then = Closure::once_into_js(move |succeeded: bool| {
            // A later copy may have taken this one's place.
            let _ = sender.send(succeeded);
            ctx.request_repaint();
        });
        match clip {
            Clip::Text(text) => host::copy_text(text, then),
            Clip::Picture(picture) => host::copy_picture((**picture).clone().into_png().ok(), then),
        }
        answer
    }
}
