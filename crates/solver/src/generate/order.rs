//! What the generator is asked for, and what it gives.

use crate::Board;
use alloc::vec::Vec;

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Order {
    /// The fewest moves that it should take.
    pub par: usize,
    /// Whether it must have only one shortest solution.
    pub unique: bool,
    /// Picks among the puzzles that would do.
    pub seed: u64,
}

impl Order {
    /// Any puzzle with this par.
    pub fn new(par: usize, seed: u64) -> Self {
        Self { par, unique: false, seed }
    }
}

/// A puzzle whose par is proved. If the order could not be met, it is the hardest found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The coins at the start.
    pub board: Board,
    /// A shortest solution, with a move for each press. Its length is the par.
    pub moves: Vec<usize>,
    /// Whether every arrangement was measured, and none takes more moves.
    pub is_hardest: bool,
}
