//! How long work reports to a caller who has the clock.

use crate::Solution;

/// Hears how long work is going, and can stop it. `()` is a watcher that never does.
///
/// ```
/// use coincube_solver::Watcher;
/// use std::time::Instant;
///
/// struct Deadline(Instant);
///
/// impl Watcher for Deadline {
///     fn proceed(&mut self, _done: f32) -> bool {
///         Instant::now() < self.0
///     }
/// }
/// ```
pub trait Watcher {
    /// Called often, with the share of the current stage that is done. Return `false` to stop.
    fn proceed(&mut self, _done: f32) -> bool {
        true
    }

    /// Called by [`solve`](crate::solve) with its first solution, and again whenever the
    /// solution shortens or its lower bound rises.
    fn improved(&mut self, _solution: &Solution) {}
}

impl Watcher for () {}

/// The watcher asked for the work to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Stopped before the end.")]
pub struct Stopped;

pub(crate) fn report(watcher: &mut dyn Watcher, done: usize, total: usize) -> Result<(), Stopped> {
    watcher.proceed(done as f32 / total.max(1) as f32).then_some(()).ok_or(Stopped)
}

/// Shows the outer task's progress while an inner one runs, and hides the inner one's answers.
pub(crate) struct Inner<'a> {
    outer: &'a mut dyn Watcher,
    done: f32,
}

impl<'a> Inner<'a> {
    pub fn new(outer: &'a mut dyn Watcher, done: usize, total: usize) -> Self {
        Self { outer, done: done as f32 / total.max(1) as f32 }
    }
}

impl Watcher for Inner<'_> {
    fn proceed(&mut self, _done: f32) -> bool {
        self.outer.proceed(self.done)
    }
}
