//! Null sets: sets of moves that change nothing.
//!
//! They are the kernel of the matrix of moves. In coding theory's terms they are the codewords of
//! the code that has it for its parity-check matrix.

mod basis;
mod facts;
mod local;
mod minimum;
mod span;

pub(crate) use basis::MAX_LISTED_MOVES;
pub use basis::{NullBasis, NullBasisError, null_basis};
pub use facts::Facts;
pub use span::Span;
