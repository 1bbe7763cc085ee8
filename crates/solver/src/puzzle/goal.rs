//! What counts as solved.

use super::{Board, Face};
use alloc::{vec, vec::Vec};

/// The arrangement to reach.
///
/// ```
/// use coincube_solver::Goal;
///
/// assert_eq!("either".parse(), Ok(Goal::Either));
/// assert!(matches!("HT/TH".parse(), Ok(Goal::Board(_))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// All heads, or all 0 on dials.
    #[default]
    Heads,
    /// All tails, or all at the last position on dials.
    Tails,
    /// All alike.
    Either,
    /// This arrangement.
    Board(Board),
}

impl Goal {
    /// The arrangements of `shape` that meet the goal.
    pub(super) fn boards(&self, shape: &Board) -> Vec<Board> {
        match self {
            Self::Heads => vec![shape.all(Face::Heads)],
            Self::Tails => vec![shape.all(Face::Tails)],
            Self::Either => {
                (0..shape.faces()).map(|position| shape.with_positions(|_| position)).collect()
            }
            Self::Board(board) => vec![board.clone()],
        }
    }

    /// The goal on the grid of `shape`, if it makes sense there.
    pub(super) fn fitted_to(self, shape: &Board) -> Option<Self> {
        let Self::Board(board) = self else { return Some(self) };
        board.on_grid(shape.grid()).ok().filter(|board| board.same_shape(shape)).map(Self::Board)
    }
}
