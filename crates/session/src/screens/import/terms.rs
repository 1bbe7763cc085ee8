//! The rule and goal that a board will be played under.

use crate::model::Problem;
use crate::model::setup::repacked;
use coincube_formats::PuzzleSpec;
use coincube_solver::{Board, Goal, Grid, Puzzle, Rule};
use coincube_worker::jobs::{BoardRead, Unread};
use std::{error::Error, str::FromStr};

/// What the user has chosen in the preview. It goes before whatever came with a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Terms {
    pub rule: Option<Rule>,
    pub wrap: Option<bool>,
    pub grid: Option<Grid>,
    pub goal: Option<Goal>,
    pub is_swapped: bool,
}

impl Terms {
    /// A board with no rule of its own takes the rule of `current`, and its goal unless that is a
    /// picture. A picture was drawn for one puzzle.
    pub fn complete(&self, read: &BoardRead, current: &Puzzle) -> Result<PuzzleSpec, Unread> {
        let mut board = board_of(read)?;
        // The notation does not say its grid.
        if read.grid.is_none() && read.rule.is_none() {
            board = board.clone().on_grid(current.board().grid()).unwrap_or(board);
        }
        let mut spec = match &read.rule {
            Some(rule) => PuzzleSpec { board, rule: parse(rule)?, wrap: false, goal: Goal::Heads },
            None => PuzzleSpec { board, ..PuzzleSpec::of(current) },
        };
        spec.wrap = read.wrap.unwrap_or(spec.wrap);
        let goal = read.goal.as_deref().map(|goal| Goal::parse_with_faces(goal, read.faces));
        spec.goal = match (goal.transpose().map_err(Problem::from)?, spec.goal) {
            // A goal from the same text is in the same symbols.
            (Some(Goal::Board(picture)), _) if self.is_swapped => Goal::Board(swapped(&picture)),
            (Some(own), _) => own,
            (None, Goal::Board(_)) => Goal::Heads,
            (None, inherited) => inherited,
        };
        Ok(spec)
    }

    pub fn apply(&self, spec: PuzzleSpec) -> PuzzleSpec {
        // The same cells are meant, if they can be.
        let on_grid = |board: Board| match self.grid {
            Some(grid) => {
                board.clone().on_grid(grid).or_else(|_| repacked(&board, grid)).unwrap_or(board)
            }
            None => board,
        };
        let goal = match spec.goal {
            Goal::Board(picture) => Goal::Board(on_grid(picture)),
            goal => goal,
        };
        PuzzleSpec {
            board: on_grid(if self.is_swapped { swapped(&spec.board) } else { spec.board }),
            rule: self.rule.clone().unwrap_or(spec.rule),
            wrap: self.wrap.unwrap_or(spec.wrap),
            goal: self.goal.clone().unwrap_or(goal),
        }
    }
}

/// If the rule does not fit the board, it gives the puzzle under the triple flip, with the reason.
pub(super) fn lay_out(spec: PuzzleSpec, like: &Puzzle) -> (Puzzle, Option<String>) {
    match spec.lay_out(Some(like)) {
        Ok(puzzle) => (puzzle, None),
        Err(error) => {
            let towards = |goal| Puzzle::new(spec.board.clone(), &Rule::default(), false, goal);
            let puzzle = towards(spec.goal).or_else(|_| towards(Goal::Heads));
            (puzzle.expect("the triple flip fits any board"), Some(error.to_string()))
        }
    }
}

pub(super) fn board_of(read: &BoardRead) -> Result<Board, Unread> {
    let notation = read.board.as_ref().map_err(Unread::clone)?;
    let board = Board::parse_with_faces(notation, read.faces).map_err(Problem::from)?;
    let grid = read.grid.as_deref().map(parse).transpose()?.unwrap_or_default();
    Ok(board.on_grid(grid).map_err(Problem::from)?)
}

fn parse<T: FromStr<Err: Error + 'static>>(notation: &str) -> Result<T, Problem> {
    Ok(notation.parse()?)
}

/// Digits mean themselves, so dials stay as they are.
pub(super) fn swapped(board: &Board) -> Board {
    let mut swapped = board.clone();
    if !board.has_dials() {
        swapped.flip(&board.coins().to_vec());
    }
    swapped
}
