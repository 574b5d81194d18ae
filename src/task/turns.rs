//! Long work taking turns with the page, on the browser's one thread.
//!
//! The browser sets the work's whole stack aside while it is paused. Rust keeps a second stack in its own memory, and the
//! page's calls go on top of that and are over before the work goes on. So only one piece of work may be paused at a time.

use std::cell::Cell;

#[expect(unsafe_code)]
#[link(wasm_import_module = "host")]
// SAFETY: `web/host.js` gives them these signatures. They are not wasm-bindgen's, as no pause can cross its wrappers.
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn pause();
}

const TURN_MILLISECONDS: f64 = 12.0;
/// The clock is slow beside one step of a recurrence, so quick steps are counted in ever larger batches.
const LARGEST_BATCH: u32 = 4096;

#[derive(Clone, Copy)]
struct Turn {
    began: f64,
    last_look: f64,
    batch: u32,
}

thread_local! {
    /// `None` while the page has the thread.
    static TURN: Cell<Option<Turn>> = const { Cell::new(None) };
    static CALLS_UNTIL_LOOK: Cell<u32> = const { Cell::new(0) };
}

/// For a call from the page that the browser is able to pause.
pub fn take(work: impl FnOnce()) {
    begin_turn();
    work();
    TURN.set(None);
}

fn begin_turn() {
    let now = milliseconds();
    TURN.set(Some(Turn { began: now, last_look: now, batch: 0 }));
    CALLS_UNTIL_LOOK.set(0);
}

#[inline]
pub(super) fn give_way() {
    match CALLS_UNTIL_LOOK.get() {
        0 => look_at_clock(),
        calls => CALLS_UNTIL_LOOK.set(calls - 1),
    }
}

#[cold]
fn look_at_clock() {
    let Some(turn) = TURN.take() else { return };
    let now = milliseconds();
    if now - turn.began >= TURN_MILLISECONDS {
        pause();
        return begin_turn();
    }
    let batch = if now - turn.last_look < 0.5 { (2 * turn.batch + 1).min(LARGEST_BATCH) } else { 0 };
    TURN.set(Some(Turn { last_look: now, batch, ..turn }));
    CALLS_UNTIL_LOOK.set(batch);
}
