//! Copying, and saying whether it worked.

use std::sync::Arc;

use vello_cpu::Pixmap;

use super::{App, Effect};
use crate::{
    export::{ExportError, MissingGlyphs},
    text::{Describe, say},
};

#[derive(Clone, Debug)]
pub enum Clip {
    Text(String),
    Picture(Arc<Pixmap>),
}

#[derive(Clone, Debug)]
pub struct CopyRequest {
    pub clip: Clip,
    /// What the user must know of the copy, if there turns out to be one.
    pub remarks: Vec<String>,
}

impl App {
    pub(super) fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(CopyRequest { clip: Clip::Text(text), remarks: Vec::new() }));
    }

    pub(super) fn copy_picture(&mut self, picture: Result<(Clip, MissingGlyphs), ExportError>) {
        let locale = self.locale();
        self.finish_task();
        match picture {
            Ok((clip, missing)) => {
                let remarks = (!missing.0.is_empty()).then(|| missing.describe(locale)).into_iter().collect();
                self.effects.push(Effect::Copy(CopyRequest { clip, remarks }));
            }
            Err(error) => self.show_error(error.describe(locale)),
        }
    }

    pub(super) fn copied(&mut self, request: CopyRequest, succeeded: bool) {
        let locale = self.locale();
        let copied = say!(locale, "notice-copied");
        if !succeeded {
            let picture = matches!(request.clip, Clip::Picture(_));
            self.show_error(say!(locale, "copy-failed", picture = picture, browser = self.is_in_browser()));
        } else if request.remarks.is_empty() {
            self.show_notice(copied);
        } else {
            self.show_standing(locale.join([copied].into_iter().chain(request.remarks)));
        }
    }
}
