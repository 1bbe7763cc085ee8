//! How to find it: the elimination as the player steps through it, and what to say of each step.

use super::elimination::{Matrix, Operation, Outcome, RowId};
use crate::MoveId;
use coincube_solver::{Board, Moves, Puzzle, counted};

/// The matrix of a larger board could not be read. This is 6×6, and its moves with wrapped edges.
pub const MAX_COINS: usize = 36;
pub const MAX_MOVES: usize = 144;

const INTRODUCTION: &str = "Each row is a coin’s equation, with a 1 for each move that turns it, \
    and “= 1” if it must change. Step on, to clear one column at a time.";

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

    pub(super) fn commentary(&self, moves: &Moves, steps: usize) -> String {
        let name = |row: RowId| self.row_name(moves, row);
        match self.latest(steps) {
            Some((Operation::Add { from, to }, _)) => {
                format!(
                    "Row {} is added to row {}. Where both have a 1, they cancel.",
                    name(from),
                    name(to)
                )
            }
            Some((Operation::Pivot { row, column }, changed)) if changed.is_empty() => {
                format!(
                    "Only row {} has {}, so that row will decide it.",
                    name(row),
                    moves.name(column)
                )
            }
            Some((Operation::Pivot { row, column }, changed)) => format!(
                "Row {} is added to the {} with {}. 1 + 1 = 0, so only it has that move now.",
                name(row),
                counted(changed.len(), "other row"),
                moves.name(column)
            ),
            None if steps == 0 => INTRODUCTION.into(),
            None => self.conclusion(moves),
        }
    }

    fn conclusion(&self, moves: &Moves) -> String {
        let matrix = self.matrix_after(self.steps());
        match &self.outcome {
            Outcome::Contradiction(row) => format!(
                "No solution: row {} reads 0 = 1. It is the sum of the equations of the {}.",
                self.row_name(moves, *row),
                counted(matrix.rows[*row].coins.count(), "ringed coin")
            ),
            Outcome::Solution(solution) => {
                let free = match matrix.free_moves().len() {
                    0 => "No move is free, so there is no other.".into(),
                    count => format!("It leaves out the {}.", counted(count, "free move")),
                };
                let size = counted(solution.len(), "move");
                format!(
                    "Play the ringed move of each row that equals 1: a solution of {size}. {free}"
                )
            }
        }
    }

    /// At the end, the moves that each give a null set.
    pub fn free_moves(&self, steps: usize) -> Vec<MoveId> {
        let is_solved = steps == self.steps() && matches!(self.outcome, Outcome::Solution(_));
        if is_solved { self.matrix_after(steps).free_moves() } else { Vec::new() }
    }
}
