//! Boards moved from one grid to the other, and the regular outlines of packed coins.

use crate::model::game::face_at;
use coincube_solver::{Board, BoardError, Face, Grid};

/// Each row keeps its coins: they are staggered, or closed up.
pub(crate) fn repacked(board: &Board, grid: Grid) -> Result<Board, BoardError> {
    let rows = board.rows();
    let repacked = match grid {
        _ if grid == board.grid() => board.clone(),
        Grid::Hex => {
            let columns = 2 * board.columns() - usize::from(rows == 1);
            Board::from_fn(rows, columns, |row, column| {
                face_at(board, row, column / 2).filter(|_| (row + column).is_multiple_of(2))
            })?
        }
        _ => Board::from_fn(rows, board.columns().div_ceil(2), |row, column| {
            face_at(board, row, 2 * column).or(face_at(board, row, 2 * column + 1))
        })?,
    };
    repacked.on_grid(grid)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Triangle,
    Hexagon,
    /// Staggered rows of one length.
    Block,
}

impl Outline {
    pub const ALL: [Self; 3] = [Self::Triangle, Self::Hexagon, Self::Block];

    /// The outline of `board`, with the number of coins along its side.
    pub fn of(board: &Board) -> Option<(Self, usize)> {
        let with_side = |outline: Self| (outline, outline.side_for(board));
        let fits = |&(outline, side): &(Self, usize)| {
            outline.board(side).is_ok_and(|it| it.same_shape(board))
        };
        Self::ALL.into_iter().map(with_side).find(fits)
    }

    /// The side that gives about as many rows as `board` has.
    pub(super) fn side_for(self, board: &Board) -> usize {
        if self == Self::Hexagon { board.rows() / 2 + 1 } else { board.rows() }
    }

    /// All heads. `side` is at least 1.
    pub(crate) fn board(self, side: usize) -> Result<Board, BoardError> {
        let (rows, columns) = match self {
            Self::Triangle => (side, 2 * side - 1),
            Self::Hexagon => (2 * side - 1, 4 * side - 3),
            Self::Block => return Board::filled(side, 2 * side, Grid::Hex),
        };
        let face = |row: usize, column: usize| {
            let indent = row.abs_diff(side - 1);
            let is_inside = (indent..columns - indent).contains(&column);
            (is_inside && (column + indent).is_multiple_of(2)).then_some(Face::Heads)
        };
        Board::from_fn(rows, columns, face)?.on_grid(Grid::Hex)
    }
}
