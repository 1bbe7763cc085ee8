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
use crate::Stopped;
use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// One press, in the units of prices and estimates.
pub(super) const UNIT: i32 = 256;
/// The estimate for a need that cannot be met. Real sums stay far below it.
const NEVER: i32 = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Belief propagation.
    Guess,
    /// Lagrangian relaxation.
    Bound,
}

/// Tables with a number for each need, laid end to end.
pub(super) struct Estimates<'a> {
    pub need: &'a [u8],
    pub kind: Kind,
    faces: usize,
    /// For each edge, in the order of the moves, what its dial pays with the later moves.
    pub after: Vec<i32>,
    /// For each dial, what it pays with all its moves.
    pub at_start: Vec<i32>,
}

impl<'a> Estimates<'a> {
    /// It is for three faces or more.
    pub fn new(
        equations: &Equations,
        need: &'a [u8],
        kind: Kind,
        sweeps: usize,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        // With the number of faces fixed, the loops unroll and run several times faster.
        let make = match equations.faces {
            3 => Sweeper::<3>::run,
            4 => Sweeper::<4>::run,
            5 => Sweeper::<5>::run,
            6 => Sweeper::<6>::run,
            7 => Sweeper::<7>::run,
            8 => Sweeper::<8>::run,
            9 => Sweeper::<9>::run,
            _ => Sweeper::<10>::run,
        };
        make(equations, need, kind, sweeps, meter)
    }

    pub fn sweep_work(equations: &Equations) -> usize {
        equations.edges() * (tuning::WORK_PER_EDGE + 3 * usize::from(equations.faces).pow(2))
    }

    /// The estimate for the whole need.
    pub fn total(&self) -> i64 {
        let tables = self.at_start.chunks_exact(self.faces);
        tables.zip(self.need).map(|(table, &need)| i64::from(table[usize::from(need)])).sum()
    }
}

/// The prices and tables for dials of `N` faces.
struct Sweeper<'a, const N: usize> {
    equations: &'a Equations,
    /// The cost of each number of presses.
    costs: [i32; N],
    /// For each edge, the price of each number of presses.
    prices: Vec<[i32; N]>,
    after: Vec<[i32; N]>,
}

impl<const N: usize> Sweeper<'_, N> {
    fn run<'a>(
        equations: &Equations,
        need: &'a [u8],
        kind: Kind,
        sweeps: usize,
        meter: &mut Meter,
    ) -> Result<Estimates<'a>, Stopped> {
        let costs: [i32; N] = from_fn(|presses| equations.cost.of(presses as u8) as i32 * UNIT);
        let mut prices = Vec::with_capacity(equations.edges());
        for turns in &equations.moves {
            prices.resize(prices.len() + turns.len(), costs.map(|cost| cost / turns.len() as i32));
        }
        let mut sweeper = Sweeper { equations, costs, after: prices.clone(), prices };
        // The relaxation hardens as it goes, and its last tables take the true minimum.
        let softness = |sweeps_left: usize| match kind {
            Kind::Guess => tuning::GUESS_SOFTNESS,
            Kind::Bound => tuning::BOUND_SOFTNESS * sweeps_left as i32 / sweeps.max(1) as i32,
        };
        for sweeps_left in (1..=sweeps).rev() {
            meter.spend(Estimates::sweep_work(equations))?;
            sweeper.fill_tables(softness(sweeps_left));
            sweeper.adjust_prices(need, kind, softness(sweeps_left));
        }
        let at_start = sweeper.fill_tables(softness(0)).into_flattened();
        Ok(Estimates { need, kind, faces: N, after: sweeper.after.into_flattened(), at_start })
    }

    /// Works out `after` from the prices, and returns each dial's table for all its moves.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn fill_tables(&mut self, softness: i32) -> Vec<[i32; N]> {
        let mut by_dial = vec![only(0); self.equations.dials];
        let edges = self.equations.moves.iter().flatten().rev();
        let tables = self.prices.iter().zip(&mut self.after).rev();
        for (&(dial, turns), (prices, after)) in edges.zip(tables) {
            *after = by_dial[dial];
            by_dial[dial] = convolve(after, &by_turns(prices, turns), softness);
        }
        by_dial
    }

    /// Visits the moves in order, and sets each one's prices by the offers of its dials.
    #[inline(never)]
    fn adjust_prices(&mut self, need: &[u8], kind: Kind, softness: i32) {
        // What each dial pays with the earlier moves, to stand at each position. Its goal is 0.
        let mut before: Vec<[i32; N]> =
            need.iter().map(|&need| only(N - usize::from(need))).collect();
        let mut offers: Vec<[i32; N]> = Vec::new();
        let mut first_edge = 0;
        for turns in &self.equations.moves {
            // An *offer* is what a dial pays for its other moves, for each number of presses.
            let mut belief = self.costs;
            offers.clear();
            for (&(dial, turns), after) in turns.iter().zip(&self.after[first_edge..]) {
                let others = levelled(convolve(&before[dial], after, softness));
                let offer: [i32; N] =
                    from_fn(|presses| others[(N - presses) * usize::from(turns) % N]);
                belief = from_fn(|presses| belief[presses] + offer[presses]);
                offers.push(offer);
            }
            if kind == Kind::Bound {
                // Rounding down keeps the sum of the prices within the cost.
                belief = belief.map(|sum| sum / turns.len() as i32);
            }
            let edges = turns.iter().zip(&offers).zip(&mut self.prices[first_edge..]);
            for ((&(dial, turns), offer), prices) in edges {
                let wanted: [i32; N] = from_fn(|presses| belief[presses] - offer[presses]);
                *prices = match kind {
                    Kind::Bound => wanted,
                    // Going half way keeps belief propagation from swinging to and fro.
                    Kind::Guess => {
                        let wanted = levelled(wanted);
                        from_fn(|presses| (prices[presses] + wanted[presses]) >> 1)
                    }
                };
                before[dial] = convolve(&before[dial], &by_turns(prices, turns), softness);
            }
            first_edge += turns.len();
        }
    }
}

/// A table in which only one position can be had, and for nothing.
fn only<const N: usize>(position: usize) -> [i32; N] {
    from_fn(|at| if at == position % N { 0 } else { NEVER })
}

/// The least price for turning a dial each distance, where one press makes `turns` turns.
#[inline(always)]
fn by_turns<const N: usize>(prices: &[i32; N], turns: u8) -> [i32; N] {
    if turns == 1 {
        return *prices;
    }
    let mut least = [NEVER; N];
    for (presses, &price) in prices.iter().enumerate() {
        let distance = presses * usize::from(turns) % N;
        least[distance] = least[distance].min(price);
    }
    least
}

/// For each distance, the least that an entry of each table costs, if they add up to it.
#[inline(always)]
fn convolve<const N: usize>(one: &[i32; N], other: &[i32; N], softness: i32) -> [i32; N] {
    let twice = [*one; 2];
    let mut least: [i32; N] = from_fn(|at| (one[at] + other[0]).min(NEVER));
    for (distance, &price) in other.iter().enumerate().skip(1) {
        for (least, &paid) in least.iter_mut().zip(&twice.as_flattened()[N - distance..]) {
            // The soft minimum is a little lower where the two are close.
            let (low, high) = ((paid + price).min(*least), (paid + price).max(*least));
            *least = low - ((softness + low - high).max(0) >> 2);
        }
    }
    least
}

/// Each number's height above the least, up to a ceiling that keeps all sums in range.
#[inline(always)]
fn levelled<const N: usize>(numbers: [i32; N]) -> [i32; N] {
    let least = numbers.into_iter().fold(i32::MAX, i32::min);
    from_fn(|at| (numbers[at] - least).min(tuning::CEILING))
}
