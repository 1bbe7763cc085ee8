//! Reads boards as people write them.
//!
//! `decode` turns bytes into tidy text, which has one of four forms: Coincube's own `saved` games,
//! `flip` game IDs, `nested` brackets, or a `table` with a row on each line. Each form finds its
//! groups of cells, and `faces` turns each group into a board.
//!
//! Every line ends up in a board, in an error or in a `remark`. The time is linear in the text.

mod decode;
mod error;
mod faces;
mod fields;
mod flip;
mod goal;
mod nested;
mod remark;
mod saved;
mod symbols;
mod table;
mod types;

pub use decode::decode_text;
pub use error::ReadError;
pub use remark::Remark;
pub use types::{EmptyCells, Found, ReadOptions, Reading, Readings};

use crate::{BoardError, Goal, excerpt};
use fields::Splitter;
use remark::Subject;

/// Reads a board from a pasted text or a file: tables, arrays, pictures in two symbols and
/// Flip game IDs, with or without titles, sizes and labels. It asks where it would have to guess.
///
/// It refuses a text with several boards. [`read_boards`] reads those, and says what it skipped.
///
/// ```
/// use coincube_solver::{ReadError, ReadOptions, read_board};
///
/// let mut options = ReadOptions::default();
/// assert_eq!(read_board(b"grid = [[1,0],[0,1]]", &options)?.board.to_string(), "TH/HT");
/// assert!(matches!(read_board(b"#O\nOO", &options), Err(ReadError::WhichIsTails(..))));
/// options.tails = Some("O".into());
/// assert_eq!(read_board(b"#O\nOO", &options)?.board.to_string(), "HT/TT");
/// # Ok::<(), ReadError>(())
/// ```
pub fn read_board(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut boards = read_boards(bytes, options)?.boards;
    if let Some(second) = boards.get(1) {
        return Err(ReadError::TwoBoards { line: second.line });
    }
    let only = boards.pop().ok_or(BoardError::Empty)?;
    // A `Reading` has no place for these, and without them it would be another puzzle.
    if only.wrap || only.goal.is_some_and(|goal| goal != Goal::Heads) {
        return Err(ReadError::MoreThanABoard);
    }
    only.reading
}

/// Reads every board in a text, in the forms that [`read_board`] takes, and from Coincube's game
/// and shelf files. There is at least one. A bad board has its own error, and costs no other.
///
/// ```
/// use coincube_solver::{ReadOptions, read_boards};
///
/// let text = b"Easy\n10\n01\n\nBroken\n10\n02";
/// let readings = read_boards(text, &ReadOptions::default())?;
/// assert_eq!(readings.boards[0].reading.clone()?.board.to_string(), "TH/HT");
/// assert!(readings.boards[1].reading.is_err());
/// assert_eq!(readings.remarks[0].to_string(), "Line 1 is read as a title: “Easy”");
/// # Ok::<(), coincube_solver::ReadError>(())
/// ```
pub fn read_boards(bytes: &[u8], options: &ReadOptions) -> Result<Readings, ReadError> {
    let text = decode::without_tags(decode::tidy(&decode_text(bytes)?));
    let mut readings = Reader::new(options).read_any_form(&text)?;
    read_usual_pairs(&mut readings.boards, &text, options)?;
    if readings.boards.is_empty() {
        return Err(why_no_board(&text));
    }
    readings.boards.sort_by_key(|found| found.line);
    if let Some(grid) = options.grid {
        readings.boards.iter_mut().for_each(|found| found.put_on(grid));
    }
    goal::join_to_boards(&mut readings);
    for found in readings.boards.iter().filter(|found| found.is_title_cut) {
        readings.remarks.push(Remark::new(found.line, Subject::LongTitle));
    }
    readings.remarks.sort_by_key(|remark| remark.line);
    Ok(readings)
}

/// What the forms share while one text is read.
struct Reader<'a> {
    options: &'a ReadOptions,
    splitter: Splitter,
}

impl<'a> Reader<'a> {
    fn new(options: &'a ReadOptions) -> Self {
        Self { options, splitter: Splitter::default() }
    }

    fn read_any_form(&mut self, text: &str) -> Result<Readings, ReadError> {
        if let Some(readings) = saved::read(text, self)? {
            return Ok(readings);
        }
        if let Some(readings) = flip::read(text, self) {
            return Ok(readings);
        }
        if let Some(readings) = nested::read(text, self)? {
            return Ok(readings);
        }
        Ok(table::read(text, self))
    }
}

/// A symbol for tails that suits some of the boards does not spoil those in a usual pair.
fn read_usual_pairs(
    boards: &mut [Found],
    text: &str,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let lacks_it = |found: &Found| matches!(found.reading, Err(ReadError::TailsAbsent(..)));
    if !boards.iter().any(lacks_it) || boards.iter().all(|found| found.reading.is_err()) {
        return Ok(());
    }
    let options = ReadOptions { tails: None, ..options.clone() };
    for (found, usual) in boards.iter_mut().zip(Reader::new(&options).read_any_form(text)?.boards) {
        if lacks_it(found) && usual.reading.is_ok() && usual.line == found.line {
            *found = usual;
        }
    }
    Ok(())
}

fn why_no_board(text: &str) -> ReadError {
    match text.lines().find(|line| line.contains(char::is_alphanumeric)) {
        Some(line) => ReadError::NoRows(excerpt(line.trim())),
        None => BoardError::Empty.into(),
    }
}
