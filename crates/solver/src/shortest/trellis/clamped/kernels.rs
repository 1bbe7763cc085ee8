//! The SIMD loop that plays a move on every state of one set, into another.

use super::half_space::HalfSpace;
use super::layout::{
    BYTE_STATES, LINE_STATES, PAGE_LINES, PAGE_STATES, PLACES_LACKING, VECTOR_STATES,
};
use super::state_set::PagedStateSet;
use crate::bits::Ones;
use crate::shortest::trellis::simd::{Kernel, LINE_VECTORS, each_vector, run_shuffled};
use wide::{bytemuck::cast, u8x16, u16x8};

/// Adds `state ^ flips` to `set` for each state in `source`. If the move is `forced_in` one half of
/// the states, it changes only that half, and replaces what was there.
pub fn take_move(
    set: &mut PagedStateSet,
    source: &PagedStateSet,
    flips: usize,
    forced_in: Option<&HalfSpace>,
) {
    run_shuffled(TakeMove { set, source, flips, forced_in }, flips / BYTE_STATES);
}

struct TakeMove<'a> {
    set: &'a mut PagedStateSet,
    source: &'a PagedStateSet,
    flips: usize,
    forced_in: Option<&'a HalfSpace>,
}

impl Kernel for TakeMove<'_> {
    #[inline(always)]
    fn run(self, shuffle: impl Fn(u8x16) -> u8x16) {
        // The usual flips within a byte get loops without jumps.
        match self.flips % BYTE_STATES {
            0 => self.each_line(shuffle, 0),
            1 => self.each_line(shuffle, 1),
            2 => self.each_line(shuffle, 2),
            4 => self.each_line(shuffle, 4),
            several => self.each_line(shuffle, several),
        }
    }
}

impl TakeMove<'_> {
    #[inline(always)]
    fn each_line(self, shuffle: impl Fn(u8x16) -> u8x16, bit_flips: usize) {
        let Self { set, source, flips, forced_in } = self;
        let page_flips = flips / PAGE_STATES;
        let line_flips = flips / LINE_STATES % PAGE_LINES;
        let vector_flips = flips / VECTOR_STATES % LINE_VECTORS;
        for (place, (page, used)) in set.pages.iter_mut().zip(&mut set.used).enumerate() {
            let from = &source.pages[place ^ page_flips].lines;
            let arriving = flip_places(source.used[place ^ page_flips], line_flips);
            if let Some(half) = forced_in {
                let masks = half.in_page(place);
                let mut still_used = *used;
                for line in Ones((still_used | arriving) & masks.lines) {
                    let own = &page.lines[line];
                    let is_forced = masks.mask(line);
                    let chosen = each_vector!(at => {
                        let vector = from[line ^ line_flips][at ^ vector_flips];
                        let taken = flip_bits(shuffle(vector), bit_flips);
                        is_forced[at] & taken | !is_forced[at] & own[at]
                    });
                    page.set(line, chosen, &mut still_used);
                }
                *used = still_used;
            } else {
                for line in Ones(arriving) {
                    let own = &mut page.lines[line];
                    *own = each_vector!(at => {
                        let vector = from[line ^ line_flips][at ^ vector_flips];
                        own[at] | flip_bits(shuffle(vector), bit_flips)
                    });
                }
                *used |= arriving;
            }
        }
    }
}

/// Moves each bit of each byte from `place` to `place ^ flips`.
#[inline(always)]
fn flip_bits(bytes: u8x16, flips: usize) -> u8x16 {
    // x86 cannot shift single bytes. The masks keep the two bytes of a lane apart.
    let bits: u16x8 = cast(bytes);
    let bits = exchange::<1>(bits, flips);
    let bits = exchange::<2>(bits, flips);
    cast(exchange::<4>(bits, flips))
}

/// Exchanges neighbouring runs of `RUN` bits, if that is one of `flips`.
#[inline(always)]
fn exchange<const RUN: u32>(bits: u16x8, flips: usize) -> u16x8 {
    if flips & RUN as usize == 0 {
        return bits;
    }
    let lower_runs = u16x8::splat(PLACES_LACKING[RUN.ilog2() as usize] as u16);
    (bits >> RUN) & lower_runs | (bits & lower_runs) << RUN
}

/// Moves each one of a word from `place` to `place ^ flips`.
#[inline(always)]
fn flip_places(mut word: u64, flips: usize) -> u64 {
    for bit in Ones(flips as u64) {
        let lower_runs = PLACES_LACKING[bit];
        let run = 1 << bit;
        word = (word >> run) & lower_runs | (word & lower_runs) << run;
    }
    word
}
