//! The exact sweep, over every state of the open coins.
//!
//! One pass finds the fewest moves, and leaves checkpoints for the traceback. Storing every
//! decision instead would take gigabytes.

mod lines;
mod scout;
mod table;
mod traceback;

use super::plan::Plan;
use crate::Bits;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::ops::Range;
pub(super) use scout::Scout;
use table::Table;

/// Nine of the largest tables.
pub(super) const MEMORY_BYTES: usize = 288 << 20;
/// Checkpoints closer than this many moves would cost more than they save.
const MIN_STRETCH: usize = 256;
const COSTS_BETWEEN_REPORTS: usize = 1 << 23;

pub(super) enum Failure {
    Stopped,
    /// The costs of the states spread over more than a byte.
    Overflow,
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Where the known solution stands between two moves. A closing coin is right if its bit is
/// as here, so the sweep needs no target and never clears a bit.
#[derive(Clone, Copy, Default)]
struct Waypoint {
    state: usize,
    cost: usize,
    /// The cost of the best way to the same state.
    least: usize,
}

/// A finished pass.
pub(super) struct Sweep<'a> {
    plan: &'a Plan,
    known: &'a Bits,
    path: Vec<Waypoint>,
    /// Tables in order, each with the number of steps behind it.
    checkpoints: Vec<(usize, Table)>,
    max_tables: usize,
}

impl<'a> Sweep<'a> {
    /// Sweeps the solutions that have the same effect as `known`.
    pub fn new(
        plan: &'a Plan,
        known: &'a Bits,
        memory_bytes: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Self, Failure> {
        let mut path = vec![Waypoint::default()];
        for (at, step) in plan.steps.iter().enumerate() {
            let (Waypoint { state, cost, .. }, is_taken) = (path[at], known.get(step.index));
            let state = if is_taken { state ^ step.flips } else { state };
            path.push(Waypoint { state, cost: cost + usize::from(is_taken), least: 0 });
        }
        let max_tables = (memory_bytes >> plan.width).max(3);
        let mut sweep = Self { plan, known, path, checkpoints: Vec::new(), max_tables };
        let (steps, mut table) = (plan.steps.len(), Table::new(plan.width));
        let stretch = steps.div_ceil(max_tables * 2 / 3).max(MIN_STRETCH);
        for start in (0..steps).step_by(stretch) {
            sweep.checkpoints.push((start, table.clone()));
            sweep.advance(&mut table, start..steps.min(start + stretch), watcher)?;
        }
        Ok(sweep)
    }

    /// The length of the shortest solutions.
    pub fn fewest(&self) -> usize {
        self.path[self.plan.steps.len()].least
    }

    fn advance(
        &mut self,
        table: &mut Table,
        range: Range<usize>,
        watcher: &mut dyn Watcher,
    ) -> Result<(), Failure> {
        let (mut start, mut unreported) = (range.start, 0);
        while start < range.end {
            let (length, block) = self.plan.batch(start..range.end);
            table.make_room(length)?;
            let batch = start..start + usize::from(length);
            lines::each_subset(self.plan.steps[start].live & !block, |offset| {
                for at in batch.clone() {
                    table.apply(&self.plan.steps[at], self.anchor(at) ^ offset, block);
                    if offset == 0 {
                        self.path[at + 1].least = table.cost(self.path[at + 1].state);
                    }
                }
            });
            unreported += usize::from(length) << self.plan.width;
            if unreported >= COSTS_BETWEEN_REPORTS {
                unreported = 0;
                report(watcher, start, self.plan.steps.len())?;
            }
            start = batch.end;
        }
        Ok(())
    }

    /// The known solution's state after a step, with the relay's bit set to call for the move.
    fn anchor(&self, at: usize) -> usize {
        let step = &self.plan.steps[at];
        self.path[at + 1].state ^ if self.known.get(step.index) { 0 } else { step.relay }
    }
}
