//! Why a text, or a part of it, gives no board.

use crate::Question;
use coincube_solver::{BoardError, RuleError, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unread {
    #[error("{}", .0.text)]
    Question(Box<Question>),
    #[error(transparent)]
    Error(Box<Error>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Error {
    /// From 1. `None` if the text as a whole is at fault.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error(transparent)]
    Board(BoardError),
    #[error(transparent)]
    Rule(RuleError),
    #[error(
        "This is not a text file, or it is UTF-16 without a byte-order mark. Save the board as \
         CSV or plain text in UTF-8, or paste its cells."
    )]
    NotText,
    #[error(
        "No line reads as a row of coins. The text begins “{0}”, and a row has two faces, such as \
         H and T, or a digit for each dial."
    )]
    NoRows(String),
    #[error(
        "There is too much here: the limit is about 100,000 small boards, or 10,000 unreadable \
         ones. Larger boards and their settings count for more."
    )]
    TooMuch,
    #[error("This board is too large: the limit is 10,000 cells.")]
    TooManyCells,
    #[error(
        "Found {symbol} at row {row}, column {column}, which makes a third symbol. Only two faces \
         are supported, such as H and T or 0 and 1, with _ for no coin. Dials need digits and \
         their number of faces. If it is a label or a note, delete it."
    )]
    ThirdSymbol { symbol: String, row: usize, column: usize },
    #[error("This is not a board of two faces: it has at least {0} symbols.")]
    ManySymbols(usize),
    #[error(
        "This looks like a list of edges or of positions, not a board of two faces. Write a row \
         of the board on each line, with H and T or 0 and 1. For dials, add a line such as \
         “faces: 5”."
    )]
    ListOfPairs,
    #[error("{0} was given for tails, but this board is written with {1} and {2}.")]
    TailsAbsent(String, String, String),
    #[error(
        "The rows do not line up, so the columns are unclear. Space the coins evenly, and write _ \
         for each missing coin."
    )]
    NotLinedUp,
    #[error(
        "The boards seem to lie side by side. Put one under another. If each line is a board, \
         part its rows with /."
    )]
    SideBySide,
    #[error(
        "The number {count} may count boards or give their size, and the {rows} rows below do \
         not say which. Put a blank line between boards, or delete the number."
    )]
    UnclearCount { count: usize, rows: usize },
    #[error(
        "The {name} is given as {value}, but the board is {rows}×{columns}. Correct it, or delete it."
    )]
    WrongSize { name: &'static str, value: String, rows: usize, columns: usize },
    #[error("{} cannot be cut into rows of {width}.", counted(*.cells, "cell"))]
    WrongWidth { cells: usize, width: usize },
    #[error("The lines of this list are not equally long. Give each row a line, or give a width.")]
    UnevenList,
    #[error("“{value}” cannot be read as the {name}. Use {advice}, or delete it.")]
    BadSetting { name: &'static str, value: String, advice: &'static str },
    #[error("The text gives two different values for the {0}. Delete one.")]
    TwoValues(&'static str),
    #[error("This board is named as a goal, and there is no board to start from.")]
    GoalAlone,
    #[error("The goal does not have the same shape as the board on line {0}.")]
    GoalShape(usize),
    #[error("These brackets are nested too deeply for a board: the limit is 8 levels.")]
    TooDeep,
    #[error("A bracket is never closed. Is the end of the text missing?")]
    Unclosed,
    #[error("This Flip ID holds only a random seed. Copy the full game ID instead.")]
    FlipSeed,
    #[error("The {field} of this Flip game ID should be {digits} hexadecimal digits.")]
    FlipField { field: &'static str, digits: usize },
    #[error("This saved game cannot be read. {0}")]
    SavedGame(String),
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Unread {
        Unread::Error(Box::new(Error { line: Some(line), cause: self }))
    }
}

impl From<Cause> for Unread {
    fn from(cause: Cause) -> Self {
        Self::Error(Box::new(Error { line: None, cause }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "Line {line}: {}", self.cause),
            None => write!(out, "{}", self.cause),
        }
    }
}
