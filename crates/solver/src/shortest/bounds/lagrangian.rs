//! Lagrangian relaxation, in the form known as dual decomposition.
//!
//! - **Problem.** Bound the length from below, on a board of any width.
//! - **Idea.** Split each move's cost of one among its coins. These parts are the multipliers, and
//!   may be negative. Let every coin pick, on its own, the cheapest set of its moves that leaves it
//!   the right way up. The total cannot exceed any solution's length. A good split is found by
//!   coordinate ascent, smoothed at first so that it does not stall.
//! - **Guarantee.** A true bound for any split. Floats only choose the split: the bound is summed
//!   in whole numbers, so rounding cannot make it wrong. It need not reach the shortest length.
//! - **Cost.** A fixed number of passes over the edges of the Tanner graph, and a few numbers for
//!   each edge.
//! - **Read more.** Globerson and Jaakkola, "Fixing max-product: convergent message passing
//!   algorithms for MAP LP-relaxations", 2007.

use crate::Bits;
use crate::gf2::System;
use crate::shortest::messages::{Messages, Update};
use crate::shortest::trellis::beam::{EdgeMetric, Metric, ONE_MOVE, whole_moves};
use crate::shortest::tuning::lagrangian as tuning;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};

const MAX_MULTIPLIER: Metric = tuning::MAX_MULTIPLIER * ONE_MOVE;
/// The cost of leaving a coin wrong: far above any real cost, and safe to add to.
const IMPOSSIBLE: Metric = 1 << 24;

/// A multiplier for each coin of each move, in the system's order. A move's add up to `ONE_MOVE`.
pub struct Multipliers(Vec<Metric>);

/// What a choice of multipliers proves.
pub struct Relaxation {
    /// No solution costs less.
    pub bound: Metric,
    /// For each edge. None is negative, and along a solution they add up to its cost less `bound`.
    pub reduced_costs: Vec<EdgeMetric>,
}

impl Relaxation {
    pub fn bound_in_moves(&self) -> usize {
        whole_moves(self.bound)
    }
}

impl Multipliers {
    pub fn optimise(
        system: &System,
        syndrome: &Bits,
        watcher: &mut dyn Watcher,
    ) -> Result<Self, Stopped> {
        let mut multipliers = Self::smoothed(system, syndrome, watcher)?;
        for pass in 0..tuning::EXACT_PASSES {
            report(watcher, pass, tuning::EXACT_PASSES)?;
            multipliers.ascend(system, syndrome);
        }
        Ok(multipliers)
    }

    /// These multipliers in the order of [`System::reversed`].
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }

    pub fn relaxation(&self, system: &System, syndrome: &Bits) -> Relaxation {
        let at_end = |coin| if syndrome.get(coin) { [IMPOSSIBLE, 0] } else { [0, IMPOSSIBLE] };
        let (after_edges, at_start) = system.fold_back(&self.0, at_end, cost_to_go_before);

        let reduced_cost = |(&after, &multiplier): (&CostToGo, &Metric)| {
            let before = cost_to_go_before(after, multiplier);
            EdgeMetric {
                skip: [0, 1].map(|turned| after[turned] - before[turned]),
                take: [0, 1].map(|turned| multiplier + after[1 - turned] - before[turned]),
            }
        };
        let bound: i64 = at_start.iter().map(|&[unturned, _]| i64::from(unturned)).sum();
        Relaxation {
            // Raising a negative bound this far keeps it true, and safe to subtract.
            bound: bound.max(i64::from(Metric::MIN / 2)) as Metric,
            reduced_costs: after_edges.iter().zip(&self.0).map(reduced_cost).collect(),
        }
    }

    /// A start for the exact ascent. Rounding leaves a move's sum a little off, until `ascend`.
    fn smoothed(
        system: &System,
        syndrome: &Bits,
        watcher: &mut dyn Watcher,
    ) -> Result<Self, Stopped> {
        let mut messages = Messages::new(system, syndrome, tuning::FIRST_INVERSE_TEMPERATURE);
        let passes = tuning::STAGES * tuning::PASSES_PER_STAGE;
        for pass in 0..passes {
            report(watcher, pass, passes)?;
            if pass > 0 && pass % tuning::PASSES_PER_STAGE == 0 {
                messages.cool();
            }
            messages.pass(Update::DualAscent);
        }
        let multiplier = |&ratio: &f64| {
            let rounded = (messages.cost(ratio) * f64::from(ONE_MOVE)) as Metric;
            rounded.clamp(-MAX_MULTIPLIER, MAX_MULTIPLIER)
        };
        Ok(Self(messages.to_coins().iter().map(multiplier).collect()))
    }

    /// [`Messages::pass`] without smoothing. It also makes each move's multipliers add up exactly.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn ascend(&mut self, system: &System, syndrome: &Bits) {
        let at_end = |coin| if syndrome.get(coin) { -MAX_MULTIPLIER } else { MAX_MULTIPLIER };
        let (mut later, _) = system.fold_back(&self.0, at_end, exactly_one);
        let mut earlier = vec![MAX_MULTIPLIER; system.cells.len()];
        for (coins, edges) in system.spans() {
            // What playing the move would cost each coin, through its other moves.
            let from_coins = &mut later[edges.clone()];
            for (extra, &coin) in from_coins.iter_mut().zip(coins) {
                *extra = exactly_one(earlier[coin], *extra);
            }

            even_out(from_coins);
            for (&multiplier, &coin) in from_coins.iter().zip(coins) {
                earlier[coin] = exactly_one(earlier[coin], multiplier);
            }
            self.0[edges].copy_from_slice(from_coins);
        }
    }
}

/// Takes what playing one move would cost each of its coins or blocks, not counting its own cost.
/// Replaces those by the multipliers that make them all the same, and add up to `ONE_MOVE`.
pub(super) fn even_out(marginals: &mut [Metric]) {
    let total = ONE_MOVE + marginals.iter().sum::<Metric>();
    let even_part = total.div_euclid(marginals.len() as Metric);
    let remainder = total.rem_euclid(marginals.len() as Metric) as usize;
    for (at, marginal) in marginals.iter_mut().enumerate() {
        *marginal = even_part + Metric::from(at < remainder) - *marginal;
    }
}

/// The cheapest way for the moves to come to put a coin right, by whether it is turned so far.
type CostToGo = [Metric; 2];

fn cost_to_go_before(after: CostToGo, multiplier: Metric) -> CostToGo {
    let [unturned, turned] = after;
    [unturned.min(turned + multiplier), turned.min(unturned + multiplier)]
}

/// The extra cost of exactly one of two things happening, given each one's extra cost.
fn exactly_one(a: Metric, b: Metric) -> Metric {
    a.min(b) - (a + b).min(0)
}
