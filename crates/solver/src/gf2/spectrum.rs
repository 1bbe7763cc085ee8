//! Enumeration of a coset by the fast Walsh–Hadamard transform.
//!
//! **Problem.** Find the size (the Hamming weight) of each of the 2^k sets
//! `start + (a combination of k basis sets)`. With a solution for `start` and null sets for the
//! basis, those are all the solutions.
//!
//! **Idea.** Write a combination c as k bits, and let h(j) be the basis sets that hold move j, as
//! k bits too. Count a move as +1 where it is absent and −1 where it is present. Then the moves of
//! set c sum to Σ ±(−1)^(c·h(j)), with the sign that j has in `start`. Over all c, that is the
//! Walsh–Hadamard transform of the table that has ±1 added at each h(j).
//!
//! The whole table would not fit in memory, so the bits of c are split three ways:
//!
//! | bits of c | pick | dealt with by |
//! | --- | --- | --- |
//! | the low 3 | a lane of a vector | working out each move's eight signs once |
//! | the next 10 | a vector of a block | the fast transform |
//! | the rest | a block | negating moves' signs, with the blocks in Gray-code order |
//!
//! **Guarantee.** Exact, for up to 40 basis sets that hold at most 32,767 moves between them.
//!
//! **Cost.** Under two vector operations a set, however large the sets are, and a few for each
//! move in each block of 8,192 sets. Memory is one 16 KB block and a vector for each move.

use crate::Bits;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use wide::i16x8;

/// The largest basis taken: 2^40 sets is already hours of work.
pub(crate) const MAX_BASIS: usize = 40;
/// A vector has 2^3 lanes.
const LANE_BITS: usize = 3;
/// A block of 2^10 vectors stays in the first-level cache.
const BLOCK_BITS: usize = 10;
/// Half a million sets: well under a millisecond.
const BLOCKS_PER_REPORT: usize = 64;
/// Masks of no lanes and of all lanes, looked up so that the inner loop has no branch.
static LANE_MASKS: [i16x8; 2] = [i16x8::ZERO, i16x8::splat(-1)];

/// The weights of a coset, ready to be enumerated.
pub(crate) struct Spectrum {
    /// The moves that some basis set holds.
    terms: Vec<Term>,
    /// How many moves of `start` no basis set holds. Every set has them.
    fixed: usize,
    /// How many basis sets there are.
    dimensions: usize,
}

/// One move's part in the sums.
#[derive(Clone)]
struct Term {
    /// In each lane, −1 if that lane's set has the move, and +1 if not.
    signs: i16x8,
    /// A bit for each basis set that holds the move, leaving out those that pick the lane.
    holders: u64,
}

impl Term {
    fn new(holders: u64, is_in_start: bool) -> Self {
        let sign = |lane: usize| {
            let is_toggled = (holders & lane as u64).count_ones() % 2 == 1;
            if is_toggled != is_in_start { -1 } else { 1 }
        };
        Self { signs: i16x8::from_array(core::array::from_fn(sign)), holders: holders >> LANE_BITS }
    }
}

impl Spectrum {
    /// `None` if the basis is too large, or its sums would not fit 16 bits.
    pub fn new(start: &Bits, basis: &[Bits]) -> Option<Self> {
        if basis.len() > MAX_BASIS {
            return None;
        }
        let mut holders_by_move = vec![0_u64; start.capacity()];
        for (bit, set) in basis.iter().enumerate() {
            for index in set.ones() {
                holders_by_move[index] |= 1 << bit;
            }
        }

        let mut terms = Vec::new();
        let mut fixed = 0;
        for (index, &holders) in holders_by_move.iter().enumerate() {
            if holders != 0 {
                terms.push(Term::new(holders, start.get(index)));
            } else if start.get(index) {
                fixed += 1;
            }
        }
        let sums_fit = terms.len() <= i16::MAX as usize;
        sums_fit.then_some(Self { terms, fixed, dimensions: basis.len() })
    }

    /// The smallest set's combination, as bits over the basis. Of equals, it is the first met.
    pub fn smallest(&self, watcher: &mut dyn Watcher) -> Result<u64, Stopped> {
        // The smallest set has the highest sum.
        let mut best_sum = i16::MIN;
        let mut best = 0;
        self.each_block(watcher, &mut |first, block| {
            // Few blocks hold a new best, and whole vectors rule out the others quickly.
            let highest = block.iter().fold(i16x8::splat(i16::MIN), |most, &sums| most.max(sums));
            if highest.to_array().iter().all(|&sum| sum <= best_sum) {
                return;
            }
            for (combination, sum) in (first..).zip(lanes(block)) {
                if sum > best_sum {
                    best_sum = sum;
                    best = combination;
                }
            }
        })?;
        Ok(best)
    }

    /// The size of every set, indexed by its combination.
    pub fn sizes(&self, watcher: &mut dyn Watcher) -> Result<Vec<usize>, Stopped> {
        let mut sizes = vec![0; 1 << self.dimensions];
        self.each_block(watcher, &mut |first, block| {
            // With fewer than three basis sets, `zip` drops the spare lanes.
            for (size, sum) in sizes[first as usize..].iter_mut().zip(lanes(block)) {
                *size = self.size(sum);
            }
        })?;
        Ok(sizes)
    }

    /// The size of a set whose sum, of absent terms less present ones, is `sum`.
    fn size(&self, sum: i16) -> usize {
        let present = (self.terms.len() as isize - isize::from(sum)) / 2;
        self.fixed + present as usize
    }

    /// Calls `visit` with each block's first combination, and its sums in order from there.
    fn each_block(
        &self,
        watcher: &mut dyn Watcher,
        visit: &mut dyn FnMut(u64, &[i16x8]),
    ) -> Result<(), Stopped> {
        let vector_bits = self.dimensions.saturating_sub(LANE_BITS);
        let block_bits = vector_bits.min(BLOCK_BITS);
        let blocks = 1_usize << (vector_bits - block_bits);
        let mut block = vec![i16x8::ZERO; 1 << block_bits];
        let mut terms = self.terms.clone();
        for count in 0..blocks {
            if (count + 1).is_multiple_of(BLOCKS_PER_REPORT) {
                report(watcher, count, blocks)?;
            }
            // In Gray-code order, just one basis set changes from each block to the next.
            let gray_code = count ^ (count >> 1);
            let changed_set =
                if count == 0 { 0 } else { 1 << (block_bits as u32 + count.trailing_zeros()) };
            next_block(&mut block, &mut terms, changed_set);
            visit((gray_code as u64) << (block_bits + LANE_BITS), &block);
        }
        Ok(())
    }
}

/// Negates the terms that `changed_set`, a mask over their holders, holds. Then sums the block.
// A browser optimises a function only between calls, so this must not merge into a long one.
#[inline(never)]
fn next_block(block: &mut [i16x8], terms: &mut [Term], changed_set: u64) {
    block.fill(i16x8::ZERO);
    let within_block = block.len() - 1;
    for term in terms {
        // In two's complement, XOR with −1 and then subtracting −1 negates.
        let mask = LANE_MASKS[usize::from(term.holders & changed_set != 0)];
        term.signs = (term.signs ^ mask) - mask;
        block[term.holders as usize & within_block] += term.signs;
    }
    transform(block);
}

/// The Walsh–Hadamard transform across vectors. Two levels to a pass halve the loads and stores.
fn transform(block: &mut [i16x8]) {
    let mut span = 1;
    while span * 4 <= block.len() {
        for group in block.chunks_exact_mut(span * 4) {
            let (low, high) = group.split_at_mut(span * 2);
            let (first, second) = low.split_at_mut(span);
            let (third, fourth) = high.split_at_mut(span);
            for (((a, b), c), d) in first.iter_mut().zip(second).zip(third).zip(fourth) {
                let (low_sum, low_difference) = butterfly(*a, *b);
                let (high_sum, high_difference) = butterfly(*c, *d);
                (*a, *c) = butterfly(low_sum, high_sum);
                (*b, *d) = butterfly(low_difference, high_difference);
            }
        }
        span *= 4;
    }
    let has_odd_level = span < block.len();
    if has_odd_level {
        let (low, high) = block.split_at_mut(span);
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = butterfly(*a, *b);
        }
    }
}

#[inline(always)]
fn butterfly(a: i16x8, b: i16x8) -> (i16x8, i16x8) {
    (a + b, a - b)
}

fn lanes(block: &[i16x8]) -> impl Iterator<Item = i16> + '_ {
    block.iter().flat_map(|sums| sums.to_array())
}

/// `start` plus the basis sets picked by the bits of `combination`.
pub(crate) fn combine(start: &Bits, basis: &[Bits], combination: u64) -> Bits {
    let mut sum = start.clone();
    for (bit, set) in basis.iter().enumerate() {
        if (combination >> bit) & 1 == 1 {
            sum ^= set;
        }
    }
    sum
}
