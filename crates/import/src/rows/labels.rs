//! Row and column labels.

use super::fields::Fields;
use crate::question::ask;
use crate::symbols::{
    MAX_TALLIED, Tally, characters, digit, is_digits, is_face, is_known, is_known_run, is_run,
    symbol,
};
use crate::{Answer, Unread};
use coincube_solver::{MAX_FACES, column_name, excerpt};

/// Labels that bring a board to this many symbols could be cells with a third face.
const SYMBOLS_OF_A_DOUBT: usize = 3;

/// What a line calls the columns, if it is a header.
pub fn names<'a>(fields: &Fields<'a>) -> Vec<&'a str> {
    match fields.texts.iter().copied().filter(|it| !it.is_empty()).collect::<Vec<&str>>()[..] {
        [only] if is_run(only) && (!is_digits(only) || only.len() > 2) => {
            characters(only).collect()
        }
        ref names => names.to_vec(),
    }
}

/// Whether there are several labels such as `3`, `col3`, `[,3]` or `c`, that count up.
pub fn count_up(labels: &[&str]) -> bool {
    let is_prefix = |c: char| c.is_alphabetic() || " _[,".contains(c);
    let number =
        |it: &str| it.trim_start_matches(is_prefix).trim_end_matches([']', '.']).parse().ok();
    let count_from =
        |first: usize| (first..).zip(labels).all(|(at, it)| number(it) == Some(at as f64));
    let are_letters = (0..).zip(labels).all(|(at, it)| it.eq_ignore_ascii_case(&column_name(at)));
    labels.len() > 1 && (count_from(0) || count_from(1) || are_letters)
}

/// Up, or down to 1 as on a chessboard.
fn are_in_order(labels: &[&str]) -> bool {
    let reversed: Vec<&str> = labels.iter().rev().copied().collect();
    count_up(labels) || (count_up(&reversed) && reversed[0] != "0")
}

/// Whether a line counts up the columns of a row with this many cells, of which a label may be two.
pub fn is_header(fields: &Fields, width: usize) -> bool {
    let names = names(fields);
    count_up(&names) && (names.len()..=names.len() + 2).contains(&width)
}

pub fn first_column<'a>(rows: &[Fields<'a>]) -> Vec<&'a str> {
    rows.iter().filter_map(|row| row.texts.first().copied()).collect()
}

/// Whether the top row of a table of two columns gives the size of the rest.
pub fn is_size(rows: &[Fields]) -> bool {
    matches!(rows[0].texts[..], [height, "2"] if rows.len() > 2 && digit(height) == Some(rows.len() - 1))
}

/// Whether the top row is labels, and whether the first column is. `given` is the user's answer.
pub fn find<'a>(
    rows: &[Fields<'a>],
    given: Option<bool>,
    faces: usize,
) -> Result<(bool, bool), Unread> {
    let (top, below) = (names(&rows[0]), &rows[1..]);
    let cells_of =
        |rows: &[Fields<'a>], first| Tally::of(rows.iter().flat_map(|it| it.cells(first)));
    if has_corner(&rows[0], below) {
        // Up to 2×2, the labels are all 0 and 1, and the corner may be a missing coin.
        let cells = cells_of(below, 1);
        let faces = if below.len() == 1 { faces } else { 2 };
        let are_cells =
            top.iter().chain(&first_column(below)).all(|it| is_digits(it) && is_face(it, faces));
        let is_doubtful = are_cells && cells.symbols().all(is_digits);
        let are_labels =
            if is_doubtful { ask_unless(given, &top, "labels")? } else { given != Some(false) };
        return Ok((are_labels, are_labels));
    }
    if faces > 2 && is_size(rows) {
        return Ok((ask_unless(given, &top, "a size")?, false));
    }
    // A list of edges may count up too, so pairs of digits are cells only if they are dials.
    let digits = if rows[0].texts.len() > 2 { MAX_FACES } else { faces };
    let are_labels = |labels: &[&str], cells: Tally, given| {
        let is_board = (1..=2).contains(&cells.len()) || cells.is_mostly(|it| is_face(it, digits));
        if is_board { are_labels(labels, cells, given, faces) } else { Ok(false) }
    };
    // Without a delimiter, a header must count up. Digits that are run together never do.
    let is_one_field = rows[0].texts.len() == 1;
    let may_be_header = match count_up(&top) {
        true => !(is_one_field && is_digits(top[0])),
        false => !is_one_field && rows[0].delimiter.is_some(),
    };
    let has_top_row =
        may_be_header && rows[0].label.is_empty() && are_labels(&top, cells_of(below, 0), given)?;

    let rows = if has_top_row { below } else { rows };
    let column = first_column(rows);
    let is_set_apart = |row: &Fields| matches!(row.texts[..], [_, cells] if is_run(cells));
    let has_first_column = if rows.iter().any(|row| !row.label.is_empty() || row.texts.len() < 2) {
        false
    } else if rows.iter().all(is_set_apart) && are_in_order(&column) {
        given != Some(false)
    } else {
        // An answer about the top row is not one about a column that only happens to be 0 and 1.
        let faces = if column.len() == 2 { faces } else { 2 };
        let given =
            given.map(|yes| yes && !(has_top_row && column.iter().all(|it| is_face(it, faces))));
        are_labels(&column, cells_of(rows, 1), given)?
    };
    Ok((has_top_row, has_first_column))
}

/// Whether the header names every column but the first, which has the names of the rows.
fn has_corner(header: &Fields, rows: &[Fields]) -> bool {
    let (top, column) = (names(header), first_column(rows));
    let are_words = |labels: &[&str]| labels.iter().all(|it| is_run(it) && !is_known_run(it));
    let leaves_room = header.texts.len() <= top.len() || header.texts[0].is_empty();
    // A spreadsheet may end every row with empty cells.
    let ends_there = |rest: &[&str]| rest.iter().all(|cell| cell.is_empty());
    let is_labelled = |row: &Fields| {
        row.label.is_empty() && row.cells(1).get(top.len()..).is_some_and(ends_there)
    };
    let has_column_names = count_up(&top) || (header.delimiter.is_some() && are_words(&top));
    let has_row_names =
        are_in_order(&column) || are_words(&column) || matches!(column[..], ["0" | "1"]);
    !rows.is_empty()
        && leaves_room
        && has_column_names
        && has_row_names
        && rows.iter().all(is_labelled)
}

/// Whether a row or a column is labels, beside the other `cells`.
fn are_labels(
    labels: &[&str],
    cells: Tally,
    given: Option<bool>,
    faces: usize,
) -> Result<bool, Unread> {
    let symbols = Tally::of(cells.symbols().chain(labels.iter().copied())).len();
    let are_faces = labels.iter().all(|label| is_known(label));
    let is_digit = |cell: &str| is_digits(&symbol(cell));
    let is_their_kind = |cell: &str| labels.iter().any(|label| is_digit(label) == is_digit(cell));
    if !are_in_order(labels) {
        let is_name = |label: &&str| label.starts_with(char::is_alphabetic) && !is_known_run(label);
        let are_new = symbols >= (cells.len() + labels.len()).min(MAX_TALLIED);
        let are_many =
            labels.len() > 2 || (labels.len() == 2 && labels.iter().all(|it| is_run(it)));
        Ok(are_new && are_many && !are_faces && labels.iter().all(is_name))
    } else if faces > 2 {
        // Dials too often show `0 1` or `2 1` for that to be a doubt.
        let are_dials = labels.iter().all(|label| is_face(label, faces));
        let is_doubtful = are_dials && !are_faces && labels != ["2", "1"];
        if is_doubtful {
            ask_unless(given, labels, "labels")
        } else {
            Ok(given.unwrap_or(!are_dials))
        }
    } else if symbols == SYMBOLS_OF_A_DOUBT
        && symbols > cells.len()
        && cells.symbols().any(is_their_kind)
    {
        ask_unless(given, labels, "labels")
    } else {
        Ok(given.unwrap_or(symbols > cells.len().max(2)))
    }
}

fn ask_unless(given: Option<bool>, labels: &[&str], meaning: &str) -> Result<bool, Unread> {
    let text =
        format!("“{}” may be {meaning}, or cells. Which are they?", excerpt(&labels.join(" ")));
    let choices = [(meaning, true), ("cells", false)];
    given.ok_or_else(|| {
        ask(text, choices.map(|(label, it)| (format!("They are {label}"), Answer::Labels(it))))
    })
}
