//! Edits to a game's puzzle. Each makes a new game from the coins as they lie.

use super::packing::repacked;
use super::wiring;
use crate::model::{Cell, Game, Problem};
use coincube_solver::{Bits, Board, BoardError, Face, Goal, Grid, Puzzle, Rule};

impl Game {
    /// The same shape, rule and goal, with a position for each cell.
    #[must_use]
    pub fn with_positions(&self, positions: &[u8]) -> Self {
        let position = |cell: Cell| positions.get(cell).copied().unwrap_or(0).into();
        self.edited_to(self.now().with_board(self.now().board().with_positions(position)))
    }

    /// The same shape, rule and goal, with tails on these cells.
    #[must_use]
    pub fn with_tails(&self, tails: &[Cell]) -> Self {
        let tails = Bits::from_ones(self.now().board().cells(), tails.iter().copied());
        self.edited_to(self.now().with_tails(&tails))
    }

    pub fn with_terms(&self, rule: &Rule, wrap: bool, goal: Goal) -> Result<Self, Problem> {
        Ok(self.edited_to(Puzzle::new(self.now().board().clone(), rule, wrap, goal)?))
    }

    /// The same coins, and any goal picture, packed in another way.
    pub(super) fn repacked(&self, grid: Grid, rule: &Rule, wrap: bool) -> Result<Self, Problem> {
        let goal = self.goal_with(|picture| repacked(picture, grid))?;
        Ok(self.edited_to(Puzzle::new(repacked(self.now().board(), grid)?, rule, wrap, goal)?))
    }

    pub(super) fn with_faces(&self, faces: usize) -> Result<Self, Problem> {
        self.with_board(self.now().board().with_faces(faces)?)
    }

    /// Another board under the same terms. A drawn goal and any switches follow its shape.
    pub fn with_board(&self, board: Board) -> Result<Self, Problem> {
        if board.same_shape(self.now().board()) {
            return Ok(self.edited_to(self.now().with_board(board)));
        }
        let goal = self.goal_with(|picture| fitted_to(picture, &board))?;
        let rule = wiring::fitted_to(self.moves().rule(), &board)?;
        Ok(self.edited_to(Puzzle::new(board, &rule, self.moves().wraps(), goal)?))
    }

    fn goal_with(
        &self,
        redraw: impl FnOnce(&Board) -> Result<Board, BoardError>,
    ) -> Result<Goal, BoardError> {
        match self.now().goal() {
            Goal::Board(picture) => redraw(picture).map(Goal::Board),
            goal => Ok(goal.clone()),
        }
    }

    pub fn with_coin_turned(&self, cell: Cell) -> Result<Self, Problem> {
        let mut board = self.now().board().clone();
        board.flip(&[cell]);
        self.with_board(board)
    }

    /// Turns one coin of the goal. A picture that is all heads or all tails becomes that goal.
    pub(crate) fn with_goal_turned(&self, cell: Cell) -> Result<Self, Problem> {
        let mut picture = self.now().goal_boards().swap_remove(0);
        picture.flip(&[cell]);
        let goal = match picture {
            _ if picture == picture.all(Face::Heads) => Goal::Heads,
            _ if picture == picture.all(Face::Tails) => Goal::Tails,
            _ => Goal::Board(picture),
        };
        self.with_terms(self.moves().rule(), self.moves().wraps(), goal)
    }

    pub fn with_coin_added_or_removed(&self, cell: Cell) -> Result<Self, Problem> {
        let old = self.now().board();
        let position = |row: usize, column: usize| match position_at(old, row, column) {
            position if (row, column) != old.place(cell) => position,
            Some(_) => None,
            None => Some(0),
        };
        self.with_board(like(old, old.rows(), old.columns(), position)?)
    }

    /// New cells get a coin showing heads.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, Problem> {
        let old = self.now().board();
        let step = old.grid().columns_per_coin();
        let indent = usize::from(!old.has_room_at(0));
        let position = |row: usize, column: usize| {
            let is_old = row < old.rows() && column < old.columns();
            let has_room = (row + column + indent).is_multiple_of(step);
            if is_old { position_at(old, row, column) } else { has_room.then_some(0) }
        };
        self.with_board(like(old, rows, columns, position)?)
    }
}

pub(super) fn position_at(board: &Board, row: usize, column: usize) -> Option<usize> {
    board.position(board.coin_at(row, column)?)
}

/// A board on the grid of `model`, with as many faces.
fn like(
    model: &Board,
    rows: usize,
    columns: usize,
    position: impl Fn(usize, usize) -> Option<usize>,
) -> Result<Board, BoardError> {
    Board::from_positions(rows, columns, model.faces(), position)?.on_grid(model.grid())
}

/// `picture` on the coins of `shape`, with heads where it has none.
fn fitted_to(picture: &Board, shape: &Board) -> Result<Board, BoardError> {
    let picture = picture.with_faces(shape.faces())?;
    Ok(shape.with_positions(|cell| {
        let (row, column) = shape.place(cell);
        position_at(&picture, row, column).unwrap_or(0)
    }))
}
