//! Carries out what the app asks for.

use std::{
    path::{Path, PathBuf},
    thread,
};

use egui::{ColorImage, Context, ViewportCommand};

use super::{Shell, dialogs::Choice};
use crate::{
    app::{Document, Effect, FileAction, Guard, Input, Loaded, Pick, SaveOutcome},
    export::{ExportError, Meter, Missing, Request},
    files::{self, Fault, FirstNumber, ReadError, disk},
    text::Lang,
};

/// Up to this size a read or a write takes about a frame, so it needs no thread and no progress box.
const QUICK_BYTES: u64 = 256 << 10;

impl Shell {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Pick(pick) => self.pick(pick),
            Effect::Read(input, first) => {
                let quick = is_quick(&input);
                self.run(quick, move || FileAction::Loaded(input.clone(), read(&input, first)));
            }
            Effect::Save(path, guard, meter) => {
                let (document, lang) = (self.app.own_desk().document.clone(), self.app.lang);
                let piles: usize = document.entries.iter().map(|entry| entry.puzzle.piles().count()).sum();
                let quick = (8 * piles + document.base.as_deref().map_or(0, str::len)) as u64 <= QUICK_BYTES;
                self.run(quick, move || FileAction::Saved(path.clone(), save(&document, lang, &path, guard, &meter)));
            }
            Effect::Export(request, to) => {
                let ctx = self.ctx.clone();
                self.run(false, move || {
                    let result = export(&request, to.as_ref(), &ctx);
                    FileAction::Exported(to.map(|(path, _)| path), result)
                });
            }
            // The thread runs out by itself, and nobody takes its result.
            Effect::CancelTask => self.task = None,
            Effect::Copy(text) => self.ctx.copy_text(text),
            Effect::Shelve(session) => {
                if let Some(store) = &mut self.store {
                    store.shelve(*session);
                }
                self.list_shelf();
            }
            Effect::Recover(id) => {
                if let Some(session) = self.store.as_mut().and_then(|store| store.claim(&id)) {
                    self.dispatch(FileAction::Resume(Box::new(session)));
                }
                self.list_shelf();
            }
            Effect::ClearShelf => {
                self.store.iter_mut().for_each(|store| store.discard(&self.app.shelf));
                self.list_shelf();
            }
            Effect::ToggleFullScreen => {
                let full = self.ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            Effect::RequestPaste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Close => {
                self.closing = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn run(&mut self, quick: bool, work: impl FnOnce() -> FileAction + Send + 'static) {
        if quick { self.dispatch(work()) } else { self.task = Some(thread::spawn(work)) }
    }

    fn pick(&mut self, pick: Pick) {
        if self.dialog.as_ref().is_some_and(|open| !open.is_finished()) {
            return;
        }
        let pending = self.dialogs.ask(pick, &self.app.suggested_path(pick), self.app.lang);
        let (outbox, ctx) = (self.inbox.0.clone(), self.ctx.clone());
        self.dialog = Some(thread::spawn(move || {
            let action = match pollster::block_on(pending) {
                Choice::Path(path) => FileAction::Picked { pick, path, confirmed: true },
                Choice::Cancelled => FileAction::Cancelled,
                Choice::Unavailable => FileAction::NoDialog(pick),
            };
            // The window may have closed in the meantime.
            let _ = outbox.send(action.into());
            ctx.request_repaint();
        }));
    }
}

fn is_quick(input: &Input) -> bool {
    match input {
        // A pipe or a device has no size, and may never end.
        Input::File(path) => {
            path.metadata().map_or(true, |file| file.is_dir() || (file.is_file() && file.len() <= QUICK_BYTES))
        }
        Input::Paste(text) => text.len() as u64 <= QUICK_BYTES,
        Input::Given(bytes) => bytes.len() as u64 <= QUICK_BYTES,
    }
}

pub fn read(input: &Input, first: Option<FirstNumber>) -> Result<Loaded, ReadError> {
    let of_bytes =
        |bytes: &[u8]| Ok(Loaded { reading: files::read_bytes(bytes, first)?, fingerprint: disk::fingerprint(bytes) });
    match input {
        Input::File(path) => of_bytes(&files::load_file(path)?),
        Input::Paste(text) => Ok(Loaded { reading: files::read_text(text, first)?, fingerprint: 0 }),
        Input::Given(bytes) => of_bytes(bytes),
    }
}

pub fn has_changed(path: &Path, fingerprint: u64) -> bool {
    files::load_file(path).is_ok_and(|bytes| disk::fingerprint(&bytes) != fingerprint)
}

fn save(document: &Document, lang: Lang, path: &Path, guard: Guard, meter: &Meter) -> SaveOutcome {
    if document.imported_from.as_ref().is_some_and(|source| disk::same_file(source, path)) {
        return SaveOutcome::IsImportSource;
    }
    match guard {
        Guard::Absent if path.exists() => return SaveOutcome::Exists,
        Guard::Unchanged(known) if has_changed(path, known) => {
            return SaveOutcome::ChangedOnDisk;
        }
        _ => {}
    }
    let text = files::write_stones(&document.title, &document.puzzles(lang), document.base.as_deref());
    if text.len() > files::MAX_BYTES {
        return SaveOutcome::Unreadable(Fault::TooManyBytes.into());
    }
    if meter.advance().is_err() {
        return SaveOutcome::Cancelled;
    }
    disk::write(path, text.as_bytes())
        .map_or_else(SaveOutcome::Failed, |()| SaveOutcome::Saved(disk::fingerprint(text.as_bytes())))
}

fn export(request: &Request, to: Option<&(PathBuf, Guard)>, ctx: &Context) -> Result<Missing, ExportError> {
    let Some((path, guard)) = to else {
        let (pixels, missing) = request.pixels()?;
        request.meter.advance()?;
        ctx.copy_image(ColorImage::from_rgba_premultiplied(
            [pixels.width() as usize, pixels.height() as usize],
            pixels.data(),
        ));
        return Ok(missing);
    };
    if *guard != Guard::Nothing && path.exists() {
        return Err(ExportError::Exists(request.what, request.format));
    }
    let (bytes, missing) = request.render()?;
    disk::write(path, &bytes).map_err(ExportError::Io)?;
    Ok(missing)
}
