//! Gauss–Jordan elimination mod 2, one visible step at a time.
//!
//! **Problem.** Each coin gives an equation: the moves that turn it add up to 1 if it must change,
//! and to 0 if not. Solve them all.
//!
//! **Idea.** Adding one row to another loses nothing. A *pivot* adds a row to every other that has a
//! 1 in some column, which leaves that column's move in that row alone. Once every row has a pivot
//! or is empty, the moves without one are *free*: leave them out, and each row says whether its own
//! move is played. Play one instead, and the change is a null set. An empty row that equals 1 is the
//! sum of the equations of a witness.
//!
//! **Guarantee.** From wherever the user's own operations have led, at most one pivot for each row
//! reaches an outcome. Rows never change places, so each keeps its coin's name.

use crate::model::{Cell, MoveId};
use coincube_solver::{Bits, Board, Puzzle};

/// A row's place in the matrix.
pub type RowId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Pivot { row: RowId, column: MoveId },
    Add { from: RowId, to: RowId },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The coin whose equation it was at first.
    pub coin: Cell,
    /// The coins whose equations add up to it now.
    pub coins: Bits,
    pub moves: Bits,
    /// Its right-hand side.
    pub is_odd: bool,
    /// A move that is in this row and in no other.
    pub pivot: Option<MoveId>,
}

impl Row {
    /// Whether it reads 0 = 1.
    pub fn is_contradiction(&self) -> bool {
        self.is_odd && self.moves.is_zero()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With every free move left out.
    Solution(Vec<MoveId>),
    /// This row reads 0 = 1, so its coins are a witness.
    Contradiction(RowId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub rows: Vec<Row>,
    pub columns: usize,
}

impl Matrix {
    pub fn new(puzzle: &Puzzle, goal: &Board) -> Self {
        let board = puzzle.board();
        let wrong = goal.tails().xor(board.tails());
        let row = |coin: Cell| Row {
            coin,
            coins: Bits::from_ones(board.cells(), [coin]),
            moves: puzzle.moves().set(puzzle.moves().through(coin)),
            is_odd: wrong.get(coin),
            pivot: None,
        };
        Self { rows: board.coins().ones().map(row).collect(), columns: puzzle.moves().all().len() }
    }

    /// The rows that an operation adds to. `None` if it cannot be done.
    pub fn targets(&self, operation: Operation) -> Option<Vec<RowId>> {
        let count = self.rows.len();
        match operation {
            Operation::Add { from, to } => (from != to && from.max(to) < count).then(|| vec![to]),
            Operation::Pivot { row, column } => {
                let has_one = |other: &RowId| self.rows[*other].moves.get(column);
                let is_possible = row < count && column < self.columns && has_one(&row);
                is_possible
                    .then(|| (0..count).filter(|&other| other != row).filter(has_one).collect())
            }
        }
    }

    /// Returns whether it could be done.
    pub fn apply(&mut self, operation: Operation) -> bool {
        let Some(targets) = self.targets(operation) else { return false };
        // A row that has been added to another shares its own pivot with it.
        let (source, pivot) = match operation {
            Operation::Pivot { row, column } => (row, Some(column)),
            Operation::Add { from, .. } => (from, None),
        };
        self.rows[source].pivot = pivot;
        let source = self.rows[source].clone();
        for target in targets {
            let target = &mut self.rows[target];
            target.coins ^= &source.coins;
            target.moves ^= &source.moves;
            target.is_odd ^= source.is_odd;
        }
        true
    }

    /// The leftmost column that a row without a pivot can clear, or else how it has ended.
    pub fn next(&self) -> Result<Operation, Outcome> {
        if let Some(row) = self.rows.iter().position(Row::is_contradiction) {
            return Err(Outcome::Contradiction(row));
        }
        let waiting = self.rows.iter().enumerate().filter(|(_, row)| row.pivot.is_none());
        let leftmost = waiting.filter_map(|(id, row)| Some((row.moves.ones().next()?, id))).min();
        match leftmost {
            Some((column, row)) => Ok(Operation::Pivot { row, column }),
            None => Err(Outcome::Solution(self.pivots_of(|row| row.is_odd))),
        }
    }

    /// The moves that have no pivot.
    pub fn free_moves(&self) -> Vec<MoveId> {
        (0..self.columns).filter(|&id| self.rows.iter().all(|row| row.pivot != Some(id))).collect()
    }

    /// Once there is a solution: a free move, with the moves that cancel it.
    pub fn null_set(&self, free: MoveId) -> Vec<MoveId> {
        [vec![free], self.pivots_of(|row| row.moves.get(free))].concat()
    }

    fn pivots_of(&self, is_wanted: impl Fn(&Row) -> bool) -> Vec<MoveId> {
        let pivots = self.rows.iter().filter(|row| is_wanted(row)).filter_map(|row| row.pivot);
        Bits::from_ones(self.columns, pivots).to_vec()
    }
}
