//! Takes a beam through the sections.

use super::block_metric::{self, BlockMetric};
use super::forced::{ParityCheck, forcing_checks};
use super::history::{History, LEG, Link};
use super::metric::{EdgeMetric, INFINITE, Metric};
use super::survivors::{Survivor, Survivors};
use crate::Bits;
use crate::gf2::System;
use crate::shortest::trellis::builder::{State, Trellis};
use crate::shortest::tuning::beam as tuning;
use crate::watch::{Stopped, Watcher, report};
use alloc::vec::Vec;
use core::ops::Range;

/// The greatest width at which a beam over `moves` fits in memory.
pub fn max_width(moves: usize, bytes: usize) -> usize {
    bytes / (History::bytes_per_survivor(moves) + tuning::WORKING_BYTES_PER_STATE)
}

/// The metrics of every branch of a trellis.
pub enum Metrics {
    /// For each coin of each move.
    ByCoin(Vec<EdgeMetric>),
    /// For each block of each move, with each move's part of them.
    ByBlock(Vec<BlockMetric>, Vec<Range<usize>>),
}

/// A sparse trellis with a syndrome and a metric, ready to search at any width.
pub struct BeamSearch {
    sections: Vec<MeasuredSection>,
    /// For each coin of each move, its place in the state.
    bits: Vec<u8>,
    metrics: Metrics,
    /// The metric of the empty path.
    initial: Metric,
}

struct MeasuredSection {
    flips: State,
    closes: State,
    /// Its part of `bits`, and of metrics by coin.
    edges: Range<usize>,
    forced_by: Option<ParityCheck>,
}

/// How many paths a search keeps.
#[derive(Clone, Copy)]
pub struct Widths {
    pub full: usize,
    /// Paths that cost more than one already pruned can raise no bound. They are kept only while
    /// the beam is narrower than this, for the chance of a solution.
    pub past_pruned: usize,
}

impl Widths {
    pub fn constant(width: usize) -> Self {
        Self { full: width, past_pruned: width }
    }

    fn room(self, survivors: &Survivors, least_pruned: Metric) -> usize {
        if self.past_pruned == self.full {
            return self.full;
        }
        survivors.count_below(least_pruned).clamp(self.past_pruned, self.full)
    }
}

/// A node to search from. The default is the start of the trellis.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    depth: usize,
    state: State,
}

pub struct BeamOutcome {
    /// The best path that came through, in the system's numbering.
    pub solution: Option<Bits>,
    pub sections: Vec<SectionOutcome>,
}

/// The least metrics after one section. Each is [`Metric::MAX`] if there was no such path.
pub struct SectionOutcome {
    pub least_kept: Metric,
    /// Among the paths that were dropped for lack of room, and not for passing the cutoff.
    pub least_pruned: Metric,
}

impl BeamSearch {
    /// `trellis` must be [`Trellis::sparse`] of `system`, and `syndrome` must have a solution.
    pub fn new(
        trellis: &Trellis,
        system: &System,
        syndrome: &Bits,
        metrics: Metrics,
        initial: Metric,
    ) -> Self {
        let forcing = forcing_checks(trellis, system, syndrome);
        let mut sections = Vec::with_capacity(trellis.length());
        let mut bits = Vec::new();
        for (at, (coins, edges)) in system.spans().enumerate() {
            let section = &trellis.sections()[at];
            sections.push(MeasuredSection {
                flips: section.flips,
                closes: section.closes,
                edges,
                forced_by: forcing[at],
            });
            bits.extend(coins.iter().map(|&coin| trellis.coin(coin).mask.trailing_zeros() as u8));
        }
        Self { sections, bits, metrics, initial }
    }

    /// A solution, found by keeping about `width` paths.
    pub fn find(&self, width: usize, watcher: &mut dyn Watcher) -> Result<Option<Bits>, Stopped> {
        Ok(self.search(&|_| INFINITE, Widths::constant(width), watcher)?.solution)
    }

    /// After each section, keeps no path above that section's `cutoff`.
    pub fn search(
        &self,
        cutoff: &dyn Fn(usize) -> Metric,
        widths: Widths,
        watcher: &mut dyn Watcher,
    ) -> Result<BeamOutcome, Stopped> {
        let length = self.sections.len();
        let (history, sections) = self.run(Cursor::default(), length, cutoff, widths, watcher)?;
        // Every coin has closed, so the survivors have merged into at most one.
        Ok(BeamOutcome { solution: history.into_paths(length).next(), sections })
    }

    /// About `width` of the best paths through the `length` sections after `from`. Each is the set
    /// of those sections whose moves it takes, counted from `from`.
    pub fn partial_paths(
        &self,
        from: Cursor,
        length: usize,
        width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<impl Iterator<Item = Bits> + use<>, Stopped> {
        let (history, _) =
            self.run(from, length, &|_| INFINITE, Widths::constant(width), watcher)?;
        Ok(history.into_paths(length))
    }

    /// The node that one branch from `cursor` leads to.
    pub fn follow(&self, cursor: Cursor, is_taken: bool) -> Cursor {
        let section = &self.sections[cursor.depth];
        let state = if is_taken { cursor.state ^ section.flips } else { cursor.state };
        Cursor { depth: cursor.depth + 1, state: state & !section.closes }
    }

    fn run(
        &self,
        from: Cursor,
        length: usize,
        cutoff: &dyn Fn(usize) -> Metric,
        widths: Widths,
        watcher: &mut dyn Watcher,
    ) -> Result<(History, Vec<SectionOutcome>), Stopped> {
        let mut survivors = Survivors::new(from.state, self.initial);
        let mut history = History::default();
        let mut outcomes = Vec::with_capacity(length);
        let mut unreported = 0;
        let mut least_pruned_yet = INFINITE;
        for (at, section) in self.sections[from.depth..][..length].iter().enumerate() {
            let least_kept = self.extend(&mut survivors, from.depth + at, at % LEG, cutoff(at));

            // Merging and pruning are slow, so they wait until a coin closes or room runs out.
            let is_overfull = survivors.count() > widths.full + widths.full / tuning::SLACK_DIVISOR;
            let mut least_pruned = INFINITE;
            if section.closes != 0 || is_overfull {
                survivors.merge();
                let room = widths.room(&survivors, least_pruned_yet);
                least_pruned = survivors.prune(room, least_kept);
                least_pruned_yet = least_pruned_yet.min(least_pruned);
            }
            outcomes.push(SectionOutcome { least_kept, least_pruned });

            if (at + 1).is_multiple_of(LEG) || at + 1 == length {
                history.push(survivors.end_leg());
            }
            unreported += survivors.count();
            if unreported > tuning::STATES_BETWEEN_REPORTS {
                unreported = 0;
                report(watcher, at, length)?;
            }
        }
        Ok((history, outcomes))
    }

    /// Takes the survivors through one section. Returns the least metric after it.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn extend(
        &self,
        survivors: &mut Survivors,
        depth: usize,
        place_in_leg: usize,
        cutoff: Metric,
    ) -> Metric {
        let section = &self.sections[depth];
        match &self.metrics {
            Metrics::ByCoin(metrics) => {
                let bits = &self.bits[section.edges.clone()];
                let metrics = &metrics[section.edges.clone()];
                let measure = |state| branch_metrics(bits, metrics, state);
                section.extend(survivors, place_in_leg, cutoff, measure)
            }
            Metrics::ByBlock(metrics, spans) => {
                let measure = block_metric::measure(&metrics[spans[depth].clone()]);
                section.extend(survivors, place_in_leg, cutoff, measure)
            }
        }
    }
}

impl MeasuredSection {
    /// `measure` gives what skipping the move and what taking it add to a path in some state.
    #[inline(always)]
    fn extend(
        &self,
        survivors: &mut Survivors,
        place_in_leg: usize,
        cutoff: Metric,
        measure: impl Fn(State) -> [Metric; 2],
    ) -> Metric {
        let flips = self.flips;
        let still_open = !self.closes;
        let both_branches = |path: &Survivor| {
            let [skip, take] = measure(path.state);
            let skipped = Survivor {
                state: path.state & still_open,
                metric: path.metric.wrapping_add(skip),
                link: path.link,
            };
            let taken = Survivor {
                state: (path.state ^ flips) & still_open,
                metric: path.metric.wrapping_add(take),
                link: Link { taken: path.link.taken | 1 << place_in_leg, ..path.link },
            };
            [skipped, taken]
        };
        match self.forced_by {
            Some(check) => survivors.extend(cutoff, |path| {
                let must_take = check.fails(path.state);
                [both_branches(path)[usize::from(must_take)]]
            }),
            None => survivors.extend(cutoff, both_branches),
        }
    }
}

/// What skipping a move and what taking it add to the metric of a path in `state`.
#[inline(always)]
fn branch_metrics(bits: &[u8], metrics: &[EdgeMetric], state: State) -> [Metric; 2] {
    let mut skip = 0;
    let mut take = 0;
    for (bit, metric) in bits.iter().zip(metrics) {
        let turned = (state >> bit & 1) as usize;
        skip += metric.skip[turned];
        take += metric.take[turned];
    }
    [skip, take]
}
