//! Goals that are written in the symbols of their board.

use super::faces::Legend;
use super::remark::Subject;
use super::{Found, ReadOptions, Readings, Remark, read_boards};
use crate::{Board, Goal, GoalError};
use alloc::{string::String, vec::Vec};

const GOAL_TITLES: [&str; 2] = ["goal", "target"];

impl Found {
    /// Reads a goal for this board: in the notation, in this board's symbols, or in a usual pair.
    ///
    /// ```
    /// use coincube_solver::{Goal, ReadOptions, read_boards};
    ///
    /// let found = read_boards(b"x-/--", &ReadOptions::default())?.boards.remove(0);
    /// assert_eq!(found.read_goal("xx/-x")?, Goal::Board("TT/HT".parse()?));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn read_goal(&self, text: &str) -> Result<Goal, GoalError> {
        text.parse().or_else(|error| self.board_like_this(text).map(Goal::Board).ok_or(error))
    }

    fn board_like_this(&self, text: &str) -> Option<Board> {
        let grid = self.reading.as_ref().ok().map(|reading| reading.board.grid());
        let read = |tails: Option<String>| {
            let options = ReadOptions { tails, empty: None, grid };
            let [only] = read_boards(text.as_bytes(), &options).ok()?.boards.try_into().ok()?;
            Some((only.reading.ok()?.board, only.legend))
        };
        if let Some((board, legend)) = read(self.legend.tails.clone())
            && self.legend.agrees_with(&legend)
        {
            return Some(board);
        }
        let (board, legend) = read(None)?;
        (!self.legend.contradicts(&legend)).then_some(board)
    }
}

impl Legend {
    /// Whether the two have the same symbol for each face that both show.
    fn agrees_with(&self, other: &Self) -> bool {
        let agree = |one: &Option<String>, other: &Option<String>| {
            one.is_none() || other.is_none() || one == other
        };
        agree(&self.tails, &other.tails)
            && agree(&self.heads, &other.heads)
            && !self.contradicts(other)
    }

    /// Whether a symbol is heads in one and tails in the other.
    fn contradicts(&self, other: &Self) -> bool {
        (self.tails.is_some() && self.tails == other.heads)
            || (self.heads.is_some() && self.heads == other.tails)
    }
}

/// Makes each board that is titled "Goal" the goal of the one before, if it has the same shape.
pub(super) fn join_to_boards(readings: &mut Readings) {
    let mut boards: Vec<Found> = Vec::new();
    for found in readings.boards.drain(..) {
        if let Some(before) = boards.last_mut()
            && let Some(goal) = as_goal_of(before, &found)
        {
            before.goal = Some(goal);
            readings.remarks.push(Remark::new(found.line, Subject::Goal));
        } else {
            boards.push(found);
        }
    }
    readings.boards = boards;
}

fn as_goal_of(before: &Found, found: &Found) -> Option<Goal> {
    let title = found.title.as_deref()?.trim_end_matches([':', '=', ' ']);
    let is_goal = GOAL_TITLES.iter().any(|name| title.eq_ignore_ascii_case(name));
    let start = &before.reading.as_ref().ok()?.board;
    let end = &found.reading.as_ref().ok()?.board;
    (is_goal && before.goal.is_none() && start.same_shape(end)).then(|| Goal::Board(end.clone()))
}
