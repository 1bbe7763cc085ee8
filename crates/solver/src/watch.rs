//! How long work reports to a caller who has the clock.

use crate::{Count, Methods, Solution};

/// Receives the progress of long work, and can stop it. `()` is a watcher that never stops it.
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

    /// Called once by [`solve`](crate::solve), before its first solution, with how many there are.
    /// That is over all the ways to meet the goal, with each move pressed fewer times than a coin
    /// has faces.
    fn counted(&mut self, _solutions: Count) {}

    /// Called by [`solve`](crate::solve) with its first solution, and again whenever the
    /// solution shortens or its lower bound rises.
    fn improved(&mut self, _solution: &Solution, _methods: Methods) {}
}

impl Watcher for () {}

/// The watcher asked for the work to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Stopped before the end.")]
pub struct Stopped;

/// Tells `watcher` that `done` parts of `total` are done, and fails if it asks to stop.
pub(crate) fn report(watcher: &mut dyn Watcher, done: usize, total: usize) -> Result<(), Stopped> {
    if watcher.proceed(share(done, total)) { Ok(()) } else { Err(Stopped) }
}

fn share(done: usize, total: usize) -> f32 {
    done as f32 / total.max(1) as f32
}

/// Shows the outer task's progress while an inner one runs, and hides the inner one's answers.
pub(crate) struct SubtaskWatcher<'a> {
    outer: &'a mut dyn Watcher,
    done: f32,
}

impl<'a> SubtaskWatcher<'a> {
    pub fn new(outer: &'a mut dyn Watcher, done: usize, total: usize) -> Self {
        Self { outer, done: share(done, total) }
    }
}

impl Watcher for SubtaskWatcher<'_> {
    fn proceed(&mut self, _done: f32) -> bool {
        self.outer.proceed(self.done)
    }
}
