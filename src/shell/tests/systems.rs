//! What differs from one desktop to another.

use egui::{ViewportCommand, ViewportId, os::OperatingSystem};

use super::*;

impl Window {
    fn goes_full_screen_on(&mut self, modifiers: Modifiers, key: Key) -> bool {
        let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        self.harness.input_mut().events.push(press);
        self.harness.step();
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        commands.contains(&ViewportCommand::Fullscreen(true))
    }
}

#[test]
fn full_screen_has_the_key_of_its_system() {
    let ctrl_cmd = Modifiers::CTRL | Modifiers::MAC_CMD | Modifiers::COMMAND;
    for (system, is_mac, written) in [(OperatingSystem::Mac, true, "⌃⌘F"), (OperatingSystem::Windows, false, "F11")]
    {
        let mut window = Window::new();
        window.harness.ctx.set_os(system);
        assert_eq!(window.goes_full_screen_on(ctrl_cmd, Key::F), is_mac);
        assert_eq!(window.goes_full_screen_on(Modifiers::NONE, Key::F11), !is_mac);
        window.keys(&[Key::F1]);
        window.sees(written);
    }
}

#[test]
fn a_window_under_the_least_size_shrinks_its_picture_as_far_as_the_pixels_allow() {
    for (scale, zoom) in [(1.0, 1.0), (2.0, 0.75)] {
        let mut window = Window::new();
        let screen = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        screen.native_pixels_per_point = Some(scale);
        window.harness.set_size(Vec2::new(683.0, 360.0));
        window.frames(4);
        assert_eq!(window.harness.ctx.zoom_factor(), zoom, "at {scale}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pasting_a_file_copied_in_a_file_manager_opens_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("第 1.txt");
    std::fs::write(&path, "7 8 9").unwrap();
    let address = format!("file://{}/%E7%AC%AC%201.txt\r\n", folder.path().display());
    for copied in [path.to_str().unwrap(), &address] {
        let window = Window::with_row(copied);
        assert_eq!(window.rows(), ["[7, 8, 9]"]);
        assert_eq!(window.app().own().document().set().imported_from.as_ref(), Some(&path));
    }

    std::fs::remove_file(&path).unwrap();
    Window::with_row(&address).sees("There is no such file");
    let mut window = Window::new();
    window.act(crate::app::EditAction::Problem(crate::problem::Problem::Palindrome));
    window.paste("/abba/");
    assert_eq!(window.row(), "/abba/");
}
