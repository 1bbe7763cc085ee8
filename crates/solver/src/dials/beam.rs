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

use super::elimination::{Choice, Elimination};
use super::equations::Equations;
use super::estimates::{Estimates, Kind, UNIT};
use super::meter::Meter;
use super::tuning::beam as tuning;
use crate::{MAX_FACES, Stopped};
use alloc::{vec, vec::Vec};

/// A state has four bits for each open dial, in a *slot* that is zero while no dial has it.
const SLOTS_PER_WORD: usize = 16;
const NO_STATE: u32 = u32::MAX;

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
        Self { equations, elimination, slots, opened_by, closed_by, words }
    }

    /// The most states that memory allows for each move.
    pub fn max_width(&self) -> usize {
        let by_history = tuning::HISTORY_BYTES / (4 * self.equations.moves.len().max(1));
        let candidate_bytes = usize::from(self.equations.faces) * (8 * self.words + 28);
        by_history.min(tuning::LAYER_BYTES / candidate_bytes)
    }

    /// The work for each state of the width, if the beam is always full.
    pub fn work_per_state(&self) -> usize {
        (0..self.equations.moves.len()).map(|index| self.work_at(index)).sum()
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
        let mut tables = estimates.at_start.clone();
        let mut after = estimates.after.iter();
        let mut layer =
            Layer { states: vec![0; self.words], scores: vec![estimates.total()], steps: vec![0] };
        let mut next = Layer::default();
        let mut places: Vec<u32> = Vec::new();
        let mut history: Vec<Vec<u32>> = Vec::new();

        for (index, turns) in self.equations.moves.iter().enumerate() {
            meter.spend(tuning::WORK_PER_MOVE + layer.scores.len() * self.work_at(index))?;
            let edge = |&(dial, turns): &(usize, u8)| {
                let after = *after.next().expect("every edge has a table");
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

    fn section(&self, index: usize, edges: Vec<Edge>, need: &[u8]) -> Section<'_> {
        let choice = &self.elimination.choices[index];
        let (mut check, mut check_start) = (Vec::new(), 0);
        for &(dial, weight) in &choice.check {
            if self.opened_by[dial] >= index {
                check_start += usize::from(weight * need[dial]);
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

/// After the last move there is one state, in which nothing is needed.
fn trace_back(history: &[Vec<u32>]) -> Vec<u8> {
    let mut presses = vec![0; history.len()];
    let mut state = 0;
    for (presses, steps) in presses.iter_mut().zip(history).rev() {
        *presses = (steps[state] & 15) as u8;
        state = (steps[state] >> 4) as usize;
    }
    presses
}

/// The states between two moves.
#[derive(Default)]
struct Layer {
    states: Vec<u64>,
    scores: Vec<i64>,
    /// The state before, times 16, plus the presses that led here.
    steps: Vec<u32>,
}

impl Layer {
    /// Drops all but the `width` best, and returns the lowest score dropped. Of equals the first
    /// stay, so that the result does not depend on how the library selects.
    fn keep_best(&mut self, width: usize, words: usize) -> i64 {
        if self.scores.len() <= width {
            return i64::MAX;
        }
        let mut ranked = self.scores.clone();
        let (better, &mut cut, _) = ranked.select_nth_unstable(width);
        let mut ties = better.iter().filter(|&&score| score == cut).count();
        let mut kept = 0;
        for at in 0..self.scores.len() {
            let score = self.scores[at];
            if score < cut || (score == cut && ties > 0) {
                ties -= usize::from(score == cut);
                (0..words).for_each(|word| {
                    self.states[kept * words + word] = self.states[at * words + word]
                });
                (self.scores[kept], self.steps[kept]) = (score, self.steps[at]);
                kept += 1;
            }
        }
        self.states.truncate(kept * words);
        self.scores.truncate(kept);
        self.steps.truncate(kept);
        cut
    }
}

/// One dial of the move being decided.
struct Edge {
    slot: usize,
    /// The need of a dial that opens here, which the state does not hold yet. Otherwise zero.
    unstored: u8,
    turns: u8,
    /// The dial's estimates before the move and after it.
    before: [i32; MAX_FACES],
    after: [i32; MAX_FACES],
}

/// All that it takes to decide one move.
struct Section<'a> {
    equations: &'a Equations,
    words: usize,
    choice: &'a Choice,
    /// The slots and weights of the check's open dials, and the sum over those still to open.
    check: Vec<(usize, u8)>,
    check_start: usize,
    edges: Vec<Edge>,
}

impl Section<'_> {
    /// Fills `next` with the states that follow `layer`. `places` is room for a hash table.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn extend(&self, layer: &Layer, next: &mut Layer, places: &mut Vec<u32>, ceiling: i64) {
        let (faces, period) = (self.equations.faces, self.choice.period);
        next.states.clear();
        next.scores.clear();
        next.steps.clear();
        places.clear();
        places.resize(
            (2 * layer.scores.len() * usize::from(faces / period)).next_power_of_two(),
            NO_STATE,
        );
        // What is left of each need after each number of turns.
        let less: [u8; 128] = core::array::from_fn(|at| at as u8 % faces);
        let mut state = vec![0; self.words];

        for (parent, old) in layer.states.chunks_exact(self.words).enumerate() {
            let terms =
                self.check.iter().map(|&(slot, weight)| usize::from(weight * read(old, slot)));
            let check = (self.check_start + terms.sum::<usize>()) % usize::from(faces);
            for presses in (self.choice.least[check]..faces).step_by(period.into()) {
                let mut score =
                    layer.scores[parent] + self.equations.cost.of(presses) as i64 * i64::from(UNIT);
                state.iter_mut().zip(old).for_each(|(new, &old)| *new = old);
                for edge in &self.edges {
                    let stored = read(old, edge.slot);
                    let need = stored | edge.unstored;
                    let left = less[usize::from(need + (faces - presses) * edge.turns)];
                    score +=
                        i64::from(edge.after[usize::from(left)] - edge.before[usize::from(need)]);
                    state[edge.slot / SLOTS_PER_WORD] ^=
                        u64::from(stored ^ left) << (edge.slot % SLOTS_PER_WORD * 4);
                }
                if score <= ceiling {
                    insert(next, places, &state, score, (parent as u32) << 4 | u32::from(presses));
                }
            }
        }
    }
}

fn read(state: &[u64], slot: usize) -> u8 {
    (state[slot / SLOTS_PER_WORD] >> (slot % SLOTS_PER_WORD * 4)) as u8 & 15
}

/// Adds a state to `layer`, or keeps the better way to it if it is there.
#[inline]
fn insert(layer: &mut Layer, places: &mut [u32], state: &[u64], score: i64, step: u32) {
    let mix =
        |hash: u64, &word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut place = (state.iter().fold(0, mix) >> (u64::BITS - places.len().ilog2())) as usize;
    while places[place] != NO_STATE {
        let at = places[place] as usize;
        if layer.states[at * state.len()..].iter().zip(state).all(|(one, other)| one == other) {
            if score < layer.scores[at] {
                (layer.scores[at], layer.steps[at]) = (score, step);
            }
            return;
        }
        place = (place + 1) & (places.len() - 1);
    }
    places[place] = layer.scores.len() as u32;
    state.iter().for_each(|&word| layer.states.push(word));
    layer.scores.push(score);
    layer.steps.push(step);
}
