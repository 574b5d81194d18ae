//! The app on its canvas, as `web/page.js` starts and drives it.

use eframe::{WebOptions, WebRunner};
use egui::{Event, RawInput, TouchPhase};
use js_sys::Math;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{
    clipboard::PageClipboard,
    files::{self, PageDialogs},
    host, painted, storage,
};
use crate::{
    app::{FileAction, Input, Report},
    shell::{Shell, Start, Store},
};

struct Tab {
    shell: Shell,
}

impl eframe::App for Tab {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.shell.advance(eframe::web::now_sec());
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.shell.show(ui);
    }

    /// A finger that lands has moved the pointer there, as on the desktop. egui shows no tooltip until it has.
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut RawInput) {
        let landing = |event: &Event| match *event {
            Event::Touch { phase: TouchPhase::Start, pos, .. } => Some(pos),
            _ => None,
        };
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        // Only the first finger presses.
        if let Some((pos, press)) = input.events.iter().find_map(landing).zip(input.events.iter().position(is_press)) {
            input.events.insert(press, Event::PointerMoved(pos));
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// The running app.
#[wasm_bindgen]
pub struct Page(WebRunner);

#[wasm_bindgen]
impl Page {
    /// It fails where there is no WebGL.
    pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<Page, JsValue> {
        let runner = WebRunner::new();
        let stop_runner = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            host::show_crash(&panic.to_string());
            stop_runner(panic);
        }));
        let start = Start { address: Some(address), seed: Math::random().to_bits(), ..Start::default() };
        let create: eframe::AppCreator = Box::new(move |creation| {
            let shell = Shell::new(
                &creation.egui_ctx,
                &start,
                Some("stone-game".into()),
                Box::new(PageDialogs),
                Box::new(PageClipboard),
            );
            Ok(Box::new(Tab { shell }))
        });
        runner.start(canvas, WebOptions::default(), create).await?;
        Ok(Self(runner))
    }

    /// How much of a dropped file to read.
    pub fn most_bytes() -> usize {
        files::MOST_BYTES_READ
    }

    /// With no bytes, if it could not be read.
    pub fn drop_file(&self, name: String, bytes: Option<Vec<u8>>) {
        self.read(Input::File(files::receive(name, bytes)));
    }

    /// What the menu's Paste found. `None` if the browser would not say.
    pub fn paste(&self, text: Option<String>) {
        match text {
            Some(text) => self.read(Input::Paste(text.into())),
            None => self.with_shell(|shell| shell.dispatch(Report::PasteRefused)).unwrap_or_default(),
        }
    }

    /// Stores all that has changed, without the usual wait.
    pub fn store(&self) {
        self.with_shell(|shell| shell.secure().ok());
    }

    /// A start takes up the latest work, which after a reload must be this tab's. It may have none yet.
    pub fn leave(&self) {
        self.store();
        self.with_shell(|shell| shell.store.as_mut().map(|store| storage::touch(&store.session_path())));
    }

    /// Whether there is anything to lose if storing has failed.
    pub fn has_unsaved_work(&self) -> bool {
        let has_any = |Shell { app, .. }: &mut Shell| {
            app.session().has_unsaved_work() || app.has_unsaved_drafts() || !app.recoverable().is_empty()
        };
        self.with_shell(has_any).unwrap_or(false)
    }

    /// For while no other tab can change the settings.
    pub fn take_turn(&self) {
        self.with_shell(Shell::sync_settings);
    }

    /// For once this tab has seen what the others have stored.
    pub fn follow_store(&self) {
        self.with_shell(|shell| {
            if shell.store.as_mut().is_some_and(Store::has_lost_session) {
                shell.store_changes();
            }
            shell.list_recoverable();
            shell.report_store_errors();
        });
    }

    /// For the tests, since a canvas has no text for them to read. As JSON.
    pub fn painted_text(&self) -> Option<String> {
        self.with_shell(|shell| painted::text(&shell.ctx))
    }

    fn read(&self, input: Input) {
        self.with_shell(|shell| {
            if shell.app.modal().is_none() {
                shell.dispatch(FileAction::Read(input));
            }
        });
    }

    /// `None` after a crash.
    fn with_shell<T>(&self, work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
        let mut tab = self.0.app_mut::<Tab>()?;
        tab.shell.now = eframe::web::now_sec();
        Some(work(&mut tab.shell))
    }
}
