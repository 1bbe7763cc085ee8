//! A beam search of the trellis, which is also a branch and bound.
//!
//! **Problem.** Find a solution within a limit, or prove that there is none.
//!
//! **Idea.** Decide the moves in order. A dial is *open* from its first move to its last, and a
//! *state* is what the open dials still need. Of the ways to one state only the cheapest matters.
//! [`Elimination`] allows only the presses that can still be completed, so there are no dead ends.
//! A state's *score* is its cost so far plus its [`Estimates`], and the best scores are kept.
//!
//! **Guarantee.** Where the estimates are bounds, a state that scores over the limit is refuted.
//! So no solution costs less than the lowest score that was dropped for lack of room, and if none
//! was dropped, the search is exact.
//!
//! **Cost.** For each move, state and number of presses, a step for each dial of the move and a
//! look-up in a hash table. The traceback keeps four bytes for each state of each move.

use super::elimination::Elimination;
use super::equations::Equations;
use super::estimates::{Estimates, Kind, UNIT};
use super::howell::Howell;
use super::meter::Meter;
use super::section::{Edge, Layer, SLOTS_PER_WORD, Section, trace_back};
use super::tuning::{Work, beam as tuning};
use crate::Stopped;
use alloc::{vec, vec::Vec};

pub(super) struct Outcome {
    pub found: Option<Vec<u8>>,
    pub lower_bound: usize,
}

/// Where each dial lies in a state.
pub(super) struct Beam<'a> {
    equations: &'a Equations,
    elimination: &'a Elimination,
    slots: Vec<usize>,
    /// For each dial, the first move that turns it.
    opened_by: Vec<usize>,
    closed_by: Vec<usize>,
    most_open: usize,
    /// The length of a state.
    words: usize,
}

impl<'a> Beam<'a> {
    pub fn new(equations: &'a Equations, elimination: &'a Elimination) -> Self {
        let mut opened_by = vec![usize::MAX; equations.dials];
        let mut closed_by = vec![0; equations.dials];
        for (index, turns) in equations.moves.iter().enumerate() {
            for &(dial, _) in turns {
                opened_by[dial] = opened_by[dial].min(index);
                closed_by[dial] = index;
            }
        }
        let mut slots = vec![0; equations.dials];
        let mut spare: Vec<usize> = Vec::new();
        let mut used = 0;
        for (index, turns) in equations.moves.iter().enumerate() {
            for &(dial, _) in turns.iter().filter(|&&(dial, _)| opened_by[dial] == index) {
                slots[dial] = spare.pop().unwrap_or(used);
                used = used.max(slots[dial] + 1);
            }
            let closing = turns.iter().filter(|&&(dial, _)| closed_by[dial] == index);
            spare.extend(closing.map(|&(dial, _)| slots[dial]));
        }
        let words = used.div_ceil(SLOTS_PER_WORD).max(1);
        Self { equations, elimination, slots, opened_by, closed_by, most_open: used, words }
    }

    /// The most dials that are ever open.
    pub fn most_open(&self) -> usize {
        self.most_open
    }

    /// The most states that memory allows for each move, if the beam is always full.
    pub fn max_width(&self) -> usize {
        let by_history = tuning::MAX_HISTORY / self.equations.moves.len().max(1);
        by_history.min(self.max_layer() / usize::from(self.equations.faces))
    }

    /// The most states that may follow one move, before any are dropped.
    fn max_layer(&self) -> usize {
        // Besides its words, a state has a score, its copy for ranking, a step and hash places.
        tuning::LAYER_BYTES / (8 * self.words + 36)
    }

    /// The work for each state of the width, if the beam is always full.
    pub fn work_per_state(&self) -> usize {
        (0..self.equations.moves.len()).map(|index| self.work_at(index)).sum()
    }

    /// The work of a search that drops nothing, if there is memory for one.
    pub fn work_for_all(&self) -> Option<Work> {
        // A state is something that both the earlier moves and the later ones can do. So at each
        // move, the states grow as the first span does, and shrink as the second does.
        let mut earlier = Howell::new(self.equations.dials, self.equations.faces);
        let (mut states, mut history, mut work) = (1, 0, 0);
        for (index, choice) in self.elimination.choices.iter().enumerate() {
            work += states as Work * self.work_at(index) as Work;
            let column = self.equations.column(index, 1);
            states = states * usize::from(earlier.period(&column)) / usize::from(choice.period);
            earlier.insert(column);
            history += states;
            let branches = states.saturating_mul(self.equations.faces.into());
            if history > tuning::MAX_HISTORY || branches > self.max_layer() {
                return None;
            }
        }
        Some(work)
    }

    fn work_at(&self, index: usize) -> usize {
        let choice = &self.elimination.choices[index];
        let branch = tuning::WORK_PER_BRANCH + 2 * (self.equations.moves[index].len() + self.words);
        choice.check.len() + usize::from(self.equations.faces / choice.period) * branch
    }

    /// Keeps up to `width` states for each move. Guesses take no notice of `limit`.
    pub fn run(
        &self,
        estimates: &Estimates,
        width: usize,
        limit: usize,
        meter: &mut Meter,
    ) -> Result<Outcome, Stopped> {
        let is_bound = estimates.kind == Kind::Bound;
        let ceiling = if is_bound { limit as i64 * i64::from(UNIT) } else { i64::MAX };
        let mut least_dropped = ceiling.saturating_add(1);
        let faces = usize::from(self.equations.faces);
        let mut tables: Vec<&[i32]> = estimates.at_start.chunks_exact(faces).collect();
        let mut after = estimates.after.chunks_exact(faces);
        let mut layer =
            Layer { states: vec![0; self.words], scores: vec![estimates.total()], steps: vec![0] };
        let mut next = Layer::default();
        let mut places: Vec<u32> = Vec::new();
        let mut history: Vec<Vec<u32>> = Vec::new();

        for (index, turns) in self.equations.moves.iter().enumerate() {
            meter.spend(tuning::WORK_PER_MOVE + layer.scores.len() * self.work_at(index))?;
            let edge = |&(dial, turns): &(usize, u8)| {
                let after = after.next().expect("every edge has a table");
                let is_new = self.opened_by[dial] == index;
                Edge {
                    slot: self.slots[dial],
                    unstored: if is_new { estimates.need[dial] } else { 0 },
                    turns,
                    before: core::mem::replace(&mut tables[dial], after),
                    after,
                }
            };
            let section = self.section(index, turns.iter().map(edge).collect(), estimates.need);
            section.extend(&layer, &mut next, &mut places, ceiling);
            least_dropped = least_dropped.min(next.keep_best(width, self.words));
            history.push(next.steps.clone());
            core::mem::swap(&mut layer, &mut next);
            if layer.scores.is_empty() {
                break;
            }
        }

        let found = (!layer.scores.is_empty()).then(|| trace_back(&history));
        let cost = found.as_ref().map_or(usize::MAX, |found| self.equations.cost.total(found));
        let unrefuted = if is_bound { whole_presses(least_dropped) } else { 0 };
        Ok(Outcome { found, lower_bound: cost.min(unrefuted) })
    }

    fn section<'b>(&'b self, index: usize, edges: Vec<Edge<'b>>, need: &[u8]) -> Section<'b> {
        let choice = &self.elimination.choices[index];
        let (mut check, mut check_start) = (Vec::new(), 0);
        for &(dial, weight) in &choice.check {
            if self.opened_by[dial] >= index {
                check_start += u32::from(weight * need[dial]);
            } else if self.closed_by[dial] >= index {
                check.push((self.slots[dial], weight));
            }
        }
        Section { equations: self.equations, words: self.words, choice, check, check_start, edges }
    }
}

/// The least cost that a score allows.
pub(super) fn whole_presses(score: i64) -> usize {
    (score.max(0) as u64).div_ceil(UNIT as u64) as usize
}
