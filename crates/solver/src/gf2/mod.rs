//! Linear algebra over GF(2), the field of two elements, in which adding is XOR.
//!
//! Nothing here knows of boards or rules. A [`System`] is a sparse matrix with a row for each coin
//! and a column for each move, and the other modules work on it or on plain
//! [`Bits`](crate::Bits).

mod echelon;
pub(crate) mod spectrum;
mod system;

pub(crate) use echelon::Echelon;
pub(crate) use system::System;
