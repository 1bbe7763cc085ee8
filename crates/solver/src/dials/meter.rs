//! Counts work in place of time, so that every machine gets the same answer.

use super::tuning::{WORK_PER_REPORT, Work};
use crate::{Stopped, Watcher};

/// The work done so far. It reports to the watcher as the work mounts.
pub(crate) struct Meter<'a> {
    pub watcher: &'a mut dyn Watcher,
    spent: Work,
    next_report: Work,
    /// The work at which the present stage began, and how much it should take.
    stage: (Work, Work),
}

impl<'a> Meter<'a> {
    pub fn new(watcher: &'a mut dyn Watcher) -> Self {
        Self { watcher, spent: 0, next_report: 0, stage: (0, 1) }
    }

    pub fn spent(&self) -> Work {
        self.spent
    }

    /// Starts to show progress as a share of `expected`.
    pub fn begin_stage(&mut self, expected: Work) {
        self.stage = (self.spent, expected.max(1));
    }

    /// Adds to the work, and fails if the watcher asks to stop.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work as Work;
        if self.spent < self.next_report { Ok(()) } else { self.report() }
    }

    fn report(&mut self) -> Result<(), Stopped> {
        let (start, expected) = self.stage;
        if !self.watcher.proceed(((self.spent - start) as f32 / expected as f32).min(1.0)) {
            return Err(Stopped);
        }
        self.next_report = self.spent + WORK_PER_REPORT;
        Ok(())
    }
}
