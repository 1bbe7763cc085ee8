//! A search for a small dominating set of the cube: a binary covering code of radius 1.
//!
//! **Problem.** The corners of each key must be within reach of every corner, and the rarest key
//! has at most corners ÷ keys of them. If no set that small will do, there is no strategy.
//!
//! **Idea.** Branch and bound. Take the first corner that is not yet covered, and try each corner
//! that would cover it. Once a corner has been tried, its later siblings may not use it. Turn back
//! when the corners left to choose could not cover the rest even with no overlap.
//!
//! **Guarantee.** `Exhausted` proves that there is no strategy. `Found` proves nothing about one.
//!
//! **Cost.** Up to choices^size steps, each a scan of the corners. Memory is linear in the corners.

use super::budget::{Budget, SearchOutcome};
use super::terms::{Corner, Terms};
use crate::Stopped;
use alloc::{vec, vec::Vec};

/// Whether `size` corners can be within reach of all, in a passing game.
pub(super) fn search(
    terms: Terms,
    size: usize,
    budget: Budget,
) -> Result<SearchOutcome<()>, Stopped> {
    let corners = terms.corners();
    let mut cover = PartialCover {
        terms,
        times_covered: vec![0; corners],
        uncovered: corners,
        is_barred: vec![false; corners],
        budget,
    };
    // The cube looks the same from every corner, so the first may as well be 0.
    cover.add(0);
    cover.extend(size - 1)
}

/// The corners chosen so far, known by what they cover.
struct PartialCover<'a> {
    terms: Terms,
    /// For each corner, how many chosen ones are within its reach.
    times_covered: Vec<u8>,
    uncovered: usize,
    /// Corners with which every cover has been tried already.
    is_barred: Vec<bool>,
    budget: Budget<'a>,
}

impl PartialCover<'_> {
    /// Tries to finish with at most `left` more corners. Only `Exhausted` restores the cover.
    fn extend(&mut self, left: usize) -> Result<SearchOutcome<()>, Stopped> {
        if self.uncovered > left * self.terms.choices() {
            return Ok(SearchOutcome::Exhausted);
        }
        let Some(uncovered) = self.times_covered.iter().position(|&times| times == 0) else {
            return Ok(SearchOutcome::Found(()));
        };
        if !self.budget.spend()? {
            return Ok(SearchOutcome::OutOfSteps);
        }
        let candidates: Vec<Corner> =
            self.terms.reach(uncovered).filter(|&corner| !self.is_barred[corner]).collect();
        for &corner in &candidates {
            self.add(corner);
            match self.extend(left - 1)? {
                SearchOutcome::Exhausted => self.remove(corner),
                ended => return Ok(ended),
            }
            self.is_barred[corner] = true;
        }
        for &corner in &candidates {
            self.is_barred[corner] = false;
        }
        Ok(SearchOutcome::Exhausted)
    }

    fn add(&mut self, corner: Corner) {
        for next in self.terms.reach(corner) {
            self.uncovered -= usize::from(self.times_covered[next] == 0);
            self.times_covered[next] += 1;
        }
    }

    fn remove(&mut self, corner: Corner) {
        for next in self.terms.reach(corner) {
            self.times_covered[next] -= 1;
            self.uncovered += usize::from(self.times_covered[next] == 0);
        }
    }
}
