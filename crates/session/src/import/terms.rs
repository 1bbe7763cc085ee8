//! The rule and goal that a board will be played under.

use crate::Problem;
use crate::game::fitted_to;
use crate::setup::repacked;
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

/// A puzzle whose moves are not yet laid out.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub board: Board,
    pub rule: Rule,
    pub wrap: bool,
    pub goal: Goal,
}

impl Draft {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.board().clone(),
            rule: puzzle.moves().rule().clone(),
            wrap: puzzle.moves().wraps(),
            goal: puzzle.goal().clone(),
        }
    }

    /// A board with no rule of its own takes the terms of `current`.
    pub fn of_reading(read: &BoardRead, current: &Puzzle, terms: &Terms) -> Result<Self, Unread> {
        let mut board = board_of(read)?;
        // The notation does not say its grid.
        if read.grid.is_none() && read.rule.is_none() {
            board = board.clone().on_grid(current.board().grid()).unwrap_or(board);
        }
        let mut draft = match &read.rule {
            Some(rule) => Self { board, rule: parse(rule)?, wrap: false, goal: Goal::Heads },
            None => Self { board, ..Self::of_puzzle(current) },
        };
        draft.wrap |= read.wrap;
        draft.goal = match (read.goal.as_deref().map(parse).transpose()?, draft.goal) {
            // A goal from the same text is in the same symbols.
            (Some(Goal::Board(picture)), _) if terms.is_swapped => Goal::Board(swapped(&picture)),
            (Some(own), _) => own,
            (None, Goal::Board(picture)) => {
                fitted_to(&picture, &draft.board).map_or(Goal::Heads, Goal::Board)
            }
            (None, inherited) => inherited,
        };
        Ok(draft)
    }

    pub fn under(self, terms: &Terms) -> Self {
        // The same cells are meant, if they can be.
        let on_grid = |board: Board| match terms.grid {
            Some(grid) => {
                board.clone().on_grid(grid).or_else(|_| repacked(&board, grid)).unwrap_or(board)
            }
            None => board,
        };
        let goal = match self.goal {
            Goal::Board(picture) => Goal::Board(on_grid(picture)),
            goal => goal,
        };
        Self {
            board: on_grid(if terms.is_swapped { swapped(&self.board) } else { self.board }),
            rule: terms.rule.clone().unwrap_or(self.rule),
            wrap: terms.wrap.unwrap_or(self.wrap),
            goal: terms.goal.clone().unwrap_or(goal),
        }
    }

    /// Under the triple flip, with the reason, if the rule does not fit. A list of moves may not.
    /// Laying out moves is slow, so those of `like` are shared if they are the same.
    pub fn lay_out(self, like: &Puzzle) -> (Puzzle, Option<String>) {
        let is_like = self.board.same_shape(like.board())
            && self == Self { board: self.board.clone(), ..Self::of_puzzle(like) };
        if is_like {
            return (like.with_tails(self.board.tails()), None);
        }
        match Puzzle::new(self.board.clone(), &self.rule, self.wrap, self.goal.clone()) {
            Ok(puzzle) => (puzzle, None),
            Err(error) => {
                let towards = |goal| Puzzle::new(self.board.clone(), &Rule::default(), false, goal);
                let puzzle = towards(self.goal).or_else(|_| towards(Goal::Heads));
                (puzzle.expect("the triple flip fits any board"), Some(error.to_string()))
            }
        }
    }
}

pub(super) fn board_of(read: &BoardRead) -> Result<Board, Unread> {
    let board: Board = parse(read.board.as_ref().map_err(Unread::clone)?)?;
    let grid = read.grid.as_deref().map(parse).transpose()?.unwrap_or_default();
    Ok(board.on_grid(grid).map_err(Problem::from)?)
}

fn parse<T: FromStr<Err: Error + 'static>>(notation: &str) -> Result<T, Problem> {
    Ok(notation.parse()?)
}

pub(super) fn swapped(board: &Board) -> Board {
    let mut swapped = board.clone();
    swapped.flip(&board.coins().to_vec());
    swapped
}
