//! Bits in plain slices of words: the inner loops of bit vectors and of elimination.

/// 32 bits, because bitvec cannot store `u64` on wasm32.
pub(crate) type Word = u32;
pub(crate) const WORD_BITS: usize = Word::BITS as usize;

/// Bit `index`. Those past the end are zero.
pub(crate) fn get(words: &[Word], index: usize) -> bool {
    words.get(index / WORD_BITS).is_some_and(|word| (word >> (index % WORD_BITS)) & 1 == 1)
}

pub(crate) fn toggle(words: &mut [Word], index: usize) {
    words[index / WORD_BITS] ^= 1 << (index % WORD_BITS);
}

/// Adds `from` to `into`, as far as the shorter of them goes.
pub(crate) fn xor(into: &mut [Word], from: &[Word]) {
    for (word, other) in into.iter_mut().zip(from) {
        *word ^= other;
    }
}

/// The places of the ones, in rising order.
pub(crate) fn ones(words: &[Word]) -> impl Iterator<Item = usize> + '_ {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let start = index * WORD_BITS;
        Ones(word.into()).map(move |place| start + place)
    })
}

/// The places of a word's ones, in rising order.
pub(crate) struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        // The remainder changes nothing, but lets callers index 64 entries with no bounds check.
        let place = self.0.trailing_zeros() as usize % 64;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
