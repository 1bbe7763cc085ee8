//! The least cost of every state of the open coins, a byte each, and the SIMD steps on them.

use super::Failure;
use super::plan::Step;
use alloc::{vec, vec::Vec};
use wide::u8x16;

/// The cost of a state that cannot be reached. It is safe to add to.
pub(super) const NO_WAY: usize = usize::MAX / 2;
const UNREACHED: u8 = u8::MAX;
/// The states in a `Line`.
const LINE: usize = 64;

/// As much as a cache line holds, and enough work to hide the cost of finding it.
type Line = [u8x16; 4];

#[derive(Clone)]
pub(super) struct Table {
    /// Each state's cost above `base`.
    lines: Vec<Line>,
    base: usize,
    /// How many more moves can be added before a cost might reach `UNREACHED`.
    headroom: u8,
}

impl Table {
    /// State 0 costs nothing, and no other is reached.
    pub fn new(width: u32) -> Self {
        let mut lines = vec![[u8x16::splat(UNREACHED); 4]; (1_usize << width).div_ceil(LINE)];
        lines[0] = differing(LINE - 1, 0);
        Self { lines, base: 0, headroom: UNREACHED - 1 }
    }

    /// The least cost of a state, or `NO_WAY`.
    pub fn cost(&self, state: usize) -> usize {
        match self.lines[state / LINE][state / 16 % 4].as_array()[state % 16] {
            UNREACHED => NO_WAY,
            cost => self.base + usize::from(cost),
        }
    }

    /// Makes sure that `moves` more moves can be added to every cost.
    pub fn make_room(&mut self, moves: u8) -> Result<(), Failure> {
        if self.headroom < moves {
            self.rebase();
        }
        self.headroom = self.headroom.checked_sub(moves).ok_or(Failure::Overflow)?;
        Ok(())
    }

    /// Decides one move, for the states that differ from `anchor` only in the bits of `block`.
    /// Closing coins must end as in `anchor`, and the relay calls for the move if it is as there.
    pub fn apply(&mut self, step: &Step, anchor: usize, block: usize) {
        let states = States { anchor, free: step.live & block };
        relax_with_shuffle(&mut self.lines, step, states);
        if step.closes != 0 {
            close(&mut self.lines, step, states);
        }
    }

    fn rebase(&mut self) {
        let (one, unreached) = (u8x16::splat(1), u8x16::splat(UNREACHED));
        let (mut least, mut most) = (unreached, u8x16::splat(0));
        for &costs in self.lines.as_flattened() {
            // Adding one wraps the unreached states to zero, out of the maximum's way.
            (least, most) = (least.min(costs), most.max(costs + one));
        }
        let least = least.to_array().into_iter().fold(UNREACHED, u8::min);
        let most = most.to_array().into_iter().fold(0, u8::max).saturating_sub(1);
        for costs in self.lines.as_flattened_mut() {
            *costs = (*costs - u8x16::splat(least)) | costs.simd_eq(unreached);
        }
        self.base += usize::from(least);
        self.headroom = UNREACHED - 1 - most.saturating_sub(least);
    }
}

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
fn differing(bits: usize, anchor: usize) -> Line {
    let bits = u8x16::splat((bits % LINE) as u8);
    let states = |at: usize| LANES ^ u8x16::splat(((16 * at) ^ anchor) as u8);
    four!(at => !(states(at) & bits).simd_eq(u8x16::splat(0)))
}

/// The states that are as `anchor`, but for the bits in `free`.
#[derive(Clone, Copy)]
struct States {
    anchor: usize,
    free: usize,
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
fn relax_with_shuffle(lines: &mut [Line], step: &Step, states: States) {
    let from = LANES ^ u8x16::splat(step.flips as u8 % 16);
    relax(lines, step, states, |costs| costs.shuffle(from));
}

/// Plain x86-64 has only fixed shuffles, so each of the sixteen gets its own loop.
#[cfg(not(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon")))]
fn relax_with_shuffle(lines: &mut [Line], step: &Step, states: States) {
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
fn close(lines: &mut [Line], step: &Step, states: States) {
    let dropped = differing(step.closes, states.anchor);
    states.each_line(|line| {
        if ((line * LINE) ^ states.anchor) & step.closes >= LINE {
            lines[line] = [u8x16::splat(UNREACHED); 4];
        } else if !step.closes.is_multiple_of(LINE) {
            lines[line] = four!(at => lines[line][at] | dropped[at]);
        }
    });
}
