//! The exact sweep, over every state of the open coins.
//!
//! One pass finds the fewest moves and leaves checkpoints. The traceback then follows the best
//! solution known wherever the pass showed that it cannot be bettered, and recomputes only the
//! stretches in between. That keeps the time in proportion to the length of the board.

use super::frontier::{Frontier, Step};
use super::table::Table;
use crate::Bits;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Tables of 8 MB: enough for a triple flip ten coins wide.
pub(super) const MAX_WIDTH: u32 = 23;
/// For the decisions. The first pass keeps twice this in checkpoints, and each pass within it half.
/// The longest board nests three passes.
pub(super) const LEVEL_BYTES: usize = 96 << 20;
/// Checkpoints closer than this many moves would cost more to copy than they save.
const MIN_STRETCH: usize = 64;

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

/// A shortest solution, or `None` if none is shorter than `to_beat`. `known` is any solution.
pub(super) fn sweep(
    frontier: &Frontier,
    known: &Bits,
    to_beat: usize,
    level_bytes: usize,
    watcher: &mut dyn Watcher,
) -> Result<Option<Bits>, Failure> {
    let (steps, mut table) = (&frontier.steps, Table::new(frontier.width));
    let mut path = vec![Waypoint::default()];
    for (index, step) in steps.iter().enumerate() {
        let Waypoint { state, cost, .. } = path[index];
        let state = if known.get(index) { state ^ step.flips } else { state } & !step.closes;
        path.push(Waypoint { state, cost: cost + usize::from(known.get(index)), excess: 0 });
    }
    let mut sweep = Sweep {
        steps,
        path,
        max_traced: (level_bytes / (2 * table.vectors())).clamp(1, 2 * MIN_STRETCH),
        max_checkpoints: (2 * level_bytes / (16 * table.vectors())).max(2),
        solution: known.clone(),
        watcher,
    };
    let stretches = sweep.divide(&mut table, 0..steps.len())?;
    if table.cost(0) >= to_beat {
        return Ok(None);
    }
    drop(table);
    sweep.max_checkpoints = (sweep.max_checkpoints / 4).max(2);
    sweep.trace_stretches(stretches, 0)?;
    Ok(Some(sweep.solution))
}

/// Where the known solution stands between two moves.
#[derive(Clone, Copy, Default)]
struct Waypoint {
    state: u64,
    cost: usize,
    /// How much more it has paid than the best way to the same state.
    excess: usize,
}

/// Some moves, and the table before the first of them.
type Stretch = (Table, Range<usize>);

struct Sweep<'a> {
    steps: &'a [Step],
    path: Vec<Waypoint>,
    /// The most moves whose decisions are stored at once.
    max_traced: usize,
    max_checkpoints: usize,
    solution: Bits,
    watcher: &'a mut dyn Watcher,
}

impl Sweep<'_> {
    fn advance(
        &mut self,
        table: &mut Table,
        range: Range<usize>,
        decisions: Option<&mut [u16]>,
    ) -> Result<(), Failure> {
        let mut decisions = decisions.map(|all| all.chunks_exact_mut(table.vectors()));
        for index in range {
            if index % 8 == 7 {
                report(self.watcher, index, self.steps.len())?;
            }
            table.apply(&self.steps[index], decisions.as_mut().and_then(Iterator::next))?;
            let next = &mut self.path[index + 1];
            next.excess = next.cost - table.cost(next.state);
        }
        Ok(())
    }

    /// Takes `table` through `range`, leaving checkpoints.
    fn divide(&mut self, table: &mut Table, range: Range<usize>) -> Result<Vec<Stretch>, Failure> {
        let length =
            range.len().div_ceil(self.max_checkpoints).max(self.max_traced.min(MIN_STRETCH));
        let mut stretches = Vec::new();
        for start in range.clone().step_by(length) {
            let stretch = start..range.end.min(start + length);
            stretches.push((table.clone(), stretch.clone()));
            self.advance(table, stretch, None)?;
        }
        Ok(stretches)
    }

    /// Whether the known solution's choice for a move is a best way to `state`, the state after it.
    fn keeps_to_path(&self, index: usize, state: u64) -> bool {
        state == self.path[index + 1].state
            && self.path[index].excess == self.path[index + 1].excess
    }

    /// Finds the moves that lead to `state`, and returns the state that they start from.
    fn trace_stretches(
        &mut self,
        mut stretches: Vec<Stretch>,
        mut state: u64,
    ) -> Result<u64, Failure> {
        while let Some((mut table, mut range)) = stretches.pop() {
            while !range.is_empty() && self.keeps_to_path(range.end - 1, state) {
                range.end -= 1;
                state = self.path[range.end].state;
            }
            state = if range.is_empty() {
                state
            } else if range.len() <= self.max_traced {
                self.trace(table, range, state)?
            } else {
                let parts = self.divide(&mut table, range)?;
                drop(table);
                self.trace_stretches(parts, state)?
            };
        }
        Ok(state)
    }

    fn trace(
        &mut self,
        mut table: Table,
        range: Range<usize>,
        mut state: u64,
    ) -> Result<u64, Failure> {
        let mut decisions = vec![0; table.vectors() * range.len()];
        self.advance(&mut table, range.clone(), Some(&mut decisions))?;
        for (index, taken) in range.zip(decisions.chunks_exact(table.vectors())).rev() {
            if self.keeps_to_path(index, state) {
                state = self.path[index].state;
                continue;
            }
            state |= self.steps[index].wanted;
            let is_taken = taken[state as usize / 16] >> (state % 16) & 1 == 1;
            if is_taken != self.solution.get(index) {
                self.solution.toggle(index);
            }
            if is_taken {
                state ^= self.steps[index].flips;
            }
        }
        Ok(state)
    }
}
