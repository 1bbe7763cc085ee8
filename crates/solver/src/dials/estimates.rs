//! What the moves still to be decided will cost, as a sum over the dials.
//!
//! **Problem.** Rank the states of a beam, or prove that one cannot lead to a better solution.
//!
//! **Idea.** Give each dial its own *price* for each number of presses of each of its moves, and
//! let it meet its need alone, as cheaply as it can. Sweeps over the moves adjust the prices by what
//! the move's other dials would pay. In belief propagation, a price is the whole cost and all that
//! the others would pay. In a Lagrangian relaxation, a move's prices add up to its cost, and are
//! shared so that its dials agree. Both take a soft minimum, which does not get stuck on ties.
//!
//! **Guarantee.** Belief propagation only guesses. The relaxation is a lower bound whatever the
//! prices, since a true solution is one choice for every dial and pays just its cost. Its last
//! tables take the true minimum, and all the arithmetic is in whole numbers.
//!
//! **Cost.** 3N² steps for each edge in each sweep, and 2N numbers of memory for each edge.

use super::equations::Equations;
use super::meter::Meter;
use super::tuning::estimates as tuning;
use crate::{MAX_FACES, Stopped};
use alloc::{vec, vec::Vec};

/// One press, in the units of prices and estimates.
pub(super) const UNIT: i32 = 256;
/// The estimate for a need that cannot be met. Real sums stay far below it.
const NEVER: i32 = 1 << 28;

/// A number for each position of a dial, or for each number of presses.
type ByFace = [i32; MAX_FACES];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Guess,
    Bound,
}

pub(super) struct Estimates<'a> {
    equations: &'a Equations,
    pub need: &'a [u8],
    pub kind: Kind,
    /// For each edge, in the order of the moves.
    prices: Vec<ByFace>,
    /// For each edge, what its dial pays for each need with the later moves.
    pub after: Vec<ByFace>,
    /// For each dial, what it pays for each need with all its moves.
    pub at_start: Vec<ByFace>,
}

impl<'a> Estimates<'a> {
    /// Starts with each move's cost shared evenly.
    pub fn new(equations: &'a Equations, need: &'a [u8], kind: Kind) -> Self {
        let mut prices: Vec<ByFace> = Vec::with_capacity(equations.edges());
        for turns in &equations.moves {
            let share = |presses| whole_cost(equations, presses) / turns.len() as i32;
            prices.resize(prices.len() + turns.len(), core::array::from_fn(share));
        }
        let after = vec![nothing_left(); prices.len()];
        Self { equations, need, kind, prices, after, at_start: Vec::new() }
    }

    pub fn sweep_work(equations: &Equations) -> usize {
        equations.edges() * (tuning::WORK_PER_EDGE + 3 * usize::from(equations.faces).pow(2))
    }

    /// Makes a sweep for each of `softnesses`, and then the tables.
    pub fn refine(
        &mut self,
        softnesses: impl Iterator<Item = i32>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut last = 0;
        for softness in softnesses {
            meter.spend(Self::sweep_work(self.equations))?;
            self.fill_tables(softness);
            self.adjust_prices(softness);
            last = softness;
        }
        self.fill_tables(if self.kind == Kind::Bound { 0 } else { last });
        Ok(())
    }

    /// The estimate for the whole need.
    pub fn total(&self) -> i64 {
        let dials = self.at_start.iter().zip(self.need);
        dials.map(|(table, &need)| i64::from(table[usize::from(need)])).sum()
    }

    fn fill_tables(&mut self, softness: i32) {
        let faces = usize::from(self.equations.faces);
        self.at_start = vec![nothing_left(); self.equations.dials];
        let edges = self.equations.moves.iter().flatten().rev();
        let tables = self.prices.iter().zip(&mut self.after).rev();
        for (&(dial, turns), (prices, after)) in edges.zip(tables) {
            *after = self.at_start[dial];
            self.at_start[dial] = convolve(after, prices, turns.into(), faces, softness);
        }
    }

    fn adjust_prices(&mut self, softness: i32) {
        let faces = usize::from(self.equations.faces);
        // What each dial pays with the earlier moves, to be left with each need.
        let start =
            |&need: &u8| core::array::from_fn(|at| if at == need.into() { 0 } else { NEVER });
        let mut before: Vec<ByFace> = self.need.iter().map(start).collect();
        let mut offers: Vec<ByFace> = Vec::new();
        let mut first_edge = 0;
        for turns in &self.equations.moves {
            let mut belief: ByFace = core::array::from_fn(|at| whole_cost(self.equations, at));
            offers.clear();
            for (&(dial, turns), after) in turns.iter().zip(&self.after[first_edge..]) {
                let offer = offer(&before[dial], after, turns.into(), faces, softness);
                (0..faces).for_each(|presses| belief[presses] += offer[presses]);
                offers.push(offer);
            }
            if self.kind == Kind::Bound {
                // Rounding down keeps the sum of the prices within the cost.
                belief[..faces].iter_mut().for_each(|sum| *sum /= turns.len() as i32);
            }
            let edges = turns.iter().zip(&offers).zip(&mut self.prices[first_edge..]);
            for ((&(dial, turns), offer), prices) in edges {
                let wanted: ByFace = core::array::from_fn(|at| belief[at] - offer[at]);
                *prices = match self.kind {
                    Kind::Bound => wanted,
                    // Going half way keeps belief propagation from swinging to and fro.
                    Kind::Guess => {
                        let wanted = levelled(wanted, faces);
                        core::array::from_fn(|at| (prices[at] + wanted[at]) / 2)
                    }
                };
                let back = faces - usize::from(turns);
                before[dial] = convolve(&before[dial], prices, back, faces, softness);
            }
            first_edge += turns.len();
        }
    }
}

fn whole_cost(equations: &Equations, presses: usize) -> i32 {
    equations.cost.of(presses as u8) as i32 * UNIT
}

fn nothing_left() -> ByFace {
    core::array::from_fn(|need| if need == 0 { 0 } else { NEVER })
}

/// The table for one more move, each press of which adds `turns` to the table's index.
fn convolve(table: &ByFace, prices: &ByFace, turns: usize, faces: usize, softness: i32) -> ByFace {
    let mut result = [NEVER; MAX_FACES];
    for (presses, price) in prices[..faces].iter().enumerate() {
        let mut to = presses * turns % faces;
        for &paid in &table[..faces] {
            if paid < NEVER {
                result[to] = soft_min(result[to], paid + price, softness);
            }
            to = if to + 1 == faces { 0 } else { to + 1 };
        }
    }
    result
}

/// What a dial pays for its other moves, for each number of presses of this one.
fn offer(before: &ByFace, after: &ByFace, turns: usize, faces: usize, softness: i32) -> ByFace {
    let mut result = [NEVER; MAX_FACES];
    for (presses, least) in result[..faces].iter_mut().enumerate() {
        let mut need = presses * turns % faces;
        for &rest in &after[..faces] {
            *least = soft_min(*least, before[need] + rest, softness);
            need = if need + 1 == faces { 0 } else { need + 1 };
        }
    }
    levelled(result, faces)
}

/// Each number's height above the least, up to a ceiling that keeps all sums in range.
fn levelled(numbers: ByFace, faces: usize) -> ByFace {
    let least = numbers[..faces].iter().copied().min().unwrap_or(0);
    numbers.map(|number| (number - least).clamp(0, tuning::CEILING))
}

/// The minimum, less a little where the two are within `softness` of each other.
fn soft_min(one: i32, other: i32, softness: i32) -> i32 {
    let overlap = (softness - (one - other).abs()).max(0);
    one.min(other) - overlap * overlap / (4 * softness).max(1)
}
