//! Watching and stopping work that runs on another thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

#[derive(Debug, Default)]
pub struct TaskProgress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
}

impl TaskProgress {
    pub fn expect(&self, steps: usize) {
        self.total.store(steps, Relaxed);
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
        self.cancelled.load(Relaxed)
    }

    pub fn advance(&self) -> Result<(), Cancelled> {
        self.done.fetch_add(1, Relaxed);
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}
