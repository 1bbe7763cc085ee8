//! The strict notation for boards.

use crate::{Board, BoardError, MAX_FACES, excerpt};
use alloc::{string::ToString, vec::Vec};
use core::{cmp::Reverse, fmt, fmt::Write, str::FromStr};

/// The longest text that any reader takes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

impl FromStr for Board {
    type Err = BoardError;

    /// Reads rows of `H`, `T` and `_`, with `/` or a line break between them.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse_with_faces(text, 2)
    }
}

impl Board {
    /// Reads a board of coins with this many `faces`. With more than two, they are digits.
    pub fn parse_with_faces(text: &str, faces: usize) -> Result<Self, BoardError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        if !(2..=MAX_FACES).contains(&faces) {
            return Err(BoardError::Faces(faces));
        }
        let lines = text.split(['/', '\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(lines) {
            rows.push(parse_row(number, line, faces)?);
        }
        let columns = common_width(&rows)?;
        let position = |row: usize, column: usize| rows[row][column].map(usize::from);
        Self::from_positions(rows.len(), columns, faces, position)
    }
}

/// The positions in a row, with `None` for a hole. `row` counts from 1.
fn parse_row(row: usize, line: &str, faces: usize) -> Result<Vec<Option<u8>>, BoardError> {
    let mut positions = Vec::with_capacity(line.len());
    for (column, symbol) in (1..).zip(line.chars()) {
        positions.push(match (symbol, faces) {
            ('_', _) => None,
            ('H' | 'h', 2) => Some(0),
            ('T' | 't', 2) => Some(1),
            ('0'..='9', 3..) => Some(symbol as u8 - b'0'),
            (stray, _) => {
                let symbol =
                    if stray == ' ' { "a space".into() } else { excerpt(&stray.to_string()) };
                return Err(match faces {
                    2 => BoardError::Symbol { symbol, row, column },
                    _ => BoardError::Digit { symbol, faces, row, column },
                });
            }
        });
    }
    Ok(positions)
}

/// The width that all the rows share. Otherwise the error blames the first row that differs from
/// the commonest width, or from the earliest of several that are as common.
fn common_width<T>(rows: &[Vec<T>]) -> Result<usize, BoardError> {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let count = |width: usize| {
        widths.partition_point(|&it| it <= width) - widths.partition_point(|&it| it < width)
    };
    // Of equals, `min_by_key` takes the first and `max_by_key` the last.
    let commonest = rows.iter().map(Vec::len).min_by_key(|&width| Reverse(count(width)));
    let expected = commonest.ok_or(BoardError::Empty)?;
    for (row, cells) in (1..).zip(rows) {
        if cells.len() != expected {
            return Err(BoardError::Ragged { row, found: cells.len(), expected });
        }
    }
    Ok(expected)
}

/// `{}` parts the rows with `/`, and `{:#}` with line breaks.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between_rows = if out.alternate() { '\n' } else { '/' };
        for cell in 0..self.cells() {
            if cell > 0 && cell % self.columns() == 0 {
                out.write_char(between_rows)?;
            }
            out.write_char(match self.position(cell) {
                Some(position) if self.has_dials() => char::from(b'0' + position as u8),
                Some(0) => 'H',
                Some(_) => 'T',
                None => '_',
            })?;
        }
        Ok(())
    }
}
