//! The SIMD loops over a table's costs.

use super::plan::Step;
use wide::u8x16;

pub(super) const UNREACHED: u8 = u8::MAX;
/// The states in a `Line`.
pub(super) const LINE: usize = 64;

/// As much as a cache line holds, and enough work to hide the cost of finding it.
pub(super) type Line = [u8x16; 4];

/// An array of `$each` for four values of `$at`. A build for size would not unroll a loop.
macro_rules! four {
    ($at:ident => $each:expr) => {
        [
            {
                let $at = 0;
                $each
            },
            {
                let $at = 1;
                $each
            },
            {
                let $at = 2;
                $each
            },
            {
                let $at = 3;
                $each
            },
        ]
    };
}

const LANES: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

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

// A browser optimises a function only between calls, so this must not merge into a long one.
#[inline(never)]
#[cfg(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon"))]
pub(super) fn relax_with_shuffle(lines: &mut [Line], step: &Step, states: States) {
    let from = LANES ^ u8x16::splat(step.flips as u8 % 16);
    relax(lines, step, states, |costs| costs.shuffle(from));
}

/// Plain x86-64 has only fixed shuffles, so each of the sixteen gets its own loop.
#[cfg(not(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon")))]
pub(super) fn relax_with_shuffle(lines: &mut [Line], step: &Step, states: States) {
    macro_rules! fixed {
        ($($flips:literal)*) => {
            [$(|lines, step, states| relax(lines, step, states, |costs| {
                u8x16::from_array(core::array::from_fn(|lane| costs.as_array()[lane ^ $flips]))
            })),*]
        };
    }
    let loops: [fn(&mut [Line], &Step, States); 16] = fixed!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    loops[step.flips % 16](lines, step, states);
}

/// `cost[s] = min(cost[s], cost[s ^ flips] + 1)`, unless a relay makes the choice.
#[inline(always)]
fn relax(lines: &mut [Line], step: &Step, states: States, shuffle: impl Fn(u8x16) -> u8x16) {
    let taken = |source: u8x16| shuffle(source).saturating_add(u8x16::splat(1));
    if step.relay == 0 {
        each_pair(lines, step, states, |_, own, source| own.min(taken(source)));
    } else {
        // Flips leave the relay's bit alone, so both states of a pair make the same choice.
        let skips = differing(step.relay, states.anchor);
        each_pair(lines, step, states, |at, own, source| skips[at].select(own, taken(source)));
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
