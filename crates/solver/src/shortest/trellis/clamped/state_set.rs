//! A set of states, a bit each. Its loops pass over the empty lines.

use super::half_space::HalfSpace;
use super::layout::{BYTE_STATES, LINE_STATES, PAGE_LINES, PAGE_STATES, VECTOR_STATES};
use crate::bits::Ones;
use crate::shortest::trellis::simd::{LINE_VECTORS, Line, VECTOR_BYTES, each_vector};
use alloc::{vec, vec::Vec};
use wide::u8x16;

#[derive(Clone)]
#[repr(align(64))]
pub struct Page {
    pub lines: [Line; PAGE_LINES],
}

impl Page {
    /// Sets a line, and notes in `used` whether it holds any state.
    #[inline(always)]
    pub fn set(&mut self, line: usize, to: Line, used: &mut u64) {
        self.lines[line] = to;
        let is_used = to[0] | to[1] | to[2] | to[3] != u8x16::ZERO;
        *used = *used & !(1 << line) | u64::from(is_used) << line;
    }
}

pub struct PagedStateSet {
    pub pages: Vec<Page>,
    /// For each page, its lines that are not empty.
    pub used: Vec<u64>,
}

impl PagedStateSet {
    /// An empty set of states below `size`, which is a power of two and at least a page.
    pub fn new(size: usize) -> Self {
        let empty = Page { lines: [[u8x16::ZERO; LINE_VECTORS]; PAGE_LINES] };
        let pages = size / PAGE_STATES;
        Self { pages: vec![empty; pages], used: vec![0; pages] }
    }

    pub fn is_empty(&self) -> bool {
        self.used.iter().all(|&lines| lines == 0)
    }

    /// Fills each page that holds a state which agrees with `target` in the bits of `fixed`.
    pub fn fill_pages(&mut self, fixed: usize, target: usize) {
        for (at, (page, used)) in self.pages.iter_mut().zip(&mut self.used).enumerate() {
            let wrong_bits = ((at * PAGE_STATES) ^ target) & fixed;
            if wrong_bits < PAGE_STATES {
                page.lines.fill([u8x16::MAX; LINE_VECTORS]);
                *used = u64::MAX;
            }
        }
    }

    #[inline(never)]
    pub fn remove(&mut self, half: &HalfSpace) {
        for (at, (page, used)) in self.pages.iter_mut().zip(&mut self.used).enumerate() {
            let masks = half.in_page(at);
            for line in Ones(*used & masks.lines) {
                let own = &page.lines[line];
                let removed = masks.mask(line);
                page.set(line, each_vector!(at => own[at] & !removed[at]), used);
            }
        }
    }

    pub fn packed(&self) -> PackedSet {
        let count = self.used.iter().map(|lines| lines.count_ones() as usize).sum();
        let mut places = Vec::with_capacity(count);
        let mut lines = Vec::with_capacity(count);
        for (at, (page, &used)) in self.pages.iter().zip(&self.used).enumerate() {
            for line in Ones(used) {
                places.push((at * PAGE_LINES + line) as u32);
                lines.push(page.lines[line]);
            }
        }
        PackedSet { places, lines }
    }
}

/// A copy of a [`PagedStateSet`] without its empty lines.
pub struct PackedSet {
    /// Not `usize`, so that checkpoints fall in the same places on every machine.
    places: Vec<u32>,
    lines: Vec<Line>,
}

impl PackedSet {
    pub fn bytes(&self) -> usize {
        self.lines.len() * (size_of::<u32>() + size_of::<Line>())
    }

    pub fn contains(&self, state: usize) -> bool {
        let place = (state / LINE_STATES) as u32;
        let Ok(line) = self.places.binary_search(&place) else { return false };
        let vector = self.lines[line][state / VECTOR_STATES % LINE_VECTORS];
        let byte = vector.as_array()[state / BYTE_STATES % VECTOR_BYTES];
        byte >> (state % BYTE_STATES) & 1 == 1
    }
}
