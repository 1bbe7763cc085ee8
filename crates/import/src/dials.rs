//! Boards of digits, whose coins have more than two faces.
//!
//! A setting reaches its board only after the cells are read. So dials are first read with ten
//! faces, and get their own number later.

use crate::faces::{Row, common_width, tally, without_margins};
use crate::headings::Note;
use crate::question::ask;
use crate::reader::{Found, Reader};
use crate::settings::{FACES, Setting};
use crate::symbols::{digit, is_blank, is_dot, symbol};
use crate::{Answer, Cause, Choice, EmptyCells, Unread};
use coincube_solver::{Board, BoardError, MAX_FACES, excerpt};

/// A question offers the least number of faces that fits, and the next few.
const NUMBERS_OFFERED: usize = 3;

pub fn number_of_faces(text: &str) -> Option<usize> {
    text.parse().ok().filter(|faces| (2..=MAX_FACES).contains(faces))
}

/// The most faces that any setting gives, whether it has reached a board yet or not.
pub fn most_faces_named(boards: &[Box<Found>], notes: &[Note]) -> Option<usize> {
    let number = |setting: &Setting| {
        number_of_faces(setting.value.as_deref().ok().filter(|_| setting.name == FACES)?)
    };
    let of_boards = boards.iter().filter_map(|found| number(found.settings.get(FACES)?));
    let notes = notes.iter().filter(|note| note.text.to_ascii_lowercase().contains("faces"));
    notes.flat_map(Note::settings).filter_map(|setting| number(&setting)).chain(of_boards).max()
}

pub fn read(rows: &[Row], faces: usize, reader: &mut Reader) -> Result<Board, Unread> {
    let (line, limit) = (rows[0].line, reader.options.faces.unwrap_or(MAX_FACES));
    let is_empty = |cell: &str| cell.is_empty() || is_dot(cell);
    let fits =
        |it: &str| is_dot(it) || is_blank(&symbol(it)) || digit(it).is_some_and(|it| it < limit);
    for (row, Row { line, cells }) in (1..).zip(rows) {
        if let Some(at) = cells.iter().position(|cell| !fits(cell)) {
            let error =
                BoardError::Digit { symbol: excerpt(cells[at]), faces, row, column: at + 1 };
            return Err(Cause::Board(error).at(*line));
        }
    }
    let mut inside = without_margins(rows);
    let has_empty = inside.iter().any(|cells| cells.iter().any(|cell| is_empty(cell)));
    let has_zero = tally(rows).symbols().any(|it| it == "0");
    let empty = match reader.options.empty {
        Some(EmptyCells::Coins) if !has_zero => Some(0),
        None if has_empty && !has_zero => {
            let text = "No dial here shows 0. Does an empty cell or a dot mean 0, or no dial?";
            let choices =
                [("It means 0", EmptyCells::Coins), ("It means no dial", EmptyCells::Holes)];
            return Err(ask(
                text.into(),
                choices.map(|(label, it)| (label.into(), Answer::Empty(it))),
            ));
        }
        _ => None,
    };
    // Where empty cells are dials, the margins are part of the board.
    if empty.is_some() {
        inside = rows.iter().map(|row| &row.cells[..]).collect();
    }
    let position = |row: usize, column: usize| {
        let cell = inside[row][column];
        if is_empty(cell) { empty } else { digit(cell) }
    };
    Board::from_positions(inside.len(), common_width(&inside, rows)?, MAX_FACES, position)
        .map_err(|error| Cause::Board(error).at(line))
}

/// The same digits on coins with this many faces. Heads and tails are no digits.
pub fn with_faces(board: Board, faces: usize) -> Result<Board, BoardError> {
    if board.faces() == faces {
        return Ok(board);
    }
    let first = board.coins().ones().find_map(|cell| Some((board.place(cell), board.face(cell)?)));
    if let Some(((row, column), face)) = first.filter(|_| !board.has_dials()) {
        let symbol = face.name().into();
        return Err(BoardError::Digit { symbol, faces, row: row + 1, column: column + 1 });
    }
    let position = |row, column| board.position(board.coin_at(row, column)?);
    Board::from_positions(board.rows(), board.columns(), faces, position)?.on_grid(board.grid())
}

/// Where digits make no board of two faces, this asks how many they have. `unread` says why not.
pub fn ask_for_faces(unread: Unread, largest_digit: usize) -> Unread {
    let numbers = (largest_digit + 1..=MAX_FACES).take(NUMBERS_OFFERED);
    let choices = numbers.map(|faces| (format!("Each has {faces} faces"), Answer::Faces(faces)));
    let error = match unread {
        Unread::Error(error) => error,
        Unread::Question(mut question) => {
            question.text += " Or are these dials, with more than two faces?";
            question.choices.extend(choices.map(|(label, answer)| Choice { label, answer }));
            return Unread::Question(question);
        }
    };
    let fact = match &error.cause {
        Cause::ThirdSymbol { symbol, row, column } => {
            format!("Found {symbol} at row {row}, column {column}")
        }
        Cause::ManySymbols(_) => format!("The digits go up to {largest_digit}"),
        _ => return Unread::Error(error),
    };
    let text = format!(
        "Line {}: {fact}. Only two faces are supported unless their number is given. If these are \
         dials, how many faces does each have?",
        error.line.unwrap_or(1)
    );
    ask(text, choices)
}
