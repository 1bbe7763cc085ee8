//! Rotating and reflecting sets of moves.

use crate::order::sorted;
use crate::{Board, Moves};
use alloc::vec::Vec;

/// A way to turn a board onto itself.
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
        let images = self.cell_images(moves.shape())?;
        let image = |&index: &usize| {
            let cells: Vec<usize> =
                moves.all()[index].cells.iter().map(|&cell| images[cell]).collect();
            moves.turning(&cells)
        };
        set.iter().map(image).collect::<Option<Vec<usize>>>().map(sorted)
    }

    fn cell_images(self, shape: &Board) -> Option<Vec<usize>> {
        let places = || shape.coins().ones().map(|cell| shape.place(cell));
        let (top, bottom) = (places().map(|p| p.0).min()?, places().map(|p| p.0).max()?);
        let (left, right) = (places().map(|p| p.1).min()?, places().map(|p| p.1).max()?);
        let mut images = alloc::vec![0; shape.cells()];
        for (cell, (row, column)) in shape.coins().ones().zip(places()) {
            let (down, up, along, back) = (row - top, bottom - row, column - left, right - column);
            let (row, column) = match self {
                Self::QuarterTurn => (along, up),
                Self::HalfTurn => (up, back),
                Self::QuarterTurnBack => (back, down),
                Self::LeftRight => (down, back),
                Self::TopBottom => (up, along),
                Self::Downhill => (along, down),
                Self::Uphill => (back, up),
            };
            images[cell] = shape.coin_at(top + row, left + column)?;
        }
        Some(images)
    }
}
