//! The paths that a beam holds at one depth: extending, merging and pruning them.
//!
//! Survivors keep their order throughout, and ties go to the earlier. So a search gives the same
//! path on every machine, whatever the standard library's selection does.

use super::history::Link;
use super::metric::{INFINITE, Metric};
use crate::shortest::trellis::builder::State;
use alloc::{vec, vec::Vec};

/// 2^64 over the golden ratio, for Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// Marks a free bucket. It is past the end of any list of survivors.
const FREE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Survivor {
    pub state: State,
    pub metric: Metric,
    /// Its branches in the present leg, and where to find the earlier ones.
    pub link: Link,
}

pub struct Survivors {
    paths: Vec<Survivor>,
    /// Room for the next depth's paths.
    spare: Vec<Survivor>,
    /// Room for a hash table while merging, and for the metrics while pruning.
    scratch: Vec<u32>,
}

impl Survivors {
    pub fn new(state: State, metric: Metric) -> Self {
        let first = Survivor { state, metric, link: Link::default() };
        Self { paths: vec![first], spare: Vec::new(), scratch: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.paths.len()
    }

    pub fn count_below(&self, metric: Metric) -> usize {
        self.paths.iter().filter(|path| path.metric < metric).count()
    }

    /// Replaces each path by those of its `branches` that are within `cutoff`.
    /// Returns the least metric among them.
    #[inline(always)]
    pub fn extend<const BRANCHES: usize>(
        &mut self,
        cutoff: Metric,
        branches: impl Fn(&Survivor) -> [Survivor; BRANCHES],
    ) -> Metric {
        let Some(&filler) = self.paths.first() else { return INFINITE };
        self.spare.resize(self.paths.len() * BRANCHES, filler);
        let mut kept = 0;
        let mut least = INFINITE;
        for path in &self.paths {
            for extended in branches(path) {
                // Written always and counted if kept, because a jump here is unpredictable.
                self.spare[kept] = extended;
                kept += usize::from(extended.metric <= cutoff);
                least = least.min(extended.metric);
            }
        }
        self.spare.truncate(kept);
        core::mem::swap(&mut self.paths, &mut self.spare);
        if kept == 0 { INFINITE } else { least }
    }

    /// Keeps only the best path to each state.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    pub fn merge(&mut self) {
        let size = (self.paths.len() * 2).next_power_of_two().max(2);
        let buckets = &mut self.scratch;
        buckets.clear();
        buckets.resize(size, FREE);
        let mut kept = 0;
        for at in 0..self.paths.len() {
            let path = self.paths[at];
            let hash = path.state.wrapping_mul(HASH_MULTIPLIER) >> (State::BITS - size.ilog2());
            let mut bucket = hash as usize;
            loop {
                match self.paths.get_mut(buckets[bucket] as usize) {
                    None => {
                        buckets[bucket] = kept as u32;
                        self.paths[kept] = path;
                        kept += 1;
                        break;
                    }
                    Some(rival) if rival.state == path.state => {
                        if path.metric < rival.metric {
                            *rival = path;
                        }
                        break;
                    }
                    Some(_) => bucket = (bucket + 1) & (size - 1),
                }
            }
        }
        self.paths.truncate(kept);
    }

    /// Keeps the `width` best paths, of which the best has the metric `least`.
    /// Returns the least metric among the others.
    #[inline(never)]
    pub fn prune(&mut self, width: usize, least: Metric) -> Metric {
        if self.paths.len() <= width {
            return INFINITE;
        }
        let excesses = &mut self.scratch;
        excesses.clear();
        excesses.extend(self.paths.iter().map(|path| path.metric.abs_diff(least)));
        let (best, &mut first_pruned, _) = excesses.select_nth_unstable(width);
        let mut ties_to_keep = best.iter().filter(|&&excess| excess == first_pruned).count();
        let threshold = least.wrapping_add_unsigned(first_pruned);

        let mut kept = 0;
        for at in 0..self.paths.len() {
            // As in `extend`, there is no jump here to mispredict.
            let path = self.paths[at];
            let is_kept_tie = (path.metric == threshold) & (ties_to_keep > 0);
            ties_to_keep -= usize::from(is_kept_tie);
            self.paths[kept] = path;
            kept += usize::from((path.metric < threshold) | is_kept_tie);
        }
        self.paths.truncate(kept);
        threshold
    }

    /// Hands over the paths' links, and starts new ones that point to them.
    pub fn end_leg(&mut self) -> Vec<Link> {
        let restart = |(place, path): (usize, &mut Survivor)| {
            core::mem::replace(&mut path.link, Link { taken: 0, parent: place as u32 })
        };
        self.paths.iter_mut().enumerate().map(restart).collect()
    }
}
