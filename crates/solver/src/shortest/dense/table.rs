//! The least cost of every state of the open coins, a byte each.

use super::Failure;
use super::lines::{LINE, Relax, States, UNREACHED, close, differing};
use crate::shortest::plan::Step;
use crate::shortest::simd::{Line, run_shuffled};
use alloc::{vec, vec::Vec};
use wide::u8x16;

/// The cost of a state that cannot be reached. It is safe to add to.
pub(super) const NO_WAY: usize = usize::MAX / 2;

#[derive(Clone)]
pub(super) struct Table {
    /// Each state's cost above `base`.
    lines: Vec<Line>,
    base: usize,
    /// How many more moves can be added before a cost might reach `UNREACHED`.
    headroom: u8,
}

impl Table {
    /// State 0 costs nothing, and no other is reached.
    pub fn new(width: u32) -> Self {
        let mut lines = vec![[u8x16::splat(UNREACHED); 4]; (1_usize << width).div_ceil(LINE)];
        lines[0] = differing(LINE - 1, 0);
        Self { lines, base: 0, headroom: UNREACHED - 1 }
    }

    /// The least cost of a state, or `NO_WAY`.
    pub fn cost(&self, state: usize) -> usize {
        match self.lines[state / LINE][state / 16 % 4].as_array()[state % 16] {
            UNREACHED => NO_WAY,
            cost => self.base + usize::from(cost),
        }
    }

    /// Makes sure that `moves` more moves can be added to every cost.
    pub fn make_room(&mut self, moves: u8) -> Result<(), Failure> {
        if self.headroom < moves {
            self.rebase();
        }
        self.headroom = self.headroom.checked_sub(moves).ok_or(Failure::Overflow)?;
        Ok(())
    }

    /// Decides one move, for the states that differ from `anchor` only in the bits of `block`.
    /// Closing coins must end as in `anchor`, and the relay calls for the move if it is as there.
    pub fn apply(&mut self, step: &Step, anchor: usize, block: usize) {
        let states = States { anchor, free: step.live & block };
        run_shuffled(Relax { lines: &mut self.lines, step, states }, step.flips);
        if step.closes != 0 {
            close(&mut self.lines, step, states);
        }
    }

    fn rebase(&mut self) {
        let (one, unreached) = (u8x16::splat(1), u8x16::splat(UNREACHED));
        let (mut least, mut most) = (unreached, u8x16::splat(0));
        for &costs in self.lines.as_flattened() {
            // Adding one wraps the unreached states to zero, out of the maximum's way.
            (least, most) = (least.min(costs), most.max(costs + one));
        }
        let least = least.to_array().into_iter().fold(UNREACHED, u8::min);
        let most = most.to_array().into_iter().fold(0, u8::max).saturating_sub(1);
        for costs in self.lines.as_flattened_mut() {
            *costs = (*costs - u8x16::splat(least)) | costs.simd_eq(unreached);
        }
        self.base += usize::from(least);
        self.headroom = UNREACHED - 1 - most.saturating_sub(least);
    }
}
