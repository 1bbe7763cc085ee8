//! What a beam ranks its paths by.

use crate::shortest::trellis::State;
use alloc::vec::Vec;
use core::ops::Range;

/// A cost in fixed point, so that sums are exact and the same on every machine.
pub type Metric = i32;

/// The cost of one move.
pub const ONE_MOVE: Metric = 1 << 10;

/// Above every metric. As a least metric, it says that there was no path.
pub const INFINITE: Metric = Metric::MAX;

/// One coin's part of the metrics of a move's two branches. Both are indexed by whether earlier
/// moves have turned the coin.
#[derive(Clone, Copy)]
pub struct EdgeMetric {
    pub skip: [Metric; 2],
    pub take: [Metric; 2],
}

/// One block's part of the metrics of a move's two branches, by how its open coins lie.
#[derive(Default)]
pub struct BlockMetric {
    /// The index is the sum of these parts of the state: a rotation to the right, and a mask.
    gather: Vec<(u32, u32)>,
    /// Skipping the move, and taking it.
    branches: Vec<[u16; 2]>,
}

impl BlockMetric {
    /// A larger metric is cut down to this.
    pub const MAX: Metric = u16::MAX as Metric;

    /// `masks` are the open coins' bits of the state, from the index's lowest bit.
    pub fn new(masks: &[State], branches: impl Iterator<Item = [Metric; 2]>) -> Self {
        let mut gather: Vec<(u32, u32)> = Vec::new();
        for (bit, mask) in (0..).zip(masks) {
            let rotation = (State::BITS + mask.trailing_zeros() - bit) % State::BITS;
            match gather.iter_mut().find(|(other, _)| *other == rotation) {
                Some((_, mask)) => *mask |= 1 << bit,
                None => gather.push((rotation, 1 << bit)),
            }
        }
        let narrow = |metrics: [Metric; 2]| metrics.map(|metric| metric.min(Self::MAX) as u16);
        Self { gather, branches: branches.map(narrow).collect() }
    }

    #[inline(always)]
    pub(super) fn of(&self, state: State) -> [Metric; 2] {
        let part = |&(rotation, mask): &(u32, u32)| state.rotate_right(rotation) as u32 & mask;
        self.branches[self.gather.iter().map(part).sum::<u32>() as usize].map(Metric::from)
    }
}

/// The metrics of every branch of a trellis.
pub enum Metrics {
    /// For each coin of each move.
    ByCoin(Vec<EdgeMetric>),
    /// For each block of each move, with each move's part of them.
    ByBlock(Vec<BlockMetric>, Vec<Range<usize>>),
}

/// The fewest whole moves that cost at least `metric`.
pub fn whole_moves(metric: Metric) -> usize {
    (metric.max(0) as usize).div_ceil(ONE_MOVE as usize)
}
