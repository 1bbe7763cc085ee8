//! The notation for goals.

use crate::{Board, BoardError, Goal, excerpt};
use alloc::string::String;
use core::{fmt, str::FromStr};

/// Why a goal could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A goal is heads, tails, either or a board, and “{text}” is none of these. {cause}")]
pub struct GoalError {
    text: String,
    cause: BoardError,
}

impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        Self::parse_with_faces(text, 2)
    }
}

impl Goal {
    /// Reads the goal for coins with this many `faces`.
    pub fn parse_with_faces(text: &str, faces: usize) -> Result<Self, GoalError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "heads" => Ok(Self::Heads),
            "tails" => Ok(Self::Tails),
            "either" => Ok(Self::Either),
            _ => match Board::parse_with_faces(text, faces) {
                Ok(board) => Ok(Self::Board(board)),
                Err(cause) => Err(GoalError { text: excerpt(text), cause }),
            },
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heads => out.write_str("heads"),
            Self::Tails => out.write_str("tails"),
            Self::Either => out.write_str("either"),
            Self::Board(board) => fmt::Display::fmt(board, out),
        }
    }
}
