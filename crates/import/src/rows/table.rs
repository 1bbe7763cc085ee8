//! Turns the lines of a board into its cells.

use super::blocks::Block;
use super::fields::{Fields, Folded};
use super::{Line, Role, labels, spacing};
use crate::faces::{self, Row};
use crate::reader::{Found, Reader};
use crate::settings::Setting;
use crate::symbols::{is_digits, symbol};
use crate::{Cause, Unread, remark};
use coincube_solver::{Board, Grid, MAX_CELLS};

const COLUMN_LABELS: &str = "Line # is read as column labels, not a row";
const ROW_LABELS: &str = "From line #, the first column is read as row labels";
const SLASHES: &str =
    "From line #, slashes are read as parting cells. For a board to a line, name each.";

pub fn read_all(blocks: &[Block], lines: &[Line], reader: &mut Reader) {
    // The header of a CSV file with a board in each record may name settings.
    let above = &lines[..blocks.first().map_or(0, |first| first.start)];
    let names_a_setting =
        |names: &Vec<&str>| names.iter().any(|it| Setting::named(it, "1", 0).is_some());
    let mut headers = above.iter().map(|line| Fields::of(line.text).texts);
    let header = headers.rfind(names_a_setting).unwrap_or_default();
    for block in blocks {
        let (first, next) = (&lines[block.start], lines.get(block.end));
        let bar = |line: &Line| line.text.find(" | ").filter(|_| !line.text.contains([':', '/']));
        let is_lined_up = |next: &Line| next.touches(first) && bar(next) == bar(first);
        let read = match Folded::of(first.text).filter(|_| block.len() == 1) {
            // `TH | HT` above `TT | HH` may be a board on each line, or two across.
            Some(_) if bar(first).is_some() && next.is_some_and(is_lined_up) => {
                return reader
                    .add(Found::new(first.number, Err(Cause::SideBySide.at(first.number))));
            }
            Some(folded) => {
                read_folded(folded, first.number, &header, reader);
                continue;
            }
            None => read_table(&lines[block.clone()], blocks.len() > 1, reader),
        };
        read.unwrap_or_else(|unread| reader.add(Found::new(first.number, Err(unread))));
    }
}

fn read_folded(folded: Folded, line: usize, header: &[&str], reader: &mut Reader) {
    let mut found =
        faces::read(folded.rows.into_iter().map(|cells| Row { line, cells }).collect(), reader);
    found.set_title(folded.name);
    for (at, &field) in folded.record.iter().enumerate() {
        match header.get(at).and_then(|name| Setting::named(name, field, line)) {
            Some(setting) => found.settings.add(setting),
            None if field.is_empty() || field.contains('/') || field == folded.name => {}
            None => reader.remark(line, remark::SKIPPED_VALUE, field),
        }
    }
    reader.add(found);
}

fn read_table(lines: &[Line], has_others: bool, reader: &mut Reader) -> Result<(), Unread> {
    let mut lines: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    if lines.len() > 2 * MAX_CELLS {
        return Err(Cause::TooManyCells.at(lines[0].number));
    }
    let mut fields: Vec<Fields> = lines.iter().map(|line| Fields::of(line.text)).collect();
    // Letters may name the columns from below, as on a chessboard, or from a line of their own.
    let last = labels::names(&fields[fields.len() - 1]);
    let are_letters = labels::count_up(&last) && !last.into_iter().any(|it| is_digits(&symbol(it)));
    if are_letters && (lines.len() > 1 || has_others) {
        fields.pop();
        lines.pop().inspect(|line| reader.remark(line.number, COLUMN_LABELS, line.text));
    }
    if fields.iter().flat_map(|row| &row.texts).all(|text| text.is_empty()) {
        return Ok(());
    }
    let (has_top_row, has_first_column) =
        labels::find(&fields, reader.options.labels, reader.most_faces())?;
    if has_top_row {
        let sentence = if labels::is_size(&fields) { remark::SIZE } else { COLUMN_LABELS };
        fields.remove(0);
        reader.remark(lines[0].number, sentence, lines.remove(0).text);
    }
    let line = lines[0].number;
    let marked = fields.iter().map(|row| row.label).filter(|label| !label.is_empty()).collect();
    let row_labels = if has_first_column { labels::first_column(&fields) } else { marked };
    if !row_labels.is_empty() {
        reader.remark(line, ROW_LABELS, &row_labels.join(" "));
    }
    let has_slashes = |row: &Fields| row.delimiter == Some('/') && !row.texts.contains(&"");
    if fields.len() > 1 && fields.iter().all(has_slashes) {
        reader.remark(line, SLASHES, "");
    }

    let is_sheet = fields.iter().any(|row| row.delimiter.is_some());
    let cells = fields.into_iter().map(|row| row.cells(has_first_column.into()));
    let mut rows: Vec<Row> =
        lines.iter().zip(cells).map(|(it, cells)| Row { line: it.number, cells }).collect();
    let is_rectangle = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    // The labels 9 and 10 may push their rows out of line.
    let is_picture = !is_sheet && (row_labels.is_empty() || !is_rectangle);
    let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let grid = if is_picture { spacing::arrange(&texts, &mut rows, reader)? } else { Grid::Square };
    let is_parted = is_sheet && is_rectangle && reader.options.empty.is_none();
    for rows in if is_parted { side_by_side(rows) } else { vec![rows] } {
        let mut found = faces::read(rows, reader);
        let on_grid = |board: Board| board.on_grid(grid).map_err(|why| Cause::Board(why).at(line));
        found.board = found.board.and_then(on_grid);
        reader.add(found);
    }
    Ok(())
}

/// Cuts a spreadsheet at each empty column that has a grid on both sides.
fn side_by_side<'a>(rows: Vec<Row<'a>>) -> Vec<Vec<Row<'a>>> {
    let is_used = |column: &usize| rows.iter().any(|row| !row.cells[*column].is_empty());
    let used: Vec<usize> = (0..rows[0].cells.len()).filter(is_used).collect();
    let spans: Vec<&[usize]> = used.chunk_by(|left, right| left + 1 == *right).collect();
    let are_grids = rows.len() > 1 && spans.len() > 1 && spans.iter().all(|span| span.len() > 1);
    // Beside one symbol, an empty column may be a column of heads.
    if !are_grids || faces::tally(&rows).len() < 2 {
        return vec![rows];
    }
    let cut = |row: &Row<'a>, span: &[usize]| Row {
        line: row.line,
        cells: row.cells[span[0]..][..span.len()].to_vec(),
    };
    spans.into_iter().map(|span| rows.iter().map(|row| cut(row, span)).collect()).collect()
}
