//! Half of a plane's indices, chosen by a parity, and masks that pick it out.

use super::plane::{LINE, PAGE};
use crate::shortest::simd::{LANES, Line, four};
use wide::u8x16;

/// For each bit of a place in a word, the places that lack it.
pub(super) const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub(super) struct Half {
    bits: usize,
    /// Every line's mask is the first of these or its opposite.
    masks: [Line; 2],
    /// The lines of the first page that take the opposite.
    opposites: u64,
}

/// The part of a `Half` in one page.
pub(super) struct Part<'a> {
    masks: &'a [Line; 2],
    opposites: u64,
    /// The lines that hold any of it.
    pub lines: u64,
}

impl Half {
    /// The indices with an odd number of ones in `bits`, or those with an even number.
    pub fn new(bits: usize, is_odd: bool) -> Self {
        let byte = odd_places(bits % 8) as u8;
        let mut vector = u8x16::splat(if is_odd { byte } else { !byte });
        for bit in (0..4).filter(|bit| (bits / 8) >> bit & 1 == 1) {
            let bit = u8x16::splat(1 << bit);
            vector ^= (LANES & bit).simd_eq(bit);
        }
        let odd_vectors = odd_places(bits / 128 % 4);
        let mask = four!(at => if odd_vectors >> at & 1 == 1 { !vector } else { vector });
        Self { bits, masks: [mask, four!(at => !mask[at])], opposites: odd_places(bits / LINE) }
    }

    #[inline(always)]
    pub fn part(&self, page: usize) -> Part<'_> {
        let is_turned = (self.bits & (page * PAGE)).count_ones() % 2 == 1;
        let opposites = if is_turned { !self.opposites } else { self.opposites };
        let lines = match self.bits % LINE {
            0 if self.masks[0][0].as_array()[0] == 0 => opposites,
            0 => !opposites,
            _ => u64::MAX,
        };
        Part { masks: &self.masks, opposites, lines }
    }
}

impl Part<'_> {
    #[inline(always)]
    pub fn mask(&self, line: usize) -> &Line {
        &self.masks[(self.opposites >> line & 1) as usize]
    }
}

/// The places in a word with an odd number of ones in `bits`.
fn odd_places(bits: usize) -> u64 {
    (0..6).filter(|bit| bits >> bit & 1 == 1).fold(0, |odd, bit| odd ^ !LACKING[bit])
}
