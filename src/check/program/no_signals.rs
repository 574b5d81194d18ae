//! In place of `interrupt` in a browser, which has no signals and runs no program.

pub struct Delay;

impl Delay {
    pub fn new() -> Self {
        Self
    }

    pub fn has_caught_signal(&self) -> bool {
        false
    }
}
