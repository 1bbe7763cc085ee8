//! How coins are packed. A grid yields places, lines and symmetries, and nothing past the placing
//! of moves asks which grid is in use.

use super::{Direction, Place};
use crate::excerpt;
use alloc::string::String;
use core::{fmt, str::FromStr};

/// Rows down and columns to the right.
pub(crate) type Offset = (isize, isize);

/// How a board's coins are packed.
///
/// ```
/// use coincube_solver::{Board, Grid, Moves, Rule};
///
/// let flower = "_T_T_/T_H_T/_T_T_".parse::<Board>()?.on_grid(Grid::Hex)?;
/// let moves = Moves::new(&flower, &Rule::default(), false)?;
/// assert_eq!(moves.names(&[0, 1, 2]), ["Hc2", "Dc2", "Uc2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// In rows and columns. Written `square`.
    #[default]
    Square,
    /// Each coin touches six. A cell is half a coin wide, so coins lie in every second cell of a
    /// row, and alternate from row to row. Written `hex`.
    Hex,
}

/// The text names no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A grid is square or hex, not “{0}”.")]
pub struct GridError(String);

impl Grid {
    /// How many columns a coin is wide.
    pub fn columns_per_coin(self) -> usize {
        match self {
            Self::Square => 1,
            Self::Hex => 2,
        }
    }

    /// The rows and columns from one coin of a line to the next, if lines run that way.
    pub fn step(self, direction: Direction) -> Option<(isize, isize)> {
        match (self, direction) {
            (Self::Hex, Direction::Horizontal) => Some((0, 2)),
            (Self::Hex, Direction::Vertical) => None,
            _ => Some(direction.step()),
        }
    }

    /// Whether coins can lie at both of these places.
    pub(crate) fn aligns(self, one: Place, other: Place) -> bool {
        (one.0 + one.1 + other.0 + other.1).is_multiple_of(self.columns_per_coin())
    }

    /// The coins that touch a coin.
    pub(crate) fn neighbours(self) -> &'static [Offset] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Hex => &[(-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)],
        }
    }

    /// How many of its least rotations make a whole turn.
    pub(crate) fn turns(self) -> usize {
        self.neighbours().len()
    }

    /// How many rotations give new pairs of ways to sweep it, by rows and by columns.
    pub(crate) fn headings(self) -> usize {
        match self {
            Self::Square => 1,
            Self::Hex => 3,
        }
    }

    /// An offset between two coins, after `turns` of the least rotation, clockwise.
    pub(crate) fn turned(self, offset: Offset, turns: usize) -> Offset {
        (0..turns).fold(offset, |(down, right), _| match self {
            Self::Square => (right, -down),
            Self::Hex => ((right + down) / 2, (right - 3 * down) / 2),
        })
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "square" => Ok(Self::Square),
            "hex" => Ok(Self::Hex),
            _ => Err(GridError(excerpt(text))),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Square => "square",
            Self::Hex => "hex",
        })
    }
}
