//! For each cost below the clamp, the states that cost no more.
//!
//! Every section flips an odd number of bits, so a state's cost has the parity of its ones. A level
//! holds only states of its own parity, and so needs no room for their top bit.

use super::half_space::HalfSpace;
use super::kernels::take_move;
use super::state_set::{PackedSet, PagedStateSet};
use crate::bits::Ones;
use crate::shortest::trellis::builder::{Section, State};
use crate::shortest::trellis::checkpoint::Costs;
use crate::shortest::tuning::clamped::CHECKPOINT_LEVELS;
use alloc::vec::Vec;

pub struct Levels {
    /// The cost of the first level. No state costs less.
    least: usize,
    sets: Vec<PagedStateSet>,
    /// Emptied sets, for use again.
    spare: Vec<PagedStateSet>,
    top_bit: State,
}

impl Levels {
    pub fn new(width: u32) -> Self {
        Self { least: 0, sets: Vec::new(), spare: Vec::new(), top_bit: 1 << (width - 1) }
    }

    pub fn least_cost(&self) -> usize {
        self.least
    }

    /// Adds levels for the costs below `clamp`, and one at any rate. Nothing is known of the states
    /// that cost more, so a new level has all that agree with `reference` outside `live`.
    pub fn raise_clamp(&mut self, clamp: usize, live: State, reference: State) {
        let all_bits = 2 * self.top_bit - 1;
        let idle = all_bits & !live;
        let first_missing = self.least + self.sets.len();
        for cost in first_missing..clamp.max(self.least + 1) {
            let mut set =
                self.spare.pop().unwrap_or_else(|| PagedStateSet::new(self.top_bit as usize));
            set.fill_pages((idle & !self.top_bit) as usize, reference as usize);
            for bit in Ones(idle) {
                set.remove(&self.agreeing(1 << bit, !reference, cost));
            }
            self.sets.push(set);
        }
    }

    /// Takes every level through `section`. Closing bits must end as in `target`, and a relayed bit
    /// calls for the move if it is as there.
    pub fn apply(&mut self, section: &Section, target: State) {
        let flips = (section.flips & !self.top_bit) as usize;
        // From the top down, so that each level reads the one below as it was before the section.
        for level in (0..self.sets.len()).rev() {
            let cost = self.least + level;
            let forced = (section.relay != 0).then(|| self.agreeing(section.relay, target, cost));
            let (lower, rest) = self.sets.split_at_mut(level);
            let set = &mut rest[0];
            if let Some(below) = lower.last() {
                take_move(set, below, flips, forced.as_ref());
            } else if let Some(forced) = &forced {
                set.remove(forced);
            }
            for bit in Ones(section.closes) {
                let wrong = self.agreeing(1 << bit, !target, cost);
                self.sets[level].remove(&wrong);
            }
        }
        while self.sets.first().is_some_and(PagedStateSet::is_empty) {
            self.spare.push(self.sets.remove(0));
            self.least += 1;
        }
    }

    pub fn lowest(&self) -> LowestLevels {
        let sets = self.sets.iter().take(CHECKPOINT_LEVELS).map(PagedStateSet::packed).collect();
        LowestLevels { least: self.least, sets, top_bit: self.top_bit }
    }

    /// The states in the level for `cost` that have `bit` as in `state`.
    fn agreeing(&self, bit: State, state: State, cost: usize) -> HalfSpace {
        let is_set = state & bit != 0;
        if bit == self.top_bit {
            // The top bit is not stored: it is whatever gives the state the parity of its cost.
            let stored_bits = self.top_bit - 1;
            HalfSpace::new(stored_bits as usize, is_set != (cost % 2 == 1))
        } else {
            HalfSpace::new(bit as usize, is_set)
        }
    }
}

/// A copy of the lowest few [`Levels`].
pub struct LowestLevels {
    least: usize,
    sets: Vec<PackedSet>,
    top_bit: State,
}

impl LowestLevels {
    pub fn bytes(&self) -> usize {
        self.sets.iter().map(PackedSet::bytes).sum()
    }
}

impl Costs for LowestLevels {
    /// `cost` must have the parity of `state`.
    fn reaches(&self, state: State, cost: usize) -> bool {
        let set = cost.checked_sub(self.least).and_then(|level| self.sets.get(level));
        set.is_some_and(|set| set.contains((state & !self.top_bit) as usize))
    }
}
