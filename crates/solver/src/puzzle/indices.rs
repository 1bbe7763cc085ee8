//! How cells and moves are numbered.

/// The most cells that a board's bounding box may hold.
pub const MAX_CELLS: usize = 10_000;

/// A cell of a board's bounding box, numbered by rows from 0. The public interface says `usize`.
pub(crate) type Cell = usize;
/// A move's number in [`Moves`](super::Moves). The public interface says `usize`.
pub(crate) type MoveId = usize;
/// A row and a column, from 0.
pub(crate) type Place = (usize, usize);
