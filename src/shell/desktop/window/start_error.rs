//! Why the window could not be opened, in words that say what to do about it.

use std::{
    any::Any,
    cell::Cell,
    env,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use crate::text::{Describe, Locale, say};

/// The strings are the libraries' own words, in English.
#[derive(Debug, PartialEq, Eq)]
pub enum StartError {
    NoDisplay,
    MissingLibrary(&'static Library),
    Graphics(String),
    Other(String),
}

/// One that is loaded at run time, so the program starts without it and fails later.
#[derive(Debug, PartialEq, Eq)]
pub struct Library {
    name: &'static str,
    debian_package: &'static str,
    fedora_package: &'static str,
}

static LIBRARIES: [Library; 6] = [
    Library { name: "libxkbcommon-x11", debian_package: "libxkbcommon-x11-0", fedora_package: "libxkbcommon-x11" },
    Library { name: "libxkbcommon", debian_package: "libxkbcommon0", fedora_package: "libxkbcommon" },
    Library { name: "libX11", debian_package: "libx11-6", fedora_package: "libX11" },
    Library { name: "libX11-xcb", debian_package: "libx11-xcb1", fedora_package: "libX11-xcb" },
    Library { name: "libXcursor", debian_package: "libxcursor1", fedora_package: "libXcursor" },
    Library { name: "libXi", debian_package: "libxi6", fedora_package: "libXi" },
];

impl Library {
    /// winit has no type for this failure, and only names the file.
    fn named_in(message: &str) -> Option<&'static Self> {
        LIBRARIES.iter().find(|library| message.contains(&format!("{}.so", library.name)))
    }
}

impl Describe for StartError {
    fn describe(&self, locale: Locale) -> String {
        let cause = match self {
            Self::NoDisplay => say!(locale, "cli-no-window-display"),
            Self::MissingLibrary(library) => say!(
                locale,
                "cli-no-window-library",
                library = library.name,
                debian = library.debian_package,
                fedora = library.fedora_package
            ),
            Self::Graphics(detail) if cfg!(target_os = "linux") => {
                say!(locale, "cli-no-window-graphics-linux", detail = detail)
            }
            Self::Graphics(detail) => say!(locale, "cli-no-window-graphics", detail = detail),
            Self::Other(detail) => say!(locale, "cli-no-window-other", detail = detail),
        };
        say!(locale, "cli-no-window", cause = cause)
    }
}

impl StartError {
    fn from_error(error: &eframe::Error) -> Self {
        // The name of a library is only in the debug form.
        if let Some(library) = Library::named_in(&format!("{error:?}")) {
            return Self::MissingLibrary(library);
        }
        match error {
            eframe::Error::Winit(cause) => Self::Other(tidy(&cause.to_string())),
            eframe::Error::WinitEventLoop(cause) => Self::Other(tidy(&cause.to_string())),
            eframe::Error::NoGlutinConfigs(_, cause) => Self::Graphics(tidy(&cause.to_string())),
            _ => Self::Graphics(tidy(&error.to_string())),
        }
    }

    fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Library::named_in(message).map_or_else(|| Self::Other(tidy(message)), Self::MissingLibrary)
    }
}

/// One line to put in a sentence. winit starts its messages with a place in its source, which helps no user.
fn tidy(message: &str) -> String {
    let after_place = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    let message = after_place.map_or(message, |(_, cause)| cause);
    message.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn check_display() -> Result<(), StartError> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(StartError::NoDisplay);
    }
    Ok(())
}

thread_local! {
    static IS_OPENING: Cell<bool> = const { Cell::new(false) };
}

/// Runs the window. winit panics when a library or an X extension is missing, so until
/// [`window_is_open`] is called, a panic counts as a failure to start.
pub fn catch(run_window: impl FnOnce() -> eframe::Result) -> Result<(), StartError> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // On macOS a panic in the system's callbacks aborts, so this is the only chance to report it.
            if !IS_OPENING.get() || cfg!(target_os = "macos") {
                report(panic);
            }
        }));
    });
    IS_OPENING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(run_window));
    let was_opening = IS_OPENING.replace(false);
    match outcome {
        Ok(result) => result.map_err(|error| StartError::from_error(&error)),
        Err(payload) if was_opening => Err(StartError::from_panic(&*payload)),
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// From here on a panic is a bug in this program, and is reported as one.
pub fn window_is_open() {
    IS_OPENING.set(false);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named_with_its_package() {
        let error = catch(|| panic!("Library libxkbcommon-x11.so could not be loaded.")).unwrap_err();
        assert_eq!(
            error.describe(Locale::default()),
            "No window could be opened. The library libxkbcommon-x11 could not be loaded. Install the package \
             libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11 (Fedora). “stone-game solve” works without a window."
        );
        let package = |message| Library::named_in(message).map(|library| library.debian_package);
        assert_eq!(package("Library libxkbcommon.so could not be loaded."), Some("libxkbcommon0"));
        assert_eq!(package("libX11-xcb.so.1: cannot open shared object file"), Some("libx11-xcb1"));
    }

    #[test]
    fn any_other_failure_keeps_its_cause() {
        let extension = "XInput";
        let error = catch(|| panic!("X server missing\n{extension} extension.")).unwrap_err();
        assert_eq!(error, StartError::Other("X server missing XInput extension".into()));

        let error = catch(|| Err(eframe::Error::OpenGL("needs OpenGL 2.0".to_owned().into()))).unwrap_err();
        assert!(matches!(error, StartError::Graphics(_)));
        for locale in Locale::iter() {
            assert!(error.describe(locale).contains("needs OpenGL 2.0"));
        }
    }

    #[test]
    #[should_panic = "a bug"]
    fn a_panic_in_an_open_window_stays_a_panic() {
        let _ = catch(|| {
            window_is_open();
            panic!("a bug")
        });
    }
}
