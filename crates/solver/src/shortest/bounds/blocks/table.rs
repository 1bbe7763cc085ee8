//! The vector loops of the ascent. A table holds a smoothed least cost for each state of a block.
//!
//! Sums saturate. That can only spoil the split, and never the bound.

use crate::shortest::trellis::simd::{Kernel, run_shuffled};
use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

pub type Cost = i16;

const LANES: usize = 8;
/// The cost of a state that cannot be reached. Two of them still add up.
const UNREACHED: Cost = Cost::MAX / 2;

/// The vectors in a table for this many states.
pub fn length(states: usize) -> usize {
    states.div_ceil(LANES)
}

/// Leaves only `state` within reach, at no cost.
pub fn start_at(table: &mut [i16x8], state: usize) {
    table.fill(i16x8::splat(UNREACHED));
    table[state / LANES].as_mut_array()[state % LANES] = 0;
}

/// A minimum with its corner rounded off: two costs within `width` of each other give less than
/// either, by up to a quarter of that.
#[derive(Clone, Copy)]
pub struct SoftMin {
    width: u16x8,
    /// Shifting by this divides by four times the width.
    shift: u32,
}

impl SoftMin {
    /// The width is two to this power, and at most 128, so that its square fits.
    pub fn new(log_width: u32) -> Self {
        Self { width: u16x8::splat(1 << log_width), shift: log_width + 2 }
    }

    #[inline(always)]
    fn of(self, one: i16x8, other: i16x8) -> i16x8 {
        let least = one.min(other);
        let apart: u16x8 = cast(one.max(other) - least);
        let overlap = self.width.saturating_sub(apart);
        least.saturating_sub(cast((overlap * overlap) >> self.shift))
    }

    /// Of all the lanes of each.
    #[inline(always)]
    fn across(self, one: i16x8, other: i16x8) -> [Cost; 2] {
        let [a, b]: [[u64; 2]; 2] = [cast(one), cast(other)];
        let fours: [u32; 4] = cast(self.of(cast([a[0], b[0]]), cast([a[1], b[1]])));
        let twos = self.of(cast(fours), cast([fours[1], fours[0], fours[3], fours[2]])).to_array();
        let ones =
            self.of(cast(twos), cast(core::array::from_fn::<_, LANES, _>(|it| twos[it ^ 1])));
        [ones.as_array()[0], ones.as_array()[LANES / 2]]
    }

    /// Takes the costs in `from` over a move that `flips` the state, at a `cost`.
    pub fn step(self, from: &[i16x8], to: &mut [i16x8], flips: usize, cost: Cost) {
        run_shuffled(
            Step { soft: self, from, to, flips: flips / LANES, cost },
            flips * size_of::<Cost>(),
        );
    }

    /// What it adds to the least cost of a path if it must go from `before` to `after` by `flips`.
    pub fn marginal(self, before: &[i16x8], after: &[i16x8], flips: usize) -> i32 {
        let mut least = [0; 2];
        let kernel =
            Marginal { soft: self, before, after, flips: flips / LANES, least: &mut least };
        run_shuffled(kernel, flips * size_of::<Cost>());
        let [skipping, taking] = least.map(i32::from);
        taking - skipping
    }
}

struct Step<'a> {
    soft: SoftMin,
    from: &'a [i16x8],
    to: &'a mut [i16x8],
    /// Of whole vectors.
    flips: usize,
    cost: Cost,
}

impl Kernel for Step<'_> {
    #[inline(always)]
    fn run(self, shuffle: impl Fn(u8x16) -> u8x16) {
        let cost = i16x8::splat(self.cost);
        for (at, (to, &skipped)) in self.to.iter_mut().zip(self.from).enumerate() {
            let partners: i16x8 = cast(shuffle(cast(self.from[at ^ self.flips])));
            *to = self.soft.of(skipped, partners.saturating_add(cost));
        }
    }
}

struct Marginal<'a> {
    soft: SoftMin,
    before: &'a [i16x8],
    after: &'a [i16x8],
    flips: usize,
    /// Skipping the move, and taking it.
    least: &'a mut [Cost; 2],
}

impl Kernel for Marginal<'_> {
    #[inline(always)]
    fn run(self, shuffle: impl Fn(u8x16) -> u8x16) {
        let mut skipping = i16x8::splat(Cost::MAX);
        let mut taking = skipping;
        for (at, (&before, &after)) in self.before.iter().zip(self.after).enumerate() {
            let partners: i16x8 = cast(shuffle(cast(self.after[at ^ self.flips])));
            skipping = self.soft.of(skipping, before.saturating_add(after));
            taking = self.soft.of(taking, before.saturating_add(partners));
        }
        *self.least = self.soft.across(skipping, taking);
    }
}
