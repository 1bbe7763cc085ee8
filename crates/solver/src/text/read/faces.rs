//! Decides which symbol is which face.

use super::super::notation::common_width;
use super::{EmptyCells, ReadError, ReadOptions};
use crate::order::tally;
use crate::{Board, BoardError, Face, excerpt};
use alloc::{string::String, vec::Vec};

/// Tails, then heads. Two symbols are read without asking only if they are one such pair.
const FAMILIES: [(&[&str], &[&str]); 8] = [
    (&["t"], &["h"]),
    (&["1"], &["0"]),
    (&["true", "t"], &["false", "f"]),
    (&["on"], &["off"]),
    (&["yes", "y"], &["no", "n"]),
    (&["#", "x", "*", "@", "×", "█", "■", "●"], &[".", "-", "·"]),
    (&["■", "⬛", "◼", "◾", "▪", "█", "▓"], &["□", "⬜", "◻", "◽", "▫", "░"]),
    (&["●", "⚫", "⬤"], &["○", "⚪", "◯"]),
];

/// What a cell says, whatever its case or spelling. Empty for no coin.
pub(super) fn key(cell: &str) -> String {
    let lower = cell.to_ascii_lowercase();
    match lower.as_str() {
        "heads" | "head" => "h".into(),
        "tails" | "tail" => "t".into(),
        _ if is_decimal_digit(&lower) => lower[..1].into(),
        "_" | "null" | "none" => String::new(),
        _ => lower,
    }
}

/// Whether `cell` is 0 or 1 as a program prints a float: `1.00`, `0.0e+00`.
fn is_decimal_digit(cell: &str) -> bool {
    let plain = cell.strip_suffix("e+00");
    match plain.unwrap_or(cell).as_bytes() {
        [b'0' | b'1'] => plain.is_some(),
        [b'0' | b'1', b'.', zeros @ ..] => zeros.iter().all(|&digit| digit == b'0'),
        _ => false,
    }
}

fn usual_face(key: &str) -> Option<Face> {
    FAMILIES.iter().find_map(|(tails, heads)| {
        (tails.contains(&key).then_some(Face::Tails))
            .or(heads.contains(&key).then_some(Face::Heads))
    })
}

/// Whether `cell` is commonly a face or a hole.
pub(super) fn is_known(cell: &str) -> bool {
    let key = key(cell);
    key.is_empty() || key == "o" || key == "-1" || usual_face(&key).is_some()
}

fn is_pair(tails: &str, heads: &str) -> bool {
    FAMILIES.iter().any(|family| family.0.contains(&tails) && family.1.contains(&heads))
}

/// The commonest symbol and its likeliest partner, as they are first written.
pub(super) fn alphabet(cells: Vec<&str>) -> Vec<&str> {
    let keys: Vec<String> = cells.iter().map(|cell| key(cell)).collect();
    let counts = tally(keys.clone());
    let symbols = (0..keys.len()).rev().filter(|&at| counts[at] > 0 && !keys[at].is_empty());
    let Some(first) = symbols.clone().max_by_key(|&at| counts[at]) else { return Vec::new() };
    let is_partner =
        |at: usize| is_pair(&keys[first], &keys[at]) || is_pair(&keys[at], &keys[first]);
    let second = symbols.filter(|&at| at != first).max_by_key(|&at| (is_partner(at), counts[at]));
    [first].into_iter().chain(second).map(|at| cells[at]).collect()
}

pub(super) fn board(mut rows: Vec<Vec<&str>>, options: &ReadOptions) -> Result<Board, ReadError> {
    let symbols = alphabet(rows.concat());
    let keys: Vec<String> = symbols.iter().map(|symbol| key(symbol)).collect();
    let mut trimmed = rows.clone();
    trim_margins(&mut trimmed);
    let given = options.tails.as_deref().map(|tails| key(super::decode::tidy(tails).trim()));
    let (tails, empty) = match (symbols.as_slice(), keys.as_slice()) {
        ([a, b], [a_key, b_key]) => (tails_of_pair([a, b], [a_key, b_key], given), None),
        ([symbol], [key]) => lone_symbol(symbol, key, &trimmed, given, options.empty)?,
        _ => return Err(BoardError::Empty.into()),
    };
    if empty.is_none() {
        rows = trimmed;
    }
    for (row, cells) in (1..).zip(&rows) {
        let is_stray = |cell: &str| !key(cell).is_empty() && !keys.contains(&key(cell));
        if let Some((column, cell)) = (1..).zip(cells).find(|(_, cell)| is_stray(cell)) {
            return Err(BoardError::Symbol { symbol: excerpt(cell), row, column }.into());
        }
    }
    let columns = common_width(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
    let tails = tails?;
    let face = |row: usize, column: usize| match key(rows[row][column]) {
        key if key.is_empty() => empty,
        key => Some(if key == tails { Face::Tails } else { Face::Heads }),
    };
    Ok(Board::from_fn(rows.len(), columns, face)?)
}

/// The key for tails, or the question to ask once the rest of the board has proved sound.
type Tails = Result<String, ReadError>;

fn tails_of_pair([a, b]: [&str; 2], [a_key, b_key]: [&str; 2], given: Option<String>) -> Tails {
    match given {
        Some(given) if given == a_key || given == b_key => Ok(given),
        Some(given) => Err(ReadError::TailsAbsent(excerpt(&given), excerpt(a), excerpt(b))),
        None if is_pair(a_key, b_key) => Ok(a_key.into()),
        None if is_pair(b_key, a_key) => Ok(b_key.into()),
        None => Err(ReadError::WhichIsTails(excerpt(a), excerpt(b))),
    }
}

/// The key for tails, and what the empty cells show.
fn lone_symbol(
    symbol: &str,
    key: &str,
    rows: &[Vec<&str>],
    given: Option<String>,
    empty: Option<EmptyCells>,
) -> Result<(Tails, Option<Face>), ReadError> {
    // Beside H and T an underscore is the notation's hole. Beside anything else it may be a blank.
    let is_blank = |cell: &&str| cell.is_empty() || (*cell == "_" && key != "h" && key != "t");
    let has_blanks = rows.iter().flatten().any(is_blank);
    let face = match &given {
        Some(given) => Some(if given == key { Face::Tails } else { Face::Heads }),
        None => usual_face(key).or(has_blanks.then_some(Face::Tails)),
    };
    let face = face.ok_or_else(|| ReadError::WhichFace(excerpt(symbol)))?;
    let (tails, other) = if face == Face::Tails { (key, Face::Heads) } else { ("", Face::Tails) };
    let empty = match empty.or(given.filter(|_| has_blanks).map(|_| EmptyCells::Coins)) {
        None if has_blanks => {
            return Err(ReadError::WhatIsEmpty {
                symbol: excerpt(symbol),
                other_face: other.name(),
            });
        }
        Some(EmptyCells::Coins) => Some(other),
        _ => None,
    };
    Ok((Ok(tails.into()), empty))
}

/// Drops the empty rows and columns that a spreadsheet leaves around a board.
fn trim_margins(rows: &mut Vec<Vec<&str>>) {
    let is_used = |row: &Vec<&str>| row.iter().any(|cell| !cell.is_empty());
    rows.truncate(rows.iter().rposition(is_used).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_used).unwrap_or(0));
    let start = rows
        .iter()
        .filter_map(|row| row.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    let last = rows
        .iter()
        .filter_map(|row| row.iter().rposition(|cell| !cell.is_empty()))
        .max()
        .unwrap_or(0);
    for row in rows {
        row.truncate(last + 1);
        row.drain(..start.min(row.len()));
    }
}
