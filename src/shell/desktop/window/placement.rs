//! Fits the first window to its screen.

use egui::{Context, Vec2, ViewportCommand, vec2};
use winit::{dpi::LogicalSize, window::Window};

use crate::ui::LEAST_WINDOW;

pub const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
/// Enough for a title bar and a taskbar on any side of a centred window.
const SURROUND: Vec2 = vec2(160.0, 160.0);
/// The most of a screen that a window may insist on.
const LEAST_SHARE: f32 = 0.75;

/// winit does not know the work area. The desktop does, so on a tight screen it is asked to maximise the window.
pub fn fit_to_screen(window: &Window, ctx: &Context) {
    // Wayland names no monitor before the window is shown.
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next()) else { return };
    let scale = monitor.scale_factor() as f32;
    let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale;
    let least = least_size(screen, scale);
    window.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));
    if is_tight(screen) {
        // As a command, it waits until the window is shown. X11 ignores it before.
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

fn is_tight(screen: Vec2) -> bool {
    (screen - USUAL_SIZE - SURROUND).min_elem() < 0.0
}

/// Below `LEAST_WINDOW` the picture shrinks, as far as one pixel to a point.
fn least_size(screen: Vec2, scale: f32) -> Vec2 {
    LEAST_WINDOW.min((screen * LEAST_SHARE).max(LEAST_WINDOW / scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_maximised_where_a_taskbar_could_cover_it() {
        for (width, height, scale, tight) in [
            (1366.0, 768.0, 1.0, true),
            (1920.0, 1080.0, 1.5, true),
            (1920.0, 1080.0, 1.25, true),
            (1280.0, 1024.0, 1.0, true),
            (1920.0, 1080.0, 1.0, false),
            (2880.0, 1800.0, 2.0, false),
        ] {
            assert_eq!(is_tight(vec2(width, height) / scale), tight, "{width}×{height} at {scale}");
        }
    }

    #[test]
    fn the_least_size_gives_way_only_to_a_small_screen_with_pixels_to_spare() {
        assert_eq!(least_size(vec2(1920.0, 1080.0), 2.0), LEAST_WINDOW);
        assert_eq!(least_size(vec2(800.0, 600.0), 1.0), LEAST_WINDOW);
        assert_eq!(least_size(vec2(683.0, 384.0), 2.0), vec2(512.25, 288.0));
    }
}
