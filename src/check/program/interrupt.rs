//! Ctrl+C and its like, put off until the checks under way have cleared up.
//!
//! A program is in a process group of its own, which the terminal's signal does not reach.

use std::sync::{
    Arc, LazyLock, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

#[derive(Default)]
struct Handler {
    delays: Mutex<usize>,
    /// A handler cannot be taken away again, so between checks it does what the system would.
    is_idle: Arc<AtomicBool>,
    /// 0 for none.
    caught: Arc<AtomicUsize>,
}

static HANDLER: LazyLock<Handler> = LazyLock::new(|| {
    let handler = Handler::default();
    for signal in SIGNALS.into_iter().filter(|&signal| !is_ignored(signal)) {
        // Where this is refused, the signal ends the app at once, as it did before.
        let _ = flag::register_conditional_default(signal, handler.is_idle.clone())
            .and_then(|_| flag::register_usize(signal, handler.caught.clone(), signal as usize));
    }
    handler
});

/// As under `nohup`. A handler would put an end to that.
#[cfg(unix)]
#[expect(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only writes to that.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}

/// A signal that comes while there is one of these takes its course when the last is dropped.
pub struct Delay(&'static Handler);

impl Delay {
    pub fn new() -> Self {
        let mut delays = HANDLER.delays.lock().unwrap_or_else(PoisonError::into_inner);
        *delays += 1;
        HANDLER.is_idle.store(false, SeqCst);
        Self(&HANDLER)
    }

    pub fn has_caught_signal(&self) -> bool {
        self.0.caught.load(SeqCst) != 0
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut delays = self.0.delays.lock().unwrap_or_else(PoisonError::into_inner);
        *delays -= 1;
        self.0.is_idle.store(*delays == 0, SeqCst);
        if *delays == 0 && self.has_caught_signal() {
            let _ = low_level::emulate_default_handler(self.0.caught.load(SeqCst) as i32);
        }
    }
}
