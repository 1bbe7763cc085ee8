//! Beam search guided by belief propagation.
//!
//! - **Problem.** A beam ranked by moves played keeps the paths that have put their work off.
//! - **Idea.** Rank by moves played plus an estimate of the moves to come. Belief propagation
//!   gives, for each open coin, how much more the later moves will cost if it is turned than if it
//!   is not. The estimate is the sum of those.
//! - **Guarantee.** The result is a solution. The estimate bounds nothing, since the Tanner graph
//!   has cycles. It is zero once every coin has closed, so a beam with room for all is exact.
//! - **Cost.** A few passes over the edges of the Tanner graph, and then that of the
//!   [beam search](crate::shortest::trellis::beam).
//! - **Read more.** Kschischang, Frey and Loeliger, "Factor graphs and the sum-product algorithm",
//!   2001.

use crate::Bits;
use crate::gf2::System;
use crate::shortest::messages::{Messages, Update};
use crate::shortest::trellis::Trellis;
use crate::shortest::trellis::beam::{BeamSearch, EdgeMetric, Metric, Metrics, ONE_MOVE};
use crate::shortest::tuning::belief_propagation::{INVERSE_TEMPERATURE, MAX_ESTIMATE, PASSES};
use alloc::{vec, vec::Vec};

/// `None` if the trellis is too wide for a beam. `syndrome` must have a solution.
pub fn guided_beam(system: &System, syndrome: &Bits) -> Option<BeamSearch> {
    let trellis = Trellis::sparse(system)?;
    let estimates = estimates(system, syndrome);

    // A path's metric holds the latest estimate for each coin that it has turned. So an edge takes
    // out the coin's last estimate if it was turned, and puts in the next one if it now is.
    let mut latest = vec![0; system.cells.len()];
    let mut metrics = Vec::with_capacity(estimates.len());
    for (at, (coins, edges)) in system.spans().enumerate() {
        for (&coin, &estimate) in coins.iter().zip(&estimates[edges]) {
            let before = latest[coin];
            let after = if trellis.coin(coin).closes_in == at { 0 } else { estimate };
            latest[coin] = after;
            // The move's own cost is counted once, on its first edge.
            let own = if coin == coins[0] { ONE_MOVE } else { 0 };
            let skip = [0, after - before];
            let take = [own + after, own - before];
            metrics.push(EdgeMetric { skip, take });
        }
    }
    Some(BeamSearch::new(&trellis, system, syndrome, Metrics::ByCoin(metrics), 0))
}

/// For each edge, what later moves are expected to cost if the coin is turned, over if it is not.
fn estimates(system: &System, syndrome: &Bits) -> Vec<Metric> {
    let mut messages = Messages::new(system, syndrome, INVERSE_TEMPERATURE);
    for _ in 0..PASSES {
        messages.pass(Update::BeliefPropagation);
    }
    let estimate = |&ratio: &f64| {
        let moves = messages.cost(ratio).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        (moves * f64::from(ONE_MOVE)) as Metric
    };
    messages.later_ratios().iter().map(estimate).collect()
}
