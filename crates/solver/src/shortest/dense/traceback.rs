//! Recovers a shortest solution from a sweep's checkpoints, last move first.
//!
//! It follows the known solution wherever that cannot be bettered. Elsewhere it needs a best way
//! back to the last checkpoint, and knows what that must cost. A scout nearly always finds one.
//! Failing that, the stretch is swept again, until it is short enough to try every way through.

use super::table::{NO_WAY, Table};
use super::{Failure, Scout, Sweep};
use crate::Bits;
use crate::watch::{Inner, Watcher};
use alloc::vec::Vec;
use core::ops::Range;

/// A state on a shortest solution, after `end` steps.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub end: usize,
    pub state: usize,
    /// The cost of the best way to it.
    pub cost: usize,
}

impl Sweep<'_> {
    /// A shortest solution. Without a scout, it leaves out any move that is no better played.
    pub fn trace_back(
        mut self,
        mut scout: Option<Scout>,
        watcher: &mut dyn Watcher,
    ) -> Result<Bits, Failure> {
        // Trying every way through this many steps costs about as much as copying a table.
        let hop = (self.plan.width as usize).saturating_sub(5).clamp(4, 18);
        let (steps, mut solution) = (&self.plan.steps, Bits::zeros(self.known.capacity()));
        let end = steps.len();
        let mut place = Place { end, state: self.path[end].state, cost: self.fewest() };
        while let Some((start, table)) = self.checkpoints.last() {
            let watcher = &mut Inner::new(watcher, steps.len() - place.end, steps.len());
            let range = *start..place.end;
            let choices: Vec<bool> = if range.is_empty() {
                self.checkpoints.pop();
                continue;
            } else if self.keeps_to_path(place.end - 1, place.state) {
                let kept = |&at: &usize| self.keeps_to_path(at, self.path[at + 1].state);
                range.rev().take_while(kept).map(|at| self.known.get(steps[at].index)).collect()
            } else if range.len() <= hop {
                let choices = self.best_way(table, range.clone(), place.state).1;
                (0..range.len()).map(|back| choices >> back & 1 == 1).collect()
            } else if let Some(scout) = &mut scout
                && let Some(choices) = scout.find(table, *start, place, &solution, watcher)?
            {
                choices
            } else {
                self.recompute(table.clone(), range, hop, watcher)?;
                continue;
            };
            for is_taken in choices {
                place.end -= 1;
                if is_taken {
                    solution.toggle(steps[place.end].index);
                    place.state ^= steps[place.end].flips;
                    place.cost -= 1;
                }
            }
        }
        Ok(solution)
    }

    /// Whether the known solution's choice for a step is a best way to `state`, the state after it.
    fn keeps_to_path(&self, at: usize, state: usize) -> bool {
        let (before, after) = (self.path[at], self.path[at + 1]);
        state == after.state && before.cost - before.least == after.cost - after.least
    }

    /// Takes `table` into `range`, leaving checkpoints in about half of the memory that is left.
    fn recompute(
        &mut self,
        mut table: Table,
        range: Range<usize>,
        hop: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<(), Failure> {
        let stretch = match (self.max_tables - self.checkpoints.len()) / 2 {
            0 => range.len() - hop,
            tables => range.len().div_ceil(tables + 1).max(hop),
        };
        let mut start = range.start;
        loop {
            self.advance(&mut table, start..start + stretch, watcher)?;
            start += stretch;
            if range.end - start <= stretch.max(hop) {
                self.checkpoints.push((start, table));
                return Ok(());
            }
            self.checkpoints.push((start, table.clone()));
        }
    }

    /// The least cost of `state` after the steps in `range`, given the table before them, and
    /// a bit for each step that it takes, the last step lowest.
    fn best_way(&self, table: &Table, range: Range<usize>, state: usize) -> (usize, u32) {
        if range.is_empty() {
            return (table.cost(state), 0);
        }
        let (at, mut best) = (range.end - 1, (NO_WAY, 0));
        let step = &self.plan.steps[at];
        let favoured = self.known.get(step.index) && self.keeps_to_path(at, state);
        let is_called_for = (state ^ self.anchor(at)) & step.relay == 0;
        for is_taken in [favoured, !favoured] {
            let before = if is_taken { state ^ step.flips } else { state };
            let opens_untouched = (before ^ self.path[at].state) & step.opens == 0;
            if opens_untouched && (step.relay == 0 || is_taken == is_called_for) {
                let (cost, choices) = self.best_way(table, range.start..at, before);
                if cost + usize::from(is_taken) < best.0 {
                    best = (cost + usize::from(is_taken), choices << 1 | u32::from(is_taken));
                }
            }
        }
        best
    }
}
