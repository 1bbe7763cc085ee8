//! The SIMD loops over a table's costs.

use crate::shortest::plan::Step;
use crate::shortest::simd::{Kernel, LANES, Line, four};
use wide::u8x16;

pub(super) const UNREACHED: u8 = u8::MAX;
/// The states in a `Line`.
pub(super) const LINE: usize = 64;

/// All ones for the states of a line that differ from `anchor` in any of `bits`.
pub(super) fn differing(bits: usize, anchor: usize) -> Line {
    let bits = u8x16::splat((bits % LINE) as u8);
    let states = |at: usize| LANES ^ u8x16::splat(((16 * at) ^ anchor) as u8);
    four!(at => !(states(at) & bits).simd_eq(u8x16::splat(0)))
}

/// The states that are as `anchor`, but for the bits in `free`.
#[derive(Clone, Copy)]
pub(super) struct States {
    pub anchor: usize,
    pub free: usize,
}

impl States {
    #[inline(always)]
    fn each_line(self, mut visit: impl FnMut(usize)) {
        let fixed = (self.anchor & !self.free) / LINE;
        each_subset(self.free / LINE, |part| visit(fixed | part));
    }
}

/// Visits every subset of `bits`, in rising order.
#[inline(always)]
pub(super) fn each_subset(bits: usize, mut visit: impl FnMut(usize)) {
    let mut subset = 0;
    loop {
        visit(subset);
        subset = subset.wrapping_sub(bits) & bits;
        if subset == 0 {
            break;
        }
    }
}

/// `cost[s] = min(cost[s], cost[s ^ flips] + 1)`, unless a relay makes the choice.
pub(super) struct Relax<'a> {
    pub lines: &'a mut [Line],
    pub step: &'a Step,
    pub states: States,
}

impl Kernel for Relax<'_> {
    #[inline(always)]
    fn run(self, shuffle: impl Fn(u8x16) -> u8x16) {
        let Self { lines, step, states } = self;
        let taken = |source: u8x16| shuffle(source).saturating_add(u8x16::splat(1));
        if step.relay == 0 {
            each_pair(lines, step, states, |_, own, source| own.min(taken(source)));
        } else {
            // Flips leave the relay's bit alone, so both states of a pair make the same choice.
            let skips = differing(step.relay, states.anchor);
            each_pair(lines, step, states, |at, own, source| skips[at].select(own, taken(source)));
        }
    }
}

/// Sets both vectors of each pair that the move swaps to `update(place in line, own, other)`.
#[inline(always)]
fn each_pair(
    lines: &mut [Line],
    step: &Step,
    states: States,
    update: impl Fn(usize, u8x16, u8x16) -> u8x16,
) {
    let (far, near) = (step.flips / LINE, step.flips / 16 % 4);
    let paired_by = far.checked_ilog2().map_or(0, |bit| LINE << bit);
    States { free: states.free & !step.relay & !paired_by, ..states }.each_line(|line| {
        let pairs = four!(at => (lines[line][at], lines[line ^ far][at ^ near]));
        four!(at => {
            let (own, other) = pairs[at];
            lines[line][at] = update(at, own, other);
            lines[line ^ far][at ^ near] = update(at, other, own);
        });
    });
}

/// Drops the states whose closing coins are not as in `anchor`.
#[inline(never)]
pub(super) fn close(lines: &mut [Line], step: &Step, states: States) {
    let dropped = differing(step.closes, states.anchor);
    states.each_line(|line| {
        if ((line * LINE) ^ states.anchor) & step.closes >= LINE {
            lines[line] = [u8x16::splat(UNREACHED); 4];
        } else if !step.closes.is_multiple_of(LINE) {
            lines[line] = four!(at => lines[line][at] | dropped[at]);
        }
    });
}
