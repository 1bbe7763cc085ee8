//! The best solution so far, and what is proved about it.

use super::Solution;
use crate::{Bits, Watcher};
use alloc::vec::Vec;

/// What is known of one way to meet the goal.
pub(super) struct Standing {
    /// In the board's numbering.
    pub best: Bits,
    pub lower_bound: usize,
}

/// The standings of a puzzle's one or two goals. Tells the watcher of each improvement.
pub(super) struct Record<'a> {
    pub standings: Vec<Standing>,
    /// The gap between the lengths that one goal's solutions can have.
    pub step: usize,
    pub watcher: &'a mut dyn Watcher,
}

impl Record<'_> {
    pub fn solution(&self) -> Solution {
        let best = self.standings.iter().map(|each| &each.best).min_by_key(|best| best.count());
        Solution {
            moves: best.map(Bits::to_vec).unwrap_or_default(),
            lower_bound: self.lower_bound(),
        }
    }

    /// The length to beat.
    pub fn length(&self) -> usize {
        self.standings.iter().map(|each| each.best.count()).min().unwrap_or(0)
    }

    fn lower_bound(&self) -> usize {
        self.standings.iter().map(|each| each.lower_bound).min().unwrap_or(0)
    }

    /// How far `goal`'s bound is below the length to beat.
    pub fn gap(&self, goal: usize) -> usize {
        self.length().saturating_sub(self.standings[goal].lower_bound)
    }

    /// The longest solution for `goal` that would be an improvement, if there may be one.
    pub fn limit(&self, goal: usize) -> Option<usize> {
        let lower_bound = self.standings[goal].lower_bound;
        let room = self.length().checked_sub(lower_bound + 1)?;
        Some(lower_bound + room - room % self.step)
    }

    /// Takes a solution for `goal` unless it is longer, and a bound unless it is lower.
    pub fn offer(&mut self, goal: usize, solution: Option<Bits>, lower_bound: usize) {
        let before = (self.length(), self.lower_bound());
        let standing = &mut self.standings[goal];
        if let Some(solution) = solution.filter(|new| new.count() <= standing.best.count()) {
            standing.best = solution;
        }
        let length = standing.best.count();
        let in_step = lower_bound + length.saturating_sub(lower_bound) % self.step;
        standing.lower_bound = standing.lower_bound.max(in_step);
        if before != (self.length(), self.lower_bound()) {
            self.announce();
        }
    }

    pub fn announce(&mut self) {
        let solution = self.solution();
        self.watcher.improved(&solution);
    }
}
