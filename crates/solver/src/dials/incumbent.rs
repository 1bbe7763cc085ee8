//! The best solution so far, what is proved about it, and which methods it came from.

use super::equations::{Cost, Equations, listed};
use super::meter::Meter;
use crate::{Method, Methods, Solution, Watcher};
use alloc::vec::Vec;

/// What is known of the solutions that meet the goal in one way: a *target*.
struct Record {
    best: Vec<u8>,
    cost: usize,
    lower_bound: usize,
    bounded_by: Method,
}

/// The records of a puzzle's targets. Tells the watcher of each improvement.
pub(super) struct Incumbent<'a> {
    records: Vec<Record>,
    cost: Cost,
    /// The costs of one target's solutions differ by multiples of this.
    step: usize,
    /// The caller's number for each move.
    ids: &'a [usize],
    found_by: Method,
    pub meter: Meter<'a>,
}

impl<'a> Incumbent<'a> {
    /// Starts each target from a solution and its counting bound, and announces the best.
    pub fn new(
        equations: &Equations,
        ids: &'a [usize],
        firsts: &[Vec<u8>],
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        let (cost, step) = (equations.cost, equations.cost_step());
        let record = |first: &Vec<u8>| {
            let bound = equations.counting_bound(&equations.effect(first));
            let cost = cost.total(first);
            let lower_bound = round_up(bound, cost, step);
            Record { best: first.clone(), cost, lower_bound, bounded_by: Method::Counting }
        };
        let records = firsts.iter().map(record).collect();
        let meter = Meter::new(watcher);
        let mut incumbent = Self { records, cost, step, ids, found_by: Method::Elimination, meter };
        incumbent.announce();
        incumbent
    }

    pub fn solution(&self) -> Solution {
        let moves = listed(self.ids, &self.cheapest().best);
        Solution { moves, lower_bound: self.weakest().lower_bound }
    }

    /// The presses of each move in a target's best solution.
    pub fn best(&self, target: usize) -> &[u8] {
        &self.records[target].best
    }

    pub fn cost(&self, target: usize) -> usize {
        self.records[target].cost
    }

    /// The most that a target's solution may cost to be the best of all, unless none can be.
    pub fn limit(&self, target: usize) -> Option<usize> {
        let bound = self.records[target].lower_bound;
        let room = self.cheapest().cost.checked_sub(bound + 1)?;
        Some(bound + room - room % self.step)
    }

    /// Takes a solution unless it costs more than the target's best, and a bound unless it is lower.
    pub fn offer(&mut self, target: usize, method: Method, found: Option<Vec<u8>>, bound: usize) {
        let (old_cost, old_bound) = (self.cheapest().cost, self.weakest().lower_bound);
        let record = &mut self.records[target];
        if let Some(found) = found.filter(|found| self.cost.total(found) <= record.cost) {
            record.cost = self.cost.total(&found);
            record.best = found;
        }
        let bound = round_up(bound, record.cost, self.step);
        if bound > record.lower_bound {
            (record.lower_bound, record.bounded_by) = (bound, method);
        }

        let is_cheaper = self.cheapest().cost < old_cost;
        if is_cheaper {
            self.found_by = method;
        }
        if is_cheaper || self.weakest().lower_bound > old_bound {
            self.announce();
        }
    }

    fn announce(&mut self) {
        let methods = Methods { found_by: self.found_by, bounded_by: self.weakest().bounded_by };
        let solution = self.solution();
        self.meter.watcher.improved(&solution, methods);
    }

    fn cheapest(&self) -> &Record {
        self.records.iter().min_by_key(|record| record.cost).expect("there is a target")
    }

    /// The record with the lowest bound, which is the puzzle's.
    fn weakest(&self) -> &Record {
        self.records.iter().min_by_key(|record| record.lower_bound).expect("there is a target")
    }
}

/// The first cost from `bound` on that is a whole number of steps below `known`.
fn round_up(bound: usize, known: usize, step: usize) -> usize {
    bound + known.saturating_sub(bound) % step
}
