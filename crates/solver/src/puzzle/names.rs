//! The names of cells, as in a spreadsheet: `a1`, `b2`, `aa12`.

use super::{MAX_CELLS, Place};
use alloc::{format, string::String};

const LETTERS: usize = 26;
/// Three letters name 18,278 columns, which is more than any board has.
const MAX_COLUMN_LETTERS: usize = 3;

/// The spreadsheet name of a column, counted from 0.
///
/// ```
/// assert_eq!(coincube_solver::column_name(26), "aa");
/// ```
pub fn column_name(index: usize) -> String {
    let mut name = if index < LETTERS { String::new() } else { column_name(index / LETTERS - 1) };
    name.push(char::from(b'a' + (index % LETTERS) as u8));
    name
}

/// The column, counted from 1, that these ASCII letters name in either case.
fn column_number(letters: &str) -> usize {
    let mut number = 0;
    for letter in letters.bytes() {
        let digit = usize::from(letter.to_ascii_lowercase() - b'a') + 1;
        number = number * LETTERS + digit;
    }
    number
}

pub(crate) fn place_name((row, column): Place) -> String {
    format!("{}{}", column_name(column), row + 1)
}

pub(crate) fn parse_place(name: &str) -> Option<Place> {
    let letter_count = name.find(|c: char| !c.is_ascii_alphabetic())?;
    let (letters, digits) = name.split_at(letter_count);
    if !(1..=MAX_COLUMN_LETTERS).contains(&letter_count) {
        return None;
    }
    // `parse` alone would take a plus sign.
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let row: usize = digits.parse().ok()?;
    if !(1..=MAX_CELLS).contains(&row) {
        return None;
    }
    Some((row - 1, column_number(letters) - 1))
}
