//! How cells and moves are numbered.

/// The most cells that a board's bounding box may hold.
pub const MAX_CELLS: usize = 10_000;
/// The most faces that a coin may have. With more than two, it is called a dial.
pub const MAX_FACES: usize = 10;
/// The most dials that a board may hold.
pub const MAX_DIALS: usize = 1_024;
/// The most moves that a board of dials may have, and the most switches in any rule.
pub const MAX_DIAL_MOVES: usize = 4_096;

/// A cell of a board's bounding box, numbered by rows from 0. The public interface says `usize`.
pub(crate) type Cell = usize;
/// A move's number in [`Moves`](super::Moves). The public interface says `usize`.
pub(crate) type MoveId = usize;
/// A row and a column, from 0.
pub(crate) type Place = (usize, usize);
