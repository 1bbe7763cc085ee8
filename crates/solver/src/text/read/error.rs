//! The reader's refusals and questions.

use crate::{BoardError, RuleError};
use alloc::string::String;
use core::fmt;

/// Why a text gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum ReadError {
    #[error(fmt = describe_board_error)]
    Board(BoardError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("This is not a text file. Save the board as CSV or plain text, or paste its cells.")]
    NotText,
    #[error("Which of {0} and {1} is tails? People use this pair both ways round.")]
    WhichIsTails(String, String),
    #[error("Every coin shows {0}. Is that heads or tails?")]
    WhichFace(String),
    #[error("The only symbol is {symbol}. Does an empty cell mean {other_face}, or no coin?")]
    WhatIsEmpty { symbol: String, other_face: &'static str },
    #[error("{0} was given for tails, but this board is written with {1} and {2}.")]
    TailsAbsent(String, String, String),
    #[error(
        "There seem to be two boards: the second starts on line {line}. Give one at a time, or close the gap."
    )]
    TwoBoards { line: usize },
    #[error("Line {line} gives the size as {said}, but the board below it is {rows}×{columns}.")]
    WrongSize { line: usize, said: String, rows: usize, columns: usize },
    #[error(
        "The brackets on line {line} are nested too deeply for a board: the limit is 8 levels."
    )]
    TooDeep { line: usize },
    #[error("The bracket opened on line {line} is never closed. Is the end of the text missing?")]
    Unclosed { line: usize },
    #[error(
        "This Flip ID holds only a random seed, which cannot be read. Copy the full game ID instead."
    )]
    FlipSeed,
    #[error("The {field} of this Flip game ID should be {digits} hexadecimal digits.")]
    FlipField { field: &'static str, digits: usize },
    #[error(
        "No line reads as a row of coins. The text begins “{0}”, and a row has only two faces, \
         such as H and T or 0 and 1."
    )]
    NoRows(String),
    #[error(
        "This is not a board of two faces: it has at least {count} symbols, such as {examples}."
    )]
    ManySymbols { count: usize, examples: String },
    #[error(
        "This looks like a list of edges or of positions, not a board of two faces. Write a row \
         of the board on each line, with H and T or 0 and 1."
    )]
    ListOfPairs,
    #[error(
        "This board has dots beside {0} and {1}, and only two faces are supported. Are the dots \
         missing coins?"
    )]
    UnclearDots(String, String),
    #[error(
        "This list has {cells} cells, and the text also has the number {number}, so it may be one row \
         or several. Give each row its own line, or its own brackets."
    )]
    FlatList { cells: usize, number: usize },
    #[error("The only face is {symbol}. Does a dot mean {other_face}, or no coin?")]
    WhatIsDot { symbol: String, other_face: &'static str },
    #[error(
        "“{labels}”, from line {line}, may be labels, or cells with a third symbol. Only two \
         faces are supported. If they are labels, delete them."
    )]
    MayBeLabels { line: usize, labels: String },
    #[error(
        "The number {count} on line {line} may count boards or give their size, and the {rows} \
         rows below do not say which. Put a blank line between boards, or delete the number."
    )]
    UnclearCount { line: usize, count: usize, rows: usize },
    #[error(
        "The spaces here may be missing coins, or only layout. Write _ for each missing coin, or \
         line the rows up evenly. Boards go one under another."
    )]
    UnclearSpaces,
    #[error(
        "The rows do not line up, so the columns are unclear. Space the coins evenly, and write \
         _ for each missing coin."
    )]
    NotLinedUp,
    #[error(
        "The rows are staggered, as on a hexagonal grid, which the options given rule out. \
         Line the rows up, or write _ for each missing coin."
    )]
    Staggered,
    #[error(
        "The rows do not line up, and seem to draw a ring. A ring is one row with wrapped edges. \
         For a board with gaps, write _ for each missing coin."
    )]
    DrawnRing,
    #[error("This saved game cannot be read. {0}")]
    SavedGame(String),
    #[error("This board comes with a goal or wrapped edges, which would be lost here.")]
    MoreThanABoard,
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

/// The notation asks for H and T, but the reader takes any two symbols.
fn describe_board_error(error: &BoardError, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match error {
        BoardError::Symbol { symbol, row, column } => {
            let is_word = symbol.chars().nth(1).is_some();
            let advice = if is_word { " If it is a label or a note, delete it." } else { "" };
            write!(
                out,
                "Found {symbol} at row {row}, column {column}, which makes a third symbol. Only \
                 two faces are supported, such as H and T or 0 and 1, with _ for no coin.{advice}"
            )
        }
        _ => fmt::Display::fmt(error, out),
    }
}
