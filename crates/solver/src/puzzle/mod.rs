//! Puzzles: a [`Board`] of coins, a [`Rule`] that yields its [`Moves`], and a [`Goal`].

mod board;
mod equations;
mod goal;
mod grid;
mod indices;
mod isometry;
mod moves;
pub(crate) mod names;
pub(crate) mod placing;
pub(crate) mod rule;

pub use board::{Board, BoardError, Face};
pub(crate) use equations::Sweep;
pub use goal::Goal;
pub(crate) use grid::Offset;
pub use grid::{Grid, GridError};
pub(crate) use indices::{Cell, MoveId, Place};
pub use indices::{MAX_CELLS, MAX_DIAL_MOVES, MAX_DIALS, MAX_FACES};
pub use isometry::Isometry;
pub use moves::{Mark, Move, Moves};
pub use names::column_name;
pub use rule::{Direction, Rule, RuleError, RuleKind, Switch};

use crate::Bits;
use alloc::{sync::Arc, vec::Vec};

/// Why a board, a rule and a goal do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PuzzleError {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("The goal must have the same shape as the board, with its coins in the same cells.")]
    GoalShape,
}

/// A board to solve.
///
/// ```
/// use coincube_solver::{Goal, Puzzle, Rule};
///
/// let puzzle = Puzzle::new("TTT".parse()?, &Rule::default(), false, Goal::Heads)?;
/// assert!(puzzle.after(&[0]).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    moves: Arc<Moves>,
    goal: Goal,
}

impl Puzzle {
    /// Checks that the rule and the goal fit the board. With `wrap`, opposite edges join.
    pub fn new(board: Board, rule: &Rule, wrap: bool, goal: Goal) -> Result<Self, PuzzleError> {
        let goal = goal.fitted_to(&board).ok_or(PuzzleError::GoalShape)?;
        let moves = Arc::new(Moves::new(&board, rule, wrap)?);
        Ok(Self { board, moves, goal })
    }

    /// The coins as they lie.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves, shared with every puzzle made from this one.
    pub fn moves(&self) -> &Arc<Moves> {
        &self.moves
    }

    /// The goal.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The arrangements that meet the goal. Only [`Goal::Either`] has several.
    pub fn goal_boards(&self) -> Vec<Board> {
        self.goal.boards(&self.board)
    }

    /// Whether the board meets the goal.
    pub fn is_solved(&self) -> bool {
        self.goal_boards().contains(&self.board)
    }

    /// The puzzle that is left after `played`.
    #[must_use]
    pub fn after(&self, played: &[usize]) -> Self {
        self.with_board(self.moves.play(&self.board, played))
    }

    /// A puzzle with this shape, rule and goal, and tails on just the coins in `tails`.
    #[must_use]
    pub fn with_tails(&self, tails: &Bits) -> Self {
        let mut board = self.board.all(Face::Heads);
        board.flip(&tails.to_vec());
        self.with_board(board)
    }

    /// For each way to meet the goal, the coins that must change. It is for two faces.
    pub(crate) fn differences(&self) -> Vec<Bits> {
        self.goal_boards().iter().map(|goal| goal.tails().xor(self.board.tails())).collect()
    }

    /// A puzzle with this rule and goal, and its coins as they lie on `board`.
    ///
    /// # Panics
    /// If `board` has another shape.
    #[must_use]
    pub fn with_board(&self, board: Board) -> Self {
        assert!(board.same_shape(&self.board), "the moves are for another shape");
        Self { board, moves: Arc::clone(&self.moves), goal: self.goal.clone() }
    }
}
