//! Breadth-first branch and bound on the trellis, from each end in turn.
//!
//! - **Problem.** Prove that no solution beats the incumbent, on a trellis too wide for Viterbi.
//! - **Idea.** Run a beam whose metric is the Lagrangian bound plus the reduced costs so far. That
//!   bounds every way to finish a path, so a path that cannot beat the incumbent is dropped at no
//!   risk. Each pass also learns the least reduced cost of the board's first rows. The pass from
//!   the other end can count on paying that, and so prunes long before it gets there.
//! - **Guarantee.** A true bound at any width: the cheapest path that was dropped for lack of room
//!   is all that a pass fails to rule out. If it drops none, the pass is a proof.
//! - **Cost.** That of one [beam search](crate::shortest::trellis::beam) for each pass.
//! - **Read more.** The bound is used as in A*: Hart, Nilsson and Raphael, "A formal basis for the
//!   heuristic determination of minimum cost paths", 1968.

use super::blocks::{self, Cover};
use super::lagrangian::{Multipliers, Relaxation};
use crate::gf2::System;
use crate::shortest::trellis::Trellis;
use crate::shortest::trellis::beam::{
    BeamSearch, BlockMetric, INFINITE, Metric, Metrics, ONE_MOVE, Widths, whole_moves,
};
use crate::shortest::tuning::blocks::{MIN_NARROWED_WIDTH, NARROWING_DIVISOR};
use crate::{Bits, Stopped, Watcher};
use alloc::{vec, vec::Vec};

pub struct BranchAndBound {
    forwards: OneWaySearch,
    backwards: OneWaySearch,
    is_backwards_next: bool,
    is_by_blocks: bool,
}

/// What one pass found.
pub struct Pass {
    /// In the system's numbering.
    pub solution: Option<Bits>,
    /// No solution is shorter.
    pub lower_bound: usize,
}

impl BranchAndBound {
    /// The passes that it takes to run once from each end.
    pub const DIRECTIONS: usize = 2;

    /// A search with the reduced costs of single coins. `None` if the trellis is too wide.
    pub fn by_coins(system: &System, syndrome: &Bits, multipliers: &Multipliers) -> Option<Self> {
        let forwards = OneWaySearch::by_coins(system, syndrome, multipliers)?;
        let backwards =
            OneWaySearch::by_coins(&system.reversed(), syndrome, &multipliers.reversed())?;
        Some(Self { forwards, backwards, is_backwards_next: false, is_by_blocks: false })
    }

    /// A search with the reduced costs of blocks of coins.
    pub fn by_blocks(
        system: &System,
        syndrome: &Bits,
        cover: &Cover,
        multipliers: &[Metric],
    ) -> Option<Self> {
        let last_first: Vec<Metric> = multipliers.iter().rev().copied().collect();
        let forwards = OneWaySearch::by_blocks(system, syndrome, cover, multipliers)?;
        let backwards =
            OneWaySearch::by_blocks(&system.reversed(), syndrome, &cover.reversed(), &last_first)?;
        Some(Self { forwards, backwards, is_backwards_next: false, is_by_blocks: true })
    }

    pub fn is_by_blocks(&self) -> bool {
        self.is_by_blocks
    }

    /// Looks for a solution of at most `limit` moves. `limit` may never rise between calls, because
    /// what a pass learns holds only for the solutions within its limit.
    pub fn next_pass(
        &mut self,
        limit: usize,
        width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Pass, Stopped> {
        let mut widths = Widths::constant(width);
        // Seeds depend on the paths that the search by coins keeps.
        if self.is_by_blocks {
            widths.past_pruned = (width / NARROWING_DIVISOR).max(MIN_NARROWED_WIDTH).min(width);
        }
        let is_backwards = self.is_backwards_next;
        self.is_backwards_next = !is_backwards;
        if is_backwards {
            let pass = self.backwards.pass(&self.forwards, limit, widths, watcher)?;
            Ok(Pass { solution: pass.solution.as_ref().map(reversed), ..pass })
        } else {
            self.forwards.pass(&self.backwards, limit, widths, watcher)
        }
    }
}

/// The search from one end.
struct OneWaySearch {
    beam: BeamSearch,
    lagrangian_bound: Metric,
    /// Above this, the metrics may be too low to tell which of two paths is the shorter.
    max_cutoff: Metric,
    /// For each move, how many at the far end share no coin or block with it or with any before it.
    independent_ahead: Vec<usize>,
    /// The least reduced cost of the first 0, 1, 2, … moves, in any solution within the limit.
    least_prefix_cost: Vec<Metric>,
}

impl OneWaySearch {
    fn by_coins(system: &System, syndrome: &Bits, multipliers: &Multipliers) -> Option<Self> {
        let trellis = Trellis::sparse(system)?;
        let last_neighbour = |coins: &Vec<usize>| {
            coins.iter().map(|&coin| trellis.coin(coin).closes_in).max().unwrap_or(0)
        };
        let last_neighbours = system.moves.iter().map(last_neighbour).collect();
        let Relaxation { bound, reduced_costs } = multipliers.relaxation(system, syndrome);
        let beam =
            BeamSearch::new(&trellis, system, syndrome, Metrics::ByCoin(reduced_costs), bound);
        Some(Self::new(beam, bound, INFINITE, last_neighbours))
    }

    fn by_blocks(
        system: &System,
        syndrome: &Bits,
        cover: &Cover,
        multipliers: &[Metric],
    ) -> Option<Self> {
        let trellis = Trellis::sparse(system)?;
        let (bound, reduced_costs) = blocks::relaxation(cover, multipliers, syndrome, &trellis);
        let beam = BeamSearch::new(&trellis, system, syndrome, reduced_costs, bound);
        Some(Self::new(beam, bound, bound + BlockMetric::MAX - 1, cover.last_neighbours()))
    }

    /// `last_neighbours` has, for each move, the last that shares a coin or block with it.
    fn new(
        beam: BeamSearch,
        lagrangian_bound: Metric,
        max_cutoff: Metric,
        last_neighbours: Vec<usize>,
    ) -> Self {
        let moves = last_neighbours.len();
        let mut furthest = 0;
        let mut independent_ahead = Vec::with_capacity(moves);
        for last in last_neighbours {
            furthest = furthest.max(last);
            independent_ahead.push(moves - 1 - furthest);
        }
        let least_prefix_cost = vec![0; moves + 1];
        Self { beam, lagrangian_bound, max_cutoff, independent_ahead, least_prefix_cost }
    }

    fn pass(
        &mut self,
        opposite: &Self,
        limit: usize,
        widths: Widths,
        watcher: &mut dyn Watcher,
    ) -> Result<Pass, Stopped> {
        let cutoff = (limit as Metric * ONE_MOVE).min(self.max_cutoff);
        let still_to_pay = |at: usize| opposite.least_prefix_cost[self.independent_ahead[at]];
        let outcome = self.beam.search(&|at| cutoff - still_to_pay(at), widths, watcher)?;

        let mut least_unrefuted = cutoff + 1;
        let mut least_pruned = cutoff + 1;
        for (at, section) in outcome.sections.iter().enumerate() {
            let pruned_in_full = section.least_pruned.saturating_add(still_to_pay(at));
            least_unrefuted = least_unrefuted.min(pruned_in_full);

            // Every path within the limit is either still in the beam, or was pruned by now.
            least_pruned = least_pruned.min(section.least_pruned);
            let learnt = section.least_kept.min(least_pruned) - self.lagrangian_bound;
            let prefixes = &mut self.least_prefix_cost;
            prefixes[at + 1] = prefixes[at + 1].max(prefixes[at]).max(learnt);
        }

        let found_length = outcome.solution.as_ref().map_or(usize::MAX, Bits::count);
        let lower_bound = whole_moves(least_unrefuted).min(found_length);
        Ok(Pass { solution: outcome.solution, lower_bound })
    }
}

/// The moves of `set`, numbered from the other end.
fn reversed(set: &Bits) -> Bits {
    let moves = set.capacity();
    Bits::from_ones(moves, set.ones().map(|at| moves - 1 - at))
}
