//! Counts that can be far too large for any integer type.

use alloc::vec::Vec;

const PRIMES: [u32; 4] = [2, 3, 5, 7];

/// A count of solutions, null sets or arrangements. It is at least 1. Each is the size of a group
/// over at most ten faces, so it is a product of powers of 2, 3, 5 and 7.
///
/// ```
/// use coincube_solver::Count;
///
/// let count = Count::power(6, 2).times(Count::power(2, 1));
/// assert_eq!((count.to_u64(), count.factors()), (Some(72), vec![(2, 3), (3, 2)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Count([u32; 4]);

impl Count {
    /// The count 1.
    pub const ONE: Self = Self([0; 4]);

    /// `base` to the power `exponent`.
    ///
    /// # Panics
    /// Unless `base` is from 1 to 10.
    pub fn power(base: usize, exponent: usize) -> Self {
        assert!((1..=crate::MAX_FACES).contains(&base), "the base is a number of faces");
        Self(PRIMES.map(|prime| {
            let divides = |&power: &u32| (base as u32).is_multiple_of(prime.pow(power));
            (1..).take_while(divides).count() as u32 * exponent as u32
        }))
    }

    /// The product of two counts.
    #[must_use]
    pub fn times(self, other: Self) -> Self {
        Self(core::array::from_fn(|at| self.0[at] + other.0[at]))
    }

    /// Each prime that divides it, with its exponent.
    pub fn factors(self) -> Vec<(u32, u32)> {
        PRIMES.into_iter().zip(self.0).filter(|&(_, exponent)| exponent > 0).collect()
    }

    /// The count itself, if it fits.
    pub fn to_u64(self) -> Option<u64> {
        let multiply = |product: u64, (prime, exponent): (u32, u32)| {
            product.checked_mul(u64::from(prime).checked_pow(exponent)?)
        };
        self.factors().into_iter().try_fold(1, multiply)
    }
}

/// Each run of equal numbers in `list`, as the number and the length of the run.
///
/// ```
/// assert_eq!(coincube_solver::tally(&[4, 4, 7]), [(4, 2), (7, 1)]);
/// ```
pub fn tally(list: &[usize]) -> Vec<(usize, usize)> {
    list.chunk_by(|one, next| one == next).map(|run| (run[0], run.len())).collect()
}
