//! The native window, and the event loop that drives the shell.

#[cfg(target_os = "macos")]
mod mac;
mod placement;
#[cfg(target_os = "linux")]
mod portal;
mod start_error;
mod system_theme;

use std::time::Instant;

use eframe::{NativeOptions, Renderer};
use egui::{Context, IconData, ViewportBuilder};
use start_error::StartError;

use super::{SystemClipboard, SystemDialogs};
use crate::shell::{Shell, Start};

struct Window {
    shell: Shell,
    opened: Instant,
}

impl eframe::App for Window {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // egui's own clock stands still while the window is hidden.
        self.shell.advance(self.opened.elapsed().as_secs_f64());
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        #[cfg(target_os = "macos")]
        mac::follow_window_keys(ui.ctx());
        self.shell.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.finish();
    }
}

/// Returns when the window has been closed.
pub fn open_window(start: &Start) -> Result<(), StartError> {
    start_error::check_display()?;
    // Windows and macOS prefer wgpu, and fall back on OpenGL where it finds no adapter.
    let preferred = Renderer::default();
    match run(start, preferred) {
        Err(StartError::Graphics(_)) if preferred != Renderer::Glow => run(start, Renderer::Glow),
        result => result,
    }
}

fn run(start: &Start, renderer: Renderer) -> Result<(), StartError> {
    let ctx = Context::default();
    ctx.set_embed_viewports(false);
    // The desktop answers while the window is being made, so the first frame has the right theme.
    system_theme::follow(&ctx);
    // The other systems place a new window within the work area by themselves.
    let centered = cfg!(windows);
    let options = NativeOptions { viewport: viewport(), renderer, centered, ..NativeOptions::default() };
    start_error::catch(|| {
        let create: eframe::AppCreator = Box::new(|creation| {
            start_error::window_is_open();
            if let Some(window) = creation.winit_window() {
                placement::fit_to_screen(window, &creation.egui_ctx);
            }
            #[cfg(target_os = "macos")]
            mac::quit_by_closing(creation);
            let folder = dirs::data_local_dir().map(|data| data.join("stone-game"));
            let dialogs = Box::new(SystemDialogs::above(creation));
            let shell = Shell::new(&creation.egui_ctx, start, folder, dialogs, Box::new(SystemClipboard::of(creation)));
            Ok(Box::new(Window { shell, opened: Instant::now() }))
        });
        eframe::run_native_ext("stone-game", options, Some(ctx), create)
    })
}

fn viewport() -> ViewportBuilder {
    ViewportBuilder::default()
        .with_title("Stone Game")
        .with_app_id("stone-game")
        .with_icon(icon())
        .with_inner_size(placement::USUAL_SIZE)
        .with_min_inner_size(crate::ui::LEAST_WINDOW)
}

fn icon() -> IconData {
    // An empty one leaves the bundle's own, which is sharper, in the Dock.
    #[cfg(target_os = "macos")]
    if mac::is_in_bundle() {
        return IconData::default();
    }
    eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon/stone-game.png")).unwrap_or_default()
}
