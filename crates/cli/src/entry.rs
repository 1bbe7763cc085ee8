//! A board as a command is given it.

use crate::report::Outcome;
use coincube_solver::{Board, Found, Goal, ReadOptions, Rule, read_boards};

/// A board, and the terms that came with it, as a Flip game ID's or a saved game's do.
#[derive(Clone)]
pub struct Input {
    pub board: Board,
    pub rule: Option<Rule>,
    pub wrap: bool,
    pub goal: Option<Goal>,
}

impl Input {
    pub fn bare(board: Board) -> Self {
        Self { board, rule: None, wrap: false, goal: None }
    }
}

/// One of the boards in a file, good or bad.
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub title: Option<String>,
    pub input: Result<Input, String>,
    /// What the reader of boards found, which knows the file's own symbols. A saved game has none.
    pub found: Option<Found>,
}

impl Entry {
    /// Reads `--goal`, which is in the notation or is a board as people write them.
    pub fn read_goal(&self, text: &str) -> Outcome<Goal> {
        if let Some(found) = &self.found {
            return Ok(found.read_goal(text)?);
        }
        let mut options = ReadOptions::default();
        options.grid = self.input.as_ref().ok().map(|input| input.board.grid());
        let as_board = || {
            let [only] = read_boards(text.as_bytes(), &options).ok()?.boards.try_into().ok()?;
            Some(Goal::Board(only.reading.ok()?.board))
        };
        Ok(text.parse().or_else(|error| as_board().ok_or(error))?)
    }
}
