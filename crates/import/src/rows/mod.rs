//! The grammar of rows: each line is a row of cells, a whole board, or something else.
//!
//! `marks` takes off quote and comment marks. `roles` tells rows from words, `numbers` tells them
//! from sizes, and `blocks` groups them into boards. `table` finds each board's cells, with the
//! help of `fields`, `labels` and `spacing`.

mod blocks;
mod fields;
mod labels;
mod marks;
mod neighbours;
mod numbers;
mod roles;
mod spacing;
mod table;

use crate::Cause;
use crate::headings::{Note, NoteKind};
use crate::reader::{Found, Reader};

/// A board that is written in words on one line is shorter than this.
const MAX_LINE_BYTES: usize = 150_000;

/// A line that is not blank.
struct Line<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
    role: Role,
    /// How many cells it would have as a row.
    width: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Nothing has shown it to be a row so far.
    Open,
    /// A heading or a setting, whatever stands beside it.
    Words,
    Row,
    /// A whole board.
    Board,
    /// A spreadsheet's empty cells.
    Empty,
    /// Only dashes, which may be heads.
    Dashes,
    Ruled,
    Size,
    Count,
}

impl Line<'_> {
    fn touches(&self, other: &Self) -> bool {
        self.number.abs_diff(other.number) == 1
    }

    fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }
}

/// Adds the boards to `reader`, and the lines of words to `notes`. If it `needs_a_board`, it takes
/// the least likeness to a row, so that the message can say what is wrong with it.
pub fn read<'a>(
    text: &'a str,
    needs_a_board: bool,
    notes: &mut Vec<Note<'a>>,
    reader: &mut Reader,
) {
    let numbered = (1..).zip(text.lines()).filter(|(_, text)| !text.trim_matches(' ').is_empty());
    let line = |(number, text)| Line { number, text, role: Role::Open, width: 0 };
    // Lists that grow by doubling would take more than twice the room.
    let mut lines = Vec::with_capacity(numbered.clone().count());
    lines.extend(numbered.map(line));
    for long in lines.extract_if(.., |line| line.text.len() > MAX_LINE_BYTES) {
        reader.add(Found::new(long.number, Err(Cause::TooManyCells.at(long.number))));
    }
    marks::strip(&mut lines, reader);
    roles::assign(&mut lines, needs_a_board, reader);
    numbers::mark_numbering(&mut lines);
    numbers::mark_sizes(&mut lines, reader.most_faces());
    match blocks::find(&mut lines, reader) {
        Ok(blocks) => table::read_all(&blocks, &lines, reader),
        Err(unread) => reader.add(Found::new(lines[0].number, Err(unread))),
    }
    notes.reserve_exact(
        lines.iter().filter(|line| !matches!(line.role, Role::Row | Role::Board)).count(),
    );
    for Line { number, text, role, .. } in lines {
        match role {
            Role::Row | Role::Board | Role::Empty => {}
            Role::Open | Role::Words => notes.push(Note::words(number, text)),
            Role::Size => notes.push(Note { line: number, text, kind: NoteKind::Size }),
            Role::Dashes | Role::Ruled => {
                reader.remark(number, "Line # is skipped as formatting", text)
            }
            Role::Count => reader.remark(number, "Line # is read as the number of boards", text),
        }
    }
}
