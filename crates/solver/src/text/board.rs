//! The strict notation for boards.

use crate::{Board, BoardError, Face, excerpt};
use alloc::{collections::BTreeMap, string::ToString, vec::Vec};
use core::{cmp::Reverse, fmt, fmt::Write, str::FromStr};

/// The longest text that any reader takes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

impl FromStr for Board {
    type Err = BoardError;

    /// Reads rows of `H`, `T` and `_`, with `/` or a line break between them.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        let lines = text.split(['/', '\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(lines) {
            rows.push(parse_row(number, line)?);
        }
        let columns = common_width(&rows)?;
        Self::from_fn(rows.len(), columns, |row, column| rows[row][column])
    }
}

/// The faces in a row, with `None` for a hole. `row` counts from 1.
fn parse_row(row: usize, line: &str) -> Result<Vec<Option<Face>>, BoardError> {
    let mut faces = Vec::with_capacity(line.len());
    for (column, symbol) in (1..).zip(line.chars()) {
        faces.push(match symbol {
            'H' | 'h' => Some(Face::Heads),
            'T' | 't' => Some(Face::Tails),
            '_' => None,
            ' ' => return Err(BoardError::Symbol { symbol: "a space".into(), row, column }),
            stray => {
                let symbol = excerpt(&stray.to_string());
                return Err(BoardError::Symbol { symbol, row, column });
            }
        });
    }
    Ok(faces)
}

/// The width that all the rows share. Otherwise the error blames the first row that differs from
/// the commonest width, or from the earliest of several that are as common.
fn common_width<T>(rows: &[Vec<T>]) -> Result<usize, BoardError> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for row in rows {
        *counts.entry(row.len()).or_default() += 1;
    }
    // Of equals, `min_by_key` takes the first and `max_by_key` the last.
    let commonest = rows.iter().map(Vec::len).min_by_key(|width| Reverse(counts[width]));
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
            out.write_char(match self.face(cell) {
                Some(Face::Heads) => 'H',
                Some(Face::Tails) => 'T',
                None => '_',
            })?;
        }
        Ok(())
    }
}
