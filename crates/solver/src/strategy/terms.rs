//! The terms of the impossible chessboard, and what they ask of a colouring.

use alloc::vec::Vec;

/// An arrangement, with square 0 in its lowest bit.
pub(super) type Corner = usize;
/// What the warden hides and a corner names, from 0.
pub(super) type Key = u8;

/// A strategy lists a key for each of the 2^squares corners.
const MAX_SQUARES: usize = 16;
/// The search holds a set of keys in one 64-bit word.
const MAX_KEYS: usize = 64;

/// Why squares or keys are out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum TermsError {
    #[error(
        "The number of squares must be from 1 to 16, not {0}: a strategy lists all 2^squares arrangements."
    )]
    Squares(usize),
    #[error("The number of keys must be from 1 to 64, not {0}.")]
    Keys(usize),
}

/// How many squares and keys there are, and whether the first prisoner may pass.
///
/// A corner of the cube is an arrangement, with square 0 in its lowest bit. A colouring gives
/// each corner a key, or `None` while it is unpainted.
///
/// ```
/// use coincube_solver::Terms;
///
/// let terms = Terms::new(2, 2, false)?;
/// assert_eq!(terms.counter_example(&[0, 0, 1, 1].map(Some)), None);
/// assert_eq!(terms.counter_example(&[0, 1, 1, 0].map(Some)), Some((0, 0)));
/// # Ok::<(), coincube_solver::TermsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub(super) squares: usize,
    pub(super) keys: usize,
    pub(super) may_pass: bool,
}

impl Terms {
    /// Takes 1 to 16 squares and 1 to 64 keys.
    pub fn new(squares: usize, keys: usize, may_pass: bool) -> Result<Self, TermsError> {
        if !(1..=MAX_SQUARES).contains(&squares) {
            return Err(TermsError::Squares(squares));
        }
        if !(1..=MAX_KEYS).contains(&keys) {
            return Err(TermsError::Keys(keys));
        }
        Ok(Self { squares, keys, may_pass })
    }

    /// How many squares there are.
    pub fn squares(self) -> usize {
        self.squares
    }

    /// How many keys there are.
    pub fn keys(self) -> usize {
        self.keys
    }

    /// Whether the first prisoner may flip nothing.
    pub fn may_pass(self) -> bool {
        self.may_pass
    }

    /// How many arrangements there are.
    pub fn corners(self) -> usize {
        1 << self.squares
    }

    /// How many things the first prisoner can do.
    pub fn choices(self) -> usize {
        self.squares + usize::from(self.may_pass)
    }

    /// The corners that the first prisoner can leave, starting from `corner`.
    pub fn reach(self, corner: usize) -> impl Iterator<Item = usize> + Clone {
        let by_flipping = (0..self.squares).map(move |square| corner ^ (1 << square));
        let by_passing = self.may_pass.then_some(corner);
        by_flipping.chain(by_passing)
    }

    /// The keys that cannot be named from `corner`.
    pub fn lacking(self, colouring: &[Option<u8>], corner: usize) -> impl Iterator<Item = u8> {
        let key_at = move |next: usize| colouring.get(next).copied().flatten();
        let can_name = move |key: u8| self.reach(corner).any(|next| key_at(next) == Some(key));
        (0..self.keys as u8).filter(move |&key| !can_name(key))
    }

    /// A corner and a key with which the warden beats `colouring`, or `None` if it always works.
    pub fn counter_example(self, colouring: &[Option<u8>]) -> Option<(usize, u8)> {
        for corner in 0..self.corners() {
            if let Some(key) = self.lacking(colouring, corner).next() {
                return Some((corner, key));
            }
        }
        None
    }

    /// Whether a finished colouring always works.
    pub(super) fn is_won_by(self, colouring: &[u8]) -> bool {
        let painted: Vec<Option<u8>> = colouring.iter().copied().map(Some).collect();
        self.counter_example(&painted).is_none()
    }
}
