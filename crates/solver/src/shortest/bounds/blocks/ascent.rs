//! Chooses the split of each move's cost, by smoothed averaging of min-marginals.

use super::cover::{Block, Cover};
use super::table::{self, Cost, SoftMin};
use crate::Bits;
use crate::shortest::bounds::lagrangian::even_out;
use crate::shortest::trellis::beam::{Metric, ONE_MOVE};
use crate::shortest::tuning::{Work, blocks as tuning};
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::iter::repeat_n;
use wide::i16x8;

const MAX_MARGINAL: Metric = tuning::MAX_MARGINAL * ONE_MOVE;

fn passes() -> usize {
    tuning::LOG_WIDTHS.count() * tuning::PASSES_PER_WIDTH
}

/// What [`optimise`] costs. A node takes about a nanosecond in each pass.
pub fn work(cover: &Cover) -> Work {
    cover.nodes() * passes() as Work
}

/// A multiplier for each edge of `cover`. A move's add up to `ONE_MOVE`.
pub fn optimise(
    cover: &Cover,
    syndrome: &Bits,
    watcher: &mut dyn Watcher,
) -> Result<Vec<Metric>, Stopped> {
    let mut ascent = Ascent {
        cover,
        syndrome,
        multipliers: vec![0; cover.edges.len()],
        walks: cover.blocks.iter().map(|_| BlockPass::default()).collect(),
        spare: Vec::new(),
    };
    for span in &cover.spans {
        even_out(&mut ascent.multipliers[span.clone()]);
    }
    let moves = cover.spans.len();
    let passes = passes();
    let widths = tuning::LOG_WIDTHS.rev().flat_map(|it| repeat_n(it, tuning::PASSES_PER_WIDTH));
    for (pass, soft) in widths.map(SoftMin::new).enumerate() {
        for at in 0..moves {
            if at.is_multiple_of(tuning::MOVES_BETWEEN_REPORTS) {
                report(watcher, pass * moves + at, passes * moves)?;
            }
            ascent.visit(at, soft);
        }
    }
    Ok(ascent.multipliers)
}

struct Ascent<'a> {
    cover: &'a Cover,
    syndrome: &'a Bits,
    multipliers: Vec<Metric>,
    /// For each block.
    walks: Vec<BlockPass>,
    /// The room of walks that have ended.
    spare: Vec<Vec<i16x8>>,
}

/// How far a pass has come through one block.
#[derive(Default)]
struct BlockPass {
    /// One table for each depth of the block's trellis. That at `depth` holds the costs so far, and
    /// later ones the costs to go. Empty while the pass is not within the block.
    tables: Vec<i16x8>,
    depth: usize,
}

impl BlockPass {
    /// The tables before and after the block's next move.
    fn section(&mut self, block: &Block) -> (&mut [i16x8], &mut [i16x8]) {
        let length = table::length(block.states());
        self.tables[self.depth * length..][..2 * length].split_at_mut(length)
    }
}

impl Ascent<'_> {
    /// Shares out the cost of one move again.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn visit(&mut self, at: usize, soft: SoftMin) {
        let cover = self.cover;
        let span = cover.spans[at].clone();
        for index in span.clone() {
            let edge = cover.edges[index];
            if self.walks[edge.block].tables.is_empty() {
                self.enter(edge.block, soft);
            }
            let (before, after) = self.walks[edge.block].section(&cover.blocks[edge.block]);
            let marginal = soft.marginal(before, after, edge.flips);
            self.multipliers[index] = marginal.clamp(-MAX_MARGINAL, MAX_MARGINAL);
        }
        even_out(&mut self.multipliers[span.clone()]);
        for index in span {
            let edge = cover.edges[index];
            let block = &cover.blocks[edge.block];
            let walk = &mut self.walks[edge.block];
            let (before, after) = walk.section(block);
            soft.step(before, after, edge.flips, self.multipliers[index] as Cost);
            walk.depth += 1;
            if walk.depth == block.edges.len() {
                self.spare.push(core::mem::take(walk).tables);
            }
        }
    }

    /// Works out a block's costs to go. Its multipliers have not changed since the last pass.
    fn enter(&mut self, index: usize, soft: SoftMin) {
        let block = &self.cover.blocks[index];
        let length = table::length(block.states());
        let mut walk = BlockPass { tables: self.spare.pop().unwrap_or_default(), depth: 0 };
        walk.tables.resize((block.edges.len() + 1) * length, i16x8::ZERO);
        let goal = block.state(|coin| self.syndrome.get(coin));
        table::start_at(&mut walk.tables[block.edges.len() * length..], goal);
        for (depth, &edge) in block.edges.iter().enumerate().skip(1).rev() {
            walk.depth = depth;
            let (before, after) = walk.section(block);
            soft.step(after, before, self.cover.edges[edge].flips, self.multipliers[edge] as Cost);
        }
        walk.depth = 0;
        table::start_at(&mut walk.tables[..length], 0);
        self.walks[index] = walk;
    }
}
