//! One step of a [`Beam`](super::beam::Beam): from the states before a move to those after it.

use super::elimination::Choice;
use super::equations::Equations;
use super::estimates::UNIT;
use crate::MAX_FACES;
use alloc::{vec, vec::Vec};

/// A state has four bits for each open dial, in a *slot* that is zero while no dial has it.
pub(super) const SLOTS_PER_WORD: usize = 16;
const NO_STATE: u32 = u32::MAX;

/// The states between two moves.
#[derive(Default)]
pub(super) struct Layer {
    pub states: Vec<u64>,
    pub scores: Vec<i64>,
    /// The state before, times 16, plus the presses that led here.
    pub steps: Vec<u32>,
}

impl Layer {
    /// Drops all but the `width` best, and returns the lowest score dropped. Of equals the first
    /// stay, so that the result does not depend on how the library selects.
    pub fn keep_best(&mut self, width: usize, words: usize) -> i64 {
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
pub(super) struct Edge<'a> {
    pub slot: usize,
    /// The need of a dial that opens here, which the state does not hold yet. Otherwise zero.
    pub unstored: u8,
    pub turns: u8,
    /// The dial's estimates before the move and after it.
    pub before: &'a [i32],
    pub after: &'a [i32],
}

/// All that it takes to decide one move.
pub(super) struct Section<'a> {
    pub equations: &'a Equations,
    pub words: usize,
    pub choice: &'a Choice,
    /// The slots and weights of the check's open dials, and the sum over those still to open.
    pub check: Vec<(usize, u8)>,
    pub check_start: u32,
    pub edges: Vec<Edge<'a>>,
}

impl Section<'_> {
    /// Fills `next` with the states that follow `layer`. `places` is room for a hash table.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    pub fn extend(&self, layer: &Layer, next: &mut Layer, places: &mut Vec<u32>, ceiling: i64) {
        let (faces, period) = (self.equations.faces, self.choice.period);
        next.states.clear();
        next.scores.clear();
        next.steps.clear();
        places.clear();
        places.resize(
            (2 * layer.scores.len() * usize::from(faces / period)).next_power_of_two(),
            NO_STATE,
        );
        let remainders = &REMAINDERS[usize::from(faces)];
        let left = |edge: &Edge, need: u8, presses: u8| {
            remainders[usize::from(need + (faces - presses) * edge.turns)]
        };
        let mut state = vec![0; self.words];
        let mut needs = vec![0; self.edges.len()];

        for (parent, old) in layer.states.chunks_exact(self.words).enumerate() {
            let terms =
                self.check.iter().map(|&(slot, weight)| u32::from(weight * read(old, slot)));
            let mut presses = match period {
                1 => 0,
                _ => {
                    self.choice.least
                        [((self.check_start + terms.sum::<u32>()) % u32::from(faces)) as usize]
                }
            };
            let mut others = layer.scores[parent];
            for (edge, need) in self.edges.iter().zip(&mut needs) {
                *need = read(old, edge.slot) | edge.unstored;
                others -= i64::from(edge.before[usize::from(*need)]);
            }
            while presses < faces {
                let mut score = others + self.equations.cost.of(presses) as i64 * i64::from(UNIT);
                for (edge, &need) in self.edges.iter().zip(&needs) {
                    score += i64::from(edge.after[usize::from(left(edge, need, presses))]);
                }
                if score <= ceiling {
                    state.iter_mut().zip(old).for_each(|(new, &old)| *new = old);
                    for (edge, &need) in self.edges.iter().zip(&needs) {
                        let change = need ^ edge.unstored ^ left(edge, need, presses);
                        state[edge.slot / SLOTS_PER_WORD] ^=
                            u64::from(change) << (edge.slot % SLOTS_PER_WORD * 4);
                    }
                    insert(next, places, &state, score, (parent as u32) << 4 | u32::from(presses));
                }
                presses += period;
            }
        }
    }
}

/// Each byte modulo each number of faces, since dividing is slow.
static REMAINDERS: [[u8; 256]; MAX_FACES + 1] = {
    let mut table = [[0; 256]; MAX_FACES + 1];
    let mut at = 256;
    while at < 256 * table.len() {
        table[at / 256][at % 256] = (at % 256 % (at / 256)) as u8;
        at += 1;
    }
    table
};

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

/// After the last move there is one state, in which nothing is needed.
pub(super) fn trace_back(history: &[Vec<u32>]) -> Vec<u8> {
    let mut presses = vec![0; history.len()];
    let mut state = 0;
    for (presses, steps) in presses.iter_mut().zip(history).rev() {
        *presses = (steps[state] & 15) as u8;
        state = (steps[state] >> 4) as usize;
    }
    presses
}
