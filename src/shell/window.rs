use std::time::Instant;

use egui::ViewportBuilder;

use super::{Shell, Start, SystemDialogs};

struct Window {
    shell: Shell,
    opened: Instant,
}

impl eframe::App for Window {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        // egui's own clock stands still while the window is hidden.
        self.shell.advance(self.opened.elapsed().as_secs_f64());
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.shell.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.finish();
    }
}

pub fn open_window(start: &Start) -> eframe::Result {
    let run = |renderer| {
        let icon =
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/stone-game.png")).unwrap_or_default();
        let viewport = ViewportBuilder::default()
            .with_title("Stone Game")
            .with_app_id("stone-game")
            .with_icon(icon)
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([720.0, 420.0]);
        let create = |creation: &eframe::CreationContext| {
            let folder = dirs::data_local_dir().map(|data| data.join("stone-game"));
            let shell = Shell::new(&creation.egui_ctx, start, folder, Box::new(SystemDialogs::new()));
            Ok(Box::new(Window { shell, opened: Instant::now() }) as _)
        };
        eframe::run_native(
            "stone-game",
            eframe::NativeOptions { viewport, renderer, ..Default::default() },
            Box::new(create),
        )
    };
    // Windows and macOS prefer wgpu, and fall back on OpenGL where it finds no adapter.
    let preferred = eframe::Renderer::default();
    run(preferred)
        .or_else(|error| if preferred == eframe::Renderer::Glow { Err(error) } else { run(eframe::Renderer::Glow) })
}
