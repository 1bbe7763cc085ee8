//! Information-set decoding, as a random walk.
//!
//! - **Problem.** Shorten a solution when the moves reach too far for a trellis or a window.
//! - **Idea.** In a systematic basis, each null set owns a move that no other has. Those moves are
//!   an information set, and just one solution avoids them all. It is short if a short solution
//!   happens to avoid nearly all of them too. Each step swaps one move of the information set at
//!   random, and then adds any basis set that shortens the result.
//! - **Guarantee.** The result is a solution, and no longer than the one given.
//! - **Cost.** For k null sets of n moves, k × n bits of memory, and as many bit operations a step.
//! - **Read more.** Prange, "The use of information sets in decoding cyclic codes", 1962. Swapping
//!   one position at a time is as in Canteaut and Chabaud, "A new algorithm for finding
//!   minimum-weight words in a linear code", 1998.

use crate::shortest::tuning::information_sets::MIN_MOVES_PER_DIMENSION;
use crate::watch::{Stopped, Watcher, report};
use crate::{Bits, Random};
use alloc::vec::Vec;

pub struct InformationSetWalk {
    basis: Vec<Bits>,
    /// The solution that avoids the information set.
    current: Bits,
}

impl InformationSetWalk {
    /// Whether the walk is worth its time even where windows fit, on a code with `dimension` null
    /// sets among `moves`.
    pub fn beats_windows(dimension: usize, moves: usize) -> bool {
        dimension < moves / MIN_MOVES_PER_DIMENSION
    }

    /// `basis` and `solution` as elimination gives them, which is in systematic form.
    pub fn new(basis: Vec<Bits>, solution: Bits) -> Self {
        Self { basis, current: solution }
    }

    /// The shortest solution seen in `swaps` steps, or `best` if none is shorter.
    pub fn improve(
        &mut self,
        mut best: Bits,
        swaps: usize,
        random: &mut Random,
        watcher: &mut dyn Watcher,
    ) -> Result<Bits, Stopped> {
        for swap in 0..swaps {
            report(watcher, swap, swaps)?;
            self.swap_one_move(random);
            let mut candidate = self.current.clone();
            for null_set in &self.basis {
                let size = null_set.count();
                for solution in [&mut candidate, &mut best] {
                    if 2 * solution.overlap(null_set) > size {
                        *solution ^= null_set;
                    }
                }
            }
            if candidate.count() < best.count() {
                best = candidate;
            }
        }
        Ok(best)
    }

    /// Has a random basis set own another of its moves, by taking that move out of all the rest.
    fn swap_one_move(&mut self, random: &mut Random) {
        let owner = self.basis.swap_remove(random.below(self.basis.len()));
        let pivot = owner.ones().nth(random.below(owner.count())).expect("a basis set has moves");
        for set in self.basis.iter_mut().chain([&mut self.current]) {
            if set.get(pivot) {
                *set ^= &owner;
            }
        }
        self.basis.push(owner);
    }
}
