//! What the spaces in a picture mean: indents, missing coins, or a hexagonal grid.

use crate::faces::Row;
use crate::question::ask;
use crate::reader::Reader;
use crate::text::offset_in;
use crate::{Answer, Cause, EmptyCells, Unread, Width};
use coincube_solver::{Grid, MAX_CELLS};

const TAB_STOP: usize = 8;

/// For each row, how far each cell is from the picture's left edge, in characters.
type Places = [Vec<usize>];

/// Puts a cell in `rows` wherever a space in their `texts` is a missing coin, and gives the grid.
pub fn arrange(texts: &[&str], rows: &mut [Row], reader: &mut Reader) -> Result<Grid, Unread> {
    // Words and emoji take an unknown amount of room.
    let is_narrow = |cell: &&str| cell.chars().count() == 1 && *cell < "⚪";
    if !rows.iter().all(|row| !row.cells.is_empty() && row.cells.iter().all(is_narrow)) {
        return Ok(Grid::Square);
    }
    let mut places: Vec<Vec<usize>> =
        texts.iter().zip(&*rows).map(|(text, row)| places_in(text, &row.cells)).collect();
    let left = places.iter().map(|row| row[0]).min().unwrap_or(0);
    places.iter_mut().flatten().for_each(|place| *place -= left);
    let (line, options) = (rows[0].line, reader.options);
    let pitch = gaps(&places).min().unwrap_or(1);
    let are_flush = places.iter().all(|row| row[0] == 0);
    let are_equally_long = all_equal(places.iter().map(Vec::len));
    let are_gapless = gaps(&places).all(|gap| gap == pitch);
    let is_padded = all_equal(texts.iter().map(|text| text.chars().count()));
    let is_on_grid = places.iter().flatten().all(|place| place.is_multiple_of(pitch));
    let is_half_off = |pair: &Places| 2 * (pair[0][0].abs_diff(pair[1][0]) % pitch) == pitch;
    let is_staggered =
        gaps(&places).all(|gap| gap.is_multiple_of(pitch)) && places.windows(2).all(is_half_off);
    let looks_hexagonal =
        is_staggered && (rows.len() > 2 || !are_equally_long) && !is_ring(&places);

    let is_hex = match options.grid {
        Some(grid) => {
            grid == Grid::Hex && is_staggered && pitch.is_multiple_of(2) && !texts[0].contains('_')
        }
        None => looks_hexagonal && options.empty.is_none(),
    };
    if is_hex {
        reader.remark(line, "From line #, the staggered rows are read as a hexagonal grid.", "");
        // The cells between the coins of a hexagonal board are never coins themselves.
        return spread(&places, pitch / 2, "_", rows).map(|()| Grid::Hex);
    }
    // A row that only stops short is more often a slip, and is refused later.
    let are_even = places.chunks(1).all(|row| all_equal(gaps(row)));
    let is_layout = if are_equally_long {
        are_even || !is_on_grid
    } else {
        (are_gapless || !is_on_grid) && !is_padded
    };
    let stray = only_row_out_of_line(&places)
        .filter(|_| are_equally_long && are_gapless && !(is_padded && is_on_grid));
    let is_in_groups = |text: &&str| {
        text.trim().contains(' ') && all_equal(text.split_whitespace().map(str::len)) && pitch == 1
    };
    let is_unclear = all_equal(places.iter())
        || (!is_padded && (are_equally_long || texts.iter().all(is_in_groups)));
    let doubt = match stray {
        _ if is_ring(&places) => {
            "The rows do not line up, and seem to draw a ring. A ring is one row \
             with wrapped edges."
        }
        _ if looks_hexagonal => {
            "The rows are staggered, as on a hexagonal grid, which the options given rule out."
        }
        _ if are_flush && is_layout => return Ok(Grid::Square),
        Some(row) => {
            reader.remark(
                rows[row].line,
                "The indent of line # is ignored. Write _ for each missing coin.",
                "",
            );
            return Ok(Grid::Square);
        }
        _ if !is_on_grid => return Err(Cause::NotLinedUp.at(line)),
        _ if is_unclear => {
            "The spaces here may be missing coins, or only layout. Boards go one under another."
        }
        _ => "",
    };
    let width = Width::Cells(places[0].len());
    if doubt.is_empty() || options.empty == Some(EmptyCells::Holes) {
        // Beside one symbol they may be coins, and the user is asked.
        if crate::faces::tally(rows).len() > 1 {
            reader.remark(line, "From line #, spaces are read as missing coins.", "");
        }
        let fits = |step: &usize| places.iter().flatten().all(|it| it.is_multiple_of(*step));
        let step = [pitch, (pitch / 2).max(1)].into_iter().find(fits);
        spread(&places, step.unwrap_or(1), "", rows)?;
    } else if !are_equally_long || options.width != Some(width) {
        let holes = ("Spaces are missing coins".into(), Answer::Empty(EmptyCells::Holes));
        let layout =
            are_equally_long.then(|| ("Spaces are only layout".into(), Answer::Width(width)));
        let mut unread = ask(doubt.into(), [holes].into_iter().chain(layout));
        if let Unread::Question(question) = &mut unread {
            question.suggestion =
                is_ring(&places).then_some("wrap").or(looks_hexagonal.then_some("grid hex"));
        }
        return Err(unread);
    }
    Ok(Grid::Square)
}

/// Whether spaced coins stand around an empty middle, with none in the corners.
fn is_ring(places: &Places) -> bool {
    let [top, sides @ .., bottom] = places else { return false };
    let is_hollow = |row: &Vec<usize>| matches!(row[..], [left, right] if right - left > 2);
    let is_wider = |row: &Vec<usize>| row[0] < top[0].min(bottom[0]);
    gaps(places).all(|gap| gap > 1) && sides.iter().all(is_hollow) && sides.iter().any(is_wider)
}

/// After a paste, the first row has often lost its indent. Of any two rows, one has the usual one.
fn only_row_out_of_line(places: &Places) -> Option<usize> {
    places.iter().rev().take(2).find_map(|usual| {
        let mut others = (0..places.len()).filter(|&row| places[row][0] != usual[0]);
        others.next().filter(|_| others.next().is_none())
    })
}

/// Gives each row a cell for every `step` characters, with `space` where none is drawn.
fn spread(
    places: &Places,
    step: usize,
    space: &'static str,
    rows: &mut [Row],
) -> Result<(), Unread> {
    let columns = places.iter().flatten().max().map_or(0, |last| last / step + 1);
    // Checked now, because a few long lines among many short ones would fill the memory.
    if columns.saturating_mul(rows.len()) > MAX_CELLS {
        return Err(Cause::TooManyCells.at(rows[0].line));
    }
    for (row, places) in rows.iter_mut().zip(places) {
        let cells = std::mem::replace(&mut row.cells, vec![space; columns]);
        places.iter().zip(cells).for_each(|(place, cell)| row.cells[place / step] = cell);
    }
    Ok(())
}

/// Where the `cells`, which are slices of `line` in order, stand in it.
fn places_in(line: &str, cells: &[&str]) -> Vec<usize> {
    let advance =
        |at: usize, c: char| if c == '\t' { (at / TAB_STOP + 1) * TAB_STOP } else { at + 1 };
    let place_of = |(place, done): &mut (usize, usize), cell: &&str| {
        let start = offset_in(line, cell);
        (*place, *done) = (line[*done..start].chars().fold(*place, advance), start);
        Some(*place)
    };
    cells.iter().scan((0, 0), place_of).collect()
}

fn gaps(places: &Places) -> impl Iterator<Item = usize> {
    places.iter().flat_map(|row| row.windows(2).map(|pair| pair[1] - pair[0]))
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
