//! What the spaces in a picture mean: indents, missing coins, or a shape that is no grid.

use super::line::Line;
use crate::text::read::faces::Row;
use crate::text::read::remark::Subject;
use crate::text::read::symbols::is_one_character;
use crate::text::read::{EmptyCells, ReadError, ReadOptions, Remark};
use crate::{BoardError, Grid, MAX_CELLS};
use alloc::{vec, vec::Vec};

const TAB_STOP: usize = 8;

/// The `rows` in half-columns, if these `lines` draw coins that are packed hexagonally.
pub(super) fn stagger<'a>(
    lines: &[&Line<'a>],
    rows: &[Row<'a>],
    options: &ReadOptions,
    remarks: &mut Vec<Remark>,
) -> Result<Option<Vec<Row<'a>>>, ReadError> {
    let Some(picture) = Picture::of(lines, rows) else { return Ok(None) };
    let is_spaced_row = rows.len() == 1 && picture.pitch == 2 && !rows[0].contains(&"_");
    match options.grid {
        Some(Grid::Hex) if picture.is_staggered() || is_spaced_row => {}
        None if options.empty.is_none()
            && matches!(picture.meaning(), Err(ReadError::Staggered)) =>
        {
            remarks.push(Remark::new(lines[0].number, Subject::Staggered));
        }
        _ => return Ok(None),
    }
    picture.spread_by(picture.pitch / 2, rows).map(Some)
}

/// The `rows` of these `lines`, with an empty cell wherever a space is a missing coin.
pub(super) fn arrange<'a>(
    lines: &[&Line<'a>],
    rows: Vec<Row<'a>>,
    options: &ReadOptions,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Row<'a>>, ReadError> {
    let Some(picture) = Picture::of(lines, &rows) else { return Ok(rows) };
    let are_holes_given = options.empty == Some(EmptyCells::Holes);
    let meaning = match picture.meaning() {
        Err(ReadError::UnclearSpaces | ReadError::Staggered | ReadError::DrawnRing)
            if are_holes_given =>
        {
            Meaning::Holes
        }
        meaning => meaning?,
    };
    match meaning {
        Meaning::Layout => Ok(rows),
        Meaning::StrayIndent { row } => {
            remarks.push(Remark::new(lines[row].number, Subject::Indent));
            Ok(rows)
        }
        Meaning::Holes => {
            // Beside one symbol they may be coins, and the user is asked.
            if rows.iter().flatten().any(|cell| *cell != rows[0][0]) {
                remarks.push(Remark::new(lines[0].number, Subject::SpacesAsHoles));
            }
            picture.spread(&rows)
        }
    }
}

enum Meaning {
    Layout,
    /// One row is out of line with the rest, as the first often is after a paste.
    StrayIndent {
        row: usize,
    },
    Holes,
}

struct Picture {
    /// For each row, how far each cell is from the picture's left edge, in characters.
    places: Vec<Vec<usize>>,
    /// The least distance between two cells of a row.
    pitch: usize,
    /// Whether every line ends at the same place, spaces included.
    is_padded: bool,
}

impl Picture {
    /// `None` if the places of the cells say nothing, or cannot be known.
    fn of(lines: &[&Line], rows: &[Row]) -> Option<Self> {
        let is_drawn = lines.iter().all(|line| line.delimiter.is_none())
            && rows.iter().all(|row| !row.is_empty() && row.iter().all(|cell| is_narrow(cell)));
        // The labels 9 and 10 may push their rows out of line.
        let is_labelled = lines[0].width() > rows[0].len();
        if !is_drawn || (is_labelled && all_equal(rows.iter().map(Vec::len))) {
            return None;
        }
        let mut places: Vec<Vec<usize>> =
            lines.iter().zip(rows).map(|(line, row)| places_in(line.text, row)).collect();
        let left = places.iter().map(|row| row[0]).min()?;
        places.iter_mut().flatten().for_each(|place| *place -= left);
        let pitch = places.iter().flat_map(|row| gaps(row)).min().unwrap_or(1);
        let is_padded = all_equal(lines.iter().map(|line| line.text.chars().count()));
        Some(Self { places, pitch, is_padded })
    }

    fn meaning(&self) -> Result<Meaning, ReadError> {
        let rows = &self.places;
        let are_even = rows.iter().all(|row| all_equal(gaps(row)));
        let are_flush = rows.iter().all(|row| row[0] == 0);
        let are_equally_long = all_equal(rows.iter().map(Vec::len));
        let are_gapless = rows.iter().flat_map(|row| gaps(row)).all(|gap| gap == self.pitch);

        if self.is_ring() {
            return Err(ReadError::DrawnRing);
        }
        if self.is_staggered() && (rows.len() > 2 || !are_equally_long) {
            return Err(ReadError::Staggered);
        }
        if !are_equally_long {
            // A row that only stops short is more often a slip, and is refused later.
            let is_slip = are_flush && (are_gapless || !self.is_on_grid()) && !self.is_padded;
            return match (is_slip, self.is_on_grid()) {
                (true, _) => Ok(Meaning::Layout),
                (false, true) => Ok(Meaning::Holes),
                (false, false) => Err(ReadError::NotLinedUp),
            };
        }
        if are_flush && (are_even || !self.is_on_grid()) {
            return Ok(Meaning::Layout);
        }
        if self.is_padded && self.is_on_grid() && !all_equal(rows.iter()) {
            return Ok(Meaning::Holes);
        }
        match self.only_row_out_of_line() {
            Some(row) if are_gapless => Ok(Meaning::StrayIndent { row }),
            _ if self.is_on_grid() => Err(ReadError::UnclearSpaces),
            _ => Err(ReadError::NotLinedUp),
        }
    }

    fn is_on_grid(&self) -> bool {
        self.places.iter().flatten().all(|place| place.is_multiple_of(self.pitch))
    }

    /// Whether each row is half a cell out of line with the one above.
    fn is_staggered(&self) -> bool {
        let is_in_step = |row: &Vec<usize>| gaps(row).all(|gap| gap.is_multiple_of(self.pitch));
        let is_half_off =
            |pair: &[Vec<usize>]| 2 * (pair[0][0].abs_diff(pair[1][0]) % self.pitch) == self.pitch;
        self.places.len() > 1
            && self.places.iter().all(is_in_step)
            && self.places.windows(2).all(is_half_off)
    }

    /// Whether spaced coins stand around an empty middle, with none in the corners.
    fn is_ring(&self) -> bool {
        let [top, sides @ .., bottom] = &self.places[..] else { return false };
        let is_hollow = |row: &Vec<usize>| matches!(row[..], [left, right] if right - left > 2);
        let is_wider = |row: &Vec<usize>| row[0] < top[0].min(bottom[0]);
        self.pitch > 1 && sides.iter().all(is_hollow) && sides.iter().any(is_wider)
    }

    fn only_row_out_of_line(&self) -> Option<usize> {
        let indents: Vec<usize> = self.places.iter().map(|row| row[0]).collect();
        // Of any two rows, one has the usual indent.
        indents.iter().rev().take(2).find_map(|&usual| {
            let mut others = (0..indents.len()).filter(|&row| indents[row] != usual);
            others.next().filter(|_| others.next().is_none())
        })
    }

    fn spread<'a>(&self, rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
        let step = self.places.iter().flatten().fold(self.pitch, |step, &place| gcd(step, place));
        self.spread_by(step, rows)
    }

    /// With a cell for every `step` characters.
    fn spread_by<'a>(&self, step: usize, rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
        let columns = self.places.iter().flatten().max().map_or(0, |last| last / step + 1);
        // Checked now, because a few long lines among many short ones would fill the memory.
        if columns.saturating_mul(rows.len()) > MAX_CELLS {
            return Err(BoardError::TooLarge { rows: rows.len(), columns }.into());
        }
        let mut spread = vec![vec![""; columns]; rows.len()];
        for (row, places) in self.places.iter().enumerate() {
            for (cell, place) in rows[row].iter().zip(places) {
                spread[row][place / step] = cell;
            }
        }
        Ok(spread)
    }
}

/// Whether the cell takes as much room as a space does. An emoji takes more, by an unknown amount.
fn is_narrow(cell: &str) -> bool {
    is_one_character(cell) && !cell.starts_with(|c: char| c >= '⚪')
}

/// Where the `cells`, which are slices of `line` in order, stand in it.
fn places_in(line: &str, cells: &[&str]) -> Vec<usize> {
    let mut cells = cells.iter().peekable();
    let mut places = Vec::new();
    let mut place = 0;
    for (at, c) in line.char_indices() {
        if cells.next_if(|cell| cell.as_ptr() == line[at..].as_ptr()).is_some() {
            places.push(place);
        }
        place = if c == '\t' { (place / TAB_STOP + 1) * TAB_STOP } else { place + 1 };
    }
    places
}

fn gaps(places: &[usize]) -> impl Iterator<Item = usize> {
    places.windows(2).map(|pair| pair[1] - pair[0])
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
