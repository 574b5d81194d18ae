//! What "System theme" means where winit reports none, as on Linux.

use egui::{Context, Theme};

/// Light, until the desktop says otherwise. It never waits for the desktop.
pub fn follow(ctx: &Context) {
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    #[cfg(target_os = "linux")]
    {
        let ctx = ctx.clone();
        let listen = move || {
            let bus = pollster::block_on(zbus::Connection::session())?;
            pollster::block_on(super::portal::watch_theme(&bus, |theme| apply(&ctx, theme)))
        };
        // With no thread, no bus or no portal, the theme stays light.
        let _ = std::thread::Builder::new().name("system-theme".into()).spawn(listen);
    }
}

#[cfg(target_os = "linux")]
fn apply(ctx: &Context, theme: Theme) {
    let earlier = ctx.options_mut(|options| std::mem::replace(&mut options.fallback_theme, theme));
    if earlier != theme {
        ctx.request_repaint();
    }
}
