//! The classic strategy, for a game in which the first prisoner may pass.
//!
//! Passing has the value 0, the squares have 1, 2, 3, … up to just below a power of two, and a
//! corner reads as the XOR of its tails' values: its syndrome in a Hamming code. Each choice
//! changes the reading by its own value, so every reading is within reach. It takes no search.

use super::terms::{Corner, Key, Terms};
use alloc::vec::Vec;

/// The linear colouring, if it has keys enough and agrees with `painted`.
pub(super) fn colouring(terms: Terms, painted: &[Option<Key>]) -> Option<Vec<Key>> {
    let readings = 1 << terms.choices().ilog2();
    if terms.keys > readings {
        return None;
    }
    let mut colouring = Vec::with_capacity(terms.corners());
    for (corner, given) in painted.iter().enumerate() {
        // With fewer keys than readings, several readings name the same key.
        let key = (syndrome(corner, readings - 1) % terms.keys) as Key;
        if given.is_some_and(|given| given != key) {
            return None;
        }
        colouring.push(key);
    }
    Some(colouring)
}

/// The XOR of the values of the tails among the first `squares` squares.
fn syndrome(corner: Corner, squares: usize) -> usize {
    let tails = (0..squares).filter(|square| (corner >> square) & 1 == 1);
    tails.fold(0, |sum, square| sum ^ (square + 1))
}
