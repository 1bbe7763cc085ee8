//! The least cost of every state of the open coins, a byte each, and the SIMD steps on them.

use super::dense::Failure;
use super::frontier::Step;
use alloc::{vec, vec::Vec};
use wide::u8x16;

const UNREACHED: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Table {
    /// State `s` costs `base` plus lane `s % 16` of vector `s / 16`.
    costs: Vec<u8x16>,
    base: usize,
    /// How many more moves can be added before a cost might reach `UNREACHED`.
    headroom: u8,
}

/// Calls `function::<LANES>` for a lane mask known only at run time, so that each shuffle
/// compiles to fixed instructions.
macro_rules! with_lanes {
    ($lanes:expr, $function:ident $arguments:tt) => {
        with_lanes!($lanes, $function $arguments, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14)
    };
    ($lanes:expr, $function:ident $arguments:tt, $($each:literal)*) => {
        match $lanes % 16 {
            $($each => $function::<$each> $arguments,)*
            _ => $function::<15> $arguments,
        }
    };
}

impl Table {
    pub fn new(width: u32) -> Self {
        let mut costs = vec![u8x16::splat(UNREACHED); 1 << width.saturating_sub(4)];
        costs[0] =
            u8x16::from_array(core::array::from_fn(|lane| if lane == 0 { 0 } else { UNREACHED }));
        Self { costs, base: 0, headroom: UNREACHED - 1 }
    }

    pub fn vectors(&self) -> usize {
        self.costs.len()
    }

    /// The least cost of a state that can be reached.
    pub fn cost(&self, state: u64) -> usize {
        self.base + usize::from(self.costs[state as usize / 16].to_array()[state as usize % 16])
    }

    /// Decides one move. Each bit of `decisions` says whether its state is best reached by it.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    pub fn apply(&mut self, step: &Step, decisions: Option<&mut [u16]>) -> Result<(), Failure> {
        if self.headroom == 0 {
            self.rebase()?;
        }
        self.headroom -= 1;
        let flips = step.flips as usize;
        with_lanes!(flips, relax(&mut self.costs, flips / 16, decisions));
        for slot in step.slots.iter().filter(|&&slot| step.closes >> slot & 1 == 1) {
            let (bit, wanted) = (1_usize << slot, step.wanted >> slot & 1 == 1);
            if bit < 16 {
                with_lanes!(bit, close_lanes(&mut self.costs, wanted));
            } else {
                close_vectors(&mut self.costs, bit / 16, wanted);
            }
        }
        Ok(())
    }

    fn rebase(&mut self) -> Result<(), Failure> {
        let (one, unreached) = (u8x16::splat(1), u8x16::splat(UNREACHED));
        let (mut least, mut most) = (unreached, u8x16::splat(0));
        for &costs in &self.costs {
            // Adding one wraps the unreached states to zero, out of the maximum's way.
            (least, most) = (least.min(costs), most.max(costs + one));
        }
        let least = least.to_array().into_iter().fold(UNREACHED, u8::min);
        let most = most.to_array().into_iter().fold(0, u8::max).saturating_sub(1);
        for costs in &mut self.costs {
            *costs = (*costs - u8x16::splat(least)) | costs.simd_eq(unreached);
        }
        self.base += usize::from(least);
        self.headroom = UNREACHED - 1 - most.saturating_sub(least);
        if self.headroom == 0 { Err(Failure::Overflow) } else { Ok(()) }
    }
}

/// Written out, because a loop becomes one shuffle only where loops are unrolled.
#[inline(always)]
fn shuffled<const LANES: usize>(costs: u8x16) -> u8x16 {
    let costs = costs.to_array();
    macro_rules! lanes {
        ($($lane:literal)*) => { [costs[LANES], $(costs[$lane ^ LANES]),*] };
    }
    u8x16::from_array(lanes!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15))
}

#[inline(always)]
fn relaxed<const LANES: usize>(own: u8x16, other: u8x16) -> u8x16 {
    own.min(shuffled::<LANES>(other).saturating_add(u8x16::splat(1)))
}

/// `cost[s] = min(cost[s], cost[s ^ move] + 1)`, for a move of `vectors * 16 + LANES`.
fn relax<const LANES: usize>(costs: &mut [u8x16], vectors: usize, decisions: Option<&mut [u16]>) {
    if let Some(decisions) = decisions {
        for (at, taken) in decisions.iter_mut().enumerate() {
            *taken = !relaxed::<LANES>(costs[at], costs[at ^ vectors])
                .simd_eq(costs[at])
                .to_bitmask() as u16;
        }
    }
    if vectors == 0 {
        return costs.iter_mut().for_each(|own| *own = relaxed::<LANES>(*own, *own));
    }
    let half = 1 << vectors.ilog2();
    for group in costs.chunks_exact_mut(2 * half) {
        let (low, high) = group.split_at_mut(half);
        for (at, own) in low.iter_mut().enumerate() {
            let other = &mut high[(at ^ vectors) & (half - 1)];
            (*own, *other) = (relaxed::<LANES>(*own, *other), relaxed::<LANES>(*other, *own));
        }
    }
}

/// Keeps the states whose closing coin is as wanted, and moves them to where its bit is clear.
fn close_vectors(costs: &mut [u8x16], half: usize, wanted: bool) {
    for group in costs.chunks_exact_mut(2 * half) {
        let (low, high) = group.split_at_mut(half);
        if wanted {
            low.copy_from_slice(high);
        }
        high.fill(u8x16::splat(UNREACHED));
    }
}

/// As `close_vectors`, for a bit that picks lanes.
fn close_lanes<const BIT: usize>(costs: &mut [u8x16], wanted: bool) {
    let cleared =
        u8x16::from_array(core::array::from_fn(|lane| if lane & BIT == 0 { 0 } else { UNREACHED }));
    for own in costs {
        *own = if wanted { shuffled::<BIT>(*own) } else { *own } | cleared;
    }
}
