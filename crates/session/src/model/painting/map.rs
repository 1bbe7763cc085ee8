//! A cube laid flat, as on a Karnaugh map.
//!
//! The first half of the squares choose the column and the rest the row, each in Gray-code order.
//! So cells that touch are one flip apart, even across the edges. On four squares those are all
//! of a corner's neighbours.

use crate::model::Corner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    /// How many squares choose the column.
    pub across: usize,
    pub down: usize,
}

impl Map {
    pub fn of(squares: usize) -> Self {
        Self { across: squares.div_ceil(2), down: squares / 2 }
    }

    pub fn columns(self) -> usize {
        1 << self.across
    }

    pub fn rows(self) -> usize {
        1 << self.down
    }

    /// The corner in a cell, counted in reading order.
    pub fn corner(self, cell: usize) -> Corner {
        let gray = |number: usize| number ^ (number >> 1);
        gray(cell / self.columns()) << self.across | gray(cell % self.columns())
    }
}
