//! The board on show, and what picking its cells does.

use crate::model::Cell;
use coincube_solver::Puzzle;
use std::iter::successors;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface {
    pub puzzle: Puzzle,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    None,
    /// Gestures make moves of the rule.
    Moves,
    Coins,
    /// Holes can be picked too.
    Cells,
}

/// A key that moves the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub down: isize,
    pub right: isize,
    /// Whether to go as far as possible.
    pub is_far: bool,
}

impl Surface {
    pub fn can_pick(&self, cell: Cell) -> bool {
        let board = self.puzzle.board();
        let is_open_to_editing = || self.input == Input::Cells && board.has_room_at(cell);
        cell < board.cells() && (board.coins().get(cell) || is_open_to_editing())
    }

    /// The cells that can be picked, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.puzzle.board().cells()).filter(|&cell| self.can_pick(cell))
    }

    /// Where the focus goes from `cell`, if anywhere.
    pub fn cell_after(&self, cell: Cell, stride: Stride) -> Option<Cell> {
        let board = self.puzzle.board();
        let next_place = |&(row, column): &(usize, usize)| {
            let row = row.checked_add_signed(stride.down)?;
            let column = column.checked_add_signed(stride.right)?;
            (row < board.rows() && column < board.columns()).then_some((row, column))
        };
        let mut line = successors(next_place(&board.place(cell)), next_place)
            .map(|(row, column)| row * board.columns() + column)
            .filter(|&other| self.can_pick(other));
        if stride.is_far {
            return line.last();
        }
        self.in_next_row(cell, stride.down)
            .or_else(|| line.next())
            .or_else(|| self.next_in_reading_order(cell, stride.right))
            .or_else(|| self.across_the_join(stride.right))
    }

    /// Between staggered rows the focus zigzags, so that up undoes down.
    fn in_next_row(&self, cell: Cell, down: isize) -> Option<Cell> {
        let board = self.puzzle.board();
        let (row, column) = board.place(cell);
        let row =
            row.checked_add_signed(down).filter(|&next| next != row && next < board.rows())?;
        if board.has_room_at(row * board.columns() + column) {
            return None;
        }
        let sides = if column.is_multiple_of(2) { [1, -1] } else { [-1, 1] };
        let columns = sides.into_iter().filter_map(|side| column.checked_add_signed(side));
        columns
            .filter(|&column| column < board.columns())
            .map(|column| row * board.columns() + column)
            .find(|&other| self.can_pick(other))
    }

    fn across_the_join(&self, right: isize) -> Option<Cell> {
        match right {
            _ if !self.puzzle.moves().is_ring() => None,
            1 => self.cells().next(),
            -1 => self.cells().next_back(),
            _ => None,
        }
    }

    /// Along a row the focus runs on into the next, so that a coin amid holes can be reached.
    fn next_in_reading_order(&self, cell: Cell, right: isize) -> Option<Cell> {
        let board = self.puzzle.board();
        let has_holes = board.coins().count() < board.cells();
        if !has_holes || right == 0 {
            return None;
        }
        let next = |other: &Cell| other.checked_add_signed(right).filter(|&at| at < board.cells());
        successors(next(&cell), next).find(|&other| self.can_pick(other))
    }
}
