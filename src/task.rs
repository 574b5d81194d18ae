//! Watching and stopping work that runs on another thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

#[derive(Debug, Default)]
pub struct TaskProgress {
    done: AtomicUsize,
    total: AtomicUsize,
    step_size: AtomicUsize,
    cancelled: AtomicBool,
}

impl TaskProgress {
    pub fn expect(&self, steps: usize) {
        self.total.store(steps, Relaxed);
    }

    /// From here on there is no telling how many steps are left.
    pub fn expect_any(&self) {
        self.expect(usize::MAX);
    }

    pub fn is_open_ended(&self) -> bool {
        self.total.load(Relaxed) == usize::MAX
    }

    /// For work whose steps differ greatly in size.
    pub fn begin_step(&self, size: usize) {
        self.step_size.store(size, Relaxed);
    }

    /// 0 before the first step.
    pub fn step_size(&self) -> usize {
        self.step_size.load(Relaxed)
    }

    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    pub fn fraction(&self) -> f32 {
        self.done() as f32 / self.total.load(Relaxed).max(1) as f32
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        give_way();
        self.cancelled.load(Relaxed)
    }

    pub fn advance(&self) -> Result<(), Cancelled> {
        self.done.fetch_add(1, Relaxed);
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

/// Long work calls this often. A browser has one thread, so there it lets the page draw and answer.
#[inline]
pub fn give_way() {
    #[cfg(target_arch = "wasm32")]
    turns::give_way();
}

#[cfg(target_arch = "wasm32")]
pub mod turns;
