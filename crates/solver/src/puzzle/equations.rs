//! Writes a board's moves as a [`System`] of equations.
//!
//! Elimination and the trellis searches cost less the closer together each move's coins are
//! numbered, so the numbering follows a [`Sweep`] across the board.

use super::{Board, Cell, MoveId, Moves, Place};
use crate::gf2::System;
use alloc::{vec, vec::Vec};

/// An order in which to visit cells: line by line, where a line is a row or a column.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sweep {
    pub by_columns: bool,
    pub backwards: bool,
    /// Takes lines from both ends in turn, which keeps wrapped neighbours close.
    pub folded: bool,
    /// The row and column to start from, on a wrapped board.
    pub origin: Place,
    /// Sweeps the board as if it had this many of its grid's least rotations.
    pub turns: usize,
}

impl Sweep {
    /// A number that rises along the sweep.
    fn position(self, shape: &Board, cell: Cell) -> usize {
        let (row, column) = shape.place(cell);
        if self.turns > 0 {
            return self.slanted_position(shape, (row, column));
        }
        let (first_row, first_column) = self.origin;
        let row = (row + shape.rows() - first_row) % shape.rows();
        let column = (column + shape.columns() - first_column) % shape.columns();

        let forwards = if self.by_columns {
            self.line_position(column, shape.columns()) * shape.rows() + row
        } else {
            self.line_position(row, shape.rows()) * shape.columns() + column
        };
        if self.backwards { shape.cells() - 1 - forwards } else { forwards }
    }

    /// A number that rises along a sweep across the turned board.
    fn slanted_position(self, shape: &Board, (row, column): Place) -> usize {
        // Either kind of place is an even number of cells from one of the first two.
        let skipped = (row + column) % shape.grid().columns_per_coin();
        let offset = (row as isize, column as isize - skipped as isize);
        let (down, right) = shape.grid().turned(offset, self.turns);
        let (line, along) = if self.by_columns { (right, down) } else { (down, right) };
        let reach = 2 * (shape.rows() + shape.columns()) as isize;
        ((line + reach) * 2 * reach + along + reach) as usize
    }

    /// How many of the `lines` are visited before `line`.
    fn line_position(self, line: usize, lines: usize) -> usize {
        if !self.folded {
            return line;
        }
        let from_near_end = 2 * line;
        let from_far_end = 2 * (lines - 1 - line) + 1;
        from_near_end.min(from_far_end)
    }
}

impl System {
    /// The moves `ids` over `cells`, which must include every cell that those moves turn.
    pub fn new(moves: &Moves, mut cells: Vec<Cell>, ids: &[MoveId], sweep: Sweep) -> Self {
        cells.sort_by_cached_key(|&cell| sweep.position(moves.shape(), cell));
        let mut coin_of_cell = vec![0; moves.shape().cells()];
        for (coin, &cell) in cells.iter().enumerate() {
            coin_of_cell[cell] = coin;
        }

        let mut columns: Vec<(Vec<usize>, MoveId)> = Vec::with_capacity(ids.len());
        for &id in ids {
            let turned = &moves.all()[id].cells;
            let mut coins: Vec<usize> = turned.iter().map(|&cell| coin_of_cell[cell]).collect();
            coins.sort_unstable();
            columns.push((coins, id));
        }
        columns.sort_unstable();
        let (moves, ids) = columns.into_iter().unzip();
        Self { cells, ids, moves }
    }

    /// The whole board without move `banned`.
    pub fn whole(moves: &Moves, banned: Option<MoveId>) -> Self {
        let ids: Vec<MoveId> = (0..moves.all().len()).filter(|&id| Some(id) != banned).collect();
        Self::across_board(moves, &ids)
    }

    /// The moves `ids` over every coin, along the sweep with the fewest open coins.
    pub fn across_board(moves: &Moves, ids: &[MoveId]) -> Self {
        let along = |(turns, by_columns): (usize, bool)| {
            let sweep = Sweep { by_columns, turns, folded: moves.wraps(), ..Sweep::default() };
            Self::new(moves, moves.shape().coins().to_vec(), ids, sweep)
        };
        let headings = 0..moves.shape().grid().headings();
        let sweeps = headings.flat_map(|turns| [(turns, false), (turns, true)]);
        sweeps.map(along).min_by_key(Self::width).expect("a grid has a heading")
    }
}
