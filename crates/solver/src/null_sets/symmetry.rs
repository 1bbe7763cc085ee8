//! Rotating and reflecting sets of moves.

use crate::{Isometry, Moves};
use alloc::vec::Vec;

/// A way to turn a square board onto itself. [`Isometry`] has those of other grids, and of rings.
///
/// ```
/// use coincube_solver::{Board, Moves, Rule, Symmetry};
///
/// let moves = Moves::new(&Board::new(4, 4)?, &Rule::default(), false)?;
/// let image = Symmetry::LeftRight.apply(&moves, &[moves.named("Db2").unwrap()]).unwrap();
/// assert_eq!(moves.names(&image), ["Uc2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    QuarterTurnBack,
    /// Left and right change places.
    LeftRight,
    /// Top and bottom change places.
    TopBottom,
    /// A reflection in the diagonal `\`.
    Downhill,
    /// A reflection in the diagonal `/`.
    Uphill,
}

impl Symmetry {
    /// The three rotations, then the four reflections.
    pub const ALL: [Self; 7] = [
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::QuarterTurnBack,
        Self::LeftRight,
        Self::TopBottom,
        Self::Downhill,
        Self::Uphill,
    ];

    /// The image of `set`, or `None` if the shape lacks this symmetry or the rule lacks a move.
    pub fn apply(self, moves: &Moves, set: &[usize]) -> Option<Vec<usize>> {
        let (is_reflection, quarters) = match self {
            Self::QuarterTurn => (false, 1),
            Self::HalfTurn => (false, 2),
            Self::QuarterTurnBack => (false, 3),
            Self::LeftRight => (true, 0),
            Self::Uphill => (true, 1),
            Self::TopBottom => (true, 2),
            Self::Downhill => (true, 3),
        };
        Isometry::new(is_reflection, quarters, 4).apply_flat(moves, set)
    }
}
