//! The values that are boards: lists of rows, flat lists, and strings.

use super::items::{Item, Kind, TOO_MANY_VALUES};
use super::search::Search;
use crate::faces::{self, Row};
use crate::reader::Layout;
use crate::settings::{NUMBERS, Part, Setting, WIDTH};
use crate::symbols::{Tally, characters, is_digits, is_face, is_known, is_known_run, is_run};
use crate::text::offset_in;
use crate::{Unread, headings, rows};
use coincube_solver::MAX_CELLS;
use std::collections::BTreeSet;

/// A flat list with this many faces is a board, whatever stands beside it.
const CELLS_OF_A_SURE_LIST: usize = 9;
/// This much of the code on each side of a flat list is searched for its size.
const BYTES_OF_CONTEXT: usize = 100;

impl<'a> Search<'a, '_, '_> {
    /// The rows of a list of flat lists, or of one that semicolons part.
    pub fn rows(&self, list: &Item, items: &[Item<'a>]) -> Option<Vec<Row<'a>>> {
        let mut rows: Vec<Row> = Vec::new();
        let has_lists = items.iter().any(|item| item.kind == Kind::List);
        let is_call = list.text.starts_with('(');
        for (at, item) in items.iter().enumerate() {
            // That is too many for a board, and more would only fill the memory.
            if rows.len() > MAX_CELLS {
                break;
            }

            let line = self.line_of(item.text);
            let is_statement = !item.name.is_empty() || (has_lists && item.follows_semicolon);
            let is_cell = !is_call
                && item.kind != Kind::Latex
                && !(has_lists && item.kind == Kind::Quoted && is_run(cell(item)));
            let goes_on = |row: &Row| !has_lists && !item.follows_semicolon && row.line == line;
            match rows.last_mut() {
                _ if is_statement => return None,
                // It is the name of a function, as in `c(1, 0)` and `vec![1, 0]`.
                _ if items.get(at + 1).is_some_and(|next| next.is_call) => {}
                _ if item.kind == Kind::List => rows.push(Row { line, cells: self.row(item)? }),
                _ if !is_cell => return None,
                Some(row) if goes_on(row) => row.cells.push(cell(item)),
                _ => rows.push(Row { line, cells: vec![cell(item)] }),
            }
        }
        // The brackets of `array([1, 0, 1])` are a call's, and make no grid.
        Some(rows).filter(|rows| rows.len() > usize::from(is_call))
    }

    /// The cells of a list that is one row. One that is laid out as a square is a board.
    pub fn row(&self, list: &Item<'a>) -> Option<Vec<&'a str>> {
        let cells = flat(&Some(list.items()).filter(|items| items.len() < TOO_MANY_VALUES)?)?;
        let lines = self.by_line(&cells);
        let is_square = lines.len() > 2 && lines.iter().all(|it| it.cells.len() == lines.len());
        match cells[..] {
            [run] if is_known_run(run) || (is_digits(run) && has_strings(list)) => {
                Some(characters(run).collect())
            }
            [word] if is_run(word) => None,
            _ => (!is_square && !are_rows(&cells, list)).then_some(cells),
        }
    }

    fn by_line(&self, cells: &[&'a str]) -> Vec<Row<'a>> {
        let lines = cells.chunk_by(|one, other| self.line_of(one) == self.line_of(other));
        let row = |cells: &[&'a str]| Row { line: self.line_of(cells[0]), cells: cells.to_vec() };
        lines.take(MAX_CELLS + 1).map(row).collect()
    }

    pub fn read_rows(&mut self, list: &Item<'a>, rows: Vec<Row>, is_listed: bool) {
        let tally = faces::tally(&rows);
        if tally.len() == 0 || !(tally.is_like_a_board() || tally.symbols().all(is_digits)) {
            return self.skip(list);
        }
        // A list of pairs may be positions, above all if they are in round brackets.
        let are_pairs = rows.iter().all(|row| row.cells.len() <= 2);
        let is_grid = rows.len() > 1 && !regex!(r"^.?\s*\(").is_match(list.text);
        let found = faces::read(rows, self.reader);
        let is_in_faces = tally.is_mostly(is_known) || tally.len() == 2 || tally.is_in_digits();
        let is_sound = found.board.is_ok() || are_named_digits(list, &tally);
        let is_sure = if are_pairs { is_grid && is_sound } else { is_in_faces };
        self.add(found, list, is_sure || (is_listed && tally.is_mostly(is_known)));
    }

    pub fn read_flat(&mut self, list: &Item<'a>, cells: Vec<&'a str>, is_listed: bool) {
        let tally = Tally::of(cells.iter().copied());
        let faces = self.reader.most_faces();
        let are_faces = tally.len() > 0 && tally.symbols().all(|it| is_face(it, faces));
        let may_be_dials = cells.len() > 2 && tally.is_in_digits();
        let is_long =
            cells.len() >= CELLS_OF_A_SURE_LIST && (may_be_dials || tally.is_like_a_board());
        let may_be_row = list.text.starts_with('[') && tally.len() <= 3;
        if cells.len() < 2 || !(are_faces || is_long || may_be_row || may_be_dials) {
            return self.skip(list);
        }
        let (line, lines) = (self.line_of(list.text), self.by_line(&cells));
        // A cell on each line says no more of the width than one line does.
        let is_broken = lines.len() > 1 && lines.iter().any(|row| row.cells.len() > 1);
        let is_even = lines.iter().all(|row| row.cells.len() == lines[0].cells.len());
        let is_sure = is_long
            || (may_be_dials && (is_broken || are_named_digits(list, &tally)))
            || (are_faces && (is_broken || (is_listed && cells.len() > 2)));
        let rows = if is_broken && is_even { lines } else { vec![Row { line, cells }] };
        let mut found = faces::read(rows, self.reader);
        found.layout = if is_even { Layout::Flat } else { Layout::Uneven };
        found.settings.add(self.size_around(list.text, line));
        self.add(found, list, is_sure);
    }

    /// The width in `b[2][3] = {…}` or `….reshape(2, 3)`, or else any numbers in the code nearby.
    /// Those only lead to a question, since R and MATLAB fill a matrix by columns.
    fn size_around(&self, list: &str, line: usize) -> Setting {
        let (before, after) = self.text.split_at(offset_in(self.text, list));
        let start = before.floor_char_boundary(before.len().saturating_sub(BYTES_OF_CONTEXT));
        // The sign § stands for the list.
        let around = format!("{}§{:.BYTES_OF_CONTEXT$}", &before[start..], &after[list.len()..]);
        let width = regex!(r"\]\[(\d+)\] *= *§|§\)\.reshape\(\(?-?\d+, *(\d+)").captures(&around);
        if let Some((_, [width])) = width.map(|groups| groups.extract()) {
            return Setting::new(WIDTH, line, width);
        }
        let code = regex!(r#"[^\n;:"\[\]{}]*§[^\n;:"\[\]{}]*|(= *|#define \w+ +)\d+(, *\d+)?"#);
        let words = code
            .find_iter(&around)
            .flat_map(|it| it.as_str().split(|c: char| !c.is_alphanumeric()));
        let numbers: BTreeSet<&str> = words.filter(|word| is_digits(word)).collect();
        Setting::new(NUMBERS, line, &Vec::from_iter(numbers).join(" "))
    }

    /// Reads a string, or a list of them, by the grammar of rows. All of it counts as one line.
    pub fn read_text(&mut self, item: &Item<'a>, text: &str) {
        let is_named = matches!(Part::of(item.name), Part::Board | Part::Start | Part::Goal);
        let (line, earlier) = (self.line_of(item.text), std::mem::take(&mut self.reader.found));
        let (remarks, mut notes) = (self.reader.remarks.len(), Vec::new());
        rows::read(text, is_named || item.kind != Kind::Quoted, &mut notes, self.reader);
        headings::attach(notes, self.reader);
        let boards = std::mem::replace(&mut self.reader.found, earlier);
        self.reader.remarks[remarks..].iter_mut().for_each(|remark| remark.line = line);
        if boards.is_empty() {
            self.reader.remarks.truncate(remarks);
            self.skip(item);
        }
        // The size `[10, 10]` passes for two rows.
        let may_be_size = regex!(r"^.\d\d, ?\d\d.$").is_match(item.text);
        let are_several = boards.len() > 1;
        for mut found in boards {
            if let Err(Unread::Error(error)) = &mut found.board {
                error.line = Some(line);
            }
            let is_grid =
                found.board.as_ref().map_or(text.contains(['/', '\n']), |it| it.rows() > 1);
            self.add(*found, item, are_several || (is_grid && !may_be_size));
        }
    }
}

/// Whether a list of digits is named as a board. Any other may hold scores or positions.
fn are_named_digits(list: &Item, tally: &Tally) -> bool {
    tally.is_in_digits() && matches!(Part::of(list.name), Part::Board | Part::Start)
}

fn has_strings(list: &Item) -> bool {
    list.text.contains(['"', '\''])
}

fn cell<'a>(item: &Item<'a>) -> &'a str {
    item.text.trim_matches(['"', '\'']).trim()
}

/// The cells of a list that holds only words and strings.
pub fn flat<'a>(items: &[Item<'a>]) -> Option<Vec<&'a str>> {
    let values = items.iter().filter(|item| item.kind != Kind::Comment);
    let is_scalar = |item: &Item| matches!(item.kind, Kind::Word | Kind::Quoted);
    let is_cell = |item: &Item| is_scalar(item) && item.name.is_empty() && !item.follows_semicolon;
    values.clone().all(is_cell).then(|| values.map(cell).collect())
}

/// Whether the values are such as `"THHT"` or `"TH/HT"`, and not cells such as `"T"` or `"red"`.
pub fn are_rows(values: &[&str], list: &Item) -> bool {
    let letters = values.iter().flat_map(|value| characters(value));
    let letters = Tally::of(letters.filter(|letter| !" ,/|".contains(letter)));
    let is_one_word = values.iter().all(|value| *value == values[0]) && letters.len() > 2;
    let are_runs = 2 * values.iter().filter(|value| is_run(value)).count() > values.len();
    let has_boards = values.iter().any(|value| value.len() > "n/a".len() && value.contains('/'));
    let are_cells = match letters.largest_digit() {
        // Without quotes, `[12, 20]` is two numbers.
        Some(2..) => has_strings(list),
        _ => letters.is_like_a_board() && !is_one_word,
    };
    has_boards || (are_runs && are_cells)
}
