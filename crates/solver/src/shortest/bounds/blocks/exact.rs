//! What a split proves, in exact arithmetic.

use super::cover::{Block, Cover};
use crate::Bits;
use crate::shortest::trellis::Trellis;
use crate::shortest::trellis::beam::{BlockMetric, Metric, Metrics};
use alloc::{vec, vec::Vec};

/// The cost of leaving a coin wrong: far above any real cost, and safe to add to.
const IMPOSSIBLE: Metric = 1 << 29;

/// No solution costs less.
pub fn bound(cover: &Cover, multipliers: &[Metric], syndrome: &Bits) -> Metric {
    let least = |block| go_back(cover, block, multipliers, syndrome, |_, _, _| {});
    total(cover.blocks.iter().map(least))
}

/// The bound, and each edge's reduced costs on `trellis`, which must be sparse and in the cover's
/// order. None is negative, and along a solution they add up to its cost less the bound, unless one
/// has been cut down to [`BlockMetric::MAX`].
pub fn relaxation(
    cover: &Cover,
    multipliers: &[Metric],
    syndrome: &Bits,
    trellis: &Trellis,
) -> (Metric, Metrics) {
    let mut metrics: Vec<BlockMetric> =
        cover.edges.iter().map(|_| BlockMetric::default()).collect();
    let least = |block: &Block| {
        go_back(cover, block, multipliers, syndrome, |edge, before, after| {
            let at = cover.spans.partition_point(|span| span.end <= edge);
            let has_closed = |coin: usize| trellis.coin(coin).closes_in < at;
            let closed = block.state(|coin| has_closed(coin) && syndrome.get(coin));
            // The block's state for each way that its open coins can lie.
            let mut states = vec![closed];
            let mut masks = Vec::new();
            for (bit, &coin) in block.coins.iter().enumerate() {
                if trellis.coin(coin).opens_in < at && !has_closed(coin) {
                    masks.push(trellis.coin(coin).mask);
                    states.extend_from_within(..);
                    let half = states.len() / 2;
                    states[half..].iter_mut().for_each(|state| *state |= 1 << bit);
                }
            }
            let flips = cover.edges[edge].flips;
            let branches = |state: usize| {
                [after[state], multipliers[edge] + after[state ^ flips]]
                    .map(|it| it - before[state])
            };
            metrics[edge] = BlockMetric::new(&masks, states.into_iter().map(branches));
        })
    };
    let bound = total(cover.blocks.iter().map(least));
    (bound, Metrics::ByBlock(metrics, cover.spans.clone()))
}

/// Raising a negative bound this far keeps it true, and safe to subtract.
fn total(costs: impl Iterator<Item = Metric>) -> Metric {
    costs.map(i64::from).sum::<i64>().max(i64::from(Metric::MIN / 2)) as Metric
}

/// The least cost of putting a block right. On the way, `visit` is given each edge, last first,
/// with the costs to go from before it and from after it.
fn go_back(
    cover: &Cover,
    block: &Block,
    multipliers: &[Metric],
    syndrome: &Bits,
    mut visit: impl FnMut(usize, &[Metric], &[Metric]),
) -> Metric {
    let mut after = vec![IMPOSSIBLE; block.states()];
    after[block.state(|coin| syndrome.get(coin))] = 0;
    let mut before = after.clone();
    for &edge in block.edges.iter().rev() {
        let flips = cover.edges[edge].flips;
        for (state, cost) in before.iter_mut().enumerate() {
            *cost = after[state].min(multipliers[edge] + after[state ^ flips]);
        }
        visit(edge, &before, &after);
        core::mem::swap(&mut before, &mut after);
    }
    after[0]
}
