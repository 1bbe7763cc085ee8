//! Branch metrics that depend on several coins at once.
//!
//! A block's open coins are scattered over the state. Gathering them is linear, so one table for
//! each byte of the state gathers those of several blocks, side by side in a word.

use super::metric::Metric;
use crate::shortest::trellis::State;
use crate::shortest::tuning::blocks::SIDE;
use alloc::vec::Vec;

const INDEX_BITS: usize = SIDE * SIDE;
const BLOCKS_PER_WORD: usize = u64::BITS as usize / INDEX_BITS;
const BYTE_VALUES: usize = 1 << u8::BITS;

/// One block's part of the metrics of a move's two branches, by how its open coins lie.
#[derive(Default)]
pub struct BlockMetric {
    /// The open coins' places in the state, from the index's lowest bit.
    bits: Vec<u8>,
    /// Skipping the move, and taking it.
    branches: Vec<[u16; 2]>,
}

impl BlockMetric {
    /// A larger metric is cut down to this.
    pub const MAX: Metric = u16::MAX as Metric;

    /// `masks` are the open coins' bits of the state, from the index's lowest bit.
    pub fn new(masks: &[State], branches: impl Iterator<Item = [Metric; 2]>) -> Self {
        let narrow = |metrics: [Metric; 2]| metrics.map(|metric| metric.min(Self::MAX) as u16);
        Self {
            bits: masks.iter().map(|mask| mask.trailing_zeros() as u8).collect(),
            branches: branches.map(narrow).collect(),
        }
    }
}

/// What skipping a move and what taking it add to a path in some state, given the move's blocks.
pub fn measure(blocks: &[BlockMetric]) -> impl Fn(State) -> [Metric; 2] {
    let groups: Vec<BlockGroup> = blocks.chunks(BLOCKS_PER_WORD).map(BlockGroup::new).collect();
    move |state| groups.iter().fold([0; 2], |sum, group| group.add_to(sum, state))
}

/// Blocks whose indices fit in one word.
struct BlockGroup<'a> {
    blocks: &'a [BlockMetric],
    /// For each byte of the state, its part of that word.
    gather: [[u64; BYTE_VALUES]; size_of::<State>()],
}

impl<'a> BlockGroup<'a> {
    fn new(blocks: &'a [BlockMetric]) -> Self {
        let mut of_bit = [0; State::BITS as usize];
        for (place, block) in blocks.iter().enumerate() {
            for (index_bit, &bit) in block.bits.iter().enumerate() {
                of_bit[usize::from(bit)] |= 1 << (place * INDEX_BITS + index_bit);
            }
        }
        let mut gather = [[0; BYTE_VALUES]; size_of::<State>()];
        for (table, parts) in gather.iter_mut().zip(of_bit.chunks(u8::BITS as usize)) {
            for (bit, part) in parts.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | part);
            }
        }
        Self { blocks, gather }
    }

    #[inline(always)]
    fn add_to(&self, [mut skip, mut take]: [Metric; 2], state: State) -> [Metric; 2] {
        let parts = self.gather.iter().zip(state.to_le_bytes());
        let mut indices = parts.fold(0, |word, (table, byte)| word | table[usize::from(byte)]);
        for block in self.blocks {
            let [skipping, taking] = block.branches[indices as usize % (1 << INDEX_BITS)];
            skip += Metric::from(skipping);
            take += Metric::from(taking);
            indices >>= INDEX_BITS;
        }
        [skip, take]
    }
}
