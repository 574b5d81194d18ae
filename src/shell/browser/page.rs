//! The app on its canvas, as `web/page.js` starts and drives it.

use eframe::{WebOptions, WebRunner};
use egui::{Event, RawInput, TouchPhase};
use js_sys::Math;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{
    files::{self, PageDialogs},
    host, painted, storage,
};
use crate::{
    app::{FileAction, Input, Report},
    shell::{Shell, Start},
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
            let shell = Shell::new(&creation.egui_ctx, &start, Some("stone-game".into()), Box::new(PageDialogs));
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

    /// Returns whether the tab can close with no work lost.
    pub fn store(&self) -> bool {
        let secure = |shell: &mut Shell| {
            let is_secure = shell.secure().is_ok();
            // A start takes up the latest work, which after a reload must be this tab's. It may have none yet.
            let _ = shell.store.as_mut().map(|store| storage::touch(&store.session_path()));
            is_secure
        };
        self.with_shell(secure).unwrap_or(true)
    }

    /// Lists the work of tabs that have gone.
    pub fn list_recoverable(&self) {
        self.with_shell(Shell::list_recoverable);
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
