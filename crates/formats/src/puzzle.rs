//! The parameters that name a puzzle: `board`, `grid`, `faces`, `rule`, `goal` and `wrap`.

use crate::{Params, Problem};
use coincube_solver::{Board, Goal, Grid, Puzzle, PuzzleError, Random, Rule, RuleKind, Switch};

/// The board of a link that names neither a board nor a goal picture.
const SQUARE_BOARD: &str = "HHHH/HHHH/HHHH/HHHH";
const HEXAGONAL_BOARD: &str = "__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__";

/// A puzzle whose moves are not laid out yet. Laying them out is slow on a large board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub board: Board,
    pub rule: Rule,
    pub wrap: bool,
    pub goal: Goal,
}

impl PuzzleSpec {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.board().clone(),
            rule: puzzle.moves().rule().clone(),
            wrap: puzzle.moves().wraps(),
            goal: puzzle.goal().clone(),
        }
    }

    /// Without a `board`, a null-set challenge is on the 4×4, and any other puzzle gets a small
    /// scrambled board that suits its rule and goal.
    pub fn read(params: &Params) -> Result<Self, Problem> {
        let faces = params.faces()?;
        let rule: Rule = params.parsed("rule")?.unwrap_or_default();
        let goal = params.get("goal").map(|text| Goal::parse_with_faces(text, faces));
        let goal = goal.transpose()?.unwrap_or_default();
        let wrap = params.flag("wrap")?;
        let board = match params.board()? {
            Some(board) => board,
            None if params.get("task").is_some() => SQUARE_BOARD.parse()?,
            None => scrambled(params.grid()?, faces, &rule, wrap, &goal)?,
        };
        Ok(Self { board, rule, wrap, goal })
    }

    pub fn write(&self) -> Params {
        Params::default()
            .with_board(&self.board)
            .with("rule", &self.rule)
            .with("goal", &self.goal)
            .with_flag("wrap", self.wrap)
    }

    /// Lays out the moves, or shares those of `like` if only its coins differ.
    pub fn lay_out(&self, like: Option<&Puzzle>) -> Result<Puzzle, PuzzleError> {
        let fits = |like: &&Puzzle| {
            let moves = like.moves();
            moves.shape().same_shape(&self.board)
                && *moves.rule() == self.rule
                && moves.wraps() == self.wrap
                && *like.goal() == self.goal
        };
        match like.filter(fits) {
            Some(like) => Ok(like.with_board(self.board.clone())),
            None => Puzzle::new(self.board.clone(), &self.rule, self.wrap, self.goal.clone()),
        }
    }
}

fn scrambled(
    grid: Grid,
    faces: usize,
    rule: &Rule,
    wrap: bool,
    goal: &Goal,
) -> Result<Board, Problem> {
    let shape: Board = match goal {
        Goal::Board(picture) => picture.clone(),
        _ if let RuleKind::Switches(switches) = rule.kind() => box_around(switches, grid)?,
        _ if grid == Grid::Hex => HEXAGONAL_BOARD.parse()?,
        _ => SQUARE_BOARD.parse()?,
    };
    let like = Puzzle::new(shape.on_grid(grid)?.with_faces(faces)?, rule, wrap, goal.clone())?;
    let solved = like.with_board(like.goal_boards().swap_remove(0));
    // Released links rely on this seed and count.
    let scramble = Random::new(1).sample(like.moves().all().len(), 3);
    Ok(solved.after(&like.moves().between(&scramble, &[])).board().clone())
}

/// The smallest board that has every cell of the switches.
fn box_around(switches: &[Switch], grid: Grid) -> Result<Board, Problem> {
    let places = switches.iter().flat_map(|switch| &switch.places);
    let (row, column) =
        places.fold((0, 0), |far, &(row, column)| (row.max(far.0), column.max(far.1)));
    Ok(Board::filled(row + 1, column + 1, grid)?)
}
