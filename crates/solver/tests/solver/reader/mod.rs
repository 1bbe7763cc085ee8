//! Boards as people write them.

mod errors;
mod many_boards;
mod one_board;
mod properties;

use coincube_solver::{Found, ReadOptions, Readings, read_board, read_boards};

/// The board in the strict notation, or else the message.
fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    match read_board(text.as_ref(), options) {
        Ok(reading) => reading.board.to_string(),
        Err(error) => error.to_string(),
    }
}

fn read(text: impl AsRef<[u8]>) -> String {
    read_with(text, &ReadOptions::default())
}

fn readings(text: &str) -> Readings {
    read_boards(text.as_bytes(), &ReadOptions::default()).unwrap()
}

/// Each board in the strict notation, or else its message.
fn read_all(text: &str) -> Vec<String> {
    let outcome = |found: Found| match found.reading {
        Ok(reading) => reading.board.to_string(),
        Err(error) => error.to_string(),
    };
    readings(text).boards.into_iter().map(outcome).collect()
}

fn remarks(text: &str) -> Vec<String> {
    readings(text).remarks.iter().map(ToString::to_string).collect()
}
