//! A minimum-weight basis, by the greedy algorithm.
//!
//! **Problem.** Given the size of each of the 2^k null sets, pick k independent ones with as few
//! moves as possible.
//!
//! **Idea.** Go through the sets from the smallest up, and keep each that is independent of those
//! kept so far. Independence is tested on the k bits of the combination, not on the moves.
//!
//! **Guarantee.** Independent sets form a matroid, so the greedy choice is optimal for the sizes
//! given: no basis has a smaller first, second or any other set.
//!
//! **Cost.** At most k steps of elimination for each of the 2^k sets, and four bytes for each.

use super::Span;
use crate::bits::{Bits, Ones};
use crate::gf2::spectrum::combine;
use alloc::{vec, vec::Vec};

/// A null set, as a bit for each basis set that goes into it.
type Combination = u32;

/// The combinations of 0, 1, 2, … moves, given the size of each.
pub(super) fn group_by_size(sizes: &[usize]) -> Vec<Vec<Combination>> {
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let mut groups = vec![Vec::new(); largest + 1];
    for (combination, &size) in (0..).zip(sizes) {
        groups[size].push(combination);
    }
    groups
}

/// The smallest sets that span the same space as `basis`.
pub(super) fn greedy_basis(basis: &[Bits], by_size: &[Vec<Combination>]) -> Vec<Bits> {
    let mut span = Span::default();
    let mut sets = Vec::new();
    for &combination in by_size.iter().flatten() {
        if sets.len() == basis.len() {
            break;
        }
        let picked = Bits::from_ones(basis.len(), Ones(combination.into()));
        let is_independent = span.make_up(&picked).is_none();
        if is_independent {
            span.add(&picked);
            let no_moves = Bits::zeros(basis[0].capacity());
            sets.push(combine(&no_moves, basis, combination.into()));
        }
    }
    sets
}
