//! Takes the table through the trellis, and keeps the checkpoints.

use super::kernels::each_subset;
use super::table::{CostTable, Overflow};
use crate::shortest::trellis::builder::{Section, State};
use crate::shortest::trellis::checkpoint::Checkpoint;
use crate::shortest::trellis::reference::Reference;
use crate::shortest::tuning::viterbi as tuning;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::ops::Range;

#[derive(Debug)]
pub enum ViterbiError {
    Stopped,
    /// The costs of the states spread over more than a byte.
    Overflow,
}

impl From<Stopped> for ViterbiError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Overflow> for ViterbiError {
    fn from(_: Overflow) -> Self {
        Self::Overflow
    }
}

/// A finished forward pass.
pub struct Viterbi<'a> {
    pub reference: &'a Reference<'a>,
    /// For each depth, the least cost of the reference's state.
    least_on_reference: Vec<usize>,
    /// By rising depth, from depth 0.
    checkpoints: Vec<Checkpoint<CostTable>>,
    max_tables: usize,
}

impl<'a> Viterbi<'a> {
    /// Searches the coset that `reference` is in.
    pub fn run(
        reference: &'a Reference<'a>,
        memory_bytes: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Self, ViterbiError> {
        let length = reference.trellis.length();
        let width = reference.trellis.width();
        let mut pass = Self {
            reference,
            least_on_reference: vec![0; length + 1],
            checkpoints: Vec::new(),
            max_tables: (memory_bytes >> width).max(tuning::MIN_TABLES),
        };
        let checkpoints = pass.max_tables * tuning::THIRDS_FOR_FORWARD_PASS / 3;
        let stretch = length.div_ceil(checkpoints).max(tuning::MIN_STRETCH);
        let mut table = CostTable::new(width);
        for depth in (0..length).step_by(stretch) {
            pass.checkpoints.push(Checkpoint { depth, costs: table.clone() });
            pass.advance(&mut table, depth..length.min(depth + stretch), watcher)?;
        }
        Ok(pass)
    }

    /// The length of the shortest solutions.
    pub fn fewest_moves(&self) -> usize {
        self.least_on_reference[self.reference.trellis.length()]
    }

    /// Whether the reference's branch in section `at` ends a cheapest path to `state`.
    pub fn reference_is_best_into(&self, at: usize, state: State) -> bool {
        let excess = |depth: usize| self.reference.cost(depth) - self.least_on_reference[depth];
        state == self.reference.state(at + 1) && excess(at) == excess(at + 1)
    }

    /// Frees the checkpoints from `depth` on.
    pub fn discard_checkpoints_from(&mut self, depth: usize) {
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.depth < depth);
        self.checkpoints.truncate(earlier);
    }

    /// The deepest checkpoint. There is one until depth 0 is discarded.
    pub fn last_checkpoint(&self) -> &Checkpoint<CostTable> {
        self.checkpoints.last().expect("the first checkpoint is at depth 0")
    }

    /// Runs again from the last checkpoint towards `end`, and leaves new ones in about half of the
    /// memory that is left. None need be closer to `end` than `near_enough` sections.
    pub fn add_checkpoints_before(
        &mut self,
        end: usize,
        near_enough: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<(), ViterbiError> {
        let mut depth = self.last_checkpoint().depth;
        let mut table = self.last_checkpoint().costs.clone();
        let stretch = match (self.max_tables - self.checkpoints.len()) / 2 {
            0 => end - depth - near_enough,
            tables => (end - depth).div_ceil(tables + 1).max(near_enough),
        };
        loop {
            self.advance(&mut table, depth..depth + stretch, watcher)?;
            depth += stretch;
            if end - depth <= stretch.max(near_enough) {
                self.checkpoints.push(Checkpoint { depth, costs: table });
                return Ok(());
            }
            self.checkpoints.push(Checkpoint { depth, costs: table.clone() });
        }
    }

    fn advance(
        &mut self,
        table: &mut CostTable,
        range: Range<usize>,
        watcher: &mut dyn Watcher,
    ) -> Result<(), ViterbiError> {
        let trellis = self.reference.trellis;
        let mut depth = range.start;
        let mut unreported = 0;
        while depth < range.end {
            let batch = SectionBatch::from_start_of(&trellis.sections()[depth..range.end]);
            table.make_room(batch.length)?;
            let length = usize::from(batch.length);
            self.apply_in_blocks(table, depth..depth + length, batch.block);

            unreported += length << trellis.width();
            if unreported >= tuning::UPDATES_BETWEEN_REPORTS {
                unreported = 0;
                report(watcher, depth, trellis.length())?;
            }
            depth += length;
        }
        Ok(())
    }

    fn apply_in_blocks(&mut self, table: &mut CostTable, range: Range<usize>, block: State) {
        let reference = self.reference;
        let sections = reference.trellis.sections();
        let outside_block = sections[range.start].live & !block;
        each_subset(outside_block as usize, |offset| {
            for at in range.clone() {
                table.apply(&sections[at], reference.target(at) ^ offset as State, block);
                let holds_reference = offset == 0;
                if holds_reference {
                    let least = table.cost(reference.state(at + 1));
                    self.least_on_reference[at + 1] = least.expect("the reference is a path");
                }
            }
        });
    }
}

/// A few sections that touch only the bits of `block`. The table splits into blocks that never
/// meet in them, so each block can go through them all while it is in the cache.
struct SectionBatch {
    length: u8,
    block: State,
}

impl SectionBatch {
    fn from_start_of(sections: &[Section]) -> Self {
        let mut batch = Self { length: 0, block: tuning::PAGE_BYTES - 1 };
        for section in sections.iter().take(tuning::MAX_BATCH) {
            let block = batch.block | section.flips | section.relay;
            if batch.length > 0 && block.count_ones() > tuning::BLOCK_BITS {
                break;
            }
            batch = Self { length: batch.length + 1, block };
        }
        batch
    }
}
