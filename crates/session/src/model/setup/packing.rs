//! Boards moved from one grid to the other, and the regular outlines of packed coins.

use super::edits::position_at;
use coincube_solver::{Board, BoardError, Face, Grid};

/// Each row keeps its coins: they are staggered, or closed up.
pub(crate) fn repacked(board: &Board, grid: Grid) -> Result<Board, BoardError> {
    let rows = board.rows();
    let repacked = match grid {
        _ if grid == board.grid() => board.clone(),
        Grid::Hex => {
            let columns = 2 * board.columns() - usize::from(rows == 1);
            Board::from_positions(rows, columns, board.faces(), |row, column| {
                position_at(board, row, column / 2).filter(|_| (row + column).is_multiple_of(2))
            })?
        }
        _ => Board::from_positions(
            rows,
            board.columns().div_ceil(2),
            board.faces(),
            |row, column| {
                position_at(board, row, 2 * column).or(position_at(board, row, 2 * column + 1))
            },
        )?,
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
        let with_side = |outline: Self| (outline, outline.side_for(board.rows()));
        let fits = |&(outline, side): &(Self, usize)| {
            outline.board(side, board.faces()).is_ok_and(|it| it.same_shape(board))
        };
        Self::ALL.into_iter().map(with_side).find(fits)
    }

    /// The side that gives about this many rows.
    pub(crate) fn side_for(self, rows: usize) -> usize {
        if self == Self::Hexagon { rows / 2 + 1 } else { rows }
    }

    /// All heads. `side` is at least 1.
    pub(crate) fn board(self, side: usize, faces: usize) -> Result<Board, BoardError> {
        let (rows, columns) = match self {
            Self::Triangle => (side, 2 * side - 1),
            Self::Hexagon => (2 * side - 1, 4 * side - 3),
            Self::Block => return Board::filled(side, 2 * side, Grid::Hex)?.with_faces(faces),
        };
        let face = |row: usize, column: usize| {
            let indent = row.abs_diff(side - 1);
            let is_inside = (indent..columns - indent).contains(&column);
            (is_inside && (column + indent).is_multiple_of(2)).then_some(Face::Heads)
        };
        Board::from_fn(rows, columns, face)?.on_grid(Grid::Hex)?.with_faces(faces)
    }
}
