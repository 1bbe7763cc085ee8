//! Vectors over GF(2).

pub(crate) mod words;

use alloc::vec::Vec;
use bitvec::{order::Lsb0, vec::BitVec};
use core::ops::BitXorAssign;
pub(crate) use words::Ones;
use words::Word;

/// A set of coins or of moves, as a vector over GF(2) that knows its length.
///
/// ```
/// use coincube_solver::Bits;
///
/// let mut set = Bits::from_ones(8, [1, 2]);
/// set ^= &Bits::from_ones(8, [2, 5]);
/// assert_eq!(set.to_vec(), [1, 5]);
/// ```
// bitvec stores the bits. The arithmetic runs on its words, whose spare bits stay zero,
// because bitvec's own operators are some fifty times slower in wasm.
#[derive(Clone, Debug, Eq)]
pub struct Bits(BitVec<Word, Lsb0>);

impl Bits {
    /// The empty set over `len` positions.
    pub fn zeros(len: usize) -> Self {
        Self(BitVec::repeat(false, len))
    }

    /// The positions that occur an odd number of times in `ones`.
    ///
    /// # Panics
    /// If a position is `len` or more.
    pub fn from_ones(len: usize, ones: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::zeros(len);
        for index in ones {
            bits.toggle(index);
        }
        bits
    }

    /// How many positions there are, set or not.
    pub fn capacity(&self) -> usize {
        self.0.len()
    }

    /// Whether `index` is in the set. Positions past the end are not.
    pub fn get(&self, index: usize) -> bool {
        words::get(self.words(), index)
    }

    /// Adds or removes `index`.
    ///
    /// # Panics
    /// If it is past the end.
    pub fn toggle(&mut self, index: usize) {
        assert!(index < self.capacity(), "bit index out of range");
        words::toggle(self.0.as_raw_mut_slice(), index);
    }

    /// Adds `index`, if it is not there yet.
    ///
    /// # Panics
    /// If it is past the end.
    pub fn insert(&mut self, index: usize) {
        if !self.get(index) {
            self.toggle(index);
        }
    }

    /// The size of the set.
    pub fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set is empty.
    pub fn is_zero(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// The members, in rising order.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        words::ones(self.words())
    }

    /// The members, in rising order.
    pub fn to_vec(&self) -> Vec<usize> {
        self.ones().collect()
    }

    /// The members of exactly one of the two sets.
    ///
    /// # Panics
    /// If their capacities differ.
    #[must_use]
    pub fn xor(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        sum ^= other;
        sum
    }

    /// How many members the two sets share.
    pub fn overlap(&self, other: &Self) -> usize {
        let pairs = self.words().iter().zip(other.words());
        pairs.map(|(own, other)| (own & other).count_ones() as usize).sum()
    }

    fn words(&self) -> &[Word] {
        self.0.as_raw_slice()
    }
}

impl PartialEq for Bits {
    fn eq(&self, other: &Self) -> bool {
        self.capacity() == other.capacity() && self.words() == other.words()
    }
}

impl BitXorAssign<&Bits> for Bits {
    fn bitxor_assign(&mut self, other: &Bits) {
        assert!(self.capacity() == other.capacity(), "bit vectors differ in length");
        words::xor(self.0.as_raw_mut_slice(), other.words());
    }
}
