//! Shortens a solution by adding null sets, for rules whose moves reach too far to sweep.
//!
//! This is information-set decoding. Each basis set owns a move that no other has, and the
//! walk keeps all those moves out of its solution while it swaps them for others at random.

use crate::watch::{Stopped, Watcher, report};
use crate::{Bits, Random};
use alloc::vec::Vec;

/// A larger basis would take too long to make and to update.
pub(super) const MAX_BASIS: usize = 4096;

pub(super) struct Descent {
    basis: Vec<Bits>,
    walker: Bits,
}

impl Descent {
    /// `basis` and `solution` as elimination gives them.
    pub fn new(basis: Vec<Bits>, solution: Bits) -> Self {
        Self { basis, walker: solution }
    }

    /// The shortest solution seen in `steps` swaps, or `best` if none is shorter.
    pub fn walk(
        &mut self,
        mut best: Bits,
        steps: usize,
        random: &mut Random,
        watcher: &mut dyn Watcher,
    ) -> Result<Bits, Stopped> {
        for step in 0..steps {
            report(watcher, step, steps)?;
            let chosen = self.basis.swap_remove(random.below(self.basis.len()));
            let owned = chosen.ones().nth(random.below(chosen.count())).unwrap_or(0);
            for set in self.basis.iter_mut().chain([&mut self.walker]).filter(|set| set.get(owned))
            {
                *set ^= &chosen;
            }
            self.basis.push(chosen);
            let mut trial = self.walker.clone();
            for set in &self.basis {
                for solution in [&mut trial, &mut best] {
                    if 2 * solution.overlap(set) > set.count() {
                        *solution ^= set;
                    }
                }
            }
            if trial.count() < best.count() {
                best = trial;
            }
        }
        Ok(best)
    }
}
