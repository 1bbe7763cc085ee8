//! How to find it: the elimination as the player steps through it, and what to say of each step.

use super::{OtherFace, WhyStatus};
use crate::model::MoveId;
use crate::model::elimination::{Matrix, Operation, Outcome, RowId};
use coincube_solver::{Board, Moves, Puzzle};

/// The matrix of a larger board could not be read. This is 6×6, and its moves with wrapped edges.
pub const MAX_COINS: usize = 36;
pub const MAX_MOVES: usize = 144;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The user's own operations, and then the pivots that finish the job.
    pub operations: Vec<Operation>,
    /// The matrix before each operation, and after the last.
    matrices: Vec<Matrix>,
    pub outcome: Outcome,
}

pub fn fits(moves: &Moves) -> bool {
    moves.shape().coins().count() <= MAX_COINS && moves.all().len() <= MAX_MOVES
}

impl Finding {
    /// Any of `chosen` that cannot be done is passed over.
    pub fn new(puzzle: &Puzzle, goal: &Board, chosen: &[Operation]) -> Self {
        let mut matrix = Matrix::new(puzzle, goal);
        let mut matrices = vec![matrix.clone()];
        let mut operations = Vec::new();
        let mut chosen = chosen.iter().copied();
        loop {
            let operation = match chosen.next().map_or_else(|| matrix.next(), Ok) {
                Ok(operation) => operation,
                Err(outcome) => return Self { operations, matrices, outcome },
            };
            if matrix.apply(operation) {
                operations.push(operation);
                matrices.push(matrix.clone());
            }
        }
    }

    /// The operations, and one more to read the outcome.
    pub fn steps(&self) -> usize {
        self.operations.len() + 1
    }

    pub fn matrix_after(&self, steps: usize) -> &Matrix {
        &self.matrices[steps.min(self.operations.len())]
    }

    /// The operation of the latest step, with the rows that it changed.
    pub fn latest(&self, steps: usize) -> Option<(Operation, Vec<RowId>)> {
        let place = steps.checked_sub(1)?;
        let operation = *self.operations.get(place)?;
        Some((operation, self.matrices[place].targets(operation)?))
    }

    pub fn row_name(&self, moves: &Moves, row: RowId) -> String {
        moves.shape().cell_name(self.matrices[0].rows[row].coin)
    }

    pub(super) fn titles(&self, moves: &Moves) -> Vec<String> {
        let title = |operation: &Operation| match *operation {
            Operation::Pivot { column, .. } => moves.name(column),
            Operation::Add { from, to } => {
                format!("{} to {}", self.row_name(moves, from), self.row_name(moves, to))
            }
        };
        self.operations.iter().map(title).chain(["Result".into()]).collect()
    }

    /// `aim` is the face that the matrix is for, where the goal is either face.
    pub(super) fn status(&self, moves: &Moves, steps: usize, aim: Option<usize>) -> WhyStatus {
        let name = |row: RowId| self.row_name(moves, row);
        let end = self.matrix_after(self.steps());
        match (self.latest(steps), &self.outcome) {
            (Some((Operation::Add { from, to }, _)), _) => {
                WhyStatus::RowAdded { from: name(from), to: name(to) }
            }
            (Some((Operation::Pivot { row, column }, changed)), _) => WhyStatus::ColumnCleared {
                row: name(row),
                column: moves.name(column),
                changed: changed.len(),
            },
            (None, _) if steps == 0 => WhyStatus::MatrixIntroduction { aim },
            (None, &Outcome::Contradiction(row)) => {
                let coins = end.rows[row].coins.count();
                // An odd number of the coins must change for one face, and the rest for the other.
                let other_face = aim.map(|_| {
                    if coins.is_multiple_of(2) { OtherFace::SameCoins } else { OtherFace::Unknown }
                });
                WhyStatus::Contradiction { row: name(row), coins, other_face }
            }
            (None, Outcome::Solution(solution)) => WhyStatus::Eliminated {
                size: solution.len(),
                free: end.free_moves().len(),
                to_add: Vec::new(),
                answer: 0,
                aim,
            },
        }
    }

    /// At the end, the moves that each give a null set.
    pub fn free_moves(&self, steps: usize) -> Vec<MoveId> {
        let is_solved = steps == self.steps() && matches!(self.outcome, Outcome::Solution(_));
        if is_solved { self.matrix_after(steps).free_moves() } else { Vec::new() }
    }
}
