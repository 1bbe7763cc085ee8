//! Boards with a row on each line, or a whole board on each line.
//!
//! 1. `marks` takes off a quote or comment mark that every row has.
//! 2. `line` splits each line into cells, and `folded` into rows where it holds several.
//! 3. `alphabet` finds the symbols that the boards are written in.
//! 4. `classify` gives every line a role. One that could be a row is a row, even a bad one.
//! 5. `blocks` groups the rows into boards, by gaps and by `numbers`.
//! 6. `labels`, `spacing` and `sheet` turn each block into rectangles of cells.

mod alphabet;
mod blocks;
mod classify;
mod folded;
mod headings;
mod labels;
mod likeness;
mod line;
mod marks;
mod numbers;
mod sheet;
mod spacing;

use super::faces::{self, Row};
use super::remark::Subject;
use super::{EmptyCells, Found, ReadError, Reader, Readings, Remark};
use crate::Grid;
use alloc::{collections::BTreeMap, vec, vec::Vec};
use blocks::Block;
use classify::Role;
use sheet::side_by_side;

/// There may be no board at all.
pub(super) fn read(text: &str, reader: &mut Reader) -> Readings {
    read_around(Vec::new(), text, reader)
}

/// Reads the lines that another form has left, and gives its `boards` the titles above them.
pub(super) fn read_around(mut boards: Vec<Found>, text: &str, reader: &mut Reader) -> Readings {
    let mut remarks = Vec::new();
    let texts = marks::strip(text, &mut reader.splitter, &mut remarks);
    let lines = line::split(&texts, &mut reader.splitter);
    let mut roles = classify::roles(&lines, reader.options);
    for block in blocks::group(&lines, &mut roles, &mut remarks) {
        boards.extend(read_block(&block, reader, &mut remarks));
    }
    boards.sort_by_key(|found| found.line);

    let titles = titles(&boards, &roles);
    for (line, role) in lines.iter().zip(roles) {
        let subject = match role {
            Role::Blank | Role::Row => continue,
            Role::Words if titles.contains_key(&line.number) => Subject::Title,
            Role::Words | Role::Number => Subject::Note,
            Role::Size => Subject::Size,
            Role::Count => Subject::Count,
            Role::Labels => Subject::ColumnLabels,
            Role::Border | Role::Divider => Subject::Border,
        };
        remarks.push(Remark::quoting(line.number, subject, line.text));
    }
    for (number, board) in titles {
        boards[board].set_title(lines[number - 1].as_title());
    }
    Readings { boards, remarks }
}

fn read_block(block: &Block, reader: &Reader, remarks: &mut Vec<Remark>) -> Vec<Found> {
    let first = block.rows[0];
    let (rows, grid) = match cells_of(block, reader, remarks) {
        Ok(cells) => cells,
        Err(error) => return vec![Found::new(first.number, Err(error))],
    };
    let mut options = reader.options.clone();
    // The cells between the coins of a hexagonal board are never coins themselves.
    if grid == Grid::Hex || options.grid == Some(Grid::Hex) {
        options.empty = Some(EmptyCells::Holes);
    }
    let is_sheet = first.delimiter.is_some() && options.empty.is_none();
    let tables = if is_sheet { side_by_side(rows) } else { vec![rows] };
    let read = |table| faces::read(first.number, table, &options, remarks);
    let mut boards: Vec<Found> = tables.into_iter().map(read).collect();

    let found = &mut boards[0];
    found.put_on(grid);
    if let (Some(size), Ok(reading)) = (block.size, &found.reading)
        && let Err(error) = numbers::check_size(size, &reading.board, block.rows.len())
    {
        found.reading = Err(error);
    }
    if let Some(folded) = block.folded() {
        found.set_title(folded.name.unwrap_or(""));
        let skipped = |text| Remark::quoting(first.number, Subject::Field, text);
        remarks.extend(folded.other_fields.iter().copied().map(skipped));
    }
    boards
}

fn cells_of<'a>(
    block: &Block<'a>,
    reader: &Reader,
    remarks: &mut Vec<Remark>,
) -> Result<(Vec<Row<'a>>, Grid), ReadError> {
    if let Some(doubt) = &block.doubt {
        return Err(doubt.clone());
    }
    if let Some(folded) = block.folded() {
        return Ok((folded.rows.clone(), Grid::Square));
    }
    let (lines, rows) = labels::strip(block, remarks)?;
    if lines.len() > 1 && lines.iter().all(|line| line.delimiter == Some('/') && line.is_column()) {
        remarks.push(Remark::new(lines[0].number, Subject::SlashesBetweenCells));
    }
    match spacing::stagger(lines, &rows, reader.options, remarks)? {
        Some(staggered) => Ok((staggered, Grid::Hex)),
        None => Ok((spacing::arrange(lines, rows, reader.options, remarks)?, Grid::Square)),
    }
}

/// The line of each title, with the place of its board. A text's only board has the first words
/// above it, and one of several has the nearest.
fn titles(boards: &[Found], roles: &[Role]) -> BTreeMap<usize, usize> {
    let mut titles = BTreeMap::new();
    let mut previous_line = 0;
    for (place, found) in boards.iter().enumerate() {
        let above = (previous_line + 1..found.line).rev();
        let since_last_row = above.take_while(|number| roles[number - 1] != Role::Row);
        let mut words = since_last_row.filter(|number| roles[number - 1] == Role::Words);
        let title = if boards.len() == 1 { words.last() } else { words.next() };
        if let Some(number) = title.filter(|_| found.title.is_none()) {
            titles.insert(number, place);
        }
        previous_line = found.line;
    }
    titles
}
