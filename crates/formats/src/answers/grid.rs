//! The column's notation: a grid with each move's letter on the coin that it is named for.
//!
//! Cells are parted by spaces, `.` is no move, and the letters on one coin run together. A rule
//! with one move for each coin has no letters, and `X` marks its presses.

use coincube_solver::{Grid, Mark, Moves, counted};

const NO_MOVE: &str = ".";
const HOLE: &str = "_";
const BETWEEN_LETTERS: [char; 2] = ['/', '+'];
const PRESS: &str = "X";

/// The letters on each cell. `None` if a move has no coin, or no single letter, to be written with.
pub fn letters(moves: &Moves, presses: &[usize]) -> Option<Vec<String>> {
    let mut cells = vec![String::new(); moves.shape().cells()];
    for &id in presses {
        let pressed = &moves.all()[id];
        cells[pressed.anchor] += &match pressed.mark {
            Mark::Only => PRESS.into(),
            mark => Some(mark.letters()).filter(|letters| letters.len() == 1)?,
        };
    }
    Some(cells)
}

/// A line for each row, with the columns lined up.
pub fn write(moves: &Moves, presses: &[usize]) -> Option<String> {
    let shape = moves.shape();
    let letters = letters(moves, presses)?;
    let width = letters.iter().map(String::len).max().unwrap_or(0).max(1);
    let mut lines = vec![String::new(); shape.rows()];
    for (cell, letters) in letters.iter().enumerate() {
        let text = match letters.as_str() {
            // Packed coins are written in half-columns, and most of those are empty.
            _ if !shape.coins().get(cell) && shape.grid() == Grid::Hex => "",
            _ if !shape.coins().get(cell) => HOLE,
            "" => NO_MOVE,
            letters => letters,
        };
        let line = &mut lines[cell / shape.columns()];
        *line += text;
        *line += &" ".repeat(width + 1 - text.len());
    }
    // A blank line would end the grid.
    let row = |line: &String| {
        if line.trim().is_empty() { HOLE.into() } else { line.trim_end().to_owned() }
    };
    Some(lines.iter().map(row).collect::<Vec<String>>().join("\n"))
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, NO_MOVE | HOLE | "-" | "·")
}

/// The cells of a line, if it can be a row of a grid. A move's name has a digit, and a cell has none.
pub(super) fn row_in<'a>(line: &'a str, moves: &Moves) -> Option<Vec<&'a str>> {
    let mut cells: Vec<&str> = line.split_whitespace().collect();
    if let [run] = cells[..]
        && run.contains(NO_MOVE)
    {
        cells = run.split_inclusive(|_| true).collect();
    }
    let is_letters = |cell: &str| {
        cell.split(BETWEEN_LETTERS).all(|run| !run.is_empty() && run.chars().all(|letter| letter.is_ascii_alphabetic()))
            // Words are not letters run together.
            && (cell.len() == 1 || !cell.contains(|letter: char| letter.is_ascii_lowercase()))
    };
    let is_row = !cells.is_empty() && cells.iter().all(|cell| is_blank(cell) || is_letters(cell));
    (is_row && moves.switches().is_empty()).then_some(cells)
}

/// A row has a cell for each column, or for each of its coins.
pub(super) fn read(rows: &[Vec<&str>], moves: &Moves) -> Result<Vec<usize>, String> {
    let shape = moves.shape();
    if rows.len() != shape.rows() {
        return Err(format!(
            "The grid has {}, and the board has {}.",
            counted(rows.len(), "row"),
            shape.rows()
        ));
    }
    let mut presses = Vec::new();
    for (row, written) in rows.iter().enumerate() {
        let mut cells: Vec<usize> = (row * shape.columns()..(row + 1) * shape.columns()).collect();
        if written.len() != cells.len() {
            cells.retain(|&cell| shape.coins().get(cell));
        }
        if written.len() != cells.len() && *written != [HOLE] {
            let (number, found, coins) = (row + 1, counted(written.len(), "cell"), cells.len());
            return Err(format!(
                "Row {number} of the grid has {found}, and the board’s has {coins}."
            ));
        }
        for (text, cell) in written.iter().zip(cells).filter(|(text, _)| !is_blank(text)) {
            let coin = shape.cell_name(cell);
            for letter in
                text.to_ascii_uppercase().replace(BETWEEN_LETTERS, "").split_inclusive(|_| true)
            {
                let unlettered = || moves.named(&coin).filter(|_| letter == PRESS);
                let id = moves.named(&format!("{letter}{coin}")).or_else(unlettered);
                presses
                    .push(id.ok_or_else(|| format!("No {letter} move can be played on {coin}."))?);
            }
        }
    }
    Ok(presses)
}
