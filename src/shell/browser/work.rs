//! Work that would have a thread on the desktop. Here each piece waits for those before it.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    thread,
};

use wasm_bindgen::prelude::*;

use super::host;
use crate::task::turns;

thread_local! {
    static QUEUE: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Like a thread's handle.
pub struct Worker<T>(Rc<Work<T>>);

struct Work<T> {
    job: Cell<Option<Box<dyn FnOnce() -> T>>>,
    result: RefCell<Option<T>>,
}

impl<T> Work<T> {
    fn run(&self) {
        if let Some(job) = self.job.take() {
            let result = job();
            self.result.replace(Some(result));
        }
    }
}

pub fn spawn<T: 'static>(job: impl FnOnce() -> T + 'static) -> Worker<T> {
    let work = Rc::new(Work { job: Cell::new(Some(Box::new(job))), result: RefCell::new(None) });
    // Work that nobody waits for any more is never begun.
    let queued = Rc::downgrade(&work);
    QUEUE.with_borrow_mut(|queue| {
        queue.push_back(Box::new(move || queued.upgrade().iter().for_each(|work| work.run())))
    });
    host::run_work_soon();
    Worker(work)
}

impl<T> Worker<T> {
    pub fn is_finished(&self) -> bool {
        self.0.result.borrow().is_some()
    }

    /// Work that has not begun is done at once. There is no waiting for work that is paused.
    pub fn join(self) -> thread::Result<T> {
        self.0.run();
        self.0.result.take().ok_or(Box::new(()))
    }
}

/// The page calls this, and not again until it has returned.
#[wasm_bindgen]
pub fn run_queued_work() {
    while let Some(work) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        turns::take(work);
    }
}
