//! How long a method may search before the next has its turn.

use crate::{Stopped, Watcher};

/// The watcher may read a clock, which costs more than a step.
const STEPS_PER_REPORT: u64 = 64;

/// How a search that is able to try everything has ended.
pub(super) enum SearchOutcome<T> {
    Found(T),
    /// Everything was tried, so there is nothing to find.
    Exhausted,
    OutOfSteps,
}

/// A method's steps for one round.
pub(super) struct Budget<'a> {
    steps: u64,
    spent: u64,
    watcher: &'a mut dyn Watcher,
}

impl<'a> Budget<'a> {
    pub fn new(steps: u64, watcher: &'a mut dyn Watcher) -> Self {
        Self { steps, spent: 0, watcher }
    }

    /// Spends a step, and says whether there was one.
    pub fn spend(&mut self) -> Result<bool, Stopped> {
        if self.spent.is_multiple_of(STEPS_PER_REPORT) {
            let done = self.spent as f32 / self.steps as f32;
            if !self.watcher.proceed(done) {
                return Err(Stopped);
            }
        }
        self.spent += 1;
        Ok(self.spent <= self.steps)
    }
}
