//! What the reader takes and gives.

use super::faces::Legend;
use super::remark::printable;
use super::{ReadError, Remark};
use crate::{Board, Goal, Grid, Rule};
use alloc::{string::String, vec::Vec};

pub(super) const MAX_TITLE_CHARS: usize = 80;

/// What an empty cell means beside a single symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyCells {
    /// A coin showing the other face: heads, unless the symbol itself is.
    Coins,
    /// No coin.
    Holes,
}

/// Answers to the questions that [`read_board`](crate::read_board) may ask.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The symbol for tails. Alone in the text, it also makes empty cells heads.
    pub tails: Option<String>,
    /// What empty cells mean where there is only one symbol. `Holes` also settles a doubt about
    /// dots, spaces or an empty row.
    pub empty: Option<EmptyCells>,
    /// The grid of every board. Without it, staggered rows are hexagonal and the rest are square.
    pub grid: Option<Grid>,
}

/// A board, and what came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The coins.
    pub board: Board,
    /// The rule, if the text was a Flip game ID or a saved game.
    pub rule: Option<Rule>,
    /// A line of words above the board.
    pub title: Option<String>,
}

impl Reading {
    pub(super) fn of(board: Board) -> Self {
        Self { board, rule: None, title: None }
    }
}

/// All that [`read_boards`](crate::read_boards) made of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Readings {
    /// The boards, good and bad, in the order of the text.
    pub boards: Vec<Found>,
    /// What was skipped or assumed, in the order of the text. Show these to the user.
    pub remarks: Vec<Remark>,
}

impl Readings {
    pub(super) fn append(&mut self, other: Self) {
        self.boards.extend(other.boards);
        self.remarks.extend(other.remarks);
    }
}

/// A part of a text that is meant as a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Where it starts, from 1.
    pub line: usize,
    /// Its name, which a bad board may have too.
    pub title: Option<String>,
    /// The board, or what is wrong with it.
    pub reading: Result<Reading, ReadError>,
    /// The goal, if the text gives one.
    pub goal: Option<Goal>,
    /// Whether the text says that opposite edges are joined.
    pub wrap: bool,
    pub(super) legend: Legend,
    pub(super) is_title_cut: bool,
}

impl Found {
    pub(super) fn new(line: usize, reading: Result<Reading, ReadError>) -> Self {
        Self {
            line,
            title: None,
            reading,
            goal: None,
            wrap: false,
            legend: Legend::default(),
            is_title_cut: false,
        }
    }

    pub(super) fn put_on(&mut self, grid: Grid) {
        if let Ok(reading) = &mut self.reading {
            match reading.board.clone().on_grid(grid) {
                Ok(board) => reading.board = board,
                Err(error) => self.reading = Err(error.into()),
            }
        }
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.is_title_cut = printable(title).count() > MAX_TITLE_CHARS;
        let title: String = printable(title).take(MAX_TITLE_CHARS).collect();
        self.title = Some(title).filter(|title| !title.is_empty());
        if let Ok(reading) = &mut self.reading {
            reading.title.clone_from(&self.title);
        }
    }
}
