//! Distances by a bit-parallel breadth-first search.
//!
//! **Problem.** Find the fewest moves to the goal from each of the 2^n arrangements of n coins.
//!
//! **Idea.** A move undoes itself, so search outwards from the goal. Keep each layer of the search
//! as a bit set over the states. A move takes state s to s XOR edge. The edge's high bits say which
//! word a word of the set goes to, and its low six bits say how the bits change places within the
//! word. So a few shifts play one move on 64 states at once.
//!
//! **Guarantee.** Exact.
//!
//! **Cost.** With m moves and a greatest distance of d, it takes d·m·2^n/64 word steps, and three
//! bit sets of 2^n bits: 12 MB at 25 coins.

use crate::bits::Ones;
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::iter;

/// Up to this many coins, every state's own distance is listed.
const MAX_LISTED_COINS: usize = 16;
/// So many that a user who asks for a hardest state will seldom meet one twice.
const MAX_HARDEST: usize = 1000;
const WORD_BITS: usize = u64::BITS as usize;
/// For each of the six bits of a place within a word, the places at which that bit is zero.
const LOW_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// How far the arrangements are from the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Distances {
    /// How many arrangements take 0, 1, 2, … moves.
    pub counts: Vec<usize>,
    /// The states that take the most moves: at least one, and an even sample of them if there are
    /// more than 1,000.
    pub hardest: Vec<usize>,
    /// For up to 16 coins, each state's fewest moves: `None` where it cannot be solved.
    pub by_state: Vec<Option<u8>>,
}

/// Searches from `goals`. Progress is reported as a share of `most_reached` states.
pub(super) fn distances(
    coins: usize,
    edges: &[usize],
    goals: &[usize],
    most_reached: usize,
    watcher: &mut dyn Watcher,
) -> Result<Distances, Stopped> {
    let states = 1 << coins;
    let is_listed = coins <= MAX_LISTED_COINS;
    let by_state = if is_listed { vec![None; states] } else { Vec::new() };
    let mut found = Distances { counts: Vec::new(), hardest: Vec::new(), by_state };

    let mut layer = StateSet::empty(states);
    for &goal in goals {
        layer.insert(goal);
    }
    let mut seen = layer.clone();
    loop {
        let distance = found.counts.len() as u8;
        found.counts.push(layer.count());
        if is_listed {
            for state in layer.states() {
                found.by_state[state] = Some(distance);
            }
        }

        let reached = found.counts.iter().sum();
        let mut next = StateSet::empty(states);
        for &edge in edges {
            report(watcher, reached, most_reached)?;
            next.add_neighbours(&layer, edge);
        }
        next.keep_unseen(&mut seen);
        if next.is_empty() {
            found.hardest = layer.sample(MAX_HARDEST);
            return Ok(found);
        }
        layer = next;
    }
}

/// A bit for each state.
#[derive(Clone)]
struct StateSet(Vec<u64>);

impl StateSet {
    fn empty(states: usize) -> Self {
        Self(vec![0; states.div_ceil(WORD_BITS)])
    }

    fn insert(&mut self, state: usize) {
        self.0[state / WORD_BITS] |= 1 << (state % WORD_BITS);
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn states(&self) -> impl Iterator<Item = usize> + '_ {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| Ones(word).map(move |place| index * WORD_BITS + place))
    }

    /// Up to `most` of the states, evenly spread.
    ///
    /// The sample begins with the first state of the last word that has one. The generator starts
    /// from that state, so another choice would change the puzzles of some seeds.
    fn sample(&self, most: usize) -> Vec<usize> {
        let Some(index) = self.0.iter().rposition(|&word| word != 0) else { return Vec::new() };
        let first = index * WORD_BITS + self.0[index].trailing_zeros() as usize;
        let others = self.states().filter(|&state| state != first);
        iter::once(first).chain(others).step_by(self.count().div_ceil(most)).collect()
    }

    /// Adds the states that `edge` leads to from `layer`.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn add_neighbours(&mut self, layer: &Self, edge: usize) {
        let words = self.0.as_mut_slice();
        for (index, &word) in layer.0.iter().enumerate() {
            if word != 0 {
                words[index ^ (edge / WORD_BITS)] |= permute(word, edge % WORD_BITS);
            }
        }
    }

    /// Removes the states that are in `seen`, and adds the rest to it.
    fn keep_unseen(&mut self, seen: &mut Self) {
        for (word, seen) in self.0.iter_mut().zip(&mut seen.0) {
            *word &= !*seen;
            *seen |= *word;
        }
    }
}

/// Moves bit `i` of `word` to bit `i ^ edge`, by one swap of halves for each bit of `edge`.
fn permute(mut word: u64, edge: usize) -> u64 {
    for bit in Ones(edge as u64) {
        let low_halves = LOW_HALVES[bit];
        let shift = 1 << bit;
        word = ((word & low_halves) << shift) | ((word >> shift) & low_halves);
    }
    word
}
