//! The one list of commands. Menus, shortcuts and the help all read it.

use egui::{Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Ui};

use super::Cx;
use crate::{
    app::{Action, BoardAction, FileAction, Input, Pick, Prompt, StepAction, ViewAction},
    game::End,
};

pub struct Command {
    /// Its label is `command-NAME` in the catalogues.
    pub name: &'static str,
    pub shortcut: KeyboardShortcut,
    pub action: fn() -> Action,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

const fn command(name: &'static str, modifiers: Modifiers, key: Key, action: fn() -> Action) -> Command {
    Command { name, shortcut: KeyboardShortcut::new(modifiers, key), action }
}

pub const COMMANDS: [Command; 29] = [
    command("forward", PLAIN, Key::ArrowRight, || StepAction::Forward.into()),
    command("back", PLAIN, Key::ArrowLeft, || StepAction::Back.into()),
    command("pass-forward", SHIFT, Key::ArrowRight, || StepAction::PassForward.into()),
    command("pass-back", SHIFT, Key::ArrowLeft, || StepAction::PassBack.into()),
    command("start", PLAIN, Key::Home, || StepAction::Start.into()),
    command("end", PLAIN, Key::End, || StepAction::End.into()),
    command("play", PLAIN, Key::Space, || StepAction::PlayPause.into()),
    command("next", PLAIN, Key::PageDown, || Action::Next),
    command("previous", PLAIN, Key::PageUp, || Action::Previous),
    command("take-left", PLAIN, Key::A, || BoardAction::Take(End::Left).into()),
    command("take-right", PLAIN, Key::D, || BoardAction::Take(End::Right).into()),
    command("hint", PLAIN, Key::H, || BoardAction::Hint.into()),
    command("restart", PLAIN, Key::R, || BoardAction::Restart.into()),
    command("new-game", PLAIN, Key::N, || BoardAction::NewGame.into()),
    command("parity", PLAIN, Key::P, || ViewAction::ToggleParity.into()),
    command("lesson", PLAIN, Key::L, || ViewAction::ToggleLesson.into()),
    command("undo", CTRL, Key::Z, || Action::Undo),
    command("redo", CTRL_SHIFT, Key::Z, || Action::Redo),
    command("copy-row", CTRL, Key::C, || FileAction::CopyRow.into()),
    command("paste", CTRL, Key::V, || ViewAction::RequestPaste.into()),
    command("new", CTRL, Key::N, || FileAction::New.into()),
    command("open", CTRL, Key::O, || FileAction::Pick(Pick::Open).into()),
    command("save", CTRL, Key::S, || FileAction::Save.into()),
    command("save-as", CTRL_SHIFT, Key::S, || FileAction::Pick(Pick::SaveAs).into()),
    command("zoom-in", CTRL, Key::Plus, || ViewAction::Zoom(1).into()),
    command("zoom-out", CTRL, Key::Minus, || ViewAction::Zoom(-1).into()),
    command("zoom-reset", CTRL, Key::Num0, || ViewAction::ResetZoom.into()),
    command("full-screen", PLAIN, Key::F11, || ViewAction::FullScreen.into()),
    command("help", PLAIN, Key::F1, || ViewAction::Prompt(Prompt::Help).into()),
];

pub fn named(name: &str) -> &'static Command {
    COMMANDS.iter().find(|command| command.name == name).expect("menus name only listed commands")
}

fn pressed(key: Key, modifiers: Modifiers) -> Option<&'static Command> {
    // Plus shares its key with Equals, and needs Shift on many keyboards.
    let (key, modifiers) = match key {
        Key::Plus | Key::Equals => (Key::Plus, Modifiers { shift: false, ..modifiers }),
        Key::Y if modifiers.command => (Key::Z, modifiers | SHIFT),
        _ => (key, modifiers),
    };
    COMMANDS
        .iter()
        .find(|command| command.shortcut.logical_key == key && modifiers.matches_exact(command.shortcut.modifiers))
}

/// Turns this frame's keys, pastes and drops into actions, in the order that they came.
pub fn read_input(ui: &Ui, cx: &mut Cx) {
    let ctx = ui.ctx();
    let arrows_taken = std::mem::take(&mut cx.view.arrows_taken);
    if cx.app.prompt.is_some() || cx.app.task.is_some() {
        return;
    }
    let (typing, menu_open) = (ctx.text_edit_focused(), egui::Popup::is_any_open(ctx));
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let in_row_field = ctx.memory(|memory| memory.has_focus(super::editor::row_field_id()));
    let mut stepped = false;
    let mut handle = |event: &Event| match event {
        // A whole row or page replaces the row, wherever in the field the cursor is.
        Event::Paste(text)
            if !typing || (in_row_field && (text.len() > 1000 || text.contains(['\n', '\r', '[', '{']))) =>
        {
            Some(FileAction::Read(Input::Paste(text.as_str().into()), None).into())
        }
        Event::Copy if !typing => Some(FileAction::CopyRow.into()),
        Event::Key { key: Key::Escape, pressed: true, .. } if !menu_open => Some(ViewAction::Escape.into()),
        &Event::Key { key, pressed: true, modifiers, repeat, .. } => {
            let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight);
            let claimed = match key {
                // A key held a moment too long must not play a whole game or flip a switch back.
                Key::A | Key::D | Key::H | Key::R | Key::N | Key::P | Key::L | Key::Space | Key::F11 if repeat => true,
                Key::O | Key::S | Key::N | Key::Plus | Key::Equals | Key::Minus | Key::Num0 if modifiers.command => {
                    false
                }
                Key::F1 | Key::F11 | Key::PageDown | Key::PageUp => false,
                Key::Space => has_focus || menu_open,
                _ => typing || menu_open || (is_arrow && arrows_taken),
            };
            stepped |= is_arrow && !claimed;
            pressed(key, modifiers).filter(|_| !claimed).map(|command| (command.action)())
        }
        _ => None,
    };
    ctx.input_mut(|input| {
        input.events.retain(|event| handle(event).map(|action| cx.actions.push(action)).is_none());
        let dropped = input.raw.dropped_files.first();
        cx.actions.extend(dropped.map(|file| FileAction::Read(Input::File(file.path().into()), None).into()));
    });
    if stepped {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    if in_row_field && cx.actions.iter().any(|action| matches!(action, Action::File(FileAction::Read(..)))) {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
}
