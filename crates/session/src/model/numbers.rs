//! Names for the numbers that the solver's API passes as `usize`.

/// A place on the board, counted along the rows.
pub type Cell = usize;
/// A move's place in its board's list of moves.
pub type MoveId = usize;
/// Where the warden's key can be: under a square, or in a box.
pub type Key = usize;
/// A corner of a graph as it is drawn. In the lab, it has a bit set for each coin that shows tails.
pub type Corner = usize;
