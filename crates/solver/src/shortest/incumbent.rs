//! The best solution so far, what is proved about it, and which methods it came from.

use super::problem::CosetId;
use crate::answer::{Method, Methods, Solution};
use crate::{Bits, Watcher};
use alloc::vec::Vec;

/// What a method learnt about one coset.
pub(super) struct Finding {
    /// In the board's numbering.
    pub solution: Option<Bits>,
    pub lower_bound: usize,
}

/// What is known of one coset.
struct CosetRecord {
    /// In the board's numbering.
    best: Bits,
    lower_bound: usize,
    bounded_by: Method,
}

/// The records of a puzzle's one or two cosets. Tells the watcher of each improvement.
pub(super) struct Incumbent<'a> {
    records: Vec<CosetRecord>,
    /// The lengths of one coset's solutions differ by multiples of this.
    length_step: usize,
    /// The first method to reach the present length. Later ones may swap in other moves.
    found_by: Method,
    pub watcher: &'a mut dyn Watcher,
}

impl<'a> Incumbent<'a> {
    pub fn new(length_step: usize, watcher: &'a mut dyn Watcher) -> Self {
        Self { records: Vec::new(), length_step, found_by: Method::Elimination, watcher }
    }

    /// Starts a coset from its first solution, in the board's numbering, and its counting bound.
    pub fn add_coset(&mut self, solution: Bits, counting_bound: usize) -> CosetId {
        self.records.push(CosetRecord {
            lower_bound: round_up(counting_bound, &solution, self.length_step),
            best: solution,
            bounded_by: Method::Counting,
        });
        CosetId(self.records.len() - 1)
    }

    pub fn solution(&self) -> Solution {
        Solution { moves: self.shortest().to_vec(), lower_bound: self.weakest().lower_bound }
    }

    /// The best solution in one coset, in the board's numbering.
    pub fn best(&self, coset: CosetId) -> &Bits {
        &self.records[coset.0].best
    }

    /// The length to beat.
    pub fn length(&self) -> usize {
        self.shortest().count()
    }

    pub fn lower_bound(&self, coset: CosetId) -> usize {
        self.records[coset.0].lower_bound
    }

    /// How far a coset's bound is below the length to beat.
    pub fn gap(&self, coset: CosetId) -> usize {
        self.length().saturating_sub(self.records[coset.0].lower_bound)
    }

    /// Whether a coset is proved to hold nothing shorter than the best solution.
    pub fn is_settled(&self, coset: CosetId) -> bool {
        self.gap(coset) == 0
    }

    /// The longest solution in a coset that would be an improvement, unless it is settled.
    pub fn longest_improvement(&self, coset: CosetId) -> Option<usize> {
        let room = self.gap(coset).checked_sub(1)?;
        Some(self.records[coset.0].lower_bound + room - room % self.length_step)
    }

    /// Takes a solution, in the board's numbering, unless it is longer than the coset's best.
    pub fn offer_solution(&mut self, coset: CosetId, method: Method, solution: Bits) {
        self.offer(coset, method, Finding { solution: Some(solution), lower_bound: 0 });
    }

    /// Takes a bound unless it is lower than the coset's.
    pub fn offer_bound(&mut self, coset: CosetId, method: Method, lower_bound: usize) {
        self.offer(coset, method, Finding { solution: None, lower_bound });
    }

    /// Offers a solution and a bound together, so that the watcher gets one report for both.
    pub fn offer(&mut self, coset: CosetId, method: Method, finding: Finding) {
        let old_length = self.length();
        let old_bound = self.weakest().lower_bound;

        let record = &mut self.records[coset.0];
        if let Some(solution) = finding.solution
            && solution.count() <= record.best.count()
        {
            record.best = solution;
        }
        let lower_bound = round_up(finding.lower_bound, &record.best, self.length_step);
        if lower_bound > record.lower_bound {
            record.lower_bound = lower_bound;
            record.bounded_by = method;
        }

        let is_shorter = self.length() < old_length;
        if is_shorter {
            self.found_by = method;
        }
        if is_shorter || self.weakest().lower_bound > old_bound {
            self.announce();
        }
    }

    pub fn announce(&mut self) {
        let methods = Methods { found_by: self.found_by, bounded_by: self.weakest().bounded_by };
        self.watcher.improved(&self.solution(), methods);
    }

    fn shortest(&self) -> &Bits {
        let solutions = self.records.iter().map(|record| &record.best);
        solutions.min_by_key(|solution| solution.count()).expect("a coset was added")
    }

    /// The record with the lowest bound, which is the puzzle's.
    fn weakest(&self) -> &CosetRecord {
        let weakest = self.records.iter().min_by_key(|record| record.lower_bound);
        weakest.expect("a coset was added")
    }
}

/// The first length from `bound` on that is possible in the coset of `solution`.
fn round_up(bound: usize, solution: &Bits, length_step: usize) -> usize {
    bound + solution.count().saturating_sub(bound) % length_step
}
