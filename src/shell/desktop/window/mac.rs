//! What macOS expects of an app, beyond what winit gives it.

use std::env;

use egui::{Context, Key, Modifiers, ViewportCommand};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSView};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

/// winit's Quit, on Cmd+Q, ends the process unasked. This makes it close the window, which asks about unsaved work.
pub fn quit_by_closing(window: &impl HasWindowHandle) {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let Some(menu) = app.mainMenu().and_then(|bar| bar.itemArray().firstObject()?.submenu()) else { return };
    let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(|handle| handle.as_raw()) else { return };
    // SAFETY: the handle names a view that lives as long as `window`, and this is the main thread.
    #[expect(unsafe_code)]
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
    let Some(window) = view.window() else { return };
    for item in menu.itemArray().to_vec().iter().filter(|item| item.action() == Some(sel!(terminate:))) {
        // SAFETY: a window answers `performClose:`, which takes the one argument that a menu item sends.
        // The item's reference to its target is weak, so it cannot dangle.
        #[expect(unsafe_code)]
        unsafe {
            item.setTarget(Some(&window));
            item.setAction(Some(sel!(performClose:)));
        }
    }
}

/// The keys of the Window menu, which winit does not make.
pub fn follow_window_keys(ctx: &Context) {
    for (key, command) in [(Key::W, ViewportCommand::Close), (Key::M, ViewportCommand::Minimized(true))] {
        if ctx.input_mut(|input| input.consume_key(Modifiers::MAC_CMD, key)) {
            ctx.send_viewport_cmd(command);
        }
    }
}

pub fn is_in_bundle() -> bool {
    env::current_exe().is_ok_and(|program| program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS")))
}
